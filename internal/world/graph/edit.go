package graph

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"astarlab/internal/world"
)

// Each edit returns another graph, in which every node has a place: the one where it was drawn, so that nothing jumps.
// One that adds, renames or removes a node numbers the nodes anew.

// Blank has only a start and a goal, with room between them.
func Blank() *Graph {
	g, _ := New(Listing{ // it is well formed
		Nodes: []Node{{Name: "S", IsPlaced: true}, {Name: "G", At: Point{X: 600}, IsPlaced: true}},
		Start: "S", Goals: []string{"G"},
	})
	return g
}

// pinned returns a copy to edit, whose nodes are its own.
func (g *Graph) pinned() *Graph {
	other := *g
	other.nodes, other.known, other.places = slices.Clone(g.nodes), &known{}, &once[[]Point]{}
	for n, at := range g.Places() {
		other.nodes[n].At, other.nodes[n].IsPlaced = at, true
	}
	return &other
}

// Moved has a node in another place. It is searched as g is, and shares what is known of that.
func (g *Graph) Moved(n world.Node, to Point) *Graph {
	other := g.pinned()
	other.nodes[n].At, other.known = to, g.known
	return other
}

// SearchedAs reports whether two graphs are the same, or one is the other with nodes moved.
func (g *Graph) SearchedAs(other *Graph) bool {
	return g == other || g != nil && other != nil && g.known == other.known
}

// NumberedAs reports whether each number has the same name in two graphs.
func (g *Graph) NumberedAs(other *Graph) bool {
	return g == other || slices.EqualFunc(g.nodes, other.nodes, func(a, b Node) bool { return a.Name == b.Name })
}

// WithH has another h for a node.
func (g *Graph) WithH(n world.Node, h Cost) *Graph {
	other := g.pinned()
	other.nodes[n].H, other.nodes[n].HasH = h, true
	return other
}

// WithStart starts at another node.
func (g *Graph) WithStart(n world.Node) *Graph {
	other := g.pinned()
	other.start = n
	return other
}

// WithGoals has other goals, which differ from each other.
func (g *Graph) WithGoals(goals ...world.Node) *Graph {
	other := g.pinned()
	other.goals = goals
	return other
}

// FreeName is the first of A to Z, A2 to Z2 and so on that no node has.
func (g *Graph) FreeName() string {
	for i := 0; ; i++ {
		name := string(rune('A' + i%26))
		if i >= 26 {
			name += strconv.Itoa(i/26 + 1)
		}
		if g.Named(name) == world.Nowhere {
			return name
		}
	}
}

// WithNode has one more, with no edges.
func (g *Graph) WithNode(name string, at Point) (*Graph, error) {
	if len(g.nodes) == MaxNodes {
		return nil, ErrTooManyNodes
	}
	err := g.checkFree(name)
	if err != nil {
		return nil, err
	}
	other := g.pinned()
	other.nodes = append(other.nodes, Node{Name: name, At: at, IsPlaced: true})
	return other.renumber(), nil
}

// Renamed has another name for a node.
func (g *Graph) Renamed(n world.Node, name string) (*Graph, error) {
	err := g.checkFree(name)
	if err != nil {
		return nil, err
	}
	other := g.pinned()
	other.nodes[n].Name = name
	return other.renumber(), nil
}

func (g *Graph) checkFree(name string) error {
	if g.Named(name) != world.Nowhere {
		return fmt.Errorf("another node is called %q", name)
	}
	return CheckName(name)
}

// WithoutNode lacks a node and its edges, and so maybe its start or a goal.
func (g *Graph) WithoutNode(n world.Node) *Graph {
	other := g.pinned()
	other.nodes[n].Name = ""
	return other.renumber()
}

// renumber sorts the nodes of a copy by name, and drops those that have none.
func (g *Graph) renumber() *Graph {
	old, arcs, goals := g.nodes, g.arcs, g.goals
	var order []int
	for n := range old {
		if old[n].Name != "" {
			order = append(order, n)
		}
	}
	slices.SortFunc(order, func(a, b int) int { return strings.Compare(old[a].Name, old[b].Name) })
	numbers := slices.Repeat([]world.Node{world.Nowhere}, len(old))
	g.nodes, g.arcs, g.goals = nil, make([]Arc, 0, len(arcs)), nil
	for i, n := range order {
		g.nodes, numbers[n] = append(g.nodes, old[n]), world.Node(i)
	}
	for _, a := range arcs {
		if from, to := numbers[a.From], numbers[a.To]; from != world.Nowhere && to != world.Nowhere {
			g.arcs = append(g.arcs, Arc{from, to, a.Cost})
		}
	}
	for _, goal := range goals {
		if numbers[goal] != world.Nowhere {
			g.goals = append(g.goals, numbers[goal])
		}
	}
	if g.start != world.Nowhere {
		g.start = numbers[g.start]
	}
	g.indexArcs()
	return g
}

// Reverse is the arc back, at the same cost.
func (a Arc) Reverse() Arc { return Arc{a.To, a.From, a.Cost} }

// GoesBothWays reports whether the graph has the reverse of an arc that is no loop.
func (g *Graph) GoesBothWays(a Arc) bool {
	return a.From != a.To && slices.Contains(g.Out(a.To), a.Reverse())
}

// WithArcs has these too. One that is there already takes the new cost, and keeps its place in the order.
// A new one comes last or, if it makes an edge go both ways, after its reverse.
func (g *Graph) WithArcs(arcs ...Arc) (*Graph, error) {
	other := g.pinned()
	other.arcs = slices.Clone(g.arcs)
	for _, a := range arcs {
		if i := slices.IndexFunc(other.arcs, a.sameWay); i >= 0 {
			other.arcs[i] = a
		} else if i := slices.Index(other.arcs, a.Reverse()); i >= 0 {
			other.arcs = slices.Insert(other.arcs, i+1, a)
		} else {
			other.arcs = append(other.arcs, a)
		}
	}
	if other.edges() > MaxEdges {
		return nil, ErrTooManyEdges
	}
	other.indexArcs()
	return other, nil
}

// WithoutArcs lacks these, whatever they cost.
func (g *Graph) WithoutArcs(arcs ...Arc) *Graph {
	other := g.pinned()
	other.arcs = slices.DeleteFunc(slices.Clone(g.arcs), func(a Arc) bool { return slices.ContainsFunc(arcs, a.sameWay) })
	other.indexArcs()
	return other
}

func (a Arc) sameWay(b Arc) bool { return a.From == b.From && a.To == b.To }
