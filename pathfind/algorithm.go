package pathfind

import (
	"cmp"
	"strings"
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
	DFS                            // depth first: last in, first out
	IDS                            // iterative deepening: rounds of depth first, each a move deeper
	IDAStar                        // IDA*: rounds of depth first, each up to a higher f
)

// algorithms describes each algorithm. No other code tells one from another.
var algorithms = [...]description{
	AStar:    {name: "astar", isBounded: true},
	Dijkstra: {name: "dijkstra", isBounded: true, ignores: ignored{heuristic: true, weight: true, reopen: true}},
	BFS: {
		name: "bfs", isBounded: true, method: method{countsMoves: true},
		ignores: ignored{heuristic: true, weight: true, reopen: true, ties: true},
	},
	Greedy: {name: "greedy", method: method{byHAlone: true}, ignores: ignored{weight: true}},
	Bidirectional: {
		name: "bidirectional", isBounded: true, method: method{fromBothEnds: true}, ignores: ignored{reopen: true},
		refuses: refusals{
			turnCost:     "bidirectional search cannot count a turn cost where its halves meet",
			weightAbove1: "bidirectional search is exact, so it refuses a weight above 1",
			overestimate: "bidirectional search is exact, so it refuses a heuristic that can overestimate",
			stopAtPush:   "bidirectional search has a stopping rule of its own",
			tree:         "the halves of bidirectional search meet in their closed sets, so it cannot be a tree search",
			severalGoals: "bidirectional search begins at the goal too, so it takes only one",
			graph:        "bidirectional search needs an h toward the start too, which only a grid has",
		},
	},
	JPS: {
		name: "jps", moves: EightWay, isBounded: true, method: method{ownSuccessors: (*Searcher).jumpPoints, jumps: true},
		refuses: refusals{
			notEightWay:  "jump point search needs 8-way moves with diagonals of √2",
			cutCorners:   "jump point search needs moves that never cut a corner",
			turnCost:     "jump point search skips cells, so it cannot count a turn cost",
			terrain:      "jump point search needs uniform terrain",
			tree:         "jump point search prunes by the one parent of a cell, so it cannot be a tree search",
			severalGoals: "jump point search looks for one goal along its jumps, so it takes only one",
			graph:        "jump point search needs a grid",
		},
	},
	Theta: {
		name: "theta", moves: EightWay, method: method{ownSuccessors: (*Searcher).straightened, anyAngle: true},
		refuses: refusals{
			unitMoves: "Theta* measures true lengths, so it refuses 8-unit moves",
			turnCost:  "Theta* turns by any angle, so it cannot count a turn cost",
			terrain:   "Theta* needs uniform terrain",
			landmarks: "landmarks know the costs along the grid, which Theta* goes below, so they would overestimate",
			tree:      "Theta* straightens by the one parent of a cell, so it cannot be a tree search",
			graph:     "Theta* needs a grid",
		},
	},
	DFS: {
		name: "dfs", method: method{depthFirst: true, countsMoves: true},
		ignores: ignored{heuristic: true, weight: true, reopen: true, ties: true},
	},
	IDS: {
		name: "ids", isBounded: true, method: method{depthFirst: true, deepens: true, countsMoves: true},
		ignores: ignored{heuristic: true, weight: true, reopen: true, ties: true},
	},
	IDAStar: {
		name: "idastar", isBounded: true, method: method{depthFirst: true, deepens: true},
		ignores: ignored{weight: true, reopen: true, ties: true},
	},
}

// description says how an algorithm differs from A* with 4-way moves, and what it promises.
type description struct {
	name      string
	moves     Moves // what AutoMoves means
	isBounded bool  // its g at the goal is at most max(1, w) times the least, if h never overestimates
	method
	ignores ignored
	refuses refusals
}

// method is the part of a description that a searcher goes by.
type method struct {
	ownSuccessors func(*Searcher, *frontier, *visit) []visit // in place of the neighbours

	byHAlone     bool // f is h
	depthFirst   bool // the open set is a stack
	deepens      bool // it goes in rounds, each up to a limit on f
	countsMoves  bool // g is the number of moves, whatever they cost
	fromBothEnds bool
	jumps        bool // a successor may be many moves away in one direction
	anyAngle     bool // a successor may be any cell in sight
}

// ignored are the options that [Options.Resolved] makes neutral. Ignored ties go first in, first out.
type ignored struct{ heuristic, weight, reopen, ties bool }

// refusals holds the reason for each thing that an algorithm refuses.
type refusals struct {
	notEightWay, unitMoves, cutCorners, turnCost, weightAbove1, overestimate, stopAtPush, terrain string
	tree, severalGoals, graph, landmarks                                                          string
}

