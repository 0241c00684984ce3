package graphfile_test

import (
	"bytes"
	"encoding/csv"
	"encoding/json"
	"flag"
	"fmt"
	"reflect"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"astarlab/internal/files/graphfile"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/scene"
)

func TestMain(m *testing.M) {
	_ = flag.Set("rapid.seed", "1") // the same cases in every run, unless the flag asks for others
	m.Run()
}

var awkwardNames = []string{
	"S", "G", "E", "X", "A", "a", "B'", "1", "2", "0", "10", "2.5", "-4", "1e3", "1e", "007", "3km", "km", "inf", "NaN", "Old Town", " padded ", "Room 1", "Room", "Cluj-Napoca",
	"start", "Start", "goal", "nodes", "node", "state", "h", "H", "at", "to", "from", "or", "and", "with", "cost", "weight", "heuristic", "heuristics", "edges", "none", "path", "map", "layers", "version", "graph",
	"digraph {", "edge", "subgraph", "dict", "return", "x", "_", "->", "--", "A -> B", "#", "# no remark", "//", `"`, `say "hi"`, `it's`, `\`, `a\`, `\"`, `\n`, `\N`, "a,b", "a;b", "a|b", "h(A)", "g = {'a': {'b': 1}}",
	"[1,2]", "(", "<b>", "=SUM(A1)", "Łódź", "北京", "😀", "e\u0301", "a\u00a0b", "a\u3000b", "a\u2028b", "\ufeff", "\ufffd", "“q”", "```", "%", "*/ graph {",
}

func anyGraph(t *rapid.T) *graph.Graph {
	name := rapid.OneOf(rapid.SampledFrom(awkwardNames), rapid.SampledFrom(awkwardNames[:11]), rapid.StringN(1, 4, -1)).Filter(func(name string) bool { return graph.CheckName(name) == nil })
	cost := rapid.OneOf(rapid.SampledFrom([]graph.Cost{0, graph.One, 2 * graph.One, graph.MaxCost, graph.MaxCost - 1}), rapid.Map(rapid.Int64Range(0, int64(graph.MaxCost)), func(n int64) graph.Cost { return graph.Cost(n) }))
	coordinate := rapid.OneOf(rapid.SampledFrom([]float64{0, 1, 2, 345}), rapid.Float64Range(-1e6, 1e6))
	var l graph.Listing
	names := rapid.SliceOfNDistinct(name, 0, 6, rapid.ID).Draw(t, "names")
	for _, name := range names {
		n := graph.Node{Name: name, HasH: rapid.Bool().Draw(t, "has h"), IsPlaced: rapid.Bool().Draw(t, "is placed")}
		if n.HasH {
			n.H = cost.Draw(t, "h")
		}
		if n.IsPlaced {
			n.At = graph.Point{X: coordinate.Draw(t, "x"), Y: coordinate.Draw(t, "y")}
		}
		l.Nodes = append(l.Nodes, n)
	}
	if len(names) > 0 {
		node := rapid.SampledFrom(names)
		for range rapid.IntRange(0, 8).Draw(t, "edges") {
			l.Edges = append(l.Edges, graph.Edge{From: node.Draw(t, "from"), To: node.Draw(t, "to"), Cost: cost.Draw(t, "cost"), BothWays: rapid.Bool().Draw(t, "both ways")})
		}
		l.Start, l.Goals = rapid.OneOf(node, rapid.Just("")).Draw(t, "start"), rapid.SliceOfN(node, 0, 3).Draw(t, "goals")
	}
	g, err := graph.New(l)
	if err != nil {
		t.Fatal(err)
	}
	return g
}

// readsBack also asks that the file could be saved over.
func readsBack(g *graph.Graph) error {
	for _, format := range []mapfile.Format{mapfile.GraphFormat, mapfile.DOTFormat, mapfile.SceneFormat} {
		data, err := mapfile.Target{Format: format}.Encode(scene.OfGraph(g))
		if err != nil {
			return err
		}
		file, err := read(string(data), "")
		target, isWhole := file.Target()
		if err != nil || file.Scene.Graph == nil || !reflect.DeepEqual(file.Scene.Graph.Listing(), g.Listing()) || !isWhole || target.Format != format {
			return fmt.Errorf("%s\ncomes back as %s, with the notes %q", data, plain(string(data), ""), file.Notes)
		}
	}
	return nil
}

func TestEachFormatReadsBackWhatItWrites(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		err := readsBack(anyGraph(t))
		if err != nil {
			t.Fatal(err)
		}
	})
}

