package pathfind

import (
	"fmt"
	"strings"
)

// ParseGrid reads the plain text form, one row a line: '.' is floor, '#' a wall, and '1' to '9' a
// terrain cost. 'S' and 'G' are floor too, and are returned in marks under their letters.
// Space around a row, and empty lines, are ignored.
func ParseGrid(text string) (grid *Grid, marks map[rune]Point, err error) {
	var rows []string
	for line := range strings.Lines(text) {
		if row := strings.TrimSpace(line); row != "" {
			rows = append(rows, row)
		}
	}
	if len(rows) == 0 {
		return nil, nil, CheckSize(0, 0)
	}
	if grid, err = NewGrid(len(rows[0]), len(rows)); err != nil {
		return nil, nil, err
	}
	marks = map[rune]Point{}
	for y, row := range rows {
		if err := parseRow(grid, marks, y, row); err != nil {
			return nil, nil, fmt.Errorf("row %d: %w", y, err)
		}
	}
	return grid, marks, nil
}

func parseRow(grid *Grid, marks map[rune]Point, y int, row string) error {
	for x, c := range row {
		terrain := Floor
		switch {
		case c == '#':
			terrain = Wall
		case c >= '1' && c <= '9':
			terrain = Terrain(c - '0')
		case c == 'S' || c == 'G':
			if _, twice := marks[c]; twice {
				return fmt.Errorf("a second %c", c)
			}
			marks[c] = Point{x, y}
		case c != '.':
			return fmt.Errorf("%q is no cell", c)
		}
		if err := grid.Set(Point{x, y}, terrain); err != nil {
			return err
		}
	}
	if len(row) < grid.width {
		return fmt.Errorf("%d cells, but the first row has %d", len(row), grid.width)
	}
	return nil
}

// String gives the plain text form, which [ParseGrid] reads.
func (g *Grid) String() string {
	var text strings.Builder
	text.Grow((g.width + 1) * g.height)
	for y := range g.height {
		for _, t := range g.row(y) {
			text.WriteByte("#.23456789"[t])
		}
		text.WriteByte('\n')
	}
	return text.String()
}
