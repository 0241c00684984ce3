// Package algorithm describes each algorithm once, and the values of its settings, for all that names, explains or offers them.
package algorithm

import (
	"cmp"
	"reflect"
	"slices"

	"astarlab/pathfind"
)

// Score is one of a node's three numbers.
type Score string

// The scores.
const (
	G Score = "g"
	H Score = "h"
	F Score = "f"
)

// Description is what the program knows of an algorithm. What it refuses, and its bound, are the library's to say.
type Description struct {
	Algorithm   pathfind.Algorithm
	Name, About string
	Key         Score // what orders the open set

	IsBasic     bool // one of those that every course compares
	CountsMoves bool // g is the number of moves
	DepthFirst  bool // the open set is a stack
	Deepens     bool // it goes in rounds, each up to a limit on its Key
	TwoSided    bool // a second search begins at the goal
	Jumps       bool // a successor lies many moves off
	AnyAngle    bool // a path is of straight lines between nodes that see each other

	Ignores map[string]string // why it has no use for a setting, by flag
	// Promise is why its path is a cheapest one where it is; {h} stands for why h never overestimates, and {node} for the world's word.
	// NoPromise is why it may not be. Both are about h alone if they are empty.
	Promise, NoPromise string
	Code               map[Line]string // where its pseudocode is not that of A*
}

// All lists the algorithms in the order in which they are offered.
var All = []*Description{
	{
		Algorithm: pathfind.AStar, Name: "A*", Key: F, IsBasic: true,
		About: "Takes out the node with the lowest f = g + h",
	},
	{
		Algorithm: pathfind.Dijkstra, Name: "Dijkstra", Key: G, IsBasic: true,
		About:   "Takes out the node with the lowest g. Always cheapest, but blind to where the goal is",
		Ignores: blind("Dijkstra", map[string]string{}),
		Promise: "Dijkstra takes {node}s out in order of their true cost",
		Code:    map[Line]string{LinePop: "  cur = open.pop()  # lowest g", LinePush: "    open.push(n, f = new)"},
	},
	{
		Algorithm: pathfind.BFS, Name: "BFS", Key: G, IsBasic: true, CountsMoves: true,
		About: "Breadth-first search: finds the fewest moves, whatever they cost",
		Ignores: blind("BFS", map[string]string{
			"ties":      "BFS is always first in, first out",
			"turn-cost": "BFS" + chargesTurns,
		}),
		Promise:   "BFS finds the fewest moves, and here all moves cost the same",
		NoPromise: "BFS finds the fewest moves, but here moves differ in cost",
		Code: map[Line]string{
			LinePop:     "  cur = open.pop()  # first in",
			LineCost:    countMove,
			LineCompare: "    if n is already open: skip",
			LinePush:    "    open.push(n)  # at the back",
		},
	},
	{
		Algorithm: pathfind.Greedy, Name: "Greedy", Key: H, IsBasic: true,
		About:     "Takes out the node with the lowest h. Quick, but often not the cheapest",
		Ignores:   map[string]string{"weight": byHAlone, "dynamic": byHAlone},
		NoPromise: "greedy search orders by h alone, and ignores what the way has cost",
		Code:      map[Line]string{LinePop: "  cur = open.pop()  # lowest h", LinePush: "    open.push(n, f = h(n))"},
	},
	{
		Algorithm: pathfind.Bidirectional, Name: "Bidirectional", Key: F, TwoSided: true,
		About: "A* from the start and from the goal in turn, until no meeting can be cheaper",
		Ignores: map[string]string{
			"dynamic": "bidirectional search has no weight above 1 to let fall",
			"reopen":  "Bidirectional" + neverReopens,
		},
		Promise: "{h}, and the search goes on until no meeting can be cheaper",
		Code: map[Line]string{
			LineBegin:  "forward.push(start); back.push(goal)",
			LineLoop:   "while both sides have an f < best:",
			LineSide:   "  open = forward and back, in turn",
			LineGoal:   "",
			LineMeet:   "    if both have n: best = min(…, sum)",
			LineNoPath: "if they never met: no path",
			LineTrace:  "path = [the best meeting]",
			LineFollow: "add its parents, to start and to goal",
			LineReturn: "return path",
		},
	},
	{
		Algorithm: pathfind.JPS, Name: "JPS", Key: F, Jumps: true,
		About: "Jump point search: A* that skips along open lines, and opens only the cells where a path may turn",
		Code:  map[Line]string{LineFor: "  for n in jump points from cur:", LineCost: "    new = g[cur] + length of jump"},
	},
	{
		Algorithm: pathfind.Theta, Name: "Theta*", Key: F, AnyAngle: true,
		About:     "A* with straight lines at any angle",
		NoPromise: "Theta* is mostly shorter than a path on the grid, but may miss the shortest at any angle",
		Code: map[Line]string{
			LineSight:  "    p = parent[cur] if in sight, or cur",
			LineCost:   "    new = g[p] + distance(p, n)",
			LineRecord: "    g[n] = new; parent[n] = p",
		},
	},
	{
		Algorithm: pathfind.DFS, Name: "DFS", Key: G, CountsMoves: true, DepthFirst: true,
		About:     "Depth-first search: follows the first neighbour as deep as it goes, and backs up only from a dead end",
		Ignores:   blind("DFS", map[string]string{"reopen": "DFS does not look for cheaper ways", "ties": "DFS" + lastInFirstOut, "turn-cost": "DFS" + chargesTurns}),
		NoPromise: "depth-first search takes the first path that it comes on, however long",
		Code:      map[Line]string{LinePop: popLast, LineCost: countMove, LineCompare: "", LinePush: pushOnTop},
	},
	{
		Algorithm: pathfind.IDS, Name: "IDS", Key: G, CountsMoves: true, DepthFirst: true, Deepens: true,
		About:     "Iterative deepening: rounds of depth-first search, each one move deeper. Finds the fewest moves, and remembers only one path",
		Ignores:   blind("IDS", map[string]string{"ties": "IDS" + lastInFirstOut, "turn-cost": "IDS" + chargesTurns, "reopen": "IDS" + closesNothing, "tree": "IDS" + isTreeAlready}),
		Promise:   "iterative deepening finds the fewest moves, and here all moves cost the same",
		NoPromise: "iterative deepening finds the fewest moves, but here moves differ in cost",
		Code:      deepening(map[Line]string{LineBegin: "limit = 0; open.push(start)", LineCost: countMove, LineCompare: "    if new > limit: cut it off"}),
	},
	{
		Algorithm: pathfind.IDAStar, Name: "IDA*", Key: F, DepthFirst: true, Deepens: true,
		About: "Rounds of depth-first search, each up to a higher limit on f = g + h. It remembers only one path",
		Ignores: map[string]string{
			"ties": "IDA*" + lastInFirstOut, "reopen": "IDA*" + closesNothing, "tree": "IDA*" + isTreeAlready,
			"weight": limitsPlainF, "dynamic": limitsPlainF,
		},
		Promise: "{h}, and no round with a lower limit found the goal",
		Code:    deepening(map[Line]string{LineBegin: "limit = h(start); open.push(start)", LineCompare: "    if new + h(n) > limit: cut it off"}),
	},
}

