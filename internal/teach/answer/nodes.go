package answer

import (
	"regexp"
	"strings"
	"unicode/utf8"

	"astarlab/internal/world"
)

// The parts of a reader that only a graph needs. A name may also be a word or a number, so its company decides.

// title is how a question or one of its parts is numbered: Question 3 (a), Q2b, 1(c) or b). Or it is that of a round on a worksheet.
var title = regexp.MustCompile(`^[\s#*]*(?:Round \d+: \w+ up to [\d.]+|(?i:(?:question|exercise|problem|task|part|homework|assignment|sheet|hw|q)\.? *\d+(?:\.\d+)*(?: ?\([a-z]\)|[a-z]\b| [a-z]\))?|part \(?[a-z]\b\)?)|` +
	`\d*\.? ?\(?(?:[a-h]|i+)\)(?: |$))`)

// skipTitle is for the beginning of a line.
func (r *reader) skipTitle() {
	size := len(title.FindString(r.rest()[:min(len(r.line()), 60)]))
	if m, isName := r.names.at(*r.after(spaces)); size > 0 && (!isName || m.end.at < r.at+size) {
		r.at += size
	}
}

// readName reads a node, or several that are run together.
func (r *reader) readName() bool {
	m, found := r.names.at(r.cursor)
	if !found && r.readEndOfList() {
		return true
	}
	run := []mention{m}
	if !found {
		run = r.names.runTogether(r.cursor)
	}
	if run == nil || found && !r.isMeantAsName(m) {
		return false
	}
	for _, m := range run {
		r.cursor, r.isFolded = m.end, m.isFolded
		r.addCell(placeOfNode(m.node), Names)
	}
	r.hasBareScore = false
	r.names.takeScores(&r.cursor, func(score Score) {
		r.hasBareScore = true
		r.addScore(score)
	})
	if next := r.after(spaces); next.sees("([") && len(r.scopes) < deepest && r.role <= closed { // its parent, its children or a remark
		r.cursor = *next
		r.readBracket(r.peek())
		r.remarks++
	}
	return true
}

// readEndOfList reads the words for the start and the only goal where they stand in for their names: Start, A, B, Goal.
func (r *reader) readEndOfList() bool {
	word, end := wordAt(r.cursor)
	if r.isInsideWord() || r.before != remark {
		return false
	}
	g, node := r.names.graph, world.Nowhere
	switch strings.ToLower(word) {
	case "start":
		next, goesOn := r.names.listedAfter(end)
		if _, isLong := r.names.listedAfter(next.end); goesOn && isLong && r.cells == 0 && next.node != g.Start() {
			node = g.Start()
		}
	case "goal":
		if r.sureCells > 1 && r.remarks == 0 && !r.isAtGoal() && len(g.Goals()) == 1 && end.after(markup+".)]").sees(lineEnd) {
			node = g.Goals()[0]
		}
	}
	if node != world.Nowhere {
		r.cursor = end
		r.addCell(placeOfNode(node), Names)
	}
	return node != world.Nowhere
}

func (r *reader) isMeantAsName(m mention) bool {
	lower, next := strings.ToLower(m.text), m.end.after(markup)
	means := senses[lower]
	switch {
	case m.isQuoted:
		return !r.inRecord() || !next.sees(":") || means == remark || !m.isFolded && !r.isOwnJSON && lower != m.text
	case strings.Trim(lower, "0123456789") == "":
		return r.isNumberAName(m)
	case lower == "a" && r.isAStar(m), means == scoreWord && r.isTerm(m):
		return false
	case means == scoreWord && m.isKey():
		return r.isKeyAName(m)
	case means != remark && len(lower) > 1 && r.isLabel(m, means):
		return false
	case isAnyOf(lower, "a", "i") && m.end.after(spaces).seesRemark(r.names):
		return m.isSubject()
	case m.isFolded && (means != remark || utf8.RuneCountInString(lower) < 3):
		return r.isFoldedAName(m, means)
	}
	return true
}

