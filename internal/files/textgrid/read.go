// Package textgrid reads a grid as people type, paste and save it, in four steps: peel off what surrounds
// it, split it into cells, name the marks, and say what was read.
package textgrid

import (
	"io"

	"astarlab/internal/host"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Hints settle what a text leaves open.
type Hints struct {
	Zero  string `enum:",floor,wall" default:"" placeholder:"floor|wall" help:"In a grid of numbers: 0 is floor and all else is wall, or 0 is a wall and all else is terrain."`
	Marks Marks  `placeholder:"W=wall,~=5" help:"What the marks of a text grid mean, or the IntGrid values of an LDtk level, by name or number. Each is floor, wall, start, goal or a cost from 1 to 9."`
	// KeepsIndent makes floor of the spaces before a drawn maze.
	KeepsIndent bool `kong:"-"`
}

// Reading is a grid that has been read. With ErrUnsettled it is whole too, but a mark that is not settled is floor.
type Reading struct {
	Scene scene.Scene
	Marks []Mark // in the order in which they first stand
	// Note says what was read. It is empty for a text in the product's own form.
	Note string
	// Layout is nil where writing the cells back would lose something of the text.
	Layout *Layout

	cells [][]uint16
}

// MarkAt returns the index in Marks of a cell that is on the map, or -1 past the end of a maze's short row.
func (r *Reading) MarkAt(cell pathfind.Point) int {
	if row := r.cells[cell.Y]; cell.X < len(row) {
		return int(row[cell.X])
	}
	return -1
}

// Read reads a text grid.
func Read(r io.Reader, hints Hints) (*Reading, error) {
	lines, err := gather(r)
	if err != nil {
		return nil, err
	}
	p, err := peel(lines, hints)
	if err != nil {
		return nil, err
	}
	return p.read(hints)
}

// ReadRows reads rows that nothing surrounds, such as those of a JSON array. If they are lists, a tab stands between their cells.
func ReadRows(rows []Line, areLists bool, hints Hints) (*Reading, error) {
	if len(rows) == 0 {
		return nil, pathfind.CheckSize(0, 0)
	}
	for i := range rows {
		rows[i].Text = plainSpaces(rows[i].Text)
	}
	return peeled{lines: rows, rows: rows, first: 1, last: rows[len(rows)-1].Number, areLists: areLists, isReshaped: true}.read(hints)
}

func (p peeled) read(hints Hints) (*Reading, error) {
	how := rule{separator: "\t"}
	if !p.areLists {
		how = chooseRule(p.rows, hints)
	}
	t, err := split(p.rows, how, hints.Marks)
	if err != nil {
		return nil, err
	}
	n, unsettled := nameMarks(t, hints)
	reading := &Reading{Marks: t.marks, cells: t.cells}
	if reading.Scene, err = t.scene(); err != nil {
		return nil, err
	}
	reading.Note, reading.Layout = say(p, t, n), layoutOf(p, t, n)
	return reading, unsettled
}

// scene takes the first start and the goals in reading order.
func (t *table) scene() (scene.Scene, error) {
	grid, err := pathfind.NewGrid(t.width, len(t.cells))
	if err != nil {
		return scene.Scene{}, err
	}
	s, terrain := scene.Of(grid), make([]pathfind.Terrain, len(t.marks))
	for i, m := range t.marks {
		terrain[i] = m.Meaning.Terrain()
		if m.Meaning == Start && s.Start == scene.Nowhere {
			s.Start = m.First
		}
	}
	if goals := t.cellsThatMean(Goal, scene.MaxGoals); len(goals) > 0 {
		s.Goal, s.OtherGoals = goals[0], append(s.OtherGoals, goals[1:]...)
	}
	for y, row := range t.cells {
		host.Yield()
		for x, mark := range row {
			if terrain[mark] != pathfind.Floor {
				s.Put(pathfind.Point{X: x, Y: y}, terrain[mark])
			}
		}
	}
	return s, nil
}
