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
	hasLinearH      bool // linearEstimate will do
	isPlain         bool // as hasPlainOrder says
	legal           *[256]directionSet
	allowed         directionSet

	// These follow from the grid as it is at the beginning of a search.
	isEvenGround      bool // as hasEvenGround says
	moves             [8]move
	lowestTerrain     cost
	perLong, perShort cost
	movesOnEmptyGrid  int
	reach             int    // of a straight jump
	goalBits          [4]int // the goal in each view of the walls
}

func (s *Searcher) fitToOptions() {
	o := &s.options
	s.tables = tables{hasHeadings: o.TurnCost > 0 && !s.countsMoves, hasDefaultOrder: slices.IsSorted(o.Order), legal: &legalMoves[o.Corners]}
	s.hasLinearH = o.HeuristicFunc == nil && o.Heuristic != Euclidean
	s.isPlain = s.hasPlainOrder()
	for _, d := range o.Order {
		s.allowed |= 1 << d
	}
}

// prepare empties both frontiers, in constant time but for once in 500 million pushes.
func (s *Searcher) prepare(start, goal Point) {
	s.start, s.goal, s.gridEdits = start, goal, s.grid.edits
	s.progress = progress{phase: searching, end: noParent, meetingCost: math.MaxInt64}
	if s.nextMark == 0 || s.nextMark > lastFirstMark {
		if s.nextMark > 0 {
			clear(s.forward.records)
			clear(s.backward.records)
		}
		s.nextMark = 2
	}
	s.firstMark = s.nextMark

	long, short := spans(s.start, s.goal)
	s.movesOnEmptyGrid, s.reach = long, jumpReach(start, goal)
	if s.options.Moves == FourWay {
		s.movesOnEmptyGrid += short
	}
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
	s.isEvenGround = s.hasEvenGround()
	for d, step := range steps {
		s.moves[d] = move{s.length(Direction(d)) * s.lowestTerrain, int32(s.grid.index(step))}
		if s.countsMoves {
			s.moves[d].length = s.unit
		}
	}
}

func (s *Searcher) emptyFrontier(side *frontier, target Point) {
	_, highest := s.grid.CostRange()
	rise := s.diagonal*cost(highest) + scale(s.diagonal*s.lowestTerrain, s.weight, 1000) + s.turn
	if s.jumps {
		rise *= 16 // a typical jump
	}
	side.open.reset(rise)
	side.target, side.lastInFirst = target, math.MaxUint32
	if s.options.Ties == FIFO {
		side.lastInFirst = 0
	}
}