func (r *reader) isAStar(a mention) bool {
	after := a.end.after(" -").rest()
	return a.end.sees("*") && !strings.HasSuffix(r.text[:r.at], "*") || strings.EqualFold(after[:min(len(after), 5)], "star ")
}

// isTerm holds for the g of g(A) = 1, g(n) and g + h.
func (r *reader) isTerm(m mention) bool {
	return r.seesScoreOfNode(m.end) || m.end.sees("(") && m.end.after("(").word() == "n" || m.end.after(markup).sees("+")
}

func (m mention) hasValue() bool {
	value := m.end.after(markup + ":=")
	return m.end.after(markup).sees(":=") && (value.seesNumber() || value.sees("-[{"))
}

// isKey holds before a value or a formula: G = 4, or F = g + h.
func (m mention) isKey() bool {
	value := m.end.after(markup + ":=")
	return m.hasValue() || m.end.after(markup).sees(":=") && senses[value.word()] == scoreWord && value.after(spaces).sees("+(")
}

// isKeyAName tells the node in "S=2, G=8" from the score in "A G=1 H=5".
func (r *reader) isKeyAName(m mention) bool {
	return !m.isFolded && !r.inRecord() && (r.cells == 0 || r.hasBareScore || !r.hasScores && (r.cells > 1 || strings.HasSuffix(r.text[:r.at], "-")))
}

// isLabel holds for a known word in "Path:" or "Path found:".
func (r *reader) isLabel(m mention, means sense) bool {
	next := m.end.after(markup)
	if means != scoreWord && next.sees(":") {
		return means == costWord || !m.hasValue() && senses[next.after(markup+":=").word()] != scoreWord
	}
	return r.cells == 0 && next.seesRemark(r.names) && next.endsLabel()
}

// isSubject tells the nodes in "A is open" and "I has" from the words in "A cheaper way" and "I expand".
func (m mention) isSubject() bool {
	word := m.end.after(spaces).word()
	return !m.isFolded && (isAnyOf(word, "is", "has", "and", "then", "with", "to", "from", "via", "at") || m.text == "A" && (senses[word] == orderWord || senses[word] == asideWord))
}

// isFoldedAName is for a short or known word that is a name only in another letter case. It has to stand in a list.
func (r *reader) isFoldedAName(m mention, means sense) bool {
	_, goesOn := r.names.listedAfter(m.end)
	isLetter := len(m.text) == 1
	return r.isFolded || m.node == r.names.graph.Start() && means == remark || r.remarks == 0 && (r.cells > 0 && isLetter || goesOn && (isLetter || !m.end.after(markup).seesWord()))
}

// endsLabel holds before a word and a colon.
func (c cursor) endsLabel() bool { return c.word() != "" && c.sees(":") }

func (c cursor) seesWord() bool { return isWordPart(c.peek()) }

// isNumberAName tells one from the number of a step, a count, the value of a key, and the f in a heap's (4, 1).
func (r *reader) isNumberAName(m mention) bool {
	marker, next := r.cursor, m.end.after(spaces)
	before := strings.TrimRight(r.text[max(0, r.at-6):r.at], spaces)
	isLinked := r.cells > 0 && (strings.HasSuffix(before, ">") || strings.HasSuffix(before, "→")) || r.role == Path && r.cells == 0 && m.node == r.names.graph.Start()
	isMarker := !isLinked && marker.takeMarker() && len(r.scopes) == 0 && !marker.after(spaces).sees(lineEnd) && (r.names.isListedAt(marker) || marker.after(spaces).seesRemark(r.names))
	isCount := isAnyOf(next.word(), "nodes", "node", "moves", "move", "expansions", "expansion", "steps", "rounds") || r.isCount(m.end) && (m.node != r.names.graph.Start() || r.draft.hasCell)
	isValue := r.inRecord() && (r.isOwnJSON || r.remarks > 0) || r.isScoreInTuple(m.end)
	return !isMarker && !isCount && !isValue
}

