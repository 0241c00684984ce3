package draw

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/mapgen"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// boardAreas are the board's in windows of 1280×800 and 1024×640.
var boardAreas = []Rect{{14, 104, 880, 530}, {14, 104, 660, 370}}

func viewOf(g *graph.Graph, area Rect) (*Canvas, View) {
	c := &Canvas{}
	c.Begin(1280, 800, 1, &Dark)
	return c, new(Camera).View(c, area, scene.OfGraph(g))
}

// exercises are of the sizes that courses use: with their own places and laid out, with short names and long, and with arrows.
func exercises(t *testing.T) map[string]*graph.Graph {
	all := map[string]*graph.Graph{}
	for nodes := 5; nodes <= 25; nodes++ {
		g, err := mapgen.Graph(nodes, uint64(nodes))
		if err != nil {
			t.Fatal(err)
		}
		all[fmt.Sprint(nodes, " placed")] = g
		random := rand.New(rand.NewPCG(uint64(nodes), 0))
		for _, kind := range []string{"laid out", "towns", "arrows"} {
			rename := func(name string) string { return name + map[string]string{"towns": "ington"}[kind] }
			l := graph.Listing{Start: rename("S"), Goals: []string{rename("G")}}
			for _, n := range g.Nodes() {
				l.Nodes = append(l.Nodes, graph.Node{Name: rename(n.Name), H: n.H, HasH: true})
			}
			for _, e := range g.Listing().Edges {
				e.From, e.To, e.BothWays = rename(e.From), rename(e.To), kind != "arrows" || random.IntN(4) == 0
				l.Edges = append(l.Edges, e)
			}
			if all[fmt.Sprint(nodes, " ", kind)], err = graph.New(l); err != nil {
				t.Fatal(err)
			}
		}
	}
	return all
}

func TestEachLabelOfACoursesGraphIsInViewAndOnNoOther(t *testing.T) {
	for name, g := range exercises(t) {
		for _, area := range boardAreas {
			c, v := viewOf(g, area)
			var boxes []Rect
			for n := range world.Node(len(g.Nodes())) {
				boxes = append(boxes, v.NodeRect(n))
				if v.Diagram.NameSize(c, n) == 0 {
					boxes = append(boxes, v.Diagram.Names[n].Box)
				}
			}
			for _, a := range g.Arcs() {
				if l := v.Diagram.linkBetween(a.From, a.To); l.From == a.From {
					boxes = append(boxes, l.Label.Box)
				}
			}
			for i, a := range boxes {
				if a.Empty() || a.KeptIn(area) != a || slices.ContainsFunc(boxes[:i], func(b Rect) bool { return !a.Intersect(b).Empty() }) {
					t.Errorf("%s in %v: box %d is %v", name, area, i, a)
				}
			}
			if !v.ShowsScores() {
				t.Errorf("%s in %v: a tile of %.0f has no room for g and h", name, area, v.CellSize)
			}
		}
	}
}

func TestEachPartOfAGraphIsFoundWhereItIsDrawn(t *testing.T) {
	for name, g := range exercises(t) {
		_, v := viewOf(g, boardAreas[0])
		var parts []Part
		for n := range world.Node(len(g.Nodes())) {
			parts = append(parts, Part{Kind: NamePart, Node: n}, Part{Kind: HPart, Node: n})
		}
		for _, l := range v.Diagram.Links {
			parts = append(parts, Part{CostPart, l.From, l.To, l.BothWays})
		}
		for _, want := range parts {
			if got := v.PartAt(v.PartRect(want).Centre()); got != want {
				t.Errorf("%s: at %+v lies %+v", name, want, got)
			}
		}
	}
}

func TestTheFaultsOfHAreWrittenOnTheBoard(t *testing.T) {
	for sketch, want := range map[string]string{
		"S=2 A=1 G=0 S>A:1 A>G:3":             "",
		"S=4 A=6 G=0 S>A:2 A>G:3":             "h(A) = 6 > true cost 3, A→G: 6 − 0 > 3",
		"S=2 A=4 C=1 G=0 S>A:1 C-A:1 C>G:3.5": "A→C: 4 − 1 > 1",
	} {
		c, v := viewOf(oracle.Graph(sketch), boardAreas[1])
		var got []string
		for _, l := range v.Diagram.inequalities(c) {
			got = append(got, l.Text)
		}
		if strings.Join(got, ", ") != want {
			t.Errorf("%s: %q, want %q", sketch, got, want)
		}
	}
}

func TestAHugeGraphTakesFewShapesAtAnyZoom(t *testing.T) {
	s := scene.OfGraph(oracle.Roads(20_000, 1))
	run, err := timeline.Record(s.World())
	if err != nil {
		t.Fatal(err)
	}
	var camera Camera
	var board Board
	c, v := viewOf(s.Graph, boardAreas[0])
	for range 12 {
		c.Begin(1280, 800, 1, &Dark)
		v = camera.View(c, boardAreas[0], s)
		board.Draw(c, v, BoardState{Scene: s, Run: run, Step: timeline.WholeStep(run, run.Last())})
		if len(c.Shapes) == 0 || len(c.Shapes) > 30_000 {
			t.Errorf("%d shapes at a tile of %.1f", len(c.Shapes), v.CellSize)
		}
		camera.Zoom(v, v.Area.Centre(), 1.6)
	}
	if !v.ShowsScores() {
		t.Errorf("close up, a tile is %.1f", v.CellSize)
	}
}

func TestAWitnessLeavesTheStartInSight(t *testing.T) {
	grid, err := pathfind.NewGrid(20, 12)
	if err != nil {
		t.Fatal(err)
	}
	v, s := WholeView(Vec{}, 28, grid, 1), scene.Of(grid)
	start := s.Node(pathfind.Point{X: 1, Y: 1})
	for n := range world.Node(20 * 12) {
		box := beside(v, v.NodeRect(n), Vec{130, 18}, []world.Node{start})
		if box.overlaps(v.NodeRect(start)) || box.overlaps(v.NodeRect(n)) || box.KeptIn(v.Area) != box {
			t.Errorf("the label of %v is at %v", s.Cell(n), box)
		}
	}
}
