package graphfile

import (
	"bytes"
	"strings"
)

var ownKeywords = map[string]factKind{"start": aStart, "goal": aGoal, "nodes": aNode}

// own reads a line as the product writes it. That goes before any guess, so that a node can be called "h" or "to".
func (p *parser) own(text string) bool {
	p.split(text, true)
	if len(p.tokens) < 2 {
		return false
	}
	t := p.tokens
	is := func(kinds string) bool { return len(t) == len(kinds) && p.at(kinds) }
	kind, isKeyword := ownKeywords[t[0].text]
	switch {
	case is("x>xn"):
		p.facts = append(p.facts, fact{way: oneWay, name: t[0].text, to: t[2].text, value: t[3].text})
	case is("x~xn"):
		p.facts = append(p.facts, fact{way: bothWays, name: t[0].text, to: t[2].text, value: t[3].text})
	case is("w(x):n") && t[0].text == "h":
		p.facts = append(p.facts, fact{kind: anH, name: t[2].text, value: t[5].text})
	case is("w(x):n,n") && t[0].text == "at":
		p.facts = append(p.facts, fact{kind: aPlace, name: t[2].text, value: t[5].text, y: t[7].text})
	case isKeyword && strings.HasPrefix(text, t[0].text+":") && is("w:"+strings.TrimSuffix(strings.Repeat("x,", (len(t)-1)/2), ",")):
		for i := 2; i < len(t); i += 2 {
			p.facts = append(p.facts, fact{kind: kind, name: t[i].text})
		}
	default:
		return false
	}
	return true
}

// beginsAsOwn reports whether the first line that is no comment is as the product writes it. The text is then no DOT and no
// program, whatever its names hold.
func beginsAsOwn(head []byte) bool {
	for l := range bytes.Lines(head) {
		if text := string(bytes.TrimSpace(l)); text != "" && !isComment(text) {
			return new(parser).own(text)
		}
	}
	return false
}
