package graphfile_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"astarlab/internal/files/graphfile"
	"astarlab/internal/world/graph"
)

// largeForms are a beginning, an edge, and an end.
var largeForms = map[string][3]string{
	"own":    {"", "n%d -> n%d %d.5\n", ""},
	"typed":  {"", "n%d n%d %d.5\n", ""},
	"table":  {"from,to,cost\n", "%d,%d,%d.5\n", ""},
	"DOT":    {"digraph {\n", "n%d -> n%d [label=%d.5]\n", "}"},
	"Python": {"edges = [\n", "('n%d', 'n%d', %d.5),\n", "]"},
}

func large(form [3]string, nodes, edges int) string {
	text := []byte(form[0])
	for i := range edges {
		text = fmt.Appendf(text, form[1], i%nodes, (i+1+i/nodes)%nodes, i%90)
	}
	return string(text) + form[2]
}

func TestTooManyNodesAreRefused(t *testing.T) {
	got := plain(large(largeForms["own"], graph.MaxNodes+1, graph.MaxNodes), "")
	if want := "line 100000: the limit of a graph is 100,000 nodes"; got != want {
		t.Errorf("%.200s", got)
	}
}

func TestEdgesThatMultiplyAreRefused(t *testing.T) {
	var names string
	for i := range 3000 {
		names += fmt.Sprint(" n", i)
	}
	if got := plain("digraph { {"+names+"} -> {"+names+"} }", ""); !strings.Contains(got, "1,000,000 edges") {
		t.Errorf("%.200s", got)
	}
}

func TestADictPastTheLimitIsRefusedUnparsed(t *testing.T) {
	// A parser would stumble over the question mark.
	_, err := graphfile.Read(strings.NewReader("g = {1: [?"+strings.Repeat("2,", 2*graph.MaxEdges)+"]}"), graphfile.Hints{})
	if !errors.Is(err, graph.ErrTooManyEdges) {
		t.Error(err)
	}
}

func BenchmarkAtTheLimits(b *testing.B) {
	for name, form := range largeForms {
		b.Run(name, func(b *testing.B) {
			text := large(form, graph.MaxNodes, graph.MaxEdges)
			b.ReportAllocs()
			for b.Loop() {
				file, err := read(text, "")
				if err != nil || len(file.Scene.Graph.Arcs()) != graph.MaxEdges {
					b.Fatal(err)
				}
			}
		})
	}
}
