package marking

import (
	"cmp"
	"slices"

	"astarlab/internal/teach/answer"
	"astarlab/pathfind"
)

// markDrawing finds the order of the cells that are drawn: the algorithm's own, that of a cheapest path, or that of a walk along them.
func (m marker) markDrawing(l *answer.List, steps []answer.Step) verdict {
	s, drawn := m.Scene, map[pathfind.Point]bool{}
	cells := slices.DeleteFunc(answer.Cells(steps), func(cell pathfind.Point) bool {
		return cell == s.Goal && cell != s.Start && !m.cheapest().Found() && s.Options.Nearest
	})
	for _, cell := range cells {
		drawn[cell] = true
	}
	mark := func(path []pathfind.Point) verdict {
		steps := make([]answer.Step, len(path))
		for i, cell := range path {
			steps[i] = answer.StepAt(cell)
		}
		v := m.markWalk(l, steps)
		v.Steps = steps
		return v
	}
	for _, result := range m.underEachTieRule() {
		isUndrawn := func(cell pathfind.Point) bool { return !drawn[cell] }
		if len(result.Path) >= len(cells) && !slices.ContainsFunc(result.Path, isUndrawn) {
			return mark(result.Path)
		}
	}
	walked := mark(m.walkAlong(cells))
	if walked.Right {
		return walked
	}
	onward, _ := pathfind.CostsTo(s.Grid, s.Goal, s.Options) // the options have been checked
	slices.SortStableFunc(cells[1:], func(a, b pathfind.Point) int {
		return cmp.Compare(onward[b.Y*s.Grid.Width()+b.X], onward[a.Y*s.Grid.Width()+a.X])
	})
	if sorted := mark(cells); sorted.Right {
		return sorted
	}
	return walked
}

// walkAlong goes from the first cell to a neighbour that is left, straight before diagonal and the goal last.
// Where there is none it takes one step more, to the nearest.
func (m marker) walkAlong(cells []pathfind.Point) []pathfind.Point {
	left := map[pathfind.Point]bool{}
	for _, cell := range cells[1:] {
		left[cell] = true
	}
	for path := cells[:1:1]; ; {
		at, next := path[len(path)-1], -1
		var around [pathfind.NoDirection]pathfind.Point
		for d := range pathfind.NoDirection {
			if around[d] = at.Step(d); left[around[d]] && (next < 0 || around[next] == m.Scene.Goal) {
				next = int(d)
			}
		}
		if next >= 0 {
			delete(left, around[next])
			path = append(path, around[next])
			continue
		}
		if rest := slices.DeleteFunc(slices.Clone(cells), func(cell pathfind.Point) bool { return !left[cell] }); len(rest) > 0 {
			return append(path, slices.MinFunc(rest, func(a, b pathfind.Point) int { return distance(at, a) - distance(at, b) }))
		}
		return path
	}
}
