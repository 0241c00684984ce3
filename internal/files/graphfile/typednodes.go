package graphfile

import (
	"strings"
	"unicode"
)

// cutH takes out each h that stands beside its node, as in A (h=3) -> B, or A: h=3.
func (p *parser) cutH() (facts []fact) {
	all, kept := p.tokens, p.tokens[:0]
	for len(p.tokens) > 0 {
		first, size := p.tokens[0], 1
		isUpper := first.isName() && !unicode.IsLower([]rune(first.text + " ")[0]) // else h may be a node
		for _, kinds := range []string{"x(w:n)", "x:w:n", "xw:n"} {
			at := strings.IndexByte(kinds, word)
			if isUpper && p.at(kinds) && p.tokens[at].text == "h" && (kinds[1] == opener || len(all) == len(kinds)) {
				facts, size = append(facts, fact{kind: anH, spelling: inTable, name: first.text, value: p.tokens[at+2].text}), len(kinds)
			}
		}
		isAlone := size > 1 && (len(kept) == 0 || kept[len(kept)-1].kind == comma) && (size == len(p.tokens) || p.tokens[size].kind == comma)
		if p.tokens = p.tokens[size:]; !isAlone {
			kept = append(kept, first)
		}
	}
	p.tokens = kept
	return facts
}

// ofNode reads h(A) = 2 and at(A) = 10, 40.
func (p *parser) ofNode() bool {
	isPlace := p.atWord("at", "pos")
	if !isPlace && !p.atWord("h", "heuristic") || p.take("w(") == nil {
		return false
	}
	f := fact{kind: anH, name: p.name()}
	if p.take(")") == nil {
		return false
	}
	if !isPlace {
		p.skipCommas()
		f.value = p.cost()
		p.facts = append(p.facts, f)
		return f.value != "" && !p.at(",n")
	}
	p.take(":")
	p.take("(")
	x := p.take("n")
	p.take(",")
	y := p.take("n")
	p.take(")")
	if x == nil || y == nil {
		return false
	}
	p.facts = append(p.facts, fact{kind: aPlace, name: f.name, value: x[0].text, y: y[0].text})
	return len(p.tokens) == 0
}

var keywords = map[string]factKind{
	"start": aStart, "initial": aStart, "source": aStart,
	"goal": aGoal, "goals": aGoal, "end": aGoal, "target": aGoal, "destination": aGoal,
	"nodes": aNode, "vertices": aNode, "states": aNode,
	"start_state": aStart, "start_node": aStart, "goal_state": aGoal, "goal_states": aGoal, "goal_node": aGoal, "goal_nodes": aGoal,
}

// keyword reads "start:", "Goal states =" and their like.
func (p *parser) keyword() (kind factKind, isOne bool) {
	if p.at("w:") || p.at("ww:") && isAmong(p.tokens[1].text, "node", "nodes", "state", "states", "vertex") {
		kind, isOne = keywords[strings.ToLower(p.tokens[0].text)]
	}
	if isOne && p.take("w:") == nil {
		p.take("ww:")
	}
	return kind, isOne
}

// ends reads the names after a keyword.
func (p *parser) ends() bool {
	kind, isOne := p.keyword()
	if !isOne {
		return false
	}
	p.take("(")
	for p.skipCommas(); p.at("x"); p.skipCommas() {
		ahead := *p
		if _, isNext := ahead.keyword(); isNext {
			return true
		}
		name := p.name()
		if p.at("n") && !isNumber(name) {
			if isShort(name) {
				return false // it has a cost, so the keyword is a node
			}
			name += " " + p.take("n")[0].text
		}
		p.facts = append(p.facts, fact{kind: kind, name: name})
		if p.at("wx") {
			p.skipWord("or", "and")
		}
	}
	p.take(")")
	return len(p.tokens) == 0
}

// hList reads A 5, B = 3 where that is known to be h: under a heading, or after "h:".
func (p *parser) hList() bool {
	if p.at("w:") && (p.tokens[0].text == "h" || p.atWord("heuristic", "heuristics")) {
		p.take("w:")
	} else if !p.isInH {
		return false
	}
	p.take("(")
	count := len(p.facts)
	for p.at("x") {
		f := fact{kind: anH, spelling: inTable, name: p.name()}
		if p.at(",n") || p.at("-n") || p.at(">n") {
			p.tokens = p.tokens[1:]
		}
		f.value = p.cost()
		if f.value == "" || p.at(",n") && !isNumber(f.name) {
			return false
		}
		p.facts = append(p.facts, f)
		p.skipCommas()
	}
	p.take(")")
	return len(p.tokens) == 0 && len(p.facts) > count
}
