package pathfind

import "slices"

// Options are the settings of a search. The zero value is A* with 4-way moves, which finds a cheapest path.
// An algorithm ignores the settings that it has no use for; [Options.Check] lists what it refuses.
type Options struct {
	Algorithm Algorithm
	Moves     Moves
	Corners   Corners
	Heuristic Heuristic
	Ties      Ties

	// HeuristicFunc, if set, replaces Heuristic. It estimates the cost from a cell to the goal, and must
	// not be negative or NaN. It turns Reopen on, so A* is exact as long as it never overestimates.
	HeuristicFunc func(cell, goal Point) float64

	// Weight is w in f = g + w·h, from 0 to MaxWeight with at most three decimals. Nil means 1.
	Weight *float64
	// Dynamic lets the weight fall to 1 as a path grows to the length that it would have on an empty
	// grid. It needs a weight of at least 1, and turns Reopen on.
	Dynamic bool
	// Reopen opens a closed cell again when a cheaper way to it turns up.
	Reopen bool
	// TurnCost is added at each change of direction, and is at most MaxTurnCost.
	TurnCost float64
	// Nearest asks, when the goal cannot be reached, for a cheapest path to the reachable cell that is
	// nearest to it in a straight line.
	Nearest bool
	// StopAtPush makes the classic mistake on purpose: it stops when the goal enters the open set.
	StopAtPush bool

	// Order lists the neighbours to try first. The others follow in the order of their constants.
	Order []Direction
	// Lengths replaces the lengths of the moves, 1 and √2, unless it is zero.
	Lengths Lengths
}

// Lengths are those of a straight move and of a diagonal, which is one to two times as long.
// Octile uses both; the other heuristics are multiplied by Straight.
type Lengths struct{ Straight, Diagonal float64 }

// The limits of the options.
const (
	MaxWeight   = 100
	MaxTurnCost = 10_000
	MaxLength   = 2000
	// MaxCellsWithTurnCost is lower than MaxCells because each cell then has eight states.
	MaxCellsWithTurnCost = MaxCells / 8
)

// Algorithm is a way to search.
type Algorithm uint8

// The algorithms.
const (
	AStar         Algorithm = iota // orders cells by g + w·h
	Dijkstra                       // by g alone
	BFS                            // by the number of moves, first in, first out
	Greedy                         // by h alone
	Bidirectional                  // A* from both ends, and exact
	JPS                            // jump point search: A* that skips along open lines
	Theta                          // Theta*: A* with straight lines at any angle
)

// Moves says which neighbours a cell has.
type Moves uint8

// The kinds of move.
const (
	AutoMoves    Moves = iota // EightWay for JPS and Theta, else FourWay
	FourWay                   // no diagonals
	EightWay                  // a diagonal has length √2
	EightWayUnit              // a diagonal has length 1
)

// Corners says how many of the two cells beside a diagonal move may be walls.
type Corners uint8

// The corner rules.
const (
	CutNever  Corners = iota // none
	CutOne                   // at most one
	CutAlways                // both
)

// Heuristic is an estimate of the cost to the goal. Each is multiplied by the grid's lowest terrain cost.
type Heuristic uint8

// The heuristics.
const (
	AutoHeuristic Heuristic = iota // the tightest that never overestimates
	Manhattan
	Euclidean
	Chebyshev
	Octile
	ZeroHeuristic
)

// Ties says which of several cells with the lowest f comes out first. A cell whose g improves counts as put in anew.
type Ties uint8

// The tie rules.
const (
	LowH    Ties = iota // the smaller h, and then the last in
	FIFO                // the first in
	LIFO                // the last in
	Reading             // the smaller y, and then the smaller x
)

// Resolved returns the options that a search really goes by: every automatic choice is made, Weight is
// set, Order lists all the directions that Moves allows, and what the algorithm ignores is neutral.
func (o Options) Resolved() Options {
	if o.Moves == AutoMoves {
		o.Moves = FourWay
		if o.Algorithm == JPS || o.Algorithm == Theta {
			o.Moves = EightWay
		}
	}
	switch o.Algorithm {
	case BFS:
		o.Ties = FIFO
		fallthrough
	case Dijkstra:
		o.Heuristic, o.HeuristicFunc, o.Reopen = ZeroHeuristic, nil, false
		fallthrough
	case Greedy:
		o.Weight, o.Dynamic = nil, false
	}
	if o.Weight == nil {
		o.Weight = new(1.0)
	}
	if o.Heuristic == AutoHeuristic {
		o.Heuristic = o.tightestHeuristic()
	}
	o.Reopen = (o.Reopen || o.Dynamic || o.HeuristicFunc != nil) && o.Algorithm != Bidirectional
	o.Order = fullOrder(o.Order, o.Moves)
	return o
}

func fullOrder(first []Direction, moves Moves) []Direction {
	order := slices.Clone(first)
	for d := range NoDirection {
		if !slices.Contains(first, d) {
			order = append(order, d)
		}
	}
	if moves == FourWay {
		order = slices.DeleteFunc(order, Direction.isDiagonal)
	}
	return order
}

// Exhaustive returns the options of a Dijkstra search under the same moves and costs, which finds the
// cheapest path that any search under o can be measured against.
func (o Options) Exhaustive() Options {
	return Options{
		Algorithm: Dijkstra, Moves: o.Resolved().Moves, Corners: o.Corners, Ties: o.Ties,
		TurnCost: o.TurnCost, Order: o.Order, Lengths: o.Lengths,
	}
}
