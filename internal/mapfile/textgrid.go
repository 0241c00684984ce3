package mapfile

import (
	"errors"
	"fmt"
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
	rows, file.Notes = trimSpacers(rows)
	table, err := tableOf(rows)
	if err != nil {
		return file, err
	}
	file.Notes = append(file.Notes, table.doubtfulTitles(file.Layout)...)
	file.Layout.Separator, file.Layout.ZerosAndOnes = table.separator, table.seenAt[0] != nil && hints.Zero == ""
	file.Scene, err = table.scene(hints)
	return file, err
}

func tableOf(rows []line) (*cellTable, error) {
	table := &cellTable{}
	return table, table.addRows(rows, table.chooseSplit(rows))
}

func (t *cellTable) addRows(rows []line, split splitter) error {
	var cells []string
	for _, row := range rows {
		cells = split(cells[:0], row.text)
		if err := t.addRow(row.errorf, cells); err != nil {
			return err
		}
	}
	return nil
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
	return l.checkSizeSoFar(g.widest, len(g.rows)-2) // two may be titles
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

// trimSpacers drops the empty rows that a spreadsheet saves around a table. Where floor is left empty
// elsewhere, or is never written, they are rows of floor instead.
func trimSpacers(rows []line) (kept []line, notes []string) {
	isSpacer := func(l line) bool { return strings.Trim(l.text, "\t;,\" ") == "" }
	if !slices.ContainsFunc(rows, isSpacer) {
		return rows, nil
	}
	table, writesFloor := cellTable{}, false
	split := table.chooseSplit(rows)
	for _, row := range rows {
		if !isSpacer(row) && slices.Contains(split(nil, row.text), "") {
			return rows, nil
		}
		writesFloor = writesFloor || strings.ContainsAny(row.text, ".01")
	}
	if !writesFloor || table.separator == "" {
		return rows, nil
	}
	kept = rows[slices.IndexFunc(rows, func(l line) bool { return !isSpacer(l) }):]
	for isSpacer(kept[len(kept)-1]) {
		kept = kept[:len(kept)-1]
	}
	if len(kept) < len(rows) {
		notes = append(notes, "the empty rows around the table are not part of the map")
	}
	if i := slices.IndexFunc(kept, isSpacer); i >= 0 {
		notes = append(notes, fmt.Sprintf("line %d has only empty cells, and is read as a row of floor", kept[i].number))
	}
	return kept, notes
}

// doubtfulTitles tells of a title that may be a row with one bad cell, such as NaN.
func (t *cellTable) doubtfulTitles(layout Layout) (notes []string) {
	for _, title := range []string{layout.Title, layout.Footer} {
		cells := splitTable(nil, strings.TrimSpace(title), t.separator)
		if t.separator != "" && len(cells) == t.width && !slices.Contains(cells, "") && len(slices.DeleteFunc(cells, isTitle)) > t.width/2 {
			notes = append(notes, fmt.Sprintf("%.40q is taken for a title, not for a row", strings.TrimSpace(title)))
		}
	}
	return notes
}
