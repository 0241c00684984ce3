package mapgen

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"astarlab/internal/world/graph"
	"astarlab/internal/world/words"
)

// GraphKind is the name of Graph, where it is offered beside the Kinds of grid.
const GraphKind = "graph"

// The sizes of a generated graph, in nodes.
const (
	FewestNodes  = 4
	DefaultNodes = 9
)

// Graph makes an exercise as an exam would set it: a planar graph from S on the left to G on the right, with small whole costs
// and a consistent h. However ties are broken, A* expands a node that is not on its path and, from 7 nodes up, leaves one out.
func Graph(nodes int, seed uint64) (*graph.Graph, error) {
	if nodes < FewestNodes || nodes > graph.MaxNodes {
		return nil, fmt.Errorf("a generated graph has %d to %s, not %d", FewestNodes, words.Count(graph.MaxNodes, "node"), nodes)
	}
	for random := seeded(seed); ; {
		places, sides := triangulate(columnsOf(nodes, random), random)
		g, err := price(places, thin(sides, nodes, random), random)
		if err != nil || needsSearch(g) {
			return g, err
		}
	}
}

// side joins two nodes, which are numbered down each column in turn.
type side struct{ a, b int }

// columnsOf shares the nodes out among columns. The first and the last have one each, and no other two differ by more than one.
func columnsOf(nodes int, random *rand.Rand) []int {
	inner := int(math.Sqrt(float64(3*(nodes-2)/2 - 1)))
	columns := slices.Repeat([]int{(nodes - 2) / inner}, inner)
	for _, i := range random.Perm(inner)[:(nodes-2)%inner] {
		columns[i]++
	}
	return slices.Concat([]int{1}, columns, []int{1})
}

const spacing = 100

// triangulate places the nodes, and joins each column to itself and to the next by sides that do not cross.
func triangulate(columns []int, random *rand.Rand) (places []image.Point, sides []side) {
	jitter, tallest := func() int { return random.IntN(spacing / 4) }, slices.Max(columns)
	for x, height := range columns {
		first := len(places)
		for y := range height {
			places = append(places, image.Pt(x*spacing*11/10+jitter(), (2*y+tallest-height)*spacing/2+jitter()))
			if y > 0 {
				sides = append(sides, side{first + y - 1, first + y})
			}
		}
		if x == 0 {
			continue
		}
		for a, b := first-columns[x-1], first; b < len(places); {
			if length(places[a], places[b]) < 2*spacing { // a longer one would graze a node
				sides = append(sides, side{a, b})
			}
			if a+1 < first && (b+1 == len(places) || length(places[a+1], places[b]) < length(places[a], places[b+1])) {
				a++
			} else {
				b++
			}
		}
	}
	return places, sides
}

func length(a, b image.Point) int {
	d := a.Sub(b)
	return int(math.Sqrt(float64(d.X*d.X + d.Y*d.Y))) // a square root is rounded alike everywhere
}

// thin drops some sides, but none of a random spanning tree, and none that would leave a node with only one.
func thin(sides []side, nodes int, random *rand.Rand) (kept []side) {
	degrees, parts := make([]int, nodes), make([]int, nodes)
	for _, s := range sides {
		degrees[s.a]++
		degrees[s.b]++
		parts[s.a], parts[s.b] = s.a, s.b
	}
	partOf := func(n int) int {
		for ; parts[n] != n; n = parts[n] {
			parts[n] = parts[parts[n]]
		}
		return n
	}
	for _, i := range random.Perm(len(sides)) {
		s := sides[i]
		if partOf(s.a) == partOf(s.b) && min(degrees[s.a], degrees[s.b]) > 2 && random.IntN(2) == 0 {
			degrees[s.a]--
			degrees[s.b]--
			continue
		}
		parts[partOf(s.a)], kept = partOf(s.b), append(kept, s)
	}
	slices.SortFunc(kept, func(s, t side) int { return cmp.Or(s.a-t.a, s.b-t.b) })
	return kept
}

// price gives the sides their costs. H is the true cost where each side is guessed a little too cheap, and so is consistent.
func price(places []image.Point, sides []side, random *rand.Rand) (*graph.Graph, error) {
	names := namesOf(len(places))
	l := graph.Listing{Start: "S", Goals: []string{"G"}}
	for i, p := range places {
		l.Nodes = append(l.Nodes, graph.Node{Name: names[i], At: graph.Point{X: float64(p.X), Y: float64(p.Y)}, HasH: true, IsPlaced: true})
	}
	guessed := l
	for _, s := range sides {
		cost := max(1, length(places[s.a], places[s.b])*3/spacing-1+random.IntN(5))
		edge := graph.Edge{From: names[s.a], To: names[s.b], Cost: graph.Cost(cost) * graph.One, BothWays: true}
		l.Edges = append(l.Edges, edge)
		edge.Cost = graph.Cost(max(1, cost-random.IntN(4))) * graph.One
		guessed.Edges = append(guessed.Edges, edge)
	}
	guess, err := graph.New(guessed)
	if err != nil {
		return nil, err
	}
	for i, name := range names {
		l.Nodes[i].H = graph.Cost(guess.TrueCosts()[guess.Named(name)]) * graph.One
	}
	return graph.New(l)
}

// namesOf is S, then A, B … Z, AA, AB … without those two, then G.
func namesOf(nodes int) []string {
	names := []string{"S"}
	for i := 1; len(names) < nodes-1; i++ {
		name := ""
		for n := i; n > 0; n = (n - 1) / 26 {
			name = string(rune('A'+(n-1)%26)) + name
		}
		if name != "S" && name != "G" {
			names = append(names, name)
		}
	}
	return append(names, "G")
}

// needsSearch goes by f = g + h: with a consistent h, A* expands each node whose f is below the cheapest cost, and none above it.
func needsSearch(g *graph.Graph) bool {
	fromStart, _ := graph.World{Graph: g}.CostsTo(g.Start(), nil) // each edge goes both ways
	cheapest, isMisled, leavesOut := g.TrueCosts()[g.Start()], false, len(g.Nodes()) < 7
	for n, node := range g.Nodes() {
		f := fromStart[n] + node.H.Float()
		isMisled = isMisled || f < cheapest && fromStart[n]+g.TrueCosts()[n] > cheapest
		leavesOut = leavesOut || f > cheapest
	}
	return isMisled && leavesOut
}
