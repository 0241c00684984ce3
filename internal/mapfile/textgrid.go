package mapfile

import (
	"errors"
	"io"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"astarlab/pathfind"
)

const (
	wallLetters = "#Xx@%█"
	cellLetters = "SsGgEeXx"
)

// readTextGrid reads a grid as people type it and spreadsheets save it.
func readTextGrid(r io.Reader, hints Hints) (file File, err error) {
	var gathered rowGatherer
	if err := eachLine(r, gathered.take); err != nil {
		return file, err
	}
	file.Format = TextFormat
	rows := trimAround(gathered.rows, &file.Layout)
	if len(rows) == 0 {
		return file, errors.New("holds no map: a text grid has a row a line, of . # S G and 1 to 9")
	}
	table, err := tableOf(rows)
	if err != nil {
		return file, err
	}
	file.Layout.Separator, file.Layout.ZerosAndOnes = table.separator, table.seenAt[0] != nil && hints.Zero == ""
	file.Scene, err = table.scene(hints)
	return file, err
}

func tableOf(rows []line) (*cellTable, error) {
	table := &cellTable{}
	split := table.chooseSplit(rows)
	var cells []string
	for _, row := range rows {
		cells = split(cells[:0], row.text)
		if err := table.addRow(row.errorf, cells); err != nil {
			return nil, err
		}
	}
	return table, nil
}

// rowGatherer keeps lines, less the blank ones around. It fails as soon as they are too many.
type rowGatherer struct {
	rows, blanks []line
	widest       int
}

func (g *rowGatherer) take(l line) error {
	l.text = strings.ReplaceAll(l.text, "\u00a0", " ")
	if isBlank(l.text) {
		if len(g.rows) > 0 && len(g.blanks) <= pathfind.MaxSide {
			g.blanks = append(g.blanks, l)
		}
		return nil
	}
	if isTitle(l.text) || len(g.rows) == 1 && isTitle(g.rows[0].text) {
		g.blanks = nil
	}
	g.rows, g.blanks = append(append(g.rows, g.blanks...), l), nil
	if !isTitle(l.text) {
		g.widest = max(g.widest, fewestCells(l.text))
	}
	if err := pathfind.CheckSize(max(1, g.widest), max(1, len(g.rows)-2)); err != nil {
		return l.errorf("%w", err)
	}
	return nil
}

// fewestCells is what a row holds at least, however it is split.
func fewestCells(row string) int {
	if !strings.ContainsAny(row, "\t;, ") {
		return utf8.RuneCountInString(row)
	}
	for _, separator := range separators {
		if n := strings.Count(row, separator); n > 0 {
			return n
		}
	}
	return len(strings.Fields(row))
}

// trimAround moves a first and a last title to the layout. Lines of tabs alone are rows of floor in a table, else blank.
func trimAround(rows []line, layout *Layout) []line {
	some := func(test func(row string) bool) bool {
		return slices.ContainsFunc(rows, func(l line) bool { return !isTitle(l.text) && test(strings.TrimSpace(l.text)) })
	}
	tabsOnlyIndent := !some(func(row string) bool { return strings.Contains(row, "\t") }) &&
		some(func(row string) bool { return utf8.RuneCountInString(row) > 1 })
	if tabsOnlyIndent {
		for i := range rows {
			rows[i].text = strings.Trim(rows[i].text, "\t")
		}
	}
	if rows = trimBlank(rows); len(rows) > 0 && isTitle(rows[0].text) {
		layout.Title, rows = rows[0].text+"\n", rows[1:]
	}
	if len(rows) > 0 && isTitle(rows[len(rows)-1].text) {
		layout.Footer, rows = rows[len(rows)-1].text+"\n", rows[:len(rows)-1]
	}
	return trimBlank(rows)
}

func trimBlank(rows []line) []line {
	for len(rows) > 0 && isBlank(rows[0].text) {
		rows = rows[1:]
	}
	for len(rows) > 0 && isBlank(rows[len(rows)-1].text) {
		rows = rows[:len(rows)-1]
	}
	return rows
}

func isBlank(text string) bool { return strings.Trim(text, " ") == "" }

// isTitle looks for three letters in a row, one of which is no cell. A byte that is not UTF-8 is a letter.
func isTitle(text string) bool {
	letters, foreign := 0, false
	for _, c := range text {
		if !unicode.IsLetter(c) && c != utf8.RuneError {
			letters, foreign = 0, false
			continue
		}
		letters, foreign = letters+1, foreign || !strings.ContainsRune(cellLetters, c)
		if letters >= 3 && foreign {
			return true
		}
	}
	return false
}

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
