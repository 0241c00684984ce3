package marking

import (
	"encoding/csv"
	"fmt"
	"regexp"
	"slices"
	"strings"
)

var (
	wideSpace  = regexp.MustCompile(` {2,}`)
	cellColumn = regexp.MustCompile(`^(cell|node|tile|current|expanded)\b`)
	jsonCell   = regexp.MustCompile(`^\s*\{\s*"cell"\s*:\s*(\[[^]]*\]).*`)
)

// columns splits a line of a table, whose columns are set apart by a separator or, for ' ', by wide spaces.
func columns(line string, separator rune) []string {
	if separator == ' ' {
		line, separator = wideSpace.ReplaceAllString(strings.TrimSpace(line), "\t"), '\t'
	}
	reader := csv.NewReader(strings.NewReader(line))
	reader.Comma, reader.LazyQuotes = separator, true
	cells, _ := reader.Read() // a blank line has none
	for i, cell := range cells {
		cells[i] = strings.ToLower(strings.TrimSpace(cell))
	}
	return cells
}

// keepCells empties all but the cells taken out, in a table that has scores too. Other text stays as it is.
func keepCells(lines []string) error {
	const headerWithin = 5 // lines
	for i, line := range lines[:min(len(lines), headerWithin)] {
		for _, separator := range "\t;|, " {
			header := columns(line, separator)
			if slices.Contains(header, "f") || slices.Contains(header, "g") && slices.Contains(header, "h") {
				clear(lines[:i+1])
				return keepColumns(lines, header, separator)
			}
		}
	}
	for i, line := range lines {
		lines[i] = jsonCell.ReplaceAllString(line, "$1")
	}
	return nil
}

func keepColumns(lines, header []string, separator rune) error {
	var kept []int
	for i, name := range header {
		if slices.Contains([]string{"x", "y", "row", "col", "column"}, name) && len(kept) < 2 {
			kept = append(kept, i)
		}
	}
	if len(kept) < 2 {
		cell := slices.IndexFunc(header, func(name string) bool { return cellColumn.MatchString(name) })
		if cell < 0 {
			return fmt.Errorf("this table has scores, but no column called cell, or x and y, among %q", header)
		}
		kept = []int{cell}
	}
	for i, line := range lines {
		cells := columns(line, separator)
		if lines[i] = ""; separator == ',' && len(cells) > len(header) {
			return fmt.Errorf("line %d has more columns than the header: put a cell such as 1,2 in quotes", i+1)
		}
		for _, column := range kept {
			if column < len(cells) {
				lines[i] += cells[column] + " "
			}
		}
	}
	return nil
}
