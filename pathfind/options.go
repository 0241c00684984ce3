package pathfind

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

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
	// HeuristicName tells one HeuristicFunc from another where options are shown or saved. No search reads it.
	HeuristicName string
	// KeepClosed keeps a HeuristicFunc from turning Reopen on. A* is then exact only if it is consistent.
	KeepClosed bool

	// Landmarks is a table for LandmarkHeuristic to share. While it does not hold, h is that of AutoHeuristic.
	// If it is nil, a searcher makes its own, and makes it anew in the first Begin after an edit that it does not outlast.
	Landmarks *Landmarks
	// Prune has JPS pass through a jump point that only turns a diagonal into a straight line, and not open it. The cost is the same.
	Prune bool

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
	// nearest to it in a straight line. It takes about as long as that path does if the goal is a wall and the nearest cell
	// that is none can be reached. Otherwise it visits all that can be reached.
	Nearest bool
	// StopAtPush makes the classic mistake on purpose: it stops when the goal enters the open set.
	StopAtPush bool
	// Tree makes it a tree search: nothing is closed, and each path to a cell is an entry of its own.
	Tree bool
	// GiveUp is how many expansions a tree search, IDS or IDAStar makes at most, up to MaxGiveUp. Zero means DefaultGiveUp.
	// A search that is allowed more gives up also once it holds some four million entries.
	GiveUp int

	// Order lists the neighbours to try first. The others follow in the order of their constants.
	Order []Direction
	// Lengths replaces the lengths of the moves, 1 and √2, unless it is zero.
	Lengths Lengths

	// Costs says what each terrain costs the unit that walks. Units with different costs share one grid.
	Costs Costs
	// Unit is how many cells square the unit is, up to MaxUnit. Zero means 1. It is named by its top left cell, fits where
	// it covers no wall, and pays for the dearest terrain that it covers. Moves and corners apply to the places where it fits.
	Unit int
	// StepCost, if set, gives the cost of each move that the walls allow, from what it would usually cost: +Inf forbids it.
	// It must not be below the usual cost, on which the heuristics count, and is at most a million times Lengths.Straight.
	// It must give the same for a move until the search ends. JPS, Theta and a Replanner refuse it.
	StepCost func(from, to Point, usual float64) float64
	// Smooth asks for Result.Waypoints.
	Smooth bool
	// OutlastEdits lets a search go on through edits, on the grid as it was when it began. What it finds, a path or that there is none,
	// holds for that grid. Result gives the path's cost as it is now, and ErrGridEdited only if an edit has blocked it.
	OutlastEdits bool
}

// Lengths are those of a straight move and of a diagonal, which is one to two times as long.
// Octile uses both; the other heuristics are multiplied by Straight.
type Lengths struct{ Straight, Diagonal float64 }

