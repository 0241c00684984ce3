package graphfile_test

import (
	"strings"
	"testing"
)

func TestATitleThatIsSpeltAsAnEdgeIsLeftOut(t *testing.T) {
	checkAll(t, edges, "Tutorial Sheet 3\nS A 1\nS G 9\nA G 2.5", "S A 1\nS G 9\nA G 2.5\nTotal marks 10")
	checkAll(t, "S -> A 1/S -> G 1/A -> G 1", "Q1: Search\nS: A, G\nA: G", "Name: Alice\nS: A, G\nA: G")
	checkAll(t, edges+table, "Von;Nach;Kosten\nS;A;1\nS;G;9\nA;G;2,5\n;;\nKnoten;Heuristik;\nS;3;\nA;2;\nG;0;")
}

func TestWhatOnlyResemblesADoubtIsRead(t *testing.T) {
	checkAll(t, "S -> Exit 9/S -> A 1/A -> B 1", "S: Exit(9), A(1)\nA: B(1)")
	checkAll(t, edges+"/X -> Y 4", "S A 1\nS G 9\nA G 2.5\nX Y 4")
	checkAll(t, "S -> 1 4/S -> 2 5/1 -> G 1/A -> G 1", "S 1 4\nS 2 5\n1 G 1\nA G 1")
	checkAll(t, `Paris -> "Paris (Orly)" 2`, "from,to,cost\nParis,Paris (Orly),2")
	checkAll(t, `"New York" -> York 2`, "New York -> York 2")
	checkAll(t, "a -> g 1/g -> h 2", "graph = {'a': {'g': 1}, 'g': {'h': 2}}")
	checkAll(t, edges, "g = "+dict+"\ng['S']\nprint(g['S']['A'] == 1)\nfor u, v in g:\n    G.add_edge(u, v)")
}

func TestWhatAFileSaysBesideItsEdgesCounts(t *testing.T) {
	checkAll(t, edges+table, typed+"node,h*(n),h(n)\nS,3.5,3\nA,2.5,2\nG,0,0")
	checkAll(t, "S -- A 1/S -- G 9/A -- G 2.5", "g = Graph("+dict+", directed=False)")
	checkAll(t, "start: S/goal: G/S -> G 1", "digraph { S [start=True]; G [goal=True]; S -> G }")
}

func TestWhatCouldBeMisreadIsRefused(t *testing.T) {
	const list = "edges = [('S', 'A', 1), ('A', 'G', 2)]\n"
	for text, want := range map[string]string{
		typed + "Node h1 h2\nS 5 4\nA 3 2\nG 0 0":      "line 5: this could be an edge or a row of h",
		typed + "S,5,4\nA,3,2\nG,0,0":                  "line 4: this could be an edge or a row of h",
		typed + "Find the path S -> G":                 `line 4: "Find the path S" and "S" are both read as nodes`,
		"Arad -> Deva 1\nFind the path Arad -> Deva":   `line 2: "Find the path Arad" and "Arad" are both`,
		"Node | Neighbor\nS | A (1), G (9)\nA | G (3)": `line 2: "A (1), G (9)" would be the name of one node`,
		"from,to\nS,\"A, G\"\nA,G":                     `line 2: "A, G" would be the name of one node`,
		list + "edges.append(('S', 'G', 1))":           "line 2: this changes edges",
		list + "edges += [('S', 'G', 1)]":              "line 2: this changes edges",
		list + "G.add_edge('S', 'G', weight=1)":        "line 2: this builds a graph",
		"g = " + dict + "\ndel g['S']['G']":            "line 2: this changes g",
		"g = " + dict + "\ng['S']['G'] += 10":          "line 2: this changes g",
		"g = " + dict + "\ng['S'].pop('G')":            "line 2: this changes g",
		"graph = [[0, 1, 9], [0, 0, 2], [0, 0, 0]]":    "could be floor or a wall",
		"graph LR\n S -->|1| A\n A -->|2| G":           "If this is a graph, write an edge a line",
		"S A {'weight': 1}\nA G {'weight': 2}":         "If this is a graph, write an edge a line",
	} {
		if got := plain(text, ""); !strings.Contains(got, want) {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestADoubtIsNoted(t *testing.T) {
	for text, want := range map[string]string{
		"Homework Problem 2\nArad Sibiu 140\nSibiu Deva 99": "took line 1 for an edge from Homework to Problem",
		"S -> A\u200b 1\nA -> G 2":                          `A and "A\u200b" are two nodes`,
		"S -> **A** 1\nA -> G 2":                            `A and "**A**" are two nodes`,
		"g = " + dict + "\nheuristic = [3, 2, 0]":           "left out heuristic in line 2",
		"g = {'S': {'h': 5, 'G': 1}, 'G': {'h': 0}}":        "took the key h for a node",
		"from,to,toll,fuel\nS,A,1,4":                        "left out the columns toll and fuel",
	} {
		file, err := read(text, "")
		if got := strings.Join(file.Notes, "|"); err != nil || !strings.Contains(got, want) {
			t.Errorf("%q: %v\n got %s\nwant %s", text, err, got, want)
		}
	}
}

func TestAMisspeltHInASceneIsRefused(t *testing.T) {
	scene := func(nodes string) string {
		return `{"version": 2, "graph": {"nodes": [` + nodes + `], "edges": [{"from": "S", "to": "Mill"}]}}`
	}
	if got := plain(scene(`{"name": "Mil", "h": 2}`), ""); !strings.Contains(got, `an h for "Mil", which no edge has, and none for "Mill"`) {
		t.Error(got)
	}
	checkAll(t, "nodes: Mil/S -> Mill 1/h(Mil) = 2", scene(`{"name": "Mil", "h": 2}, {"name": "Mill"}, {"name": "S"}`))
}
