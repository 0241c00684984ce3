package answer

import (
	"fmt"
	"slices"
	"strings"

	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Mistakes are the other ways to count cells, the other heuristics, the laxer corner rules, the other moves, and a plain unit.
func (g Grid) Mistakes() (mistakes []Mistake) {
	s, o := g.Scene, g.Scene.Options.Resolved()
	for _, coords := range scene.AllCoords {
		for first := range 2 {
			kind, meant := OtherNotation, s
			if coords.Value != s.Coords && first != s.First {
				kind = TwoNotations
			}
			meant.Coords, meant.First = coords.Value, first
			if meant.Notation != s.Notation {
				mistakes = append(mistakes, Mistake{Kind: kind, Which: otherNotation{s.Notation, meant.Notation}, Rewrite: g.rewriteFrom(meant)})
			}
		}
	}
	add := func(differs bool, which fmt.Stringer, edit func(*pathfind.Options)) {
		if differs {
			mistakes = append(mistakes, Mistake{Kind: OtherRules, Which: which, Edit: edit})
		}
	}
	for _, h := range algorithm.Heuristics {
		isOther := !slices.Contains([]pathfind.Heuristic{o.Heuristic, pathfind.AutoHeuristic, pathfind.ZeroHeuristic, pathfind.LandmarkHeuristic}, h.Value)
		add(isOther && algorithm.Ignored(o, "heuristic") == "", otherHeuristic(h), func(o *pathfind.Options) { o.Heuristic = h.Value })
	}
	for _, c := range algorithm.Corners {
		add(c.Value > o.Corners && o.Moves != pathfind.FourWay, otherCorners(c), func(o *pathfind.Options) { o.Corners = c.Value })
	}
	for _, m := range algorithm.Moves {
		add(m.Value != o.Moves, otherMoves(m), func(o *pathfind.Options) { o.Moves = m.Value })
	}
	add(o.Costs != pathfind.Costs{}, otherUnit("each terrain costing its digit (see --costs)"), func(o *pathfind.Options) { o.Costs = pathfind.Costs{} })
	add(o.Unit > 1, otherUnit("a unit of one cell (see --unit)"), func(o *pathfind.Options) { o.Unit = 0 })
	return mistakes
}

// rewriteFrom reads the same numbers in the notation of another scene.
func (g Grid) rewriteFrom(meant scene.Scene) func(*List, []Step, bool) []Step {
	return func(l *List, steps []Step, _ bool) []Step {
		cellOf := func(step Step) pathfind.Point { return meant.CellWritten(g.Scene.Written(step.Cell())) }
		if l.Form == Headed {
			cellOf = func(step Step) pathfind.Point { return meant.CellNumbered(g.Scene.Numbered(step.Cell())) }
		}
		if l.Form > Headed || len(steps) == 0 {
			return steps
		}
		if cellOf(steps[0]) != meant.Start {
			steps = steps[:1] // the rest cannot matter
		}
		steps = slices.Clone(steps)
		for i, step := range steps {
			steps[i].Place = placeOf(cellOf(step))
		}
		return steps
	}
}

type (
	otherNotation  struct{ set, meant scene.Notation }
	otherHeuristic algorithm.Choice[pathfind.Heuristic]
	otherCorners   algorithm.Choice[pathfind.Corners]
	otherMoves     algorithm.Choice[pathfind.Moves]
	otherUnit      string
)

func (h otherHeuristic) String() string { return "another heuristic, " + h.Name }
func (c otherCorners) String() string   { return "cutting corners (--corners " + c.Value.String() + ")" }
func (m otherMoves) String() string     { return "other moves, " + m.Name }
func (u otherUnit) String() string      { return string(u) }

func (n otherNotation) String() string {
	var names []string
	switch flag := " (see --coords " + n.meant.Coords.String() + ")"; {
	case n.meant.Coords == n.set.Coords:
	case n.meant.Coords == scene.XYUp:
		names = append(names, "x first, and y counted from the bottom"+flag)
	case n.set.Coords == scene.XYUp:
		names = append(names, "the rows counted from the top"+flag)
	default:
		names = append(names, "rows and columns swapped"+flag)
	}
	if n.meant.First != n.set.First {
		names = append(names, fmt.Sprintf("counting from %d, where cells count from %d (see --first %[1]d)", n.meant.First, n.set.First))
	}
	return strings.Join(names, ", and ")
}
