package graphfile

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"
)

func (f fact) isSure() bool {
	return f.spelling == inOwnWords && (f.kind == anEdge || f.kind == anH || f.kind == aNode)
}

func (f fact) isPair() bool { return f.spelling == asPair || f.spelling == asTwoCell }

// sift settles what one line cannot show: which lines are remarks, what a pair is, and whether this is a graph at all.
func (t *textReader) sift(hints Hints) error {
	t.IsWhole = t.IsWhole && !slices.ContainsFunc(t.facts, func(f fact) bool { return f.spelling != inOwnWords })
	t.settleTriples()
	remarks := t.dropRemarks()
	err := t.settlePairs()
	if err != nil {
		return err
	}
	hasEdges := slices.ContainsFunc(t.facts, func(f fact) bool { return f.kind == anEdge })
	t.IsSure = t.hasHeadings && len(t.facts) > 0 || (hasEdges || t.IsWhole) && slices.ContainsFunc(t.facts, fact.isSure) || t.isEmpty && t.IsWhole
	isMeant := t.IsSure || t.isOnlyH && len(t.facts) > 0 || hasEdges && hints.Edges != ""
	if !isMeant && !looksLikeEdges(t.facts) || hints.Edges == "" && !t.isOnlyH && t.isMostlyStrange() {
		t.IsSure = false
		return t.refusal()
	}
	names := t.names()
	for _, l := range t.unread {
		if t.isMistake(l, names) {
			return errorAt(l.number, "%s", notUnderstood(l.text))
		}
		remarks = append(remarks, l.number)
	}
	if len(remarks) > 0 {
		t.Notes = append(t.Notes, "left out "+linesInWords(remarks))
	}
	return t.checkDoubts(names)
}

// refusal names the first of several lines that each have an arrow between names, and were meant as edges.
func (t *textReader) refusal() error {
	arrowed := slices.DeleteFunc(slices.Clone(t.unread), func(l line) bool { return !oneArrow.MatchString(l.text) })
	if len(arrowed) < 2 || 2*len(arrowed) < len(t.unread) {
		return ErrNoGraph
	}
	return errorAt(arrowed[0].number, "%s", notUnderstood(arrowed[0].text))
}

var oneArrow = regexp.MustCompile(`^\W*\pL[^>→]*(->|→)\W*\pL[^>→]*$`)

// settleTriples takes "Old Town 5" for a pair where Old Town is a node, and "h A 5" for an h.
func (t *textReader) settleTriples() {
	for i, f := range t.facts {
		switch {
		case f.spelling != asTriple && f.spelling != asCells || f.value == "":
		case f.name == "h" && unicode.IsUpper([]rune(f.to + " ")[0]):
			t.facts[i] = fact{kind: anH, spelling: inTable, line: f.line, name: f.to, value: f.value}
		case len(t.spaced) > 0 && t.spaced[f.name+" "+f.to] > 0:
			t.facts[i] = fact{spelling: asPair, line: f.line, name: f.name + " " + f.to, to: f.value}
		}
	}
}

// names counts the lines that each stands on.
func (t *textReader) names() map[string]int {
	counts, last := map[string]int{}, fact{}
	if len(t.unread)+len(t.spaced) == 0 && !slices.ContainsFunc(t.facts, func(f fact) bool { return f.spelling > inTable }) {
		return counts // nothing is in doubt
	}
	for _, f := range t.facts {
		if f.line != last.line || f.name != last.name {
			counts[f.name]++
		}
		if f.kind == anEdge {
			counts[f.to]++
		}
		last = f
	}
	return counts
}

// dropRemarks takes out lines such as "Question 3" and "Exam: part two". They are spelt as the edges are not, and begin with
// a word that stands nowhere else. It takes out a first line that counts the nodes and the edges too.
func (t *textReader) dropRemarks() (lines []int32) {
	if beginsWithCounts(t.facts) {
		lines, t.facts = append(lines, t.facts[0].line), t.facts[1:]
	}
	var counts [spellings]int
	isReal, names, commonest := [spellings]bool{inOwnWords: true, inTable: true}, t.names(), inOwnWords
	for _, f := range t.facts {
		_, isKeyword := keywords[strings.ToLower(f.name)]
		isReal[f.spelling] = isReal[f.spelling] || names[f.name] > 1 && !isKeyword
		if f.kind == anEdge {
			counts[f.spelling]++
		}
		if counts[f.spelling] >= counts[commonest] && (counts[inOwnWords]+counts[inTable] == 0 || f.spelling <= inTable) {
			commonest = f.spelling
		}
	}
	isReal[commonest] = true
	isTitle := t.titlesAmongLetters(names)
	t.facts = slices.DeleteFunc(t.facts, func(f fact) bool {
		_, isKeyword := keywords[strings.ToLower(f.name)]
		isHeading := f.kind == aNode && f.spelling == asList && names[f.name] == 1 && !isShort(f.name)
		isOnTop := f.isPair() && f.spelling != commonest && f.line == t.facts[0].line && names[f.name] == 1
		isRemark := (!isReal[f.spelling] || isHeading || isOnTop) && !isKeyword && utf8.RuneCountInString(f.name) > 2 && !isShort(f.name)
		isRemark = isRemark || isTitle[f.line] && !isKeyword
		if isRemark {
			lines = append(lines, f.line)
		}
		return isRemark
	})
	return lines
}