// The limits of the options.
const (
	MaxWeight     = 100
	MaxTurnCost   = 10_000
	MaxLength     = 2000
	MaxGiveUp     = 1_000_000_000
	DefaultGiveUp = 1_000_000
	// MaxCellsWithTurnCost is lower than MaxCells because each cell then has eight states.
	MaxCellsWithTurnCost = MaxCells / 8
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

var movesNames = []string{AutoMoves: "auto", FourWay: "4", EightWay: "8", EightWayUnit: "8-unit"}

func (m Moves) String() string { return nameOf(m, movesNames) }

// MarshalText gives the name that String does.
func (m Moves) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a name in either letter case.
func (m *Moves) UnmarshalText(text []byte) error { return parseName(m, text, movesNames) }

// Corners says how many of the two cells beside a diagonal move may be walls.
type Corners uint8

// The corner rules.
const (
	CutNever  Corners = iota // none
	CutOne                   // at most one
	CutAlways                // both
)

var cornersNames = []string{CutNever: "never", CutOne: "one", CutAlways: "always"}

func (c Corners) String() string { return nameOf(c, cornersNames) }

// MarshalText gives the name that String does.
func (c Corners) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a name in either letter case.
func (c *Corners) UnmarshalText(text []byte) error { return parseName(c, text, cornersNames) }

// Heuristic is an estimate of the cost to the goal. Each is multiplied by the lowest cost of a terrain on the grid.
type Heuristic uint8

// The heuristics.
const (
	AutoHeuristic Heuristic = iota // the tightest that never overestimates
	Manhattan
	Euclidean
	Chebyshev
	Octile
	ZeroHeuristic
	LandmarkHeuristic // the larger of AutoHeuristic and the bound that [Landmarks] give. It is consistent
)

var heuristicNames = []string{
	AutoHeuristic: "auto", Manhattan: "manhattan", Euclidean: "euclidean", Chebyshev: "chebyshev", Octile: "octile", ZeroHeuristic: "zero",
	LandmarkHeuristic: "landmarks",
}

func (h Heuristic) String() string { return nameOf(h, heuristicNames) }

// MarshalText gives the name that String does.
func (h Heuristic) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText reads a name in either letter case.
func (h *Heuristic) UnmarshalText(text []byte) error { return parseName(h, text, heuristicNames) }

// Ties says which of several cells with the lowest f comes out first. A cell whose g improves counts as put in anew.
type Ties uint8

// The tie rules.
const (
	LowH    Ties = iota // the smaller h, and then the last in
	FIFO                // the first in
	LIFO                // the last in
	Reading             // the smaller y, and then the smaller x
	ByName              // on a graph: the name that sorts first. BFS and depth first take neighbours by name
)

var tiesNames = []string{LowH: "low-h", FIFO: "fifo", LIFO: "lifo", Reading: "reading", ByName: "name"}

func (t Ties) String() string { return nameOf(t, tiesNames) }

// MarshalText gives the name that String does.
func (t Ties) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a name in either letter case.
func (t *Ties) UnmarshalText(text []byte) error { return parseName(t, text, tiesNames) }

// OptionError says why a search refuses one of its options.
type OptionError struct {
	Option string // as the command line names it, such as "weight" or "turn-cost"
	Reason string
}

func (e *OptionError) Error() string { return e.Option + ": " + e.Reason }

var errNoGrid = errors.New("there is no grid: make one with NewGrid or ParseGrid")

// Check returns an [*OptionError] if an option is out of range, or if the algorithm cannot honour the
// options on this grid.
func (o Options) Check(grid *Grid) error {
	if grid == nil || grid.width == 0 {
		return errNoGrid
	}
	if err := o.checkRanges(); err != nil {
		return err
	}
	if o.Ties == ByName {
		return &OptionError{"ties", "only the nodes of a graph have names: on a grid, reading order is the like of it"}
	}
	resolved := o.Resolved()
	if err := resolved.checkMix(); err != nil {
		return err
	}
	return resolved.checkGrid(grid)
}

// CheckForGraph returns an [*OptionError] if an option is out of range, or needs a grid.
func (o Options) CheckForGraph() error {
	if err := o.checkRanges(); err != nil {
		return err
	}
	for _, no := range []struct {
		isSet          bool
		option, reason string
	}{
		{o.Algorithm.describe().refuses.graph != "", "algo", o.Algorithm.describe().refuses.graph},
		{o.Moves > FourWay, "moves", "diagonal moves need a grid"},
		{o.Corners != CutNever, "corners", "cutting corners needs a grid"},
		{o.Heuristic == LandmarkHeuristic, "heuristic", "landmarks need a grid: a graph has an h of its own"},
		{o.Heuristic != AutoHeuristic && o.Heuristic != ZeroHeuristic || o.HeuristicFunc != nil, "heuristic", "a distance between cells needs a grid: a graph has an h of its own"},
		{o.Ties == Reading, "ties", "reading order needs a grid: on a graph, ties can go by name"},
		{o.Dynamic, "dynamic", "a dynamic weight goes by the moves on an empty map, so it needs a grid"},
		{o.TurnCost > 0, "turn-cost", "a turn cost needs a grid"},
		{o.Nearest, "nearest", "the nearest cell needs a grid"},
		{len(o.Order) > 0 && !slices.Equal(o.Order, fullOrder(nil, FourWay)), "order", "directions need a grid: a graph's neighbours are tried as they are listed"},
		{o.Lengths != Lengths{}, "lengths", "the lengths of moves need a grid"},
		{o.Costs != Costs{} || o.StepCost != nil, "costs", "the costs of terrain need a grid: a graph's edges have their own"},
		{o.Unit > 1, "unit", "a wide unit needs a grid"},
		{o.Smooth, "smooth", "smoothing needs a grid"},
	} {
		if no.isSet {
			return &OptionError{no.option, no.reason}
		}
	}
	return nil
}

func (o *Options) checkRanges() error {
	straight, diagonal := o.Lengths.Straight, o.Lengths.Diagonal
	hasLengths := o.Lengths != Lengths{}
	switch {
	case !isNamed(o.Algorithm, algorithmNames):
		return &OptionError{"algo", "no such algorithm"}
	case !isNamed(o.Moves, movesNames):
		return &OptionError{"moves", "no such kind of move"}
	case !isNamed(o.Corners, cornersNames):
		return &OptionError{"corners", "no such corner rule"}
	case !isNamed(o.Heuristic, heuristicNames):
		return &OptionError{"heuristic", "no such heuristic"}
	case !isNamed(o.Ties, tiesNames):
		return &OptionError{"ties", "no such tie rule"}
	case o.Weight != nil && !isThousandths(*o.Weight, MaxWeight):
		return &OptionError{"weight", fmt.Sprintf("a weight is from 0 to 100, with at most three decimals, not %v", *o.Weight)}
	case !(o.TurnCost >= 0 && o.TurnCost <= MaxTurnCost):
		return &OptionError{"turn-cost", fmt.Sprintf("a turn cost is from 0 to 10,000, not %v", o.TurnCost)}
	case o.GiveUp < 0 || o.GiveUp > MaxGiveUp:
		return &OptionError{"give-up", fmt.Sprintf("a search gives up after 1 to 1,000,000,000 expansions, not %d", o.GiveUp)}
	case o.Unit < 0 || o.Unit > MaxUnit:
		return &OptionError{"unit", fmt.Sprintf("a unit is 1 to 16 cells square, not %d", o.Unit)}
	case hasLengths && (straight < 0.001 || !isThousandths(straight, MaxLength) || !isThousandths(diagonal, MaxLength)):
		return &OptionError{"lengths", "a length is from 0.001 to 2,000, with at most three decimals"}
	case hasLengths && (diagonal < straight || diagonal > 2*straight):
		return &OptionError{"lengths", "a diagonal is one to two times as long as a straight move"}
	}
	for i, d := range o.Order {
		if !d.isMove() {
			return &OptionError{"order", "no such direction"}
		}
		if slices.Contains(o.Order[:i], d) {
			return &OptionError{"order", fmt.Sprintf("%v is named twice", d)}
		}
	}
	return o.Costs.check()
}

func isThousandths(n, most float64) bool {
	return n >= 0 && n <= most && math.Abs(n*1000-math.Round(n*1000)) < 1e-6
}

func fullOrder(first []Direction, moves Moves) []Direction {
	order := slices.Clone(first)
	for _, d := range directions {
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
		Costs: o.Costs, Unit: o.Unit, StepCost: o.StepCost, OutlastEdits: o.OutlastEdits,
	}
}
