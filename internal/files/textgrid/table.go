package textgrid

import (
	"errors"
	"math"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"astarlab/internal/host"
	"astarlab/pathfind"
)

// table is a grid as it is written: each cell is an index into marks.
type table struct {
	rule
	rows  []Line
	cells [][]uint16
	width int
	marks []Mark

	named   Marks
	index   map[string]uint16
	ofByte  [256]uint16 // one more than the index of a mark of one byte
	numbers int
}

// A tile set can have any number of ids. Past mostMarks of them, the rest count as one mark.
const (
	mostMarks    = 1000
	otherNumbers = "other numbers"
)

// split cuts the rows into cells.
func split(rows []Line, how rule, named Marks) (*table, error) {
	t := &table{rule: how, named: named, index: map[string]uint16{}}
	var widths []int
	for _, row := range rows {
		if row.isBlank() && !how.isMaze && (!how.isTable() || !row.IsRow) {
			continue
		}
		if err := t.addRow(row); err != nil {
			return nil, err
		}
		widths = append(widths, len(t.cells[len(t.cells)-1]))
	}
	if err := pathfind.CheckSize(t.width, len(t.rows)); err != nil {
		return nil, err
	}
	usual := commonest(widths)
	if i := slices.IndexFunc(widths, func(width int) bool { return width != usual }); i >= 0 && !how.isMaze {
		kind := map[bool]string{true: "short", false: "long"}[widths[i] < usual]
		return nil, t.rows[i].Errorf("a %s row: %d %s, where most have %d", kind, widths[i], map[bool]string{true: "cell", false: "cells"}[widths[i] == 1], usual)
	}
	return t, nil
}

func (t *table) addRow(row Line) error {
	host.Yield()
	cells := make([]uint16, 0, t.width)
	for cell := range t.rule.cells(row.Text) {
		mark, err := t.markOf(cell, pathfind.Point{X: len(cells), Y: len(t.rows)})
		if err != nil {
			return row.Errorf("cell %d %w", len(cells)+1, err)
		}
		cells = append(cells, mark)
		if len(cells) > pathfind.MaxSide {
			break
		}
		t.marks[mark].Count++
	}
	t.rows, t.cells, t.width = append(t.rows, row), append(t.cells, cells), max(t.width, len(cells))
	return row.CheckSizeSoFar(t.width, len(t.rows))
}

// markOf returns the index of a cell's mark, which it adds if it is new. All spellings of a number are one mark.
func (t *table) markOf(cell string, at pathfind.Point) (uint16, error) {
	if len(cell) == 1 && t.ofByte[cell[0]] > 0 {
		return t.ofByte[cell[0]] - 1, nil
	}
	if i, seen := t.index[cell]; seen {
		return i, nil
	}
	text := spelling(cell)
	n, isNumber := numberOf(text)
	if _, isNamed := t.named[text]; isNumber && t.numbers >= mostMarks && len(text) > 1 && n != -1 && !isNamed {
		text = otherNumbers
	}
	i, seen := t.index[text]
	switch {
	case seen:
	case !utf8.ValidString(cell):
		return 0, errors.New("is not UTF-8 text: save the file as UTF-8")
	case len(t.marks) >= 2*mostMarks:
		return 0, errors.New("is past the limit of 2,000 different marks")
	default:
		i, t.index[text] = uint16(len(t.marks)), uint16(len(t.marks))
		t.marks = append(t.marks, Mark{Text: text, First: at})
		if isNumber {
			t.numbers++
		}
	}
	if len(cell) == 1 {
		t.ofByte[cell[0]] = i + 1
	} else if len(t.index) < 4*mostMarks {
		t.index[cell] = i
	}
	return i, nil
}

// spelling is the one way in which a mark is named. An empty cell is a space.
func spelling(cell string) string {
	if n, isNumber := numberOf(cell); isNumber {
		if n == math.Trunc(n) && math.Abs(n) < 1e15 {
			return strconv.Itoa(int(n))
		}
		return strconv.FormatFloat(n, 'g', -1, 64)
	}
	if cell == "" {
		return " "
	}
	return withoutStyle(cell)
}

func numberOf(cell string) (n float64, isNumber bool) {
	if !strings.ContainsAny(cell, "0123456789") && !strings.EqualFold(cell, "inf") {
		return 0, false
	}
	if strings.HasPrefix(cell, "0x") {
		whole, err := strconv.ParseInt(cell, 0, 64)
		return float64(whole), err == nil
	}
	n, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	return n, err == nil
}
