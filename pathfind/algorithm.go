package pathfind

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

func (a Algorithm) String() string { return nameOf(a, algorithmNames) }

// MarshalText gives the name that String does.
func (a Algorithm) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads a name in either letter case.
func (a *Algorithm) UnmarshalText(text []byte) error { return parseName(a, text, algorithmNames) }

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