// isCount holds for the number that ends a line such as "Nodes expanded: 5".
func (r *reader) isCount(end cursor) bool {
	return r.hasPlural && (r.cells == 0 || r.labelWord != "") && end.after(markup+".").sees(lineEnd)
}

// isScoreInTuple holds for a number that is first or last in brackets, beside a name or a path: (4, 'A'), ('A', 4) or (4, ['S', 'A']).
// Where names are numbers, that has to be in quotes.
func (r *reader) isScoreInTuple(end cursor) bool {
	if len(r.scopes) == 0 || r.scopes[len(r.scopes)-1].opener != '(' {
		return false
	}
	before, next := strings.TrimRight(r.text[max(0, r.at-4):r.at], " "), end.after(", [(")
	if strings.HasSuffix(before, "(") {
		return end.sees(",") && r.names.isListedAt(*next) && !next.seesNumber()
	}
	return end.sees(")") && r.cells > 0 && strings.HasSuffix(before, ",") && (!r.names.shapes["0"] || strings.ContainsAny(before, `"'`))
}

// followsPath holds for the number in ['S', 'A', 'G'] 6, as a program prints a path and its cost.
func (r *reader) followsPath(end cursor) bool {
	before := strings.TrimRight(r.text[max(0, r.at-4):r.at], ", ")
	return strings.HasSuffix(before, "]") && len(r.scopes) == 0 && r.role != Order && r.sureCells > 1 && r.isAtGoal() && end.after(markup).sees(lineEnd)
}

func (r *reader) seesScoreOfNode(c cursor) bool {
	_, isOne := r.nodeInBrackets(c)
	return isOne
}

// nodeInBrackets finds that of f(A) = 4.
func (r *reader) nodeInBrackets(c cursor) (m mention, found bool) {
	if !c.take("([") {
		return m, false
	}
	m, found = r.names.at(c)
	found = found && m.text != "n" && m.end.take(")]") && m.end.after(markup).sees(":=")
	return m, found
}

// readNodeOfScore takes the node of f(A) = 4 for a step only in doubt, as it may be one that is pushed.
func (r *reader) readNodeOfScore(try *cursor) {
	m, found := r.nodeInBrackets(r.cursor)
	if name, end := r.names.strangerAt(*r.after("(")); !found {
		if r.sees("(") && name != "n" && r.names.shapes[shapeOf(name)] && end.take(")") && end.after(spaces).sees("=") && r.remarks == 0 && r.role <= closed {
			r.fail(r.lineNumber, r.names.noNode(name))
		}
		return
	}
	if step := placeOfNode(m.node).Step(); !r.draft.hasCell || r.draft.step.Place != step.Place || r.cells == 0 {
		step.standing = doubtful
		r.addStep(step, Names)
	}
	*try = *m.end.after(markup + ":=")
}

// readBareNumber reads one that is no name, and stands beside none.
func (r *reader) readBareNumber() bool {
	end := r.cursor
	if len(r.scopes) == 0 && r.takeMarker() {
		r.beginStep()
		return true
	}
	value, found := end.number()
	switch isScore := r.isScoreInTuple(end); {
	case isScore && end.sees(")"):
		r.addScore(Score{Number: value})
	case isScore && end.after(", ").sees("[("):
		r.scopes[len(r.scopes)-1].score = &Score{Number: value}
	case isScore:
		r.waiting = append(r.waiting, Score{Number: value})
	case r.followsPath(end) && value.Value != float64(r.cells):
		r.addCost(Cost{Number: value, IsLength: true, Line: r.lineNumber})
	case !r.isCount(end):
		r.refuseMisspelling()
	}
	if r.cells == 0 && r.words == 0 && len(r.scopes) == 0 {
		r.beginStep()
	}
	r.cursor = end
	return found
}
