package mapfile

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"
	"unicode/utf8"

	"astarlab/internal/scene"
	"astarlab/pathfind"
)

// errZeroIsAmbiguous is wrapped in the error for a grid that Hints.Zero must settle.
var errZeroIsAmbiguous = errors.New("a 0 beside anything but 1, S and G could be floor or a wall: say which with --zero floor or --zero wall")

// symbol is a cell as written: 0 to 9 are the numbers themselves, whose meaning depends on the whole grid.
type symbol uint8

const (
	otherNumber symbol = 10 + iota
	dot
	wall
	plainFloor // an empty cell, a start or a goal: floor that says nothing about the numbers
	symbolCount
)

// errorAt makes an error that names a place in the file.
type errorAt func(format string, args ...any) error

// cellTable gathers the cells of a text grid or a JSON array.
type cellTable struct {
	fillsShortRows bool
	separator      string

	rows        [][]symbol
	width       int
	first       errorAt
	start, goal *pathfind.Point
	seenAt      [symbolCount]errorAt // where each symbol first stands
}

func (t *cellTable) addRow(errorf errorAt, cells []string) error {
	switch {
	case len(t.rows) == 0:
		t.first = errorf
	case t.fillsShortRows:
	case len(cells) == 0 || len(cells) == 1 && cells[0] == "" && t.width > 1:
		return errorf("an empty row inside the map")
	case len(cells) < t.width:
		return errorf("a short row: %d cells, where the rows above have %d", len(cells), t.width)
	case len(cells) > t.width && len(t.rows) == 1:
		return t.first("a short row: %d cells, where the next has %d", t.width, len(cells))
	case len(cells) > t.width:
		return errorf("a long row: %d cells, where the rows above have %d", len(cells), t.width)
	}
	t.width = max(t.width, len(cells))
	if err := pathfind.CheckSize(max(1, t.width), len(t.rows)+1); err != nil {
		return errorf("%w", err)
	}
	row := make([]symbol, len(cells))
	for x, cell := range cells {
		var err error
		if row[x], err = t.read(cell, x); err != nil {
			return errorf("%w", err)
		}
		if t.seenAt[row[x]] == nil {
			t.seenAt[row[x]] = errorf
		}
	}
	t.rows = append(t.rows, row)
	return nil
}

func (t *cellTable) read(cell string, x int) (symbol, error) {
	switch cell {
	case "", " ":
		return plainFloor, nil
	case ".":
		return dot, nil
	case "#", "X", "x", "@", "%", "█":
		return wall, nil
	case "S", "s":
		return plainFloor, t.mark(&t.start, "start", x)
	case "G", "g", "E", "e":
		return plainFloor, t.mark(&t.goal, "goal", x)
	}
	if len(cell) == 1 && cell[0] >= '0' && cell[0] <= '9' {
		return symbol(cell[0] - '0'), nil
	}
	n, err := strconv.ParseFloat(strings.Replace(cell, ",", ".", 1), 64)
	switch {
	case !utf8.ValidString(cell):
		return 0, fmt.Errorf("cell %d is not UTF-8 text: save the file as UTF-8", x+1)
	case strings.HasPrefix(cell, "{") || strings.HasPrefix(cell, "["):
		return 0, fmt.Errorf("unknown character %q in cell %d: nothing may stand before JSON, and its rows go in one array", cell[:1], x+1)
	case err != nil || math.IsNaN(n):
		return 0, fmt.Errorf("unknown character %.20q in cell %d: a cell is . # S G or 1 to 9", cell, x+1)
	case n >= 0 && n <= 9 && n == math.Trunc(n):
		return symbol(n), nil
	}
	return otherNumber, nil
}

func (t *cellTable) mark(place **pathfind.Point, what string, x int) error {
	if *place != nil {
		return fmt.Errorf("a second %s, in cell %d: the first is at %v", what, x+1, **place)
	}
	*place = &pathfind.Point{X: x, Y: len(t.rows)}
	return nil
}

// meanings decides what each symbol stands for.
func (t *cellTable) meanings(zero string) (meaning [symbolCount]pathfind.Terrain, err error) {
	if zero == "" && t.seenAt[0] != nil {
		zero = "floor"
		for other := symbol(2); other < plainFloor; other++ {
			if t.seenAt[other] != nil {
				return meaning, t.seenAt[0]("%w", errZeroIsAmbiguous)
			}
		}
	}
	meaning[dot], meaning[plainFloor] = pathfind.Floor, pathfind.Floor
	if zero == "floor" {
		meaning[0] = pathfind.Floor
		return meaning, nil
	}
	if at := t.seenAt[otherNumber]; at != nil {
		return meaning, at("a terrain cost is a whole number from 1 to 9; with --zero floor every number but 0 is a wall")
	}
	for n := range pathfind.MaxTerrain + 1 {
		meaning[n] = n
	}
	return meaning, nil
}

func (t *cellTable) scene(hints Hints) (scene.Scene, error) {
	meaning, err := t.meanings(hints.Zero)
	if err != nil {
		return scene.Scene{}, err
	}
	grid, err := pathfind.NewGrid(t.width, len(t.rows))
	if err != nil {
		return scene.Scene{}, err
	}
	s := scene.Of(grid)
	for y, row := range t.rows {
		for x, cell := range row {
			s.Put(pathfind.Point{X: x, Y: y}, meaning[cell])
		}
	}
	if t.start != nil {
		s.Start = *t.start
	}
	if t.goal != nil {
		s.Goal = *t.goal
	}
	return s, nil
}
