package pathfind

import (
	"math"
	"slices"
)

// Replanner is D* Lite: it keeps one unit's plan, and mends it as the unit moves and the grid is edited, which takes far fewer expansions
// than searching anew when the edits are near the unit. It searches from the goals toward the unit, and finds the edits itself.
// Each search is on the grid as it was at Begin. It takes 26.5 bytes a cell, and is for one goroutine at a time.
type Replanner struct {
	rules    Searcher // for its moves, its costs and its h. It has no records
	observer func(Point)

	goals    []Point
	start    Point
	cells    []planned
	plan     uint32 // counts the times that all was forgotten
	open     entryHeap
	crowded  int  // the size of the open set at which its outdated entries are thrown out
	drift    cost // the most that h can have fallen by since the first key, as the unit has moved
	expanded int
}

// planned is what the plan knows of a cell. Where g and rhs differ, the cell is open.
type planned struct {
	g      cost // to the nearest goal, as it was when the cell was last expanded
	rhs    cost // the same by way of the best neighbour, as that is now
	plan   uint32
	serial uint32 // of its latest entry in the open set
}

// unreached is a cost to which any move can be added.
const unreached cost = math.MaxInt64 - 1<<50

// NewReplanner returns one under the moves and costs of the options, and their Smooth. Its paths are cheapest ones,
// whatever the algorithm and the weight, and it knows no Nearest. It refuses a TurnCost and a StepCost.
func NewReplanner(grid *Grid, options Options) (*Replanner, error) {
	switch {
	case options.TurnCost > 0:
		return nil, &OptionError{"turn-cost", "D* Lite keeps one cost for each cell, whichever way a unit came, so it cannot count a turn cost"}
	case options.StepCost != nil:
		return nil, &OptionError{"costs", "D* Lite cannot tell when a StepCost changes: edit the grid instead"}
	}
	exact := options.Exhaustive()
	exact.Algorithm, exact.Smooth, exact.OutlastEdits = AStar, options.Smooth, true
	if err := exact.Check(grid); err != nil {
		return nil, err
	}
	r := &Replanner{cells: make([]planned, len(grid.terrain))}
	r.rules.lay(grid, &exact)
	r.rules.fitTo(&exact)
	r.rules.priceMoves() // for the offsets, which smoothing goes by
	return r, nil
}

// Observe has the replanner report each cell that it expands from now on. Nil turns that off.
func (r *Replanner) Observe(observer func(cell Point)) { r.observer = observer }

// Find returns a cheapest path from where the unit now stands to the nearest goal. With other goals than before, it plans anew.
func (r *Replanner) Find(start Point, goals ...Point) (Result, error) {
	if err := r.Begin(start, goals...); err != nil {
		return Result{}, err
	}
	r.Run(math.MaxInt)
	return r.Result()
}

// Begin takes in the edits and the unit's place, for [Replanner.Run] to mend the plan. What an unfinished run has done is not lost.
func (r *Replanner) Begin(start Point, goals ...Point) error {
	s := &r.rules
	s.phase = notBegun
	if err := s.checkEnds(start, goals); err != nil {
		return err
	}
	if slices.Equal(goals, r.goals) {
		r.catchUp(start)
	} else {
		r.forget(start, goals)
	}
	s.phase, r.expanded = searching, 0
	if outcome := r.outcome(); outcome == StartOnWall || outcome == GoalOnWall {
		s.phase = ended
	}
	return nil
}

// catchUp opens each cell whose rhs the edits have changed.
func (r *Replanner) catchUp(start Point) {
	s := &r.rules
	r.drift, r.start = r.drift+s.linearEstimate(r.start, start), start
	var changed []Point
	lowest := s.costs.lowest
	s.update(func(cell Point) { changed = append(changed, cell) })
	for _, cell := range changed {
		r.reconsider(cell)
		for _, d := range directions { // a wall also decides the diagonals that pass it, and those join its neighbours
			if s.grid.Contains(cell.Step(d)) {
				r.reconsider(cell.Step(d))
			}
		}
	}
	if s.costs.lowest != lowest || r.drift > 1<<58 {
		r.renewKeys()
	}
}

func (r *Replanner) forget(start Point, goals []Point) {
	r.rules.update(nil)
	r.start, r.goals, r.plan, r.open = start, append(r.goals[:0], goals...), r.plan+1, r.open[:0]
	r.renewKeys()
	for _, goal := range goals {
		r.reconsider(goal)
	}
}

// Run mends the plan for at most so many expansions, and reports whether it is whole.
func (r *Replanner) Run(expansions int) (done bool) {
	for ; r.rules.phase == searching; expansions-- {
		if len(r.open) > r.crowded {
			r.renewKeys()
		}
		switch first, found := r.first(); {
		case !found || r.isSettled(first):
			r.rules.phase = ended
		case expansions <= 0:
			return false
		default:
			r.open.dropFirst()
			r.expand(r.rules.grid.point(first.state))
		}
	}
	return true
}

// isSettled reports whether nothing from this entry on can change the unit's cost or its path.
func (r *Replanner) isSettled(first entry) bool {
	start := r.at(r.start)
	if start.g != start.rhs || start.g == unreached {
		return false
	}
	key := r.keyOf(r.start)
	key.order = 0
	return !first.before(key)
}

