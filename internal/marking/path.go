package marking

import (
	"fmt"
	"math"
	"slices"
	"sort"

	"astarlab/internal/explain"
	"astarlab/internal/scene"
	"astarlab/pathfind"
)

// Path marks a path, which is right if it is legal and a cheapest one. Where there is none, the empty answer is right.
func Path(s scene.Scene, answer Answer) (Mark, error) {
	mark, err := markPath(s, answer.cells(s))
	if err != nil || mark.Right || len(answer) == 0 {
		return mark, err
	}
	mark.Causes = causes(s, mark.Cells, func(slipped scene.Scene, cells []pathfind.Point) bool {
		theirs, ours := slipped.Options.Resolved(), s.Options.Resolved()
		if theirs.Corners == ours.Corners && theirs.Moves == ours.Moves && slices.Equal(cells, mark.Cells) {
			return isFoundBy(slipped, cells)
		}
		other, err := markPath(slipped, cells)
		return err == nil && other.Right
	})
	backwards := slices.Clone(mark.Cells)
	slices.Reverse(backwards)
	if other, err := markPath(s, backwards); err == nil && other.Right {
		mark.Causes = append(mark.Causes, "the path is written from the goal to the start")
	}
	mark.doubt(s, func(cells []pathfind.Point) Mark {
		other, _ := markPath(s, cells) // the options have passed already
		return other
	})
	return mark, nil
}

// isFoundBy reports whether a search finds this very path, under some tie rule.
func isFoundBy(s scene.Scene, path []pathfind.Point) bool {
	return slices.ContainsFunc(tieRules, func(ties pathfind.Ties) bool {
		s.Options.Ties = ties
		result, err := pathfind.Find(s.Grid, s.Start, s.Goal, s.Options)
		return err == nil && result.Found() && slices.Equal(result.Path, path)
	})
}

func markPath(s scene.Scene, path []pathfind.Point) (Mark, error) {
	wrong := func(i int, reason string) (Mark, error) { return Mark{Step: i + 1, Reason: reason, Cells: path}, nil }
	walker, err := pathfind.NewSearcher(s.Grid, s.Options)
	if err != nil {
		return Mark{}, err
	}
	toGoal, err := pathfind.CostsTo(s.Grid, s.Goal, s.Options)
	if err != nil {
		return Mark{}, err
	}
	costFrom := func(cell pathfind.Point) float64 { return toGoal[cell.Y*s.Grid.Width()+cell.X] }
	cheapest := costFrom(s.Start)
	switch {
	case len(path) == 0 && math.IsInf(cheapest, 1):
		return Mark{Right: true, Reason: "there is no path"}, nil
	case len(path) == 0:
		return wrong(0, "the answer is empty, but there is a path of cost "+explain.Number(cheapest))
	case path[0] != s.Start:
		return wrong(0, fmt.Sprintf("the path begins at %s, not at the start, %s", s.Name(path[0]), s.Name(s.Start)))
	}
	for i := range path {
		if _, err := walker.PathCost(path[max(0, i-1) : i+1]); err != nil {
			return wrong(i, whyIllegal(s, path[max(0, i-1)], path[i]))
		}
	}
	if end := path[len(path)-1]; end != s.Goal {
		return wrong(len(path), fmt.Sprintf("the path ends at %s, not at the goal, %s", s.Name(end), s.Name(s.Goal)))
	}
	// A path is lost at the first cell from which even the cheapest way on is too dear.
	isLostAt := func(i int) bool {
		cost, _ := walker.PathCost(path[:i+1]) // each move is legal
		return cost+costFrom(path[i]) > cheapest*(1+1e-9)
	}
	cost, _ := walker.PathCost(path)
	if !isLostAt(len(path) - 1) {
		return Mark{Right: true, Reason: "the path is legal, and at cost " + explain.Full(cost) + " none on the grid is cheaper", Cells: path}, nil
	}
	lost := sort.Search(len(path), isLostAt)
	mine, least := explain.Apart(cost, cheapest)
	more, _ := explain.Apart(cost-cheapest, 0)
	return wrong(lost, fmt.Sprintf("the path is legal, but costs %s, which is %s more than the cheapest, %s: it goes astray at %s", mine, more, least, s.Name(path[lost])))
}

func whyIllegal(s scene.Scene, from, to pathfind.Point) string {
	move, d := "the move from "+s.Name(from)+" to "+s.Name(to), from.Toward(to)
	switch why := whyNoFloor(s, to); {
	case why != "":
		return why
	case s.Options.Algorithm == pathfind.Theta:
		return move + " runs into a wall"
	case from == to:
		return s.Name(to) + " stands twice in a row"
	case from.Step(d) != to:
		return move + " skips cells"
	case s.Options.Resolved().Moves == pathfind.FourWay:
		return move + " is diagonal, but the moves are 4-way"
	}
	return move + " cuts a corner, but " + explain.CornersRule(s.Options.Corners)
}
