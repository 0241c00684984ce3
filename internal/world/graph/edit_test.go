package graph_test

import (
	"cmp"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"astarlab/internal/world"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/oracle"
)

// byNames is a graph as plain facts, in which no node has a number.
type byNames struct {
	nodes map[string]graph.Node
	costs map[[2]string]graph.Cost
	start string
	goals []string
}

func namesOf(g *graph.Graph) byNames {
	b := byNames{map[string]graph.Node{}, map[[2]string]graph.Cost{}, g.Name(g.Start()), append([]string{}, g.Names(g.Goals())...)}
	for i, n := range g.Nodes() {
		b.nodes[n.Name] = graph.Node{H: n.H, At: g.Places()[i]}
		for _, a := range g.Out(world.Node(i)) {
			b.costs[[2]string{n.Name, g.Name(a.To)}] = a.Cost
		}
	}
	return b
}

// rename with no new name removes the node.
func (b *byNames) rename(old, name string) {
	swap := func(s string) string { return cmp.Or(map[bool]string{false: s}[s == old], name) }
	b.nodes[name] = b.nodes[old]
	delete(b.nodes, old)
	delete(b.nodes, "")
	costs := map[[2]string]graph.Cost{}
	for ends, cost := range b.costs {
		if swap(ends[0]) != "" && swap(ends[1]) != "" {
			costs[[2]string{swap(ends[0]), swap(ends[1])}] = cost
		}
	}
	if b.start == old {
		b.start = name
	}
	for i := range b.goals {
		b.goals[i] = swap(b.goals[i])
	}
	b.costs, b.goals = costs, slices.DeleteFunc(b.goals, func(goal string) bool { return goal == "" })
}

func TestAnEditChangesOneThingAndLeavesTheOldGraphAlone(t *testing.T) {
	for seed := range 100 {
		g, random := oracle.RandomGraph(seed), rand.New(rand.NewPCG(uint64(seed), 2))
		for step := 0; step < 20 && len(g.Nodes()) > 0; step++ {
			old, before, want := g, g.Listing(), namesOf(g)
			n, other := world.Node(random.IntN(len(g.Nodes()))), world.Node(random.IntN(len(g.Nodes())))
			name, free, cost, at := g.Name(n), g.FreeName(), graph.Cost(random.IntN(3))*graph.One, graph.Point{X: random.Float64(), Y: 7}
			var err error
			switch random.IntN(9) {
			case 0:
				g, want.nodes[name] = g.Moved(n, at), graph.Node{H: want.nodes[name].H, At: at}
			case 1:
				g, want.nodes[name] = g.WithH(n, cost), graph.Node{H: cost, At: want.nodes[name].At}
			case 2:
				g, want.start = g.WithStart(n), name
			case 3:
				g, want.goals = g.WithGoals(n), []string{name}
			case 4:
				g, err = g.WithNode(free, at)
				want.nodes[free] = graph.Node{At: at}
			case 5:
				g, err = g.Renamed(n, free)
				want.rename(name, free)
			case 6:
				g = g.WithoutNode(n)
				want.rename(name, "")
			case 7:
				g, err = g.WithArcs(graph.Arc{From: n, To: other, Cost: cost})
				want.costs[[2]string{name, old.Name(other)}] = cost
			case 8:
				g = g.WithoutArcs(graph.Arc{From: n, To: other})
				delete(want.costs, [2]string{name, old.Name(other)})
			}
			if err != nil || !reflect.DeepEqual(namesOf(g), want) || !reflect.DeepEqual(old.Listing(), before) {
				t.Fatalf("seed %d, step %d: %v\n got %v\nwant %v", seed, step, err, namesOf(g), want)
			}
			again, err := graph.New(g.Listing())
			if err != nil || !reflect.DeepEqual(again.Listing(), g.Listing()) || !slices.Equal(g.TrueCosts(), oracle.TrueCosts(g)) {
				t.Fatalf("seed %d, step %d: %v is not what its listing gives, or has old costs: %v", seed, step, g.Listing(), err)
			}
		}
	}
}

func TestAnEditedEdgeKeepsItsPlaceInTheOrder(t *testing.T) {
	g := oracle.Graph("S>A:1 S>G:2")
	a := graph.Arc{From: g.Named("S"), To: g.Named("A"), Cost: 5 * graph.One}
	g, _ = g.WithArcs(a, a.Reverse())
	want := []graph.Edge{{From: "S", To: "A", Cost: 5 * graph.One, BothWays: true}, {From: "S", To: "G", Cost: 2 * graph.One}}
	if got := g.Listing().Edges; !slices.Equal(got, want) {
		t.Error(got)
	}
}

func TestANameIsNeitherTakenNorEmpty(t *testing.T) {
	for _, name := range []string{"G", "", " ", "a\tb"} {
		_, added := graph.Blank().WithNode(name, graph.Point{})
		_, renamed := graph.Blank().Renamed(graph.Blank().Start(), name)
		if added == nil || renamed == nil {
			t.Errorf("%q: %v, %v", name, added, renamed)
		}
	}
}
