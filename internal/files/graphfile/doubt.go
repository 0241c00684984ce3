package graphfile

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

// checkDoubts refuses the edges of a text that could as well be something else, or notes them.
func (t *textReader) checkDoubts(names map[string]int) error {
	isLone := t.loneLines(names)
	if i := slices.IndexFunc(t.facts, func(f fact) bool { return isLone[f.line] }); i >= 0 && t.facts[0].line != t.facts[len(t.facts)-1].line {
		f := t.facts[i]
		t.Notes = append(t.Notes, fmt.Sprintf("took line %d for an edge from %s to %s, though no other line has those", f.line, quoted(f.name), quoted(f.to)))
	}
	return cmp.Or(t.checkSpaced(names), t.checkRowsOfNumbers(), t.checkListsInCells())
}

// loneLines are those whose edges are spelt as a title can be, and have their ends on no other line.
func (t *textReader) loneLines(names map[string]int) map[int32]bool {
	lone := map[int32]bool{}
	for i, f := range t.facts {
		isSoFar := i == 0 || t.facts[i-1].line != f.line || lone[f.line]
		if isSoFar && f.kind == anEdge && f.spelling > inTable && names[f.name] == 1 && names[f.to] == 1 {
			lone[f.line] = true
		} else {
			delete(lone, f.line)
		}
	}
	return lone
}

// checkSpaced refuses a name of several words that could as well be a node and something more.
func (t *textReader) checkSpaced(names map[string]int) error {
	for _, name := range slices.SortedFunc(maps.Keys(t.spaced), func(a, b string) int { return cmp.Or(cmp.Compare(t.spaced[a], t.spaced[b]), cmp.Compare(a, b)) }) {
		space := strings.LastIndexByte(name, ' ')
		part, last := name[:space], name[space+1:]
		if names[last] > 0 && !isNumber(last) && (isShort(last) || strings.Contains(part, " ")) {
			part = last // of a sentence such as "Find a path S"
		}
		if names[name] > 0 && names[part] > 0 {
			return errorAt(t.spaced[name], "%.60q and %.60q are both read as nodes: put each name with a space in quotes, and a remark after a #", name, part)
		}
	}
	return nil
}

// checkRowsOfNumbers refuses lines such as "S 5 4" where no edge goes on from a number. They are a table of the nodes.
func (t *textReader) checkRowsOfNumbers() error {
	var rows []fact
	for _, f := range t.facts {
		switch {
		case f.kind != anEdge:
		case isNumber(f.name):
			return nil
		case (f.spelling == asTriple || f.spelling == asCells) && f.value != "" && isNumber(f.to):
			rows = append(rows, f)
		}
	}
	if len(rows) < 2 || !slices.ContainsFunc(t.facts, func(f fact) bool { return f.kind == anEdge && !isNumber(f.to) }) {
		return nil
	}
	f := rows[0]
	return errorAt(f.line, "this could be an edge or a row of h: write %s -> %s %s, or h(%[1]s) = %[2]s", quoted(f.name), f.to, f.value)
}

// checkListsInCells refuses a cell such as "A (1), B (2)", which is nodes with their costs and no name.
func (t *textReader) checkListsInCells() error {
	isInDoubt := func(f fact) bool { return f.spelling != inOwnWords && strings.ContainsAny(f.to, ",;:(") }
	if !slices.ContainsFunc(t.facts, isInDoubt) {
		return nil
	}
	hasRow := map[string]bool{}
	for _, f := range t.facts {
		hasRow[f.name] = true
	}
	for _, f := range t.facts {
		if !isInDoubt(f) || hasRow[f.to] {
			continue
		}
		parts := slices.DeleteFunc(appendTokens(nil, f.to, true), func(t token) bool { return !t.isName() })
		isStrange := func(t token) bool { return t.kind != number && !hasRow[t.text] && !isShort(t.text) }
		if len(parts) > 1 && hasRow[parts[0].text] && !slices.ContainsFunc(parts, isStrange) {
			return errorAt(f.line, "%.60q would be the name of one node: give each edge a row, and its cost a cell", f.to)
		}
	}
	return nil
}
