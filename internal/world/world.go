// Package world is what is searched, as the rest of the program knows it: nodes, edges, h and a node's name.
// Only a world's board, its editor and its files know more.
package world

import (
	"math"

	"astarlab/internal/host"
	"astarlab/pathfind"
)

// Node is a number from 0 to a world's Nodes. Cells are numbered in reading order, and the nodes of a graph by name.
type Node int32

// Nowhere stands for no node.
const Nowhere Node = -1

// World is a place to search, with its start, its goal and the settings of the search.
type World interface {
	Nodes() int
	// Ends are the start and the first of the Goals, or Nowhere.
	Ends() (start, goal Node)
	Goals() []Node
	// Cost is what the length of an edge into a node is multiplied by. It is +Inf where the unit cannot be.
	Cost(Node) float64
	// ObstacleAt says why the unit cannot be on a node, if it cannot.
	ObstacleAt(Node) Obstacle

	// SearchOptions are as they were set. WithOptions is the same place under others.
	SearchOptions() pathfind.Options
	WithOptions(pathfind.Options) World
	// Check says why the options are refused here, if they are.
	Check() error
	// Bound is the most that the path can cost, in times the cheapest, if the options promise that here.
	Bound() (times float64, promised bool)
	// JudgeH judges the h that the options name, whether or not their algorithm uses it. It takes a goal, and fails if h
	// is no cost somewhere. On a large map the first call is slow, and so may Bound and Admissibility be until it has ended.
	JudgeH(Progress) (*HVerdict, error)
	// Snapshot is the world as it is now, for another goroutine. What either finds out of h, both know.
	Snapshot() World
	// Prepare does the work that is done once a map, which Begin otherwise does unheard.
	Prepare(Progress) error
	// Landmarks are the nodes whose true costs h goes by, if it goes by any.
	Landmarks() []Node
	// Begin starts a search, in the memory of an earlier one if that is not nil. The observer may be nil too.
	Begin(earlier Search, observer func(Event)) (Search, error)
	// BeginTo is Begin with one other goal, and no observer.
	BeginTo(goal Node) (Search, error)
	// CostsTo returns the cost of a cheapest path from each node to a goal, or +Inf where there is none.
	CostsTo(goal Node, progress Progress) ([]float64, error)

	Wording
}

// Wording is what only a world can put into words.
type Wording interface {
	// Nouns are what it and one of its nodes are called, such as "grid" and "cell".
	Nouns() (world, node string)
	// HasWalls reports whether an obstacle is something to speak of.
	HasWalls() bool
	NodeName(Node) string
	// NodeNamed reads a name as a person types it. A name of no node gives Nowhere.
	NodeNamed(name string) (Node, error)
	// WorkH is the sum that gives h from one node to another, such as "|1−3| + |2−0|". It is empty if there is none.
	WorkH(from, to Node) string
	// WhyH is a sentence on the numbers in that sum, where the map does not show them. Else it is empty.
	WhyH(from, to Node) string
	// WhyCost is a sentence on what the unit meets on a node, where the node alone does not show its Cost. Else it is empty.
	WhyCost(Node) string
	Conventions() Conventions
	// Admissibility says whether h can overestimate, and why.
	Admissibility() string
	// Figures are numbers of its own, and of a path in it, that a lesson can quote by name.
	Figures(path []Node) map[string]string
}

// Conventions are what a person needs to know of a world in order to search it by hand.
type Conventions struct {
	Names, Costs string // sentences
	H            string // a sentence
	Order        string // of the neighbours, to follow "in the order": "down, up, right, left"
}

// Search is one run in a world. It is for one goroutine at a time.
type Search interface {
	// Run goes on for at most so many expansions, and reports whether the search has ended.
	Run(expansions int) (done bool)
	Result() (Result, error)
	// Peek returns the entry that is to be expanded next, if there is one.
	Peek() (Entry, bool)
	// Open returns the entry of a node that could be expanded next, if the node is open. Expand takes it out of turn.
	Open(Node) (Entry, bool)
	Expand(Entry) error
	// Score fills in the H and F of an entry, which need not have been reached.
	Score(Entry) Entry
	// Edges returns what expanding an entry tries, in order.
	Edges(Entry) []Edge
	// PathCost returns what walking a path costs, unless it has a node or a move that is not allowed.
	PathCost(path []Node) (cost float64, isLegal bool)
}

// Entry is a node as it was put in the open set. See pathfind.Node for its fields.
type Entry struct {
	Node, Parent Node
	Heading      pathfind.Direction
	Backward     bool
	ID, ParentID int
	Moves        int
	G, H, F      float64
}

// Compare orders two open entries as resolved options have them come out: it is negative if a comes before b.
func Compare(o *pathfind.Options, a, b Entry) int {
	inRow := func(e Entry) pathfind.Node {
		return pathfind.Node{Cell: pathfind.Point{X: int(e.Node)}, ID: e.ID, ParentID: e.ParentID, H: e.H, F: e.F}
	}
	return o.Compare(inRow(a), inRow(b))
}

// Event is one thing that a search did. RunnerUp is the ID of the entry that was next in line to be expanded, or -1.
type Event struct {
	Kind     pathfind.EventKind
	Entry    Entry
	RunnerUp int
}

// Edge is a way on from a node.
type Edge struct {
	To        Entry // as it would be pushed. Behind an obstacle only its Node is known
	Obstacle  Obstacle
	Direction pathfind.Direction // NoDirection in a world that has none
	// MayBeCutShort marks a jump that may have landed only because it looks no further.
	MayBeCutShort bool
	// Then is the straight direction in which a pruned jump goes on from its Bend, if it IsBent.
	IsBent bool
	Bend   Node
	Then   pathfind.Direction
}

// Obstacle is what keeps a search from following an edge.
type Obstacle uint8

// The obstacles.
const (
	NoObstacle Obstacle = iota
	Wall
	Corner
	OwnWall // terrain that is a wall to this unit
	NoRoom  // a wide unit would cover a wall, or leave the map
)

// Predicate is what a sentence says of a node that has the obstacle on it.
func (o Obstacle) Predicate() string {
	return [...]string{Wall: "is a wall", OwnWall: "is a wall to this unit", NoRoom: "has no room for the unit"}[o]
}

// Result is what a search found. See pathfind.Result for its fields.
type Result struct {
	Outcome               pathfind.Outcome
	Path, Waypoints       []Node
	Cost                  float64
	Expanded, LargestOpen int
	Limits                []float64
}

// Found reports whether Path leads to the goal.
func (r Result) Found() bool { return r.Outcome == pathfind.Found }

// Finish runs a search to its end.
func Finish(s Search) (Result, error) {
	for !s.Run(1 << 12) {
		host.Yield()
	}
	return s.Result()
}

// IsBlocked reports whether the unit cannot be on a node.
func IsBlocked(w World, n Node) bool { return math.IsInf(w.Cost(n), 1) }

// Reference is the world under Dijkstra's search, whose path any other is measured against.
func Reference(w World) World { return w.WithOptions(w.SearchOptions().Exhaustive()) }