// first returns the entry that comes out next. One whose key has risen as the unit moved goes back in first.
func (r *Replanner) first() (entry, bool) {
	for len(r.open) > 0 {
		e := r.open[0]
		cell := r.rules.grid.point(e.state)
		isCurrent := r.at(cell).serial == e.order
		if isCurrent && r.keyOf(cell) == e {
			return e, true
		}
		r.open.dropFirst()
		if isCurrent {
			r.open.push(r.keyOf(cell))
		}
	}
	return entry{}, false
}

// expand lowers the g of a cell to its rhs, or else gives it up. Either way the neighbours hear of it.
func (r *Replanner) expand(cell Point) {
	s, l := &r.rules, r.at(cell)
	old, hasFallen := l.g, l.rhs < l.g
	l.g = unreached
	if hasFallen {
		l.g = l.rhs
	}
	r.setRHS(cell, l.rhs)
	legal := s.legalFrom(cell)
	for _, d := range s.options.Order {
		if !legal.has(d) || s.grid.At(cell) == Wall { // Begin has told the neighbours of a new wall
			continue
		}
		from, price := cell.Step(d), s.entering(s.grid.At(cell), d)
		switch rhs := r.at(from).rhs; {
		case hasFallen && l.g+price < rhs:
			r.setRHS(from, l.g+price)
		case !hasFallen && old+price == rhs:
			r.reconsider(from)
		}
	}
	r.expanded++
	if r.observer != nil {
		r.observer(cell)
	}
}

// reconsider works out the rhs of a cell anew.
func (r *Replanner) reconsider(cell Point) {
	rhs := unreached
	switch {
	case r.rules.grid.At(cell) == Wall:
	case slices.Contains(r.goals, cell):
		rhs = 0
	default:
		_, rhs = r.bestStep(cell)
	}
	if rhs != r.at(cell).rhs {
		r.setRHS(cell, rhs)
	}
}

func (r *Replanner) bestStep(cell Point) (next Point, least cost) {
	s := &r.rules
	least, legal := unreached, s.legalFrom(cell)
	for _, d := range s.options.Order {
		if to := cell.Step(d); legal.has(d) && r.at(to).g+s.entering(s.grid.At(to), d) < least {
			next, least = to, r.at(to).g+s.entering(s.grid.At(to), d)
		}
	}
	return next, least
}

// setRHS opens a cell or closes it, as its g and rhs then say. An earlier entry of it is outdated.
func (r *Replanner) setRHS(cell Point, rhs cost) {
	l := r.at(cell)
	l.rhs, l.serial = rhs, l.serial+1
	if l.g != l.rhs {
		r.open.push(r.keyOf(cell))
	}
}

// keyOf orders cells by f. Among equal f, those whose g is too low come first, since they may mislead. The rest go nearest to the
// unit first, as A* takes the lowest h: the other way round would expand all of the cheapest paths across open ground, not one.
func (r *Replanner) keyOf(cell Point) entry {
	l := r.at(cell)
	key := entry{f: min(l.g, l.rhs) + r.rules.linearEstimate(r.start, cell) + r.drift, order: l.serial, state: int32(r.rules.grid.index(cell))}
	if l.g >= l.rhs {
		key.tie = math.MaxInt64 - l.rhs
	}
	return key
}

// renewKeys fits h to the grid and the keys to h, and throws out what is outdated.
func (r *Replanner) renewKeys() {
	old := r.open
	r.open, r.drift = r.open[:0], 0
	r.rules.aimHeuristic()
	for _, e := range old { // the heap grows only over entries that have been read
		if cell := r.rules.grid.point(e.state); r.at(cell).serial == e.order {
			r.open.push(r.keyOf(cell))
		}
	}
	r.crowded = 4*len(r.open) + 1024
}

// at returns what is known of a cell, which is nothing if that is of an earlier plan.
func (r *Replanner) at(cell Point) *planned {
	l := &r.cells[r.rules.grid.index(cell)]
	if l.plan != r.plan {
		*l = planned{g: unreached, rhs: unreached, plan: r.plan}
	}
	return l
}

func (r *Replanner) outcome() Outcome {
	grid := r.rules.grid
	switch {
	case grid.At(r.start) == Wall:
		return StartOnWall
	case !slices.ContainsFunc(r.goals, func(goal Point) bool { return grid.At(goal) != Wall }):
		return GoalOnWall
	case r.at(r.start).g == unreached:
		return Unreachable
	}
	return Found
}

// Result returns the plan, once it is whole. Expanded counts since Begin. It gives ErrGridEdited if an edit since then has blocked the path.
func (r *Replanner) Result() (Result, error) {
	result := Result{Expanded: r.expanded}
	switch {
	case r.rules.phase == notBegun:
		return result, errNotBegun
	case r.rules.phase != ended:
		return result, nil
	}
	result.Outcome = r.outcome()
	if !result.Found() {
		return result, nil
	}
	result.Path = []Point{r.start}
	for cell := r.start; r.at(cell).g > 0; result.Path = append(result.Path, cell) {
		cell, _ = r.bestStep(cell)
	}
	result.Cost = r.rules.toFloat(r.at(r.start).g)
	return r.rules.completed(result, true)
}
