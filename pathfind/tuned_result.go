package pathfind

import (
	"cmp"
	"fmt"
	"math"
)

// Outcome says how a search ended.
type Outcome uint8

// The outcomes.
const (
	Unfinished Outcome = iota
	Found
	Unreachable
	StartOnWall
	GoalOnWall
	GaveUp // see Options.GiveUp
)

var outcomeNames = []string{
	Unfinished: "unfinished", Found: "found", Unreachable: "the goal cannot be reached",
	StartOnWall: "the start is on a wall", GoalOnWall: "the goal is on a wall", GaveUp: "the search gave up",
}

func (o Outcome) String() string { return nameOf(o, outcomeNames) }

// Result is what a search found.
type Result struct {
	Outcome Outcome
	// Path holds each cell walked, the start and the goal included; for Theta, the turning points.
	// Where the goal was not reached it is empty, unless Options.Nearest led it to another cell.
	Path []Point
	// Waypoints are, under Options.Smooth, the ends of Path and the cells of it at which straight walking turns. A leg between two is
	// one move, or a line along which they see each other that enters nothing dearer than the part of Path which it replaces does.
	// No leg could join the two neighbours of a waypoint. Cost remains that of Path.
	Waypoints []Point
	// Cost is what walking Path costs, whatever the algorithm minimised.
	Cost float64
	// Expanded counts each time that a state was taken out of the open set, the goal included.
	// Where the goal is a wall, it counts the search that Options.Nearest makes.
	Expanded int
	// LargestOpen is the most states that were open at once.
	LargestOpen int
	// Limits holds that of each round of IDS or IDAStar.
	Limits []float64
}

// Found reports whether Path leads to the goal.
func (r Result) Found() bool { return r.Outcome == Found }

// Result returns what the search has found so far. The path is the caller's to keep.
func (s *Searcher) Result() (Result, error) {
	s.noticeEdits()
	switch {
	case s.err != nil:
		return Result{}, s.err
	case s.phase == notBegun:
		return Result{}, errNotBegun
	}
	result := Result{Expanded: s.expanded, LargestOpen: s.largestOpen}
	if s.usesLoop {
		result.Limits = s.limitsOfLoop()
	}
	if s.phase != ended {
		return result, nil
	}
	result.Outcome = s.outcome
	switch {
	case s.outcome == Found && s.usesLoop:
		result.Path = s.pathOfLoop()
	case s.outcome == Found:
		result.Path = s.path()
	case s.options.Nearest && s.outcome != StartOnWall && s.outcome != GaveUp:
		result.Path = s.pathToNearest()
	default:
		return result, nil
	}
	if s.anyAngle {
		result.Path = turningPoints(result.Path)
	}
	gIsCost := s.outcome == Found && !s.usesLoop && !s.options.Reopen && !s.countsMoves && !s.fromBothEnds && !s.anyAngle
	if gIsCost { // no parent changed after it was closed
		result.Cost = s.toFloat(s.forward.records[s.end].g)
	}
	return s.completed(result, gIsCost)
}

// completed gives a result that has a path its waypoints, and its cost unless that is known. An edit may have changed or blocked the path.
func (s *Searcher) completed(result Result, hasCost bool) (Result, error) {
	var err error
	if !hasCost || s.isStale() {
		result.Cost, err = s.PathCost(result.Path)
	}
	switch {
	case err != nil && s.isStale():
		return Result{}, ErrGridEdited
	case err != nil:
		return Result{}, err
	case s.options.Smooth:
		result.Waypoints = s.waypoints(result.Path)
	}
	return result, nil
}

// path follows the parents from the end of the search, and allocates once.
func (s *Searcher) path() []Point {
	toStart, toGoal := s.trailLength(&s.forward), 0
	if s.fromBothEnds && s.start != s.goal {
		toGoal = s.trailLength(&s.backward)
	}
	path := make([]Point, toStart+1+toGoal)
	s.fillTrail(path, toStart, -1, &s.forward)
	if toGoal > 0 {
		s.fillTrail(path, toStart, 1, &s.backward)
	}
	return path
}

// trailLength is the number of cells from the end of the search back to the side's origin, the end aside.
func (s *Searcher) trailLength(side *frontier) (length int) {
	cell := s.cellOf(s.end)
	for state := side.records[s.end].parent; state != noParent; state = side.records[state].parent {
		length++
		if s.jumps {
			parent := s.grid.point(state)
			long, _ := spans(cell, parent)
			length, cell = length+long-1, parent
		}
	}
	return length
}

// fillTrail puts the end of the search at path[i], and those cells after or before it. It fills in jumps.
func (s *Searcher) fillTrail(path []Point, i, by int, side *frontier) {
	cell := s.cellOf(s.end)
	for state := side.records[s.end].parent; state != noParent; state = side.records[state].parent {
		parent := s.cellOf(state)
		if !s.jumps {
			path[i], i, cell = cell, i+by, parent
			continue
		}
		// Backwards, the straight part of a jump is first.
		long, short := spans(cell, parent)
		straight, diagonal := steps[arrival(parent, cell)%8], Point{sign(cell.X - parent.X), sign(cell.Y - parent.Y)}
		for left := long; left > 0; left-- {
			back := straight
			if left <= short {
				back = diagonal
			}
			path[i], i, cell = cell, i+by, Point{cell.X - back.X, cell.Y - back.Y}
		}
	}
	path[i] = cell
}

// PathCost returns what walking a path costs under the searcher's options, on the grid as it is now, or an error if it makes a
// move that they do not allow.
func (s *Searcher) PathCost(path []Point) (float64, error) {
	if s.grid == nil {
		return 0, errNoGrid
	}
	var total cost
	spilled, heading := 0.0, NoDirection // a caller's path may cost more than fixed point holds
	for i, cell := range path {
		if s.terrainNow(cell) == Wall {
			return 0, fmt.Errorf("%v is a wall or off the map", cell)
		}
		if i == 0 {
			continue
		}
		price, err := s.moveCostNow(path[i-1], cell)
		if price == impassable {
			return 0, cmp.Or(err, fmt.Errorf("no move leads from %v to %v", path[i-1], cell))
		}
		if s.anyAngle { // what fixed point has dropped, which shows where a line costs a thousandth
			spilled += float64(s.lineLength(path[i-1], cell)%1000*s.walker.thousandths[s.terrainNow(cell)]%1000) / 1000 / float64(s.unit)
		}
		d := path[i-1].Toward(cell)
		price, heading = price+s.turning(heading, d), d
		if total > math.MaxInt64-price {
			spilled, total = spilled+s.toFloat(total), 0
		}
		total += price
	}
	return spilled + s.toFloat(total), nil
}

// moveCostNow is that of a move between two cells on which the unit can stand, turns aside, or impassable.
func (s *Searcher) moveCostNow(from, to Point) (cost, error) {
	d, terrain := from.Toward(to), s.terrainNow(to)
	switch {
	case s.anyAngle && s.seesNow(from, to, s.options.Corners):
		return s.lineOver(from, to, s.walker.thousandths[terrain]), nil
	case s.anyAngle || from.Step(d) != to || !s.allowed.has(d) || !s.isClearNow(from, d, s.options.Corners):
		return impassable, nil
	case s.options.StepCost != nil:
		return s.askStepCost(from, to, s.entering(terrain, d))
	}
	return s.entering(terrain, d), nil
}
