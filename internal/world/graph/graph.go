// Package graph is the second world: named nodes, edges with costs, a table of h, a start and goals.
package graph

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"astarlab/internal/host"
	"astarlab/internal/world"
	"astarlab/internal/world/words"
)

// The limits of a graph. An edge that goes both ways counts once.
const (
	MaxNodes      = 100_000
	MaxEdges      = 1_000_000
	MaxNameLength = 200 // characters
)

// Listing is a graph as a file lists it. A node that an edge names need not be in Nodes.
type Listing struct {
	Nodes []Node
	Edges []Edge
	Start string // empty if there is none
	Goals []string
}

// Node is all that is known of a node. Without an h it has 0, and without a place it is laid out.
type Node struct {
	Name           string
	H              Cost
	At             Point
	HasH, IsPlaced bool
}

// Point is where a node is drawn, in any unit. Y grows downwards.
type Point struct{ X, Y float64 }

// Edge joins two nodes by their names.
type Edge struct {
	From, To string
	Cost     Cost
	BothWays bool
}

// Arc is one direction of an edge.
type Arc struct {
	From, To world.Node
	Cost     Cost
}

// Graph never changes, so copies of a scene, jobs and the history share it. An edit makes another.
// Its nodes are numbered in the order of their names. What its methods return is for reading only.
type Graph struct {
	nodes   []Node
	arcs    []Arc // as listed
	out, in adjacency
	start   world.Node
	goals   []world.Node
	known   *known
	places  *once[[]Point]
}

// adjacency holds the arcs of node n at arcs[first[n]:first[n+1]].
type adjacency struct {
	first []int32
	arcs  []Arc
}

// New checks a listing. Of two edges from one node to another it keeps the lower cost, in the place of the first.
func New(l Listing) (*Graph, error) {
	g := &Graph{known: &known{}}
	if len(l.Edges) > MaxEdges {
		return nil, ErrTooManyEdges
	}
	numbers, err := g.addNodes(l)
	if err != nil {
		return nil, err
	}
	g.addArcs(l.Edges, numbers)
	g.indexArcs()
	return g.WithEnds(l.Start, l.Goals)
}

// The errors of the limits.
var (
	ErrTooManyNodes = errors.New("the limit of a graph is " + words.Count(MaxNodes, "node"))
	ErrTooManyEdges = errors.New("the limit of a graph is " + words.Count(MaxEdges, "edge"))
)

// CheckName refuses what cannot be the name of a node.
func CheckName(name string) error {
	switch {
	case strings.TrimSpace(name) == "":
		return errors.New("a node needs a name")
	case utf8.RuneCountInString(name) > MaxNameLength:
		return fmt.Errorf("the name %.20q… is past the limit of %d characters", name, MaxNameLength)
	case !utf8.ValidString(name) || strings.ContainsFunc(name, unicode.IsControl):
		return fmt.Errorf("the name %q holds a line break, a tab or bytes that are no text", name)
	}
	return nil
}

func (g *Graph) addNodes(l Listing) (map[string]world.Node, error) {
	numbers := make(map[string]world.Node, len(l.Nodes))
	for _, n := range l.Nodes {
		if _, isTaken := numbers[n.Name]; isTaken {
			return nil, fmt.Errorf("two nodes are called %q", n.Name)
		}
		numbers[n.Name] = 0
	}
	for _, e := range l.Edges {
		numbers[e.From], numbers[e.To] = 0, 0
	}
	if len(numbers) > MaxNodes {
		return nil, ErrTooManyNodes
	}
	for i, name := range slices.Sorted(maps.Keys(numbers)) {
		host.YieldAt(i)
		if err := CheckName(name); err != nil {
			return nil, err
		}
		numbers[name], g.nodes = world.Node(i), append(g.nodes, Node{Name: name})
	}
	for _, n := range l.Nodes {
		g.nodes[numbers[n.Name]] = n
	}
	return numbers, nil
}

func (g *Graph) addArcs(edges []Edge, numbers map[string]world.Node) {
	places := make(map[[2]world.Node]int32, len(edges))
	add := func(from, to world.Node, cost Cost) {
		if i, isListed := places[[2]world.Node{from, to}]; isListed {
			g.arcs[i].Cost = min(g.arcs[i].Cost, cost)
			return
		}
		places[[2]world.Node{from, to}], g.arcs = int32(len(g.arcs)), append(g.arcs, Arc{from, to, cost})
	}
	for i, e := range edges {
		host.YieldAt(i)
		from, to := numbers[e.From], numbers[e.To]
		add(from, to, e.Cost)
		if e.BothWays {
			add(to, from, e.Cost)
		}
	}
}

func (g *Graph) indexArcs() {
	g.out = g.adjacencyBy(func(a Arc) world.Node { return a.From })
	g.in = g.adjacencyBy(func(a Arc) world.Node { return a.To })
}

func (g *Graph) adjacencyBy(end func(Arc) world.Node) adjacency {
	a := adjacency{make([]int32, len(g.nodes)+1), make([]Arc, len(g.arcs))}
	for _, arc := range g.arcs {
		a.first[end(arc)+1]++
	}
	for n := range g.nodes {
		a.first[n+1] += a.first[n]
	}
	next := slices.Clone(a.first)
	for _, arc := range g.arcs {
		a.arcs[next[end(arc)]] = arc
		next[end(arc)]++
	}
	return a
}

// Listing returns a copy that New makes the same graph of.
func (g *Graph) Listing() Listing {
	l := Listing{Nodes: slices.Clone(g.nodes), Start: g.Name(g.start), Goals: g.Names(g.goals)}
	for i := 0; i < len(g.arcs); i += g.arcsOfEdge(i) {
		a := g.arcs[i]
		l.Edges = append(l.Edges, Edge{g.Name(a.From), g.Name(a.To), a.Cost, g.arcsOfEdge(i) == 2})
	}
	return l
}

// arcsOfEdge is 2 where the next arc is the reverse of this one, since the two are listed as one edge.
func (g *Graph) arcsOfEdge(i int) int {
	if a := g.arcs[i]; i+1 < len(g.arcs) && g.arcs[i+1] == a.Reverse() {
		return 2
	}
	return 1
}

// Nodes returns all of them, by number.
func (g *Graph) Nodes() []Node { return g.nodes }

// Arcs returns all of them, as listed.
func (g *Graph) Arcs() []Arc { return g.arcs }

// Out returns the arcs from a node, as listed.
func (g *Graph) Out(n world.Node) []Arc { return g.out.arcs[g.out.first[n]:g.out.first[n+1]] }

// In returns the arcs to a node, as listed.
func (g *Graph) In(n world.Node) []Arc { return g.in.arcs[g.in.first[n]:g.in.first[n+1]] }

// Cost returns that of the arc from one node to another, if there is one.
func (g *Graph) Cost(from, to world.Node) (c Cost, isArc bool) {
	if from != world.Nowhere {
		for _, a := range g.Out(from) {
			if a.To == to {
				return a.Cost, true
			}
		}
	}
	return 0, false
}
