package mapfile

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// splitter appends the cells of a row.
type splitter func(cells []string, row string) []string

// A comma comes last, since beside the others it is a decimal comma.
var separators = []string{"\t", ";", ","}

// chooseSplit takes the first rule that fits the rows.
func (t *cellTable) chooseSplit(rows []line) splitter {
	some := func(test func(row string) bool) bool {
		return slices.ContainsFunc(rows, func(l line) bool { return test(l.text) })
	}
	has := func(characters string) bool {
		return some(func(row string) bool { return strings.ContainsAny(row, characters) })
	}
	for _, separator := range separators {
		if has(separator) {
			t.separator = separator
			return func(cells []string, row string) []string { return splitTable(cells, row, separator) }
		}
	}
	width := func(row string) int { return utf8.RuneCountInString(strings.TrimRight(row, " ")) }
	spacesMatter := some(func(row string) bool { return strings.Contains(strings.TrimRight(row, " "), " ") }) ||
		has(" ") && some(func(row string) bool { return width(row) != width(rows[0].text) })
	switch {
	case spacesMatter && some(isNotSpacedOut) && has(wallLetters) && !has("."):
		t.fillsShortRows = true
		return mazeSplitter(some(func(row string) bool {
			return utf8.RuneCountInString(row) != utf8.RuneCountInString(rows[0].text)
		}))
	case some(func(row string) bool { return strings.Contains(strings.TrimSpace(row), " ") }):
		t.separator = " "
		return func(cells []string, row string) []string { return slices.AppendSeq(cells, strings.FieldsSeq(row)) }
	}
	return func(cells []string, row string) []string { return splitCharacters(cells, strings.TrimSpace(row)) }
}

// mazeSplitter keeps the spaces at the ends of the rows only where they square the maze off.
func mazeSplitter(isRagged bool) splitter {
	if isRagged {
		return func(cells []string, row string) []string { return splitCharacters(cells, strings.TrimRight(row, " ")) }
	}
	return splitCharacters
}

// isNotSpacedOut reports whether a row fails to go cell, space, cell.
func isNotSpacedOut(row string) bool {
	wantSpace := false
	for _, c := range strings.TrimRight(row, " ") {
		if (c == ' ') != wantSpace {
			return true
		}
		wantSpace = !wantSpace
	}
	return false
}

func splitTable(cells []string, row, separator string) []string {
	for cell := range strings.SplitSeq(row, separator) {
		cells = append(cells, strings.Trim(cell, `" `))
	}
	return cells
}

func splitCharacters(cells []string, row string) []string {
	return slices.AppendSeq(cells, strings.SplitSeq(row, ""))
}
