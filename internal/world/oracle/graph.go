package oracle

import (
	"math"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"

	"astarlab/internal/world/graph"
)

// Graph makes one from words such as "S=2" for an h, "S>A:1" for an edge one way and "A-G:2.5" for one both ways.
// The start is S, and the goal G.
func Graph(text string) *graph.Graph {
	l := graph.Listing{Start: "S", Goals: []string{"G"}}
	for word := range strings.FieldsSeq(text) {
		parts := strings.FieldsFunc(word, func(r rune) bool { return strings.ContainsRune("=>-:", r) })
		cost := must(graph.CostOf(must(strconv.ParseFloat(parts[len(parts)-1], 64))))
		if len(parts) == 2 {
			l.Nodes = append(l.Nodes, graph.Node{Name: parts[0], H: cost, HasH: true})
		} else {
			l.Edges = append(l.Edges, graph.Edge{From: parts[0], To: parts[1], Cost: cost, BothWays: strings.Contains(word, "-")})
		}
	}
	return must(graph.New(l))
}

func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}

// RandomGraph has 2 to 9 nodes named by a letter each, with loops, free edges, tenths and many ties. Its h is in turn
// consistent, admissible and anything. Now and then it has two goals, or no path. A seed always gives the same.
func RandomGraph(seed int) *graph.Graph {
	random := rand.New(rand.NewPCG(uint64(seed), 1))
	var names []string
	for _, letter := range random.Perm(26)[:2+random.IntN(8)] {
		names = append(names, string(rune('A'+letter)))
	}
	l := graph.Listing{Start: names[0], Goals: []string{names[len(names)-1], pick(random, names...)}[:pick(random, 1, 1, 1, 2)]}
	grain, lowest, spread := pick(random, graph.One, graph.One/10), pick(random, 0, 1, 1), pick(random, 1, 3, 9)
	for _, name := range names {
		l.Nodes = append(l.Nodes, graph.Node{Name: name, HasH: true})
	}
	for range random.IntN(3 * len(names)) {
		cost := grain * graph.Cost(lowest+random.IntN(spread))
		l.Edges = append(l.Edges, graph.Edge{From: pick(random, names...), To: pick(random, names...), Cost: cost, BothWays: random.IntN(3) == 0})
	}
	g := must(graph.New(l))
	l, most := g.Listing(), graph.Cost(random.IntN(12))
	for i, trueCost := range TrueCosts(g) {
		exact := graph.Cost(math.Round(min(trueCost, 99)*float64(graph.One))) / grain
		l.Nodes[i].H = grain * [...]graph.Cost{min(exact, most), graph.Cost(random.IntN(int(exact) + 1)), graph.Cost(random.IntN(12))}[seed%3]
	}
	return must(graph.New(l))
}

// TrueCosts is Bellman and Ford's: the cost from each node to its nearest goal, or +Inf.
func TrueCosts(g *graph.Graph) (costs []float64) {
	const far = math.MaxInt64 / 2
	exact := slices.Repeat([]graph.Cost{far}, len(g.Nodes()))
	for _, goal := range g.Goals() {
		exact[goal] = 0
	}
	for range g.Nodes() {
		for _, a := range g.Arcs() {
			exact[a.From] = min(exact[a.From], a.Cost+exact[a.To])
		}
	}
	for _, cost := range exact {
		costs = append(costs, map[bool]float64{true: math.Inf(1), false: cost.Float()}[cost == far])
	}
	return costs
}
