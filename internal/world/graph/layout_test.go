package graph_test

import (
	"fmt"
	"hash/fnv"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"astarlab/internal/world/graph"
	"astarlab/internal/world/mapgen"
	"astarlab/internal/world/oracle"
)

func relisted(tb testing.TB, g *graph.Graph, change func(l *graph.Listing)) *graph.Graph {
	tb.Helper()
	l := g.Listing()
	change(&l)
	g, err := graph.New(l)
	if err != nil {
		tb.Fatal(err)
	}
	return g
}

func withoutPlaces(l *graph.Listing) {
	for i := range l.Nodes {
		l.Nodes[i].IsPlaced = false
	}
}

// shaped has nodes from the start, 0, to the goal, and edges to each from those that before gives.
func shaped(nodes int, before func(n int) []int) *graph.Graph {
	l := graph.Listing{Start: "0", Goals: []string{fmt.Sprint(nodes - 1)}}
	for n := range nodes {
		l.Nodes = append(l.Nodes, graph.Node{Name: fmt.Sprint(n)})
		if n == 0 {
			continue
		}
		for _, from := range before(n) {
			l.Edges = append(l.Edges, graph.Edge{From: fmt.Sprint(from), To: fmt.Sprint(n)})
		}
	}
	g, _ := graph.New(l) // the names differ
	return g
}

func shapes(nodes int) map[string]*graph.Graph {
	random := rand.New(rand.NewPCG(uint64(nodes), 1))
	return map[string]*graph.Graph{
		"chain":  shaped(nodes, func(n int) []int { return []int{n - 1} }),
		"star":   shaped(nodes, func(int) []int { return []int{0} }),
		"binary": shaped(nodes, func(n int) []int { return []int{(n - 1) / 2} }),
		"tree":   shaped(nodes, func(n int) []int { return []int{random.IntN(n)} }),
		"dust":   shaped(nodes, func(int) []int { return nil }),
		"parts":  shaped(nodes, func(n int) []int { return []int{n - 1, n - 2}[:n%3] }),
	}
}

func checkDrawing(t *testing.T, name string, g *graph.Graph, crossings int, nodeGap, edgeGap float64) {
	t.Helper()
	d, at := oracle.Measure(g), g.Places()
	fills := d.Width >= 1.55*d.Height && (len(at) < 7 || d.Width <= 2.5*d.Height) && d.Width <= 160*math.Sqrt(float64(len(at)))
	if d.Crossings > crossings || !(d.NodeGap >= nodeGap) || !(d.EdgeGap >= edgeGap) || !fills {
		t.Errorf("%s of %d: %+v", name, len(at), d)
	}
	if len(g.Goals()) > 0 && g.Start() >= 0 && !slices.Contains(g.Goals(), g.Start()) && at[g.Start()].X+50 > at[g.Goals()[0]].X {
		t.Errorf("%s of %d: the start is at %v and the goal at %v", name, len(at), at[g.Start()], at[g.Goals()[0]])
	}
}

func TestTreesAndGraphsInPartsAreLaidOutWithoutACrossing(t *testing.T) {
	for _, nodes := range []int{1, 2, 3, 4, 5, 7, 10, 14, 19, 25} {
		for name, g := range shapes(nodes) {
			checkDrawing(t, name, g, 0, 70, 30)
		}
	}
}

func TestExamGraphsRunFromTheLeftEdgeToTheRightWithoutACrossing(t *testing.T) {
	var all []*graph.Graph
	for _, edges := range []string{
		"S>A S>B A>C B>C C>G",
		"S>A A>G S>G",
		"S>A S>B S>C A>G B>G C>G A>B B>C",
		"S>A S>B S>C A>F B>D B>E C>D C>G E>G F>G S>G",
		"S>A S>B S>C A>C B>C C>D D>E D>F D>H E>F H>F F>G",
	} {
		all = append(all, oracle.Graph(strings.ReplaceAll(edges+" ", " ", ":1 ")))
	}
	for nodes := mapgen.FewestNodes; nodes <= 25; nodes++ {
		g, _ := mapgen.Graph(nodes, uint64(nodes))
		all = append(all, relisted(t, g, withoutPlaces))
	}
	for i, g := range all {
		checkDrawing(t, fmt.Sprint("exam ", i), g, 0, 80, 45)
		if at, width := g.Places(), oracle.Measure(g).Width; at[g.Goals()[0]].X-at[g.Start()].X < 0.9*width {
			t.Errorf("exam %d: %v", i, at)
		}
	}
}

