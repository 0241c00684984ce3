package scene

import (
	"cmp"
	"errors"
	"math"
	"sync"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// knownH keeps the verdict of a world and of its snapshots.
type knownH struct {
	sync.Mutex
	verdict *world.HVerdict
	err     error
}

// JudgeH goes along the grid's moves, even where the search jumps or draws lines.
func (s gridWorld) JudgeH(progress world.Progress) (*world.HVerdict, error) {
	known := s.known
	known.Lock()
	defer known.Unlock()
	if known.verdict == nil && known.err == nil {
		verdict, err := s.judgeH(progress)
		if _, isRefusal := errors.AsType[*pathfind.OptionError](err); err != nil && !isRefusal {
			return nil, err // it was stopped
		}
		known.verdict, known.err = verdict, err
	}
	return known.verdict, known.err
}

// plain is A* with the scene's h and moves. Turns are free, since any move can be made with none.
func (s gridWorld) plain() gridWorld {
	o := s.Options
	o.Moves = o.Resolved().Moves
	if algorithm.Ignored(o, "heuristic") != "" {
		o.Algorithm = pathfind.AStar
	}
	s.Start, s.Options = s.Goal, pathfind.Options{
		Moves: o.Moves, Corners: o.Corners, Lengths: o.Lengths, Heuristic: o.Resolved().Heuristic, HeuristicFunc: o.HeuristicFunc,
		Costs: o.Costs, Unit: o.Unit,
	}
	return s
}

// heights returns the h of each node as a search has it, and that search.
func (s gridWorld) heights(progress world.Progress) ([]float64, *gridSearch, error) {
	search, h, places := &gridSearch{}, make([]float64, s.Nodes()), s.Places()
	_, err := s.plain().Begin(search, nil)
	for y := 0; y < s.Grid.Height() && err == nil; y++ {
		for x := range s.Grid.Width() {
			if cell := (pathfind.Point{X: x, Y: y}); places.At(cell) != pathfind.Wall {
				h[y*s.Grid.Width()+x] = search.searcher.Score(pathfind.Node{Cell: cell}).H
			}
		}
		err = search.errOfFormula
		if err == nil {
			err = progress.Report(0, 0)
		}
	}
	return h, search, err
}

func (s gridWorld) judgeH(progress world.Progress) (*world.HVerdict, error) {
	v, o := &world.HVerdict{}, s.plain().Options
	if !o.CanOverestimate() {
		return v, o.Check(s.Grid) // each such distance obeys the triangle inequality, too
	}
	h, search, err := s.heights(progress)
	if err != nil {
		return nil, err
	}
	err = s.findDrops(v, h, search, progress)
	if err != nil {
		return nil, err
	}
	isAboveZeroAtAGoal, rounding := false, s.rounding()
	for _, goal := range s.Goals() {
		isAboveZeroAtAGoal = isAboveZeroAtAGoal || h[goal] > rounding
	}
	if v.DropCount == 0 && !isAboveZeroAtAGoal {
		return v, nil // what is consistent is admissible
	}
	costs, err := s.trueCosts(progress)
	if err != nil {
		return nil, err
	}
	for n, cost := range costs {
		if h[n]-cost > rounding {
			v.AddOverestimate(world.Overestimate{Node: world.Node(n), H: h[n], TrueCost: cost})
		}
	}
	return v, nil
}

// rounding is a ten-millionth of a move, which is far above that of h and of √2. An excess that small does not count.
func (s *gridWorld) rounding() float64 { return 1e-7 * max(1, s.cheapestMove()) }

func (s *gridWorld) cheapestMove() float64 {
	lowest, _ := s.CostRange()
	return lowest * cmp.Or(s.Options.Lengths.Straight, 1)
}

func (s gridWorld) findDrops(v *world.HVerdict, h []float64, search *gridSearch, progress world.Progress) (err error) {
	grid, cheapest, rounding := s.Grid, s.cheapestMove(), s.rounding()
	for y := 0; y < grid.Height() && err == nil; y++ {
		for x := range grid.Width() {
			cell, from := pathfind.Point{X: x, Y: y}, y*grid.Width()+x
			for _, d := range search.order {
				next := cell.Step(d)
				to := next.Y*grid.Width() + next.X
				if grid.At(next) == pathfind.Wall || h[from]-h[to]-cheapest <= rounding {
					continue // spares the asking
				}
				cost, errOfMove := search.searcher.PathCost([]pathfind.Point{cell, next})
				if by := h[from] - h[to]; errOfMove == nil && by-cost > rounding {
					v.AddDrop(world.Drop{From: world.Node(from), To: world.Node(to), FromH: h[from], ToH: h[to], Cost: cost, By: math.Round(by*1e9) / 1e9})
				}
			}
		}
		err = progress.Report(0, 0)
	}
	return err
}

// trueCosts are those to the nearest goal.
func (s gridWorld) trueCosts(progress world.Progress) (least []float64, err error) {
	for _, goal := range s.Goals() {
		costs, err := s.CostsTo(goal, progress)
		if err != nil {
			return nil, err
		}
		for n := range least {
			costs[n] = min(costs[n], least[n])
		}
		least = costs
	}
	return least, nil
}

// Bound is the library's, but for a formula, which is judged on this map.
func (s gridWorld) Bound() (times float64, promised bool) {
	if !s.usesFormula() {
		return s.Options.Bound(s.Grid)
	}
	if s.Check() != nil {
		return 0, false
	}
	verdict, err := s.JudgeH(nil)
	if err != nil {
		return 0, false
	}
	return algorithm.Bound(s.Options, func() *world.HVerdict { return verdict }, false)
}
