package marking

import (
	"fmt"
	"slices"

	"astarlab/internal/explain"
	"astarlab/internal/scene"
	"astarlab/pathfind"
)

// causes names each known slip under which the whole answer is right.
func causes(s scene.Scene, cells []pathfind.Point, isRight func(scene.Scene, []pathfind.Point) bool) (names []string) {
	for _, slip := range writingSlips(s, cells) {
		if isRight(s, slip.meant) {
			names = append(names, slip.name)
		}
	}
	if len(names) > 0 {
		return names
	}
	for _, slip := range searchSlips(s.Options) {
		slipped := s
		if slip.edit(&slipped.Options); slipped.Options.Check(s.Grid) == nil && isRight(slipped, cells) {
			names = append(names, slip.name)
		}
	}
	return names
}

// doubt looks for a way of writing under which an answer that fails at once has a real mistake further on.
func (m *Mark) doubt(s scene.Scene, markAs func([]pathfind.Point) Mark) {
	if len(m.Causes) > 0 || m.Step > 2 {
		return
	}
	furthest := m.Step + 1
	for _, slip := range writingSlips(s, m.Cells) {
		if step := markAs(slip.meant).Step; step > furthest && len(slip.meant) == len(m.Cells) {
			furthest, m.Doubt = step, fmt.Sprintf("Perhaps it is written with %s: read so, it first goes wrong at step %d", slip.name, step)
		}
	}
}

// writingSlip is a right run that was written down another way.
type writingSlip struct {
	name  string
	meant []pathfind.Point
}

func writingSlips(s scene.Scene, cells []pathfind.Point) []writingSlip {
	other := scene.RowCol
	if s.Coords == scene.RowCol {
		other = scene.XY
	}
	fromZero := make(Answer, len(cells))
	for i, cell := range cells {
		fromZero[i] = cell.Step(pathfind.NorthWest)
	}
	swap := scene.Scene{Notation: scene.Notation{Coords: scene.RowCol}}
	swapped := "rows and columns swapped (see --coords " + other.String() + ")"
	const fromOne = "counting from 1, where cells count from 0"
	return []writingSlip{
		{swapped, Answer(cells).cells(swap)},
		{fromOne, fromZero},
		{"rows and columns swapped, and " + fromOne, fromZero.cells(swap)},
		{"the start is left out", slices.Concat([]pathfind.Point{s.Start}, cells)},
	}
}

// searchSlip is another search than the one that was set.
type searchSlip struct {
	name string
	edit func(*pathfind.Options)
}

func searchSlips(given pathfind.Options) (slips []searchSlip) {
	o := given.Resolved()
	add := func(differs bool, name string, edit func(*pathfind.Options)) {
		if differs {
			slips = append(slips, searchSlip{name, func(slipped *pathfind.Options) { slipped.Moves = o.Moves; edit(slipped) }})
		}
	}
	add(!o.StopAtPush, "stopping when the goal is pushed, not when it comes out", func(o *pathfind.Options) { o.StopAtPush = true })
	add(o.Algorithm != pathfind.Greedy, "ordering by h alone, as greedy search does", func(o *pathfind.Options) { o.Algorithm = pathfind.Greedy })
	add(o.Algorithm != pathfind.Dijkstra, "ordering by g alone, as Dijkstra does", func(o *pathfind.Options) { o.Algorithm = pathfind.Dijkstra })
	for h := pathfind.Manhattan; h <= pathfind.Octile; h++ {
		add(h != o.Heuristic && explain.Useless(o, "heuristic") == "", "another heuristic, "+explain.HeuristicName(h), func(o *pathfind.Options) { o.Heuristic = h })
	}
	for corners := o.Corners + 1; corners <= pathfind.CutAlways; corners++ {
		add(o.Moves != pathfind.FourWay, "cutting corners (--corners "+corners.String()+")", func(o *pathfind.Options) { o.Corners = corners })
	}
	for moves := pathfind.FourWay; moves <= pathfind.EightWayUnit; moves++ {
		add(moves != o.Moves, "other moves, "+explain.MovesName(moves), func(o *pathfind.Options) { o.Moves = moves })
	}
	return slips
}