const (
	byHAlone       = "greedy search orders by h alone, so a weight changes nothing"
	neverReopens   = " never finds a cheaper way to a closed node"
	chargesTurns   = " counts only moves: its turns are charged, but it does not avoid them"
	lastInFirstOut = " is always last in, first out"
	closesNothing  = " closes nothing for good"
	isTreeAlready  = " is a tree search already"
	limitsPlainF   = "IDA* sets its limits on g + h, with no weight"
)

// blind adds what a search with no heuristic ignores.
func blind(name string, ignores map[string]string) map[string]string {
	ignores["heuristic"], ignores["reopen"] = name+" uses no heuristic", cmp.Or(ignores["reopen"], name+neverReopens)
	ignores["weight"], ignores["dynamic"] = name+" has no heuristic to weigh", name+" has no heuristic to weigh"
	return ignores
}

// Of describes an algorithm that the library has.
func Of(a pathfind.Algorithm) *Description {
	return All[slices.IndexFunc(All, func(d *Description) bool { return d.Algorithm == a })]
}

// UsesH reports whether h has a part in the search.
func (d *Description) UsesH() bool { return d.Ignores["heuristic"] == "" }

// NeedsUniformTerrain reports whether the library refuses the algorithm a map with two costs.
func (d *Description) NeedsUniformTerrain() bool {
	return pathfind.Options{Algorithm: d.Algorithm}.Check(variedGround) != nil
}

// CheckSeveralGoals returns the library's refusal of more than one goal, if it has one.
func (d *Description) CheckSeveralGoals() error {
	s, err := pathfind.NewSearcher(evenGround, pathfind.Options{Algorithm: d.Algorithm})
	if err != nil {
		return err
	}
	return s.BeginAny(pathfind.Point{}, pathfind.Point{}, pathfind.Point{X: 1})
}

var variedGround, _, _ = pathfind.ParseGrid("12")

// Ignored says why a search has no use for a setting, which is named as its flag is. It is empty if it has.
func Ignored(o pathfind.Options, flag string) string {
	d := Of(o.Algorithm)
	switch {
	case flag == "corners" && !d.AnyAngle && !o.Smooth && o.Resolved().Moves == pathfind.FourWay:
		return "4-way moves have no diagonals to cut a corner with"
	case flag == "ties" && o.Ties == pathfind.ByName:
		return ""
	case flag == "formula":
		return d.Ignores["heuristic"]
	case flag == "prune" && !d.Jumps:
		return "only jump point search has jump points to prune"
	case flag == "give-up" && !IsTree(&o):
		return "only a tree search, IDS and IDA* give up"
	case flag == "reopen" && o.Tree && d.Ignores[flag] == "":
		return "a tree search closes nothing"
	}
	return d.Ignores[flag]
}

// IsTree reports whether each path to a node is an entry of its own.
func IsTree(o *pathfind.Options) bool { return o.Tree || Of(o.Algorithm).Deepens }

// TakesNeighboursByName reports whether options, as they were set, have that in place of a tie rule.
func TakesNeighboursByName(o pathfind.Options) bool {
	return o.Ties == pathfind.ByName && Of(o.Algorithm).Ignores["ties"] != ""
}

// Family returns the basic algorithms under the moves and costs of o.
func Family(o pathfind.Options) (family []pathfind.Options) {
	o.Moves = o.Resolved().Moves
	for _, d := range All {
		if d.IsBasic {
			o.Algorithm = d.Algorithm
			family = append(family, o)
		}
	}
	return family
}

// WithoutLandmarks puts in their place the distance that they improve on, by its name.
func WithoutLandmarks(o pathfind.Options) pathfind.Options {
	if o.Heuristic == pathfind.LandmarkHeuristic {
		o.Heuristic = pathfind.Options{Moves: o.Resolved().Moves}.Resolved().Heuristic
	}
	return o
}

// Same reports whether two options are. Formulas go by their text.
func Same(a, b pathfind.Options) bool {
	a.HeuristicFunc, b.HeuristicFunc = nil, nil
	return reflect.DeepEqual(a, b)
}

// Weight is the weight as it was set, whether or not the algorithm uses it.
func Weight(o pathfind.Options) float64 {
	if o.Weight == nil {
		return 1
	}
	return *o.Weight
}
