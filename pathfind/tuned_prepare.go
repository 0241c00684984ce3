package pathfind

import (
	"math"
	"slices"
)

// tables are what a searcher works out beforehand, so that its loop need not.
type tables struct {
	// These follow from the options.
	hasHeadings     bool
	hasDefaultOrder bool
	isConsistent    bool // h is: of the built-in ones, each that never overestimates
	legal           *[256]directionSet
	allowed         directionSet

	straightInto, diagonalInto [16]cost // by terrain. Sixteen spare the check of an index

	// These follow from the goals and the grid as they are at the beginning of a search.
	hasQuickH         bool // quickEstimate will do
	isPlain           bool // as hasPlainOrder says
	movesArePlain     bool // as hasPlainMoves says
	isEvenGround      bool // they are, and each costs the same everywhere
	moves             [8]move
	perLong, perShort cost
	movesOnEmptyGrid  int
	reach             int    // of a straight jump
	goalBits          [4]int // the goal in each view of the walls
}

// fitTo takes options that have been checked, on ground that has been laid for them.
func (s *Searcher) fitTo(options *Options) {
	s.options, s.progress, s.flood = options.Resolved(), progress{}, nil
	o := &s.options
	s.method, s.prices = o.Algorithm.describe().method, newPrices(o)
	s.tables = tables{hasHeadings: o.TurnCost > 0 && !s.countsMoves, hasDefaultOrder: slices.IsSorted(o.Order), legal: &legalMoves[o.Corners]}
	s.isConsistent = !o.CanOverestimate()
	for _, d := range o.Order {
		s.allowed |= 1 << d
	}
	for t, thousandths := range s.walker.thousandths {
		if thousandths != impassable {
			s.straightInto[t], s.diagonalInto[t] = onTerrain(s.straight, thousandths), onTerrain(s.diagonal, thousandths)
		}
	}
}

// rulesOn returns a searcher that knows the moves of the options and their costs, turns aside, and has no memory to search with.
func rulesOn(grid *Grid, options Options) (*Searcher, error) {
	options = options.Exhaustive()
	options.TurnCost, options.OutlastEdits = 0, false
	if err := options.Check(grid); err != nil {
		return nil, err
	}
	s := &Searcher{}
	s.lay(grid, &options)
	s.fitTo(&options)
	return s, nil
}

// prepare empties both frontiers, in constant time but for once in 500 million pushes.
func (s *Searcher) prepare(start Point, goals ...Point) {
	goal := goals[0]
	s.start, s.goal, s.otherGoals = start, goal, append(s.otherGoals[:0], goals[1:]...)
	s.hasQuickH = s.options.HeuristicFunc == nil && s.options.Heuristic != Euclidean && len(goals) == 1
	s.isPlain = s.hasPlainOrder()
	s.progress = progress{phase: searching, end: noParent, meetingCost: math.MaxInt64}
	if s.nextMark == 0 || s.nextMark > lastFirstMark {
		if s.nextMark > 0 {
			clear(s.forward.records)
			clear(s.backward.records)
			s.flood = nil // it may have records of its own
		}
		s.nextMark = 2
	}
	s.firstMark = s.nextMark

	s.reach = jumpReach(start, goal)
	s.movesOnEmptyGrid = leastOverGoals(s, goal, func(goal Point) int {
		long, short := spans(start, goal)
		if s.options.Moves == FourWay {
			return long + short
		}
		return long
	})
	for d := range s.goalBits {
		s.goalBits[d] = s.grid.walls.views[d].bit(goal)
	}
	s.aimHeuristic()
	s.priceMoves()
	s.emptyFrontier(&s.forward, goal)
	s.emptyFrontier(&s.backward, start)
	s.backward.backward = true
}

// priceMoves fits the moves to the grid as it is now.
func (s *Searcher) priceMoves() {
	s.movesArePlain = s.hasPlainMoves()
	s.isEvenGround = s.movesArePlain && (s.costs.isUniform() || s.countsMoves)
	for d, step := range steps {
		s.moves[d] = move{onTerrain(s.length(Direction(d)), s.costs.lowest), int32(s.grid.index(step))}
		if s.countsMoves {
			s.moves[d].length = s.unit
		}
	}
}

func (s *Searcher) emptyFrontier(side *frontier, target Point) {
	dear := min(s.costs.highest, 16*s.costs.commonest) // what is dearer still is rare, and can wait in the heap
	rise := onTerrain(s.diagonal, dear) + scale(onTerrain(s.diagonal, s.costs.lowest), s.weight, 1000) + s.turn
	if s.jumps {
		rise *= 16 // a typical jump
	}
	side.open.reset(rise)
	side.target, side.targetRow, side.lastInFirst = target, nil, math.MaxUint32
	if table := s.guide.table; s.guide.holds && !table.row(s.start).isOfOtherPart(table.row(s.goal)) {
		side.targetRow = table.row(target)
	}
	if s.options.Ties == FIFO {
		side.lastInFirst = 0
	}
}