func TestAnySmallGraphHasItsNodesApartAndOffTheEdges(t *testing.T) {
	for seed := range 90 {
		g := relisted(t, oracle.RandomGraph(seed), func(l *graph.Listing) {
			l.Start, l.Goals = []string{l.Start, l.Start, ""}[seed%3], l.Goals[:min(len(l.Goals), seed%4)]
		})
		checkDrawing(t, fmt.Sprint("seed ", seed), g, 4, 70, 35)
	}
}

func TestACompleteGraphHasNoNodeOnAnEdge(t *testing.T) {
	for nodes := 4; nodes <= 32; nodes++ {
		g := shaped(nodes, func(n int) []int { return rand.New(rand.NewPCG(1, 1)).Perm(n) })
		checkDrawing(t, "complete", g, math.MaxInt, 50, 140/float64(nodes))
	}
}

func TestALargeGraphHasItsNodesApartAndItsEdgesShort(t *testing.T) {
	all := shapes(400)
	all["roads"] = relisted(t, oracle.Roads(400, 1), withoutPlaces)
	for name, g := range all {
		if d := oracle.Measure(g); d.NodeGap < 60 || name == "tree" && d.Crossings > 0 || name == "roads" && d.Crossings > 40 {
			t.Errorf("%s: %+v", name, d)
		}
	}
}

func TestPlacedNodesStayAndTheRestGoAmongThemInAnyUnit(t *testing.T) {
	for _, unit := range []float64{1e-6, 1, 1e9} {
		for _, c := range []struct{ nodes, every int }{{6, 2}, {9, 9}, {12, 6}, {20, 3}, {200, 2}} {
			whole, _ := mapgen.Graph(c.nodes, 1)
			g := relisted(t, whole, func(l *graph.Listing) {
				for i, n := range l.Nodes {
					l.Nodes[i].At, l.Nodes[i].IsPlaced = graph.Point{X: (n.At.X - 900) * unit, Y: n.At.Y * unit}, i%c.every == 0
				}
			})
			for i, n := range g.Nodes() {
				if n.IsPlaced && g.Places()[i] != n.At {
					t.Errorf("%+v: %s has moved", c, n.Name)
				}
			}
			d, unit := oracle.Measure(g), map[bool]float64{true: 1, false: unit}[c.nodes == c.every] // one place gives no scale
			if d.NodeGap < 20*unit || d.Width > 2*unit*oracle.Measure(whole).Width || c.nodes <= 25 && (d.Crossings > 0 || d.EdgeGap < 25*unit) {
				t.Errorf("%+v in units of %v: %+v", c, unit, d)
			}
		}
	}
}

func TestPlacesThatGiveNoScaleStillGiveNumbers(t *testing.T) {
	for _, far := range []float64{0, math.SmallestNonzeroFloat64, math.MaxFloat64} {
		g := relisted(t, shapes(6)["chain"], func(l *graph.Listing) {
			l.Nodes[0].At, l.Nodes[0].IsPlaced = graph.Point{X: -far}, true
			l.Nodes[3].At, l.Nodes[3].IsPlaced = graph.Point{X: far}, true
		})
		if slices.ContainsFunc(g.Places(), func(p graph.Point) bool { return math.IsInf(p.X, 0) || math.IsNaN(p.X+p.Y) }) {
			t.Errorf("%v: %v", far, g.Places())
		}
	}
}

// A worksheet and its key may be printed on different systems. Symmetric shapes are where floating point would tell.
func TestTheLayoutIsTheSameOnEverySystem(t *testing.T) {
	sum := fnv.New32a()
	for _, nodes := range []int{3, 8, 13, 150} {
		all := shapes(nodes)
		all["roads"] = relisted(t, oracle.Roads(nodes, 1), withoutPlaces)
		all["among"] = relisted(t, oracle.Roads(nodes, 1), func(l *graph.Listing) { l.Nodes[1].IsPlaced = false })
		for _, name := range []string{"chain", "star", "binary", "dust", "parts", "roads", "among"} {
			_, _ = fmt.Fprint(sum, all[name].Places())
		}
	}
	if got := sum.Sum32(); got != 0x1779043c {
		t.Errorf("the layout has changed: %#x", got)
	}
}

func BenchmarkLayout(b *testing.B) {
	for _, nodes := range []int{25, 120, graph.MaxNodes} {
		all := shapes(nodes)
		all["roads"] = relisted(b, oracle.Roads(nodes, 1), withoutPlaces)
		for _, name := range []string{"roads", "tree", "chain", "star", "dust"} {
			b.Run(fmt.Sprint(name, nodes), func(b *testing.B) {
				for b.Loop() {
					fresh, _ := all[name].WithEnds("", nil)
					fresh.Places()
				}
			})
		}
	}
}