func TestEachAwkwardNameReadsBack(t *testing.T) {
	for _, name := range awkwardNames {
		node := []graph.Node{{Name: name, HasH: true, IsPlaced: true}}
		for _, l := range []graph.Listing{
			{Nodes: node}, {Nodes: []graph.Node{{Name: name}}, Start: name, Goals: []string{name}},
			{Edges: []graph.Edge{{From: name, To: "Z", Cost: graph.One}, {From: "Z", To: name, BothWays: true}}},
			{Nodes: node, Edges: []graph.Edge{{From: "Y", To: "Z"}}, Goals: []string{"Y", name, "Z"}},
		} {
			g, err := graph.New(l)
			if err == nil {
				err = readsBack(g)
			}
			if err != nil {
				t.Error(err)
			}
		}
	}
}

// Here the standard library writes, so a fault that our writer and reader share cannot hide.
func TestReadsWhatOtherProgramsWrite(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g, costs := anyGraph(t), map[string]map[string]float64{}
		var rows bytes.Buffer
		w := csv.NewWriter(&rows)
		_ = w.Write([]string{"cost", "target", "source"})
		for _, a := range g.Arcs() {
			from, to := g.Name(a.From), g.Name(a.To)
			if strings.TrimSpace(from) != from || strings.TrimSpace(to) != to || strings.Contains(from+to, "\u00a0") {
				return // a table trims its cells
			}
			if costs[from] == nil {
				costs[from] = map[string]float64{}
			}
			costs[from][to] = a.Cost.Float()
			_ = w.Write([]string{a.Cost.String(), to, from})
		}
		w.Flush()
		object, _ := json.Marshal(costs)
		for _, text := range []string{rows.String(), string(object)}[:2*min(1, len(costs))] {
			file, err := read(text, graphfile.OneWay)
			if err != nil || file.Scene.Graph == nil || len(file.Scene.Graph.Arcs()) != len(g.Arcs()) {
				t.Fatalf("%s\nis read as %s", text, plain(text, graphfile.OneWay))
			}
			for back, i := file.Scene.Graph, 0; i < len(back.Arcs()); i++ {
				a := back.Arcs()[i]
				if cost, isArc := costs[back.Name(a.From)][back.Name(a.To)]; !isArc || cost != a.Cost.Float() {
					t.Fatalf("%s\nis read as %s", text, plain(text, graphfile.OneWay))
				}
			}
		}
	})
}

var seeds = []string{
	`class: "GraphSearchTest"` + "\ngraph: \"\"\"\nstart_state: S\ngoal_states: G A\nS 0:S->A A 1.0\nA Right G 2.5\n\"\"\"\nheuristic: \"\"\"\nS 3.0\nA 2\n\"\"\"\n",
	"# Exam\nstart: S\ngoal: G, \"a b\"\nS -> G 1\n\"a b\" -- G\nh(S) = 2\nat(S) = 1, 2", "Question 3\nS-A: 1, A → G (2)\nS: A(1), G(3)\n(A,G,2)\nheuristic\nS 1\nA: 2",
	"from;to;cost;;node;h\nS;A;1,5;;S;2\nA;G;2", ",S,A,h\nS,0,1,3\nA,,0,2", "S A 1\nA G 2\n  S A G\nh 1 2 3",
	"digraph { edge [cost=2]; S [h=1, pos=\"1,2\", start=true]; S -> {A B} -> G [dir=both] }",
	"import x\ng = dict(S={'A': 1}, A=[('G', 2)], G={'S'})\nh = {'S': -1}\nstart, goal = 'S', 'G'\npos = {'S': (1, 2)}", `{"edges": [{"from": "S", "to": "G"}], "nodes": [{"id": "S", "h": 1}], "start": "S"}`,
}

func FuzzRead(f *testing.F) {
	for _, text := range seeds {
		f.Add(text, true)
	}
	f.Fuzz(func(t *testing.T, text string, isForced bool) {
		reading, err := graphfile.Read(strings.NewReader(text), graphfile.Hints{Edges: map[bool]string{true: graphfile.BothWays}[isForced]})
		if err != nil {
			return
		}
		err = readsBack(reading.Graph)
		if err != nil {
			t.Fatal(err)
		}
	})
}

func FuzzReadH(f *testing.F) {
	for _, text := range append(seeds, "S,A\n1,2", "{'S': 1, 'A': 2}", "S 1 A 2") {
		f.Add(text)
	}
	g, _ := graph.New(graph.Listing{Edges: []graph.Edge{{From: "S", To: "A"}}})
	f.Fuzz(func(t *testing.T, text string) {
		table, err := graphfile.ReadH(strings.NewReader(text), "h")
		if err != nil {
			return
		}
		if with, _, err := table.Apply(g); err == nil && len(with.Arcs()) != 1 {
			t.Error("a table of h has changed the edges")
		}
	})
}
