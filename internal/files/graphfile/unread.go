package graphfile

import (
	"fmt"
	"strings"
)

// unreadLine is what can be told of a line that no rule fits.
type unreadLine struct {
	parser
	cells                         []string // if it has a separator
	names, nodes, numbers, arrows int      // names counts the nodes and the numbers too
	isAfterTop, isInside          bool     // of the facts
}

func (t *textReader) look(l line, isNode map[string]int) (u unreadLine) {
	u.split(l.text, false)
	for _, token := range u.tokens {
		switch {
		case token.kind == rightArrow || token.kind == twoWay:
			u.arrows++
		case token.isName() && isNode[token.text] > 0:
			u.nodes++
		case token.kind == number:
			u.numbers++
		}
		if token.isName() {
			u.names++
		}
	}
	if separator := separatorOf(l.text); separator != ' ' {
		u.cells = cellsOf(l.text, separator)
	}
	u.isAfterTop = len(t.facts) > 0 && l.number > t.facts[0].line
	u.isInside = u.isAfterTop && l.number < t.facts[len(t.facts)-1].line
	return u
}

// isMistake tells a line that was meant as a fact from a remark.
func (t *textReader) isMistake(l line, isNode map[string]int) bool {
	u := t.look(l, isNode)
	switch {
	case u.beginsAsFact():
		return true
	case u.names == 1 && !u.isInside:
		return u.nodes > 0 && u.isAfterTop
	case u.arrows > 0 && (u.isAfterTop || u.nodes > 0 && u.names <= 6), u.isInside && u.numbers > 0, t.isOnlyH && u.numbers > 1:
		return true
	}
	isMostlyNodes := u.nodes > 0 && 2*(u.nodes+u.numbers) > u.names
	return isMostlyNodes || u.isRow(isNode) || u.beginsWithNode(isNode)
}

func (u unreadLine) beginsAsFact() bool {
	if u.at("w(") && u.atWord("h", "at") {
		return u.nodes+u.numbers > 0 && u.names <= 5
	}
	_, hasKeyword := u.keyword()
	return hasKeyword && u.nodes > 0 && u.names <= 6
}

// isRow is false for headings that are not known.
func (u unreadLine) isRow(isNode map[string]int) bool {
	return len(u.cells) > 2 && u.names <= 8 && (u.isAfterTop || isNode[u.cells[0]]+isNode[u.cells[1]] > 0 && roleOf(u.cells[2]) == unknownRole)
}

// beginsWithNode is false for a title such as "A small graph".
func (u unreadLine) beginsWithNode(isNode map[string]int) bool {
	return u.names <= 5 && u.at("x") && isNode[u.tokens[0].text] > 0 && (u.isAfterTop || !u.atWord("a"))
}

func notUnderstood(text string) string {
	text = strings.TrimSpace(text)
	advice := "an edge is written A -> B 3, an h as h(A) = 2, a name with spaces in quotes, and a remark after a #"
	if strings.Count(text, "->")+strings.Count(text, "→") > 1 {
		advice = "write an edge a line, such as A -> B 3"
	}
	return fmt.Sprintf("cannot read %.60q: %s", text, advice)
}
