package answer

import (
	"cmp"
	"iter"
	"math"
	"regexp"
	"slices"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// Grid is the Reader of a scene's answers. A place is a cell, which may be off the map.
type Grid struct{ Scene scene.Scene }

// Cell is a place on a grid, as x,y from the top left.
func (p Place) Cell() pathfind.Point { return pathfind.Point{X: int(p.X), Y: int(p.Y)} }

func placeOf(cell pathfind.Point) Place {
	const farAway = 1 << 30
	return Place{int32(max(-farAway, min(cell.X, farAway))), int32(max(-farAway, min(cell.Y, farAway)))}
}

func stepAt(cell pathfind.Point) Step { return placeOf(cell).Step() }

// Node is that of the cell.
func (g Grid) Node(p Place) world.Node { return g.Scene.Node(p.Cell()) }

// Name is in the scene's notation.
func (g Grid) Name(p Place) string { return g.Scene.Name(p.Cell()) }

// WhyNoMove goes by the scene's moves and its corner rule.
func (g Grid) WhyNoMove(node world.Node, place Place) string {
	s, from, to := g.Scene, g.Scene.Cell(node), place.Cell()
	switch move := "the move from " + s.Name(from) + " to " + s.Name(to); {
	case !s.Grid.Contains(to):
		return s.Name(to) + " is off the map"
	case !s.Fits(to):
		return s.Name(to) + " " + s.Obstacle(to).Predicate()
	case algorithm.Of(s.Options.Algorithm).AnyAngle:
		return move + " runs into a wall" + words.If(s.Side() > 1, ", or has no room for the unit")
	case from == to:
		return s.Name(to) + " stands twice in a row"
	case from.Step(from.Toward(to)) != to:
		return move + " skips cells"
	case s.Options.Resolved().Moves == pathfind.FourWay:
		return move + " is diagonal, but the moves are 4-way"
	default:
		return move + " cuts a corner, but " + algorithm.Corners.Of(s.Options.Corners).About
	}
}

// AreNeighbours holds on a diagonal too.
func (Grid) AreNeighbours(a, b Place) bool {
	return a.Cell().Step(a.Cell().Toward(b.Cell())) == b.Cell()
}

var lastCell = regexp.MustCompile(`\s*\(?\d+, ?\d+\)?$`)

// CutLast knows a pair, with or without brackets.
func (Grid) CutLast(line string) (rest string, found bool) {
	last := lastCell.FindString(line[max(0, len(line)-40):])
	return line[:len(line)-len(last)], last != ""
}

// IsNearer measures in a straight line.
func (g Grid) IsNearer(a, b world.Node) bool { return g.toNearestGoal(a) < g.toNearestGoal(b) }

func (g Grid) toNearestGoal(n world.Node) int {
	least := math.MaxInt
	for _, goal := range g.Scene.Goals() {
		least = min(least, distance(g.Scene.Cell(n), goal))
	}
	return least
}

// distance is squared.
func distance(a, b pathfind.Point) int { return (a.X-b.X)*(a.X-b.X) + (a.Y-b.Y)*(a.Y-b.Y) }

// IsSamePath compares the cells at which they bend.
func (g Grid) IsSamePath(a, b []world.Node) bool {
	return slices.Equal(g.bends(a), g.bends(b))
}

func (g Grid) bends(path []world.Node) (kept []world.Node) {
	for i, n := range path {
		a, b, c := g.Scene.Cell(path[max(0, i-1)]), g.Scene.Cell(n), g.Scene.Cell(path[min(i+1, len(path)-1)])
		if i == 0 || i+1 == len(path) || (b.X-a.X)*(c.Y-b.Y) != (b.Y-a.Y)*(c.X-b.X) || a.Toward(b) != b.Toward(c) {
			kept = append(kept, n)
		}
	}
	return kept
}

// Paths puts drawn cells in order, and fills in jumps.
func (g Grid) Paths(form Form, steps []Step, search Search) iter.Seq[[]Step] {
	if form == Drawn {
		return func(yield func([]Step) bool) {
			for _, goal := range g.goalsNear(steps) {
				if !g.orderDrawn(steps, goal, search, yield) {
					return
				}
			}
		}
	}
	if algorithm.Of(search.Options.Algorithm).Jumps {
		steps = g.withJumpsFilled(steps, search.Options.Prune)
	}
	return slices.Values([][]Step{steps})
}

func (g Grid) withJumpsFilled(steps []Step, mayBend bool) []Step {
	grid, filled := g.Scene.Grid, steps[:1:1]
	for i, step := range steps[1:] {
		from, to := steps[i].Cell(), step.Cell()
		dx, dy := to.X-from.X, to.Y-from.Y
		if grid.Contains(from) && grid.Contains(to) && (mayBend || dx*dy == 0 || dx*dx == dy*dy) && len(filled) < g.Scene.World().Nodes() {
			for cell := from.Step(from.Toward(to)); cell != to; cell = cell.Step(cell.Toward(to)) {
				filled = append(filled, stepAt(cell))
			}
		}
		filled = append(filled, step)
	}
	return filled
}

// goalsNear returns the few goals that a drawn path may end at, the nearest to it last.
func (g Grid) goalsNear(drawn []Step) []pathfind.Point {
	const few = 8
	goals, gaps := g.Scene.Goals(), map[pathfind.Point]int{}
	for _, goal := range goals {
		gaps[goal] = distance(drawn[0].Cell(), goal)
		for _, step := range drawn[:len(drawn)-1] {
			gaps[goal] = min(gaps[goal], distance(step.Cell(), goal))
		}
	}
	slices.SortStableFunc(goals, func(a, b pathfind.Point) int { return gaps[b] - gaps[a] })
	return goals[max(0, len(goals)-few):]
}

// orderDrawn yields the algorithm's own order; or else that of a walk along the cells, and that of a cheapest path.
// It reports whether more are wanted.
func (g Grid) orderDrawn(steps []Step, goal pathfind.Point, search Search, yield func([]Step) bool) bool {
	s, returned := g.Scene, search.Returned()
	if !s.IsGoal(s.Start) {
		steps = slices.Clip(steps[:len(steps)-1]) // the first goal
		if !search.Options.Nearest || returned[0].Found() {
			steps = append(steps, stepAt(goal))
		}
	}
	isDrawn := make([]bool, s.World().Nodes())
	for _, step := range steps {
		isDrawn[g.Node(step.Place)] = true
	}
	for _, result := range returned {
		if len(result.Path) >= len(steps) && !slices.ContainsFunc(result.Path, func(n world.Node) bool { return !isDrawn[n] }) {
			own := make([]Step, len(result.Path))
			for i, n := range result.Path {
				own[i] = stepAt(s.Cell(n))
			}
			return yield(own)
		}
	}
	walk := g.walkAlong(steps, isDrawn, search.Tick)
	if !yield(walk) {
		return false
	}
	onward, sorted, width := search.CostsTo(s.Node(goal)), slices.Clone(steps), int32(s.Grid.Width())
	slices.SortFunc(sorted[1:], func(a, b Step) int {
		search.Tick()
		m, n := a.Y*width+a.X, b.Y*width+b.X
		return cmp.Or(cmp.Compare(onward[n], onward[m]), cmp.Compare(m, n))
	})
	return yield(sorted) && yield(walk)
}

// walkAlong goes from the first cell to a neighbour that is left, straight before diagonal and the goal last.
// Where there is none it takes one step more, to the nearest.
func (g Grid) walkAlong(steps []Step, isLeft []bool, tick func()) []Step {
	s, path := g.Scene, steps[:1:1]
	for {
		tick()
		at, next := path[len(path)-1].Cell(), scene.Nowhere
		isLeft[s.Node(at)] = false
		for d := range pathfind.NoDirection {
			if cell := at.Step(d); s.Grid.Contains(cell) && isLeft[s.Node(cell)] && (next == scene.Nowhere || s.IsGoal(next)) {
				next = cell
			}
		}
		if next != scene.Nowhere {
			path = append(path, stepAt(next))
			continue
		}
		if rest := where(steps, func(i int) bool { return isLeft[g.Node(steps[i].Place)] }); len(rest) > 0 {
			return append(path, slices.MinFunc(rest, func(a, b Step) int { return distance(at, a.Cell()) - distance(at, b.Cell()) }))
		}
		return path
	}
}