// describe takes an unknown algorithm for A*, since only [Options.Check] can refuse it.
func (a Algorithm) describe() *description {
	if !isNamed(a, algorithmNames) {
		a = AStar
	}
	return &algorithms[a]
}

var algorithmNames = func() (names []string) {
	for _, d := range algorithms {
		names = append(names, d.name)
	}
	return names
}()

func (a Algorithm) String() string { return nameOf(a, algorithmNames) }

// MarshalText gives the name that String does.
func (a Algorithm) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads a name in either letter case. Uniform-cost search, "ucs", is Dijkstra's.
func (a *Algorithm) UnmarshalText(text []byte) error {
	if strings.EqualFold(strings.TrimSpace(string(text)), "ucs") {
		*a = Dijkstra
		return nil
	}
	return parseName(a, text, algorithmNames)
}

// Resolved returns the options that a search really goes by: every automatic choice is made, Weight is
// set, Order lists all the directions that Moves allows, and what the algorithm ignores is neutral.
func (o Options) Resolved() Options {
	d := o.Algorithm.describe()
	o.Moves = cmp.Or(o.Moves, d.moves, FourWay)
	if d.ignores.ties {
		o.Ties = FIFO
	}
	if d.ignores.heuristic {
		o.Heuristic, o.HeuristicFunc = ZeroHeuristic, nil
	}
	if d.ignores.weight {
		o.Weight, o.Dynamic = nil, false
	}
	if o.Weight == nil {
		o.Weight = new(1.0)
	}
	if o.Heuristic == AutoHeuristic {
		o.Heuristic = o.tightestHeuristic()
	}
	o.Tree, o.GiveUp = o.Tree && !d.deepens, cmp.Or(o.GiveUp, DefaultGiveUp)
	o.Reopen = (o.Reopen || o.Dynamic || o.HeuristicFunc != nil && !o.KeepClosed) && !d.ignores.reopen && !o.Tree
	o.Prune = o.Prune && d.jumps
	o.Order = fullOrder(o.Order, o.Moves)
	return o
}

// checkMix takes resolved options.
func (o *Options) checkMix() error {
	no := &o.Algorithm.describe().refuses
	switch {
	case o.Dynamic && *o.Weight < 1:
		return &OptionError{"dynamic", "a dynamic weight falls to 1, so it needs a weight of at least 1"}
	case o.Moves == EightWayUnit && o.Lengths.Straight != o.Lengths.Diagonal:
		return &OptionError{"lengths", "under 8-unit moves a diagonal is as long as a straight move; use 8-way moves"}
	case no.notEightWay != "" && o.Moves != EightWay:
		return &OptionError{"moves", no.notEightWay}
	case no.unitMoves != "" && o.Moves == EightWayUnit:
		return &OptionError{"moves", no.unitMoves}
	case no.cutCorners != "" && o.Corners != CutNever:
		return &OptionError{"corners", no.cutCorners}
	case no.turnCost != "" && o.TurnCost > 0:
		return &OptionError{"turn-cost", no.turnCost}
	case no.weightAbove1 != "" && *o.Weight > 1:
		return &OptionError{"weight", no.weightAbove1}
	case no.overestimate != "" && o.CanOverestimate():
		return &OptionError{"heuristic", no.overestimate}
	case no.landmarks != "" && o.usesLandmarks():
		return &OptionError{"heuristic", no.landmarks}
	case no.tree != "" && o.Tree:
		return &OptionError{"tree", no.tree}
	case no.stopAtPush != "" && o.StopAtPush:
		return &OptionError{"stop-at-push", no.stopAtPush}
	}
	return nil
}

// checkGrid is made again before every search, since the grid may have been edited.
func (o *Options) checkGrid(grid *Grid) error {
	no := &o.Algorithm.describe().refuses
	costs, prices := o.costsOn(grid), newPrices(o)
	switch {
	case no.terrain != "" && (!costs.isUniform() || o.StepCost != nil):
		return &OptionError{"algo", no.terrain}
	case onTerrain(prices.straight, costs.highest) > dearestPath/cost(len(grid.terrain)):
		return &OptionError{"costs", "on a map this large, such lengths times such costs add up to more than can be counted exactly"}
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
	d := o.Algorithm.describe()
	movesCostAlike := o.costsOn(grid).isUniform() && o.StepCost == nil && o.TurnCost == 0 && (o.Moves == FourWay || o.diagonalRatio() == 1)
	if !d.isBounded || o.CanOverestimate() || d.countsMoves && !movesCostAlike {
		return 0, false
	}
	return max(1, *o.Weight), true
}
