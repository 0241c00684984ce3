package pathfind

import (
	"errors"
	"fmt"
	"math"
	"slices"
)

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
	resolved := o.Resolved()
	if err := resolved.checkMix(); err != nil {
		return err
	}
	return resolved.checkGrid(grid)
}

func (o *Options) checkRanges() error {
	straight, diagonal := o.Lengths.Straight, o.Lengths.Diagonal
	hasLengths := o.Lengths != Lengths{}
	switch {
	case o.Algorithm > Theta:
		return &OptionError{"algo", "no such algorithm"}
	case o.Moves > EightWayUnit:
		return &OptionError{"moves", "no such kind of move"}
	case o.Corners > CutAlways:
		return &OptionError{"corners", "no such corner rule"}
	case o.Heuristic > ZeroHeuristic:
		return &OptionError{"heuristic", "no such heuristic"}
	case o.Ties > Reading:
		return &OptionError{"ties", "no such tie rule"}
	case o.Weight != nil && !isThousandths(*o.Weight, MaxWeight):
		return &OptionError{"weight", fmt.Sprintf("a weight is from 0 to 100, with at most three decimals, not %v", *o.Weight)}
	case !(o.TurnCost >= 0 && o.TurnCost <= MaxTurnCost):
		return &OptionError{"turn-cost", fmt.Sprintf("a turn cost is from 0 to 10,000, not %v", o.TurnCost)}
	case hasLengths && (straight < 0.001 || !isThousandths(straight, MaxLength) || !isThousandths(diagonal, MaxLength)):
		return &OptionError{"lengths", "a length is from 0.001 to 2,000, with at most three decimals"}
	case hasLengths && (diagonal < straight || diagonal > 2*straight):
		return &OptionError{"lengths", "a diagonal is one to two times as long as a straight move"}
	}
	for i, d := range o.Order {
		if d >= NoDirection {
			return &OptionError{"order", "no such direction"}
		}
		if slices.Contains(o.Order[:i], d) {
			return &OptionError{"order", fmt.Sprintf("%v is named twice", d)}
		}
	}
	return nil
}

func isThousandths(n, most float64) bool {
	return n >= 0 && n <= most && math.Abs(n*1000-math.Round(n*1000)) < 1e-6
}

// checkMix takes resolved options.
func (o *Options) checkMix() error {
	jps, theta, both := o.Algorithm == JPS, o.Algorithm == Theta, o.Algorithm == Bidirectional
	switch {
	case o.Dynamic && *o.Weight < 1:
		return &OptionError{"dynamic", "a dynamic weight falls to 1, so it needs a weight of at least 1"}
	case o.Moves == EightWayUnit && o.Lengths.Straight != o.Lengths.Diagonal:
		return &OptionError{"lengths", "under 8-unit moves a diagonal is as long as a straight move; use 8-way moves"}
	case jps && o.Moves != EightWay:
		return &OptionError{"moves", "jump point search needs 8-way moves with diagonals of √2"}
	case jps && o.Corners != CutNever:
		return &OptionError{"corners", "jump point search needs moves that never cut a corner"}
	case jps && o.TurnCost > 0:
		return &OptionError{"turn-cost", "jump point search skips cells, so it cannot count a turn cost"}
	case theta && o.Moves == EightWayUnit:
		return &OptionError{"moves", "Theta* measures true lengths, so it refuses 8-unit moves"}
	case theta && o.TurnCost > 0:
		return &OptionError{"turn-cost", "Theta* turns by any angle, so it cannot count a turn cost"}
	case both && o.TurnCost > 0:
		return &OptionError{"turn-cost", "bidirectional search cannot count a turn cost where its halves meet"}
	case both && *o.Weight > 1:
		return &OptionError{"weight", "bidirectional search is exact, so it refuses a weight above 1"}
	case both && o.CanOverestimate():
		return &OptionError{"heuristic", "bidirectional search is exact, so it refuses a heuristic that can overestimate"}
	case both && o.StopAtPush:
		return &OptionError{"stop-at-push", "bidirectional search has a stopping rule of its own"}
	}
	return nil
}

// checkGrid is made again before every search, since the grid may have been edited.
func (o *Options) checkGrid(grid *Grid) error {
	switch {
	case o.Algorithm == JPS && !grid.isUniform():
		return &OptionError{"algo", "jump point search needs uniform terrain"}
	case o.Algorithm == Theta && !grid.isUniform():
		return &OptionError{"algo", "Theta* needs uniform terrain"}
	case o.TurnCost > 0 && grid.width*grid.height > MaxCellsWithTurnCost:
		return &OptionError{"turn-cost", "with a turn cost the limit is a map of 2,097,152 cells"}
	}
	return nil
}

// Bound returns the most that a path found on this grid can cost, in times the cheapest.
// It reports false where the options promise nothing.
func (o Options) Bound(grid *Grid) (times float64, promised bool) {
	if o.Check(grid) != nil || o.StopAtPush {
		return 0, false
	}
	o = o.Resolved()
	switch o.Algorithm {
	case AStar, JPS:
		if !o.CanOverestimate() {
			return max(1, *o.Weight), true
		}
	case Dijkstra, Bidirectional:
		return 1, true
	case BFS:
		if grid.isUniform() && o.TurnCost == 0 && (o.Moves == FourWay || o.diagonalRatio() == 1) {
			return 1, true
		}
	}
	return 0, false
}
