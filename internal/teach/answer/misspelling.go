package answer

import (
	"astarlab/internal/world/graph"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// shapeOf writes the first word of a name with A for capitals, a for other letters and 0 for digits, and none thrice in a row.
func shapeOf(name string) string {
	word, _ := wordAt(cursor{text: name})
	shape := ""
	for _, c := range word {
		class := "a"
		if unicode.IsUpper(c) {
			class = "A"
		} else if unicode.IsDigit(c) {
			class = "0"
		}
		if !strings.HasSuffix(shape, class+class) && (class != "0" || !strings.HasSuffix(shape, class)) {
			shape += class
		}
	}
	return shape
}

// mostCompared is how many names with one initial a word is compared with.
const mostCompared = 20

// resemblesName holds for a word of some length that is a slip or two away from a name with its initial.
func (n *names) resemblesName(word string) bool {
	typed := []rune(strings.ToLower(word))
	return len(typed) > 3 && len(typed) <= n.longest+2 && slices.ContainsFunc(n.byInitial[typed[0]], func(name string) bool {
		return graph.EditDistance(typed, []rune(name)) <= min(len(typed)/3, 2)
	})
}

// noNode is the error for a name that the graph lacks. No name is nearer than another to a single letter.
func (n *names) noNode(name string) error {
	if utf8.RuneCountInString(name) == 1 {
		return fmt.Errorf("%q is no node of the graph", name)
	}
	for _, node := range n.graph.Nodes() {
		if len(name) > 2 && strings.HasPrefix(node.Name, name) {
			return fmt.Errorf("%q is no node: the nearest name is %q", name, node.Name)
		}
	}
	_, err := n.graph.Find(name)
	return err
}

// isRunWithStranger holds for a word such as SBXG, which but for one letter is names run together.
func (n *names) isRunWithStranger(word string) bool {
	strangers := slices.DeleteFunc([]rune(word), func(letter rune) bool { _, isName := n.exact[string(letter)]; return isName })
	return len(word) > 3 && len(strangers) == 1 && string(firstOf(word)) == n.graph.Name(n.graph.Start()) && word == strings.ToUpper(word)
}

// strangerAt takes a word, with those after it that may be the rest of one name.
func (n *names) strangerAt(c cursor) (name string, end cursor) {
	_, end = wordAt(c)
	for next := end; next.take(" ") && unicode.IsUpper(next.peek()) && !n.isListedAt(next) && end.at-c.at < n.longest; next = end {
		word, after := wordAt(next)
		if senses[strings.ToLower(word)] != remark {
			break
		}
		end = after
	}
	return c.text[c.at:end.at], end
}

// refuseMisspelling fails on a word that is no name but stands where one would, in a list that is marked.
func (r *reader) refuseMisspelling() {
	if r.isInsideWord() || r.remarks > 0 || r.role > closed || r.isAside || r.before != remark || r.isOwnJSON {
		return
	}
	name, end := r.names.strangerAt(r.cursor)
	if name != "" && (r.names.isRunWithStranger(name) || r.isNodeOfRecord(name) || r.isItem(name, end)) {
		r.fail(r.lineNumber, r.names.noNode(name))
	}
}

var keyOfNode = regexp.MustCompile(`\b(?:node|state|current|expanded)["']?: *["']$`)

// isNodeOfRecord holds for the X of {"node": "X"}.
func (r *reader) isNodeOfRecord(name string) bool {
	return r.inRecord() && senses[strings.ToLower(name)] != missingWord && keyOfNode.MatchString(r.text[max(0, r.at-20):r.at])
}

// isItem holds for a word between two names with commas or arrows, and for one that looks like a name where the list needs one.
func (r *reader) isItem(name string, end cursor) bool {
	isLetter, next := utf8.RuneCountInString(name) == 1, end.after(markup)
	following, goesOn := r.names.listedAfter(end)
	switch {
	case r.isKeyOrProse(name, end):
		return false
	case goesOn && r.isBetweenNames(end) && !isDigit(firstOf(name)), r.isInList(end) && !r.isAtGoal() && r.names.resemblesName(name):
		return true
	case !r.hasShapeOfName(name):
		return false
	case r.cells == 0 && isDigit(firstOf(name)) && (goesOn || !r.draft.hasCell), r.cells == 0 && next.seesWord() && goesOn && !isLetter && r.isSentence(following):
		return false
	case !r.draft.hasCell:
		return goesOn && following.node != r.names.graph.Start()
	}
	return !r.isAtGoal() || isLetter && r.cells > 0
}

func (r *reader) isKeyOrProse(name string, end cursor) bool {
	means, next := senses[strings.ToLower(name)], end.after(markup)
	value := next.after(spaces + ":=")
	isKey := next.sees(":=") && !strings.HasPrefix(next.rest(), "=>") && senses[value.after("").word()] != scoreWord && (!r.hasBareScore || !value.seesNumber())
	isProse := next.seesRemark(r.names) && (!isAnyOf(next.after("").word(), "and", "then") || isAnyOf(name, "I", "A", "i", "a")) || end.sees("*.") && end.after("*.").seesWord()
	return isKey || isProse || means != remark && utf8.RuneCountInString(name) > 1 || means == scoreWord && next.sees("(+:=") || name == "A" && end.sees("*")
}

// isBetweenNames holds for a word with a comma or an arrow on each side.
func (r *reader) isBetweenNames(end cursor) bool {
	previous := strings.TrimRight(r.text[max(0, r.at-8):r.at], markup)
	return r.cells > 0 && strings.ContainsAny(previous[max(0, len(previous)-1):], ",>") && end.after(markup).sees(",-→")
}

// isInList holds for a word that a name follows, and for one that has a line to itself.
func (r *reader) isInList(end cursor) bool {
	_, goesOn := r.names.listedAfter(end)
	next := end.after(markup)
	return goesOn && (r.cells > 0 || !next.seesWord()) || r.words == 0 && next.sees(lineEnd+"(")
}

func (r *reader) hasShapeOfName(word string) bool {
	return r.names.shapes[shapeOf(word)] || r.isFolded && r.names.shapes[shapeOf(strings.ToUpper(word[:1])+word[1:])]
}

func (r *reader) isAtGoal() bool { return r.draft.hasCell && r.goals[r.draft.step.Place] }

// isSentence reports whether a word and a name after it are no list, as in "Remove Arad".
func (r *reader) isSentence(name mention) bool {
	_, goesOn := r.names.listedAfter(name.end)
	return !goesOn || r.draft.hasCell
}
