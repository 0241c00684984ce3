package graphfile

import "strings"

// tuple reads (A, B, 3) and c(A, B) = 3.
func (p *parser) tuple() bool {
	if p.at("w(") {
		p.skipWord("c", "w", "d", "cost", "weight", "edge", "arc")
	}
	if p.take("(") == nil {
		return false
	}
	f := fact{spelling: asTriple, name: p.name()}
	if p.take(",") == nil {
		return false
	}
	f.to = p.name()
	if p.take(",") != nil {
		f.value = p.cost()
	}
	if p.take(")") == nil {
		return false
	}
	if f.value == "" {
		f.value = p.cost()
	}
	p.facts = append(p.facts, f)
	return f.name != "" && f.to != "" && (f.value != "" || !isNumber(f.to))
}

// link reads what stands between the ends of an edge.
func (p *parser) link() (kind byte) {
	if p.at("wx") && p.atWord("to") || len(p.tokens) > 0 && strings.IndexByte("><~-:", p.tokens[0].kind) >= 0 {
		kind, p.tokens = p.tokens[0].kind, p.tokens[1:]
	}
	return kind
}

// linked reads a node, a link, and the nodes that it leads to: A -> B 3, A-B: 3, A to B 3, A: B(3), C(4).
func (p *parser) linked() bool {
	if p.at("wxw") && isAmong(p.tokens[2].text, "to") {
		p.skipWord("from")
	}
	from, link := p.name(), p.link()
	isPair := p.at("n") && (!isNumber(from) || len(p.tokens) == 1)
	if link == 0 || from == "" || link == colon && (answerLabel.MatchString(from) || isAmong(from, "edges", "arcs", "roads") || isPair) {
		return false
	}
	edge, first := fact{name: from}, len(p.facts)
	switch link {
	case rightArrow, leftArrow:
		edge.way = oneWay
	case twoWay:
		edge.way = bothWays
	case colon:
		edge.spelling = asList
	default:
		edge.spelling = withDash
	}
	if !p.targets(edge, link == colon) {
		return false
	}
	if len(p.facts) == first {
		p.facts = append(p.facts, fact{kind: aNode, spelling: asList, name: from})
		return link == colon
	}
	return settleEdges(p.facts[first:], link)
}

// settleEdges turns round those of a left arrow, and reports whether the edges of one link can mean only one thing.
func settleEdges(edges []fact, link byte) bool {
	for i, e := range edges {
		if (e.value == "") != (edges[0].value == "") || link == word && e.value == "" {
			return false
		}
		if link == leftArrow {
			edges[i].name, edges[i].to = e.to, e.name
		}
	}
	// 1 -> 2, 3 could be two edges, or one with its cost.
	return link == colon || len(edges) != 2 || edges[1].value != "" || !isNumber(edges[1].to)
}

// targets reads on to the end of the line, or to where another node has a link.
func (p *parser) targets(edge fact, isList bool) bool {
	if isList && (p.at("-") || p.atWord("none")) {
		p.tokens = p.tokens[1:]
	}
	isWrapped := p.at("(") && !p.at("(x,n)") && p.take("(") != nil
	for p.at("x") || p.at("(") {
		edge.to, edge.value = p.target(isList)
		if edge.to == "" {
			return false
		}
		p.facts = append(p.facts, edge)
		isApart, ahead := p.skipCommas() > 0, *p
		ahead.name()
		if link := ahead.link(); link != 0 && (link != colon || !ahead.at("n")) {
			return isApart || edge.value != ""
		}
		if !isApart && p.at("x") && (!isShort(p.tokens[0].text) || !isList && edge.value == "") {
			return false
		}
	}
	return (!isWrapped || p.take(")") != nil) && len(p.tokens) == 0
}

// target reads a node and its cost, which may be empty. With no name it does not fit.
func (p *parser) target(isList bool) (name, value string) {
	if pair := p.take("(x,n)"); pair != nil {
		return pair[1].text, pair[3].text
	}
	name = p.name()
	if isNumber(name) && isList && p.at("n") {
		return "", "" // that could be a cost, or the next node
	}
	if !isNumber(name) && (p.at(",n") || p.at("-n")) {
		p.tokens = p.tokens[1:]
	}
	return name, p.cost()
}

// bare reads A B 3 and A B, and A 5 or A = 5, which only the rest of the text can tell from an edge.
func (p *parser) bare() bool {
	if p.at("x") && p.try((*parser).assigned) {
		return true
	}
	names := p.take("xx")
	if names == nil {
		names = p.take("x,x")
	}
	if names == nil {
		return false
	}
	f := fact{spelling: asTriple, name: names[0].text, to: names[len(names)-1].text}
	if len(names) == 3 && p.at(",n") {
		p.take(",")
	}
	f.value = p.cost()
	if f.value == "" {
		f.spelling = asPair
	}
	p.facts = append(p.facts, f)
	// A-B 3 is an edge, and A-B cost 3 too.
	hasDash := names[0].kind == word && strings.Contains(f.name, "-") && (f.value == "" || isAmong(f.to, costWords...) || isNumber(f.to))
	isCutShort := len(names) == 3 && f.value == "" && len(p.tokens) > 1 // its third cell is no number
	return p.atEnd() && !hasDash && !isCutShort && !p.at(",n")
}

func (p *parser) assigned() bool {
	isQuoted, name := p.at("q"), p.name()
	value := p.take(":n")
	if value == nil {
		return false
	}
	p.facts = append(p.facts, fact{spelling: asPair, name: name, to: value[1].text})
	return p.atEnd() && !p.at(",n") && (isQuoted || !strings.Contains(name, "-"))
}