func beginsWithCounts(facts []fact) bool {
	return len(facts) > 1 && facts[0].isPair() && isNumber(facts[0].name) && !facts[1].isPair() && facts[0].to == strconv.Itoa(len(facts)-1)
}

// titlesAmongLetters are the lone lines that have a word, where the nodes that join the other lines are letters or numbers.
func (t *textReader) titlesAmongLetters(names map[string]int) map[int32]bool {
	isWord := func(name string) bool { return !isShort(name) && !isNumber(name) }
	areJoined := false
	for name, count := range names {
		if count > 1 && isWord(name) {
			return nil
		}
		areJoined = areJoined || count > 1
	}
	titles, isLone := map[int32]bool{}, t.loneLines(names)
	for _, f := range t.facts {
		if areJoined && isLone[f.line] && (isWord(f.name) || isWord(f.to)) {
			titles[f.line] = true
		}
	}
	return titles
}

// settlePairs takes "A 5" for an h and "start A" for the start, where the edges are spelt otherwise or have no numbers for names.
func (t *textReader) settlePairs() error {
	if !slices.ContainsFunc(t.facts, fact.isPair) {
		return nil
	}
	hasFullEdges := slices.ContainsFunc(t.facts, func(f fact) bool { return f.kind == anEdge && !f.isPair() })
	hasArrows := slices.ContainsFunc(t.facts, func(f fact) bool { return f.way != unsaid })
	nodes := map[string]bool{} // of what is sure to be an edge
	for _, f := range t.facts {
		if f.kind == anEdge && (!f.isPair() || !hasFullEdges && (!isNumber(f.to) || isNumber(f.name))) {
			nodes[f.name], nodes[f.to] = true, true
		}
	}
	isNumbered := slices.ContainsFunc(slices.Collect(maps.Keys(nodes)), isNumber)
	var lines []int32
	for i, f := range t.facts {
		switch kind, isKeyword := keywords[strings.ToLower(f.name)]; {
		case !f.isPair():
		case isKeyword && hasFullEdges && !nodes[f.name]:
			t.facts[i] = fact{kind: kind, spelling: f.spelling, line: f.line, name: f.to}
		case isNumber(f.to) && len(nodes) > 0 && !isNumbered:
			t.facts[i] = fact{kind: anH, spelling: f.spelling, line: f.line, name: f.name, value: f.to}
			lines = append(lines, f.line)
		case isNumber(f.to) && hasArrows:
			t.IsSure = true
			return errorAt(f.line, "this could be an edge or an h: write %s -> %s, or h(%[1]s) = %[2]s", quoted(f.name), f.to)
		}
	}
	if len(lines) > 0 {
		t.Notes = append(t.Notes, "took "+linesInWords(lines)+" for h")
	}
	return nil
}

// isMostlyStrange reports whether the lines that are neither facts nor prose, such as the rows of a grid, outnumber the facts.
func (t *textReader) isMostlyStrange() bool {
	strange := 0
	for _, l := range t.unread {
		words := slices.DeleteFunc(appendTokens(nil, l.text, false), func(t token) bool { return t.kind != word || len(t.text) < 2 })
		if len(words) < 2 {
			strange++
		}
	}
	return strange > len(t.facts)
}

// linesInWords names runs of lines.
func linesInWords(lines []int32) string {
	const mostNamed = 6
	slices.Sort(lines)
	lines = slices.Compact(lines)
	var runs []string
	for len(lines) > 0 && len(runs) < mostNamed {
		n := 1
		for n < len(lines) && lines[n] == lines[n-1]+1 {
			n++
		}
		if n == 1 {
			runs = append(runs, fmt.Sprint("line ", lines[0]))
		} else {
			runs = append(runs, fmt.Sprintf("lines %d to %d", lines[0], lines[n-1]))
		}
		lines = lines[n:]
	}
	if len(lines) > 0 {
		runs = append(runs, "more")
	}
	return inWords(runs)
}
