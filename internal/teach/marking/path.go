package marking

import (
	"slices"
	"sort"

	"astarlab/internal/teach/answer"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// movement is the settings on which the cheapest path depends, of those that a mistake changes.
type movement struct {
	moves   pathfind.Moves
	corners pathfind.Corners
}

// cheapest leads to the nearest cell instead, if that is asked for and the goal cannot be reached.
func (m marker) cheapest() pathfind.Result {
	s := m.Scene
	s.Options = s.Options.Exhaustive()
	s.Options.Algorithm, s.Options.Nearest = pathfind.AStar, m.Scene.Options.Nearest
	key := movement{s.Options.Moves, s.Options.Corners}
	if _, isKnown := m.best[key]; !isKnown {
		begin(&m.searcher, s, nil)
		m.best[key] = finish(&m.searcher)
	}
	return m.best[key]
}

// markPath takes a legal path for right if it is a cheapest one, or the one that the algorithm returns.
func (m marker) markPath(l *answer.List, steps []answer.Step) verdict {
	s := m.Scene
	switch {
	case len(steps) == 0:
		return wrongAt(0, "the path is empty")
	case l.Form == answer.Drawn:
		return m.markDrawing(l, steps)
	case steps[0].Cell() != s.Start:
		return wrongAt(0, "the path begins at %s, not at the start, %s", s.Name(steps[0].Cell()), s.Name(s.Start))
	case algorithm.Of(s.Options.Algorithm).Jumps:
		steps = m.withJumpsFilled(steps)
	}
	v := m.markWalk(l, steps)
	v.Steps = steps
	return v
}

func (m marker) markWalk(l *answer.List, steps []answer.Step) verdict {
	s := m.Scene
	begin(&m.walker, s, nil)
	for i, step := range steps {
		move := [2]pathfind.Point{steps[max(0, i-1)].Cell(), step.Cell()}
		if _, err := m.walker.PathCost(move[1-min(i, 1):]); err != nil {
			return wrongAt(i, "%s", whyIllegal(s, move[0], move[1]))
		}
	}
	path, best := answer.Cells(steps), m.cheapest()
	cost, _ := m.walker.PathCost(path) // each move is legal
	end, target := path[len(path)-1], "the goal"
	if !best.Found() && len(best.Path) > 0 {
		target = "the nearest cell"
		if nearest := best.Path[len(best.Path)-1]; distance(end, s.Goal) > distance(nearest, s.Goal) {
			return wrongAt(len(path), "the path ends at %s, but %s is nearer to the goal", s.Name(end), s.Name(nearest))
		}
	} else if end != s.Goal {
		v := wrongAt(len(path), "the path ends at %s, not at the goal, %s", s.Name(end), s.Name(s.Goal))
		v.IsUnfinished = true
		return v
	}
	reason := "the path is legal, and at cost " + words.Full(cost) + " none on the grid is cheaper"
	if cost > best.Cost*(1+1e-9) {
		if !m.isReturned(path) {
			return m.tooDear(path, cost, best.Cost, target)
		}
		reason = "the path costs " + words.Full(cost) + ", against the cheapest " + words.Full(best.Cost) + ", but is what " + algorithm.Of(s.Options.Algorithm).Name + " returns"
	}
	if v := m.checkPathScores(l, steps); v.Step > 0 {
		return v
	}
	return verdict{Mark: Mark{Right: true, Reason: reason}, result: pathfind.Result{Path: path, Cost: cost}}
}

// distance is squared.
func distance(a, b pathfind.Point) int { return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) }

// tooDear finds the first cell from which even the cheapest way on costs too much.
func (m marker) tooDear(path []pathfind.Point, cost, cheapest float64, target string) verdict {
	s := m.Scene
	if m.assumesMistake {
		return wrongAt(0, "the path is too dear")
	}
	onward, _ := pathfind.CostsTo(s.Grid, path[len(path)-1], s.Options) // the options have been checked
	lost := sort.Search(len(path)-1, func(i int) bool {
		sofar, _ := m.walker.PathCost(path[:i+1]) // each move is legal
		return sofar+onward[path[i].Y*s.Grid.Width()+path[i].X] > cheapest*(1+1e-9)
	})
	mine, least := words.Apart(cost, cheapest)
	more, _ := words.Apart(cost-cheapest, 0)
	if target != "the goal" {
		least += " to " + target
	}
	return wrongAt(lost, "the path is legal, but costs %s, which is %s more than the cheapest, %s: it goes astray at %s", mine, more, least, s.Name(path[lost]))
}

// checkPathScores gives each cell the g of the way so far. That of BFS may be its moves too.
func (m marker) checkPathScores(l *answer.List, steps []answer.Step) verdict {
	if !slices.ContainsFunc(steps, func(step answer.Step) bool { return len(l.Scores(step)) > 0 }) {
		return verdict{}
	}
	begin(&m.searcher, m.Scene, nil)
	g := 0.0
	for i, step := range steps {
		last := answer.Cells(steps[max(0, i-2) : i+1]) // a turn takes three cells
		with, _ := m.walker.PathCost(last)
		without, _ := m.walker.PathCost(last[:len(last)-1])
		g += with - without
		n := pathfind.Node{Cell: step.Cell(), Parent: steps[max(0, i-1)].Cell(), Heading: pathfind.NoDirection, Moves: i, G: g}
		v := m.checkScores(l, step, i, m.searcher.Score(n))
		if n.G = float64(i); v.Step > 0 && algorithm.Of(m.Scene.Options.Algorithm).CountsMoves {
			v = m.checkScores(l, step, i, m.searcher.Score(n))
		}
		if v.Step > 0 {
			return v
		}
	}
	return verdict{}
}

// withJumpsFilled makes a path of its jump points.
func (m marker) withJumpsFilled(steps []answer.Step) []answer.Step {
	grid, filled := m.Scene.Grid, steps[:1:1]
	for i, step := range steps[1:] {
		from, to := steps[i].Cell(), step.Cell()
		dx, dy := to.X-from.X, to.Y-from.Y
		if grid.Contains(from) && grid.Contains(to) && (dx*dy == 0 || dx*dx == dy*dy) && len(filled) < grid.Width()*grid.Height() {
			for cell := from.Step(from.Toward(to)); cell != to; cell = cell.Step(cell.Toward(to)) {
				filled = append(filled, answer.StepAt(cell))
			}
		}
		filled = append(filled, step)
	}
	return filled
}

func whyIllegal(s scene.Scene, from, to pathfind.Point) string {
	move, d := "the move from "+s.Name(from)+" to "+s.Name(to), from.Toward(to)
	switch why := whyNoFloor(s, to); {
	case why != "":
		return why
	case algorithm.Of(s.Options.Algorithm).AnyAngle:
		return move + " runs into a wall"
	case from == to:
		return s.Name(to) + " stands twice in a row"
	case from.Step(d) != to:
		return move + " skips cells"
	case s.Options.Resolved().Moves == pathfind.FourWay:
		return move + " is diagonal, but the moves are 4-way"
	}
	return move + " cuts a corner, but " + algorithm.Corners.Of(s.Options.Corners).About
}
