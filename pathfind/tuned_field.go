package pathfind

import (
	"errors"
	"fmt"
	"iter"
	"math"
)

// Field is a flow field: one search that gives each cell its cost to the nearest of some goals, and a next step, for any number of units.
// It keeps its memory, so filling it takes time only for the cells in range. Any number of goroutines may read it while none fills it.
type Field struct {
	// Outward makes the costs those from the origins, not to them. Next then leads back along a cheapest path from one.
	Outward bool
	// Within leaves out what costs more, and spares the work there. NewField sets it to +Inf.
	Within float64

	search Searcher
	within cost
	cells  []int32 // that have their cost, cheapest first
}

// NewField returns an empty field under the moves and costs of the options, and their OutlastEdits.
// It takes 16 bytes a cell, four more for each in range, and 2.5 where a [Searcher] would copy the grid.
func NewField(grid *Grid, options Options) (*Field, error) {
	f := &Field{Within: math.Inf(1)}
	if options.TurnCost > 0 {
		return nil, &OptionError{"turn-cost", "a field has one next step for each cell, whichever way a unit came, so it cannot count a turn cost"}
	}
	options = options.Exhaustive()
	options.Ties = LowH // the quickest
	if err := f.search.Reset(grid, options); err != nil {
		return nil, err
	}
	return f, nil
}

// Fill works the field out anew from its origins: the goals or, if it is Outward, the starts. One on a wall counts for nothing.
func (f *Field) Fill(origins ...Point) error {
	if err := f.Begin(origins...); err != nil {
		return err
	}
	_, err := f.Run(math.MaxInt)
	return err
}

// Begin empties the field, and starts what [Field.Run] carries on. So that units need not wait meanwhile, have them follow a second field.
func (f *Field) Begin(origins ...Point) error {
	s := &f.search
	s.progress, f.cells = progress{}, f.cells[:0]
	if !(f.Within >= 0) {
		return &OptionError{"within", fmt.Sprintf("a range is a cost from 0 up, not %v", f.Within)}
	}
	if err := s.beginSpreading(origins, !f.Outward); err != nil {
		return err
	}
	f.within = s.fromFloat(min(f.Within, s.toFloat(dearestPath)))
	return nil
}

// Run gives at most so many more cells their cost, cheapest first, and reports whether the field is full or has failed.
// An edit before it is full is ErrGridEdited, unless the options have OutlastEdits.
func (f *Field) Run(cells int) (done bool, err error) {
	s := &f.search
	if s.phase == notBegun {
		return true, errNotBegun
	}
	if s.phase == searching {
		s.noticeEdits()
	}
	for ; cells > 0 && s.isRunning(); cells-- {
		if current := s.spread(f.within); current != nil {
			f.cells = append(f.cells, current.state)
		}
	}
	return !s.isRunning(), s.err
}

// Cost returns that of a cheapest path between a cell and the origins. It reports false if there is none in range.
func (f *Field) Cost(cell Point) (float64, bool) {
	r := f.recordOf(cell)
	if r == nil {
		return math.Inf(1), false
	}
	return f.search.toFloat(r.g), true
}

// Next returns the neighbour that is next on that path. It gives the cell itself and false at an origin, for a cell that has no cost,
// and where a wall has been put in the way since: the walls always allow the step that it gives. It does not ask StepCost again.
func (f *Field) Next(cell Point) (Point, bool) {
	s, r := &f.search, f.recordOf(cell)
	if r == nil || r.parent == noParent {
		return cell, false
	}
	next := s.grid.point(r.parent)
	if s.isStale() && !s.isClearNow(cell, cell.Toward(next), s.options.Corners) {
		return cell, false
	}
	return next, true
}

// Cells gives those that have a cost, cheapest first.
func (f *Field) Cells() iter.Seq[Point] {
	return func(yield func(Point) bool) {
		for _, index := range f.cells {
			if !yield(f.search.grid.point(index)) {
				return
			}
		}
	}
}

func (f *Field) recordOf(cell Point) *record {
	s := &f.search
	if s.phase == notBegun || !s.grid.Contains(cell) {
		return nil
	}
	if r := &s.forward.records[s.grid.index(cell)]; s.isSeen(r) && r.mark&closedBit != 0 {
		return r
	}
	return nil
}

// CostsTo returns the cost of a cheapest path from every cell to a goal, under the moves and costs of the
// options. That of x,y is at y·width + x, and is +Inf where there is no path. To steer units, use a [Field]:
// the neighbour with the lowest cost may lie past a corner, or be dear to enter.
func CostsTo(grid *Grid, goal Point, options Options) ([]float64, error) {
	return CostsToWith(grid, goal, options, nil)
}

// CostsToWith is [CostsTo] for long work. Progress, unless it is nil, is told about what share is done, and its error stops the work.
func CostsToWith(grid *Grid, goal Point, options Options, progress func(share float64) error) ([]float64, error) {
	s, err := NewSearcher(grid, options.Exhaustive())
	if err != nil {
		return nil, err
	}
	if err := s.beginSpreading([]Point{goal}, true); err != nil {
		return nil, err
	}
	costs := make([]float64, grid.width*grid.height)
	for i := range costs {
		costs[i] = math.Inf(1)
	}
	for i, reached := 1, 0; s.isRunning(); i++ {
		if progress != nil && i%4096 == 0 {
			if err := progress(float64(reached) / float64(len(costs))); err != nil {
				return nil, err
			}
		}
		if current := s.spread(math.MaxInt64); current != nil {
			cell := grid.index(current.cell)
			if math.IsInf(costs[cell], 1) {
				reached++
			}
			costs[cell] = min(costs[cell], s.toFloat(current.g))
		}
	}
	if s.err != nil {
		return nil, s.err
	}
	return costs, nil
}

// beginSpreading starts a search that has no end but the last cell.
func (s *Searcher) beginSpreading(origins []Point, backward bool) error {
	if s.grid == nil {
		return errNoGrid
	}
	if len(origins) == 0 {
		return errors.New("a field needs a goal")
	}
	for _, origin := range origins {
		if !s.grid.Contains(origin) {
			return s.grid.offGrid(map[bool]string{true: "the goal", false: "the start"}[backward], origin)
		}
	}
	if err := s.options.checkGrid(s.source); err != nil {
		return err
	}
	s.update(nil)
	s.prepare(origins[0], origins[0])
	s.forward.backward = backward
	for _, origin := range origins {
		if s.grid.At(origin) != Wall {
			s.pushOrigin(&s.forward, origin)
		}
	}
	return nil
}

// spread expands the cheapest open state, and returns it until the next call. It ends the search, with nil, if there is none.
func (s *Searcher) spread(within cost) *visit {
	side := &s.forward
	best, found := side.pop()
	if !found {
		s.phase = ended
		return nil
	}
	current := s.close(side, best.state)
	successors := s.promising(side, current)
	for i := range successors {
		if next := &successors[i]; next.g <= within && s.improves(side, next) {
			s.push(side, next)
		}
	}
	return current
}
