package graphfile_test

import (
	"strings"
	"testing"

	"astarlab/internal/files/graphfile"
	"astarlab/internal/files/mapfile"
)

// read goes the way of every command, on which a grid comes first.
func read(text, edges string) (mapfile.File, error) {
	return mapfile.Read(strings.NewReader(text), mapfile.Hints{Graph: mapfile.GraphHints{Edges: edges}})
}

// plain gives the graph of a text in the product's form, with slashes between the lines; or else "grid", or the error.
func plain(text, edges string) string {
	file, err := read(text, edges)
	switch {
	case err != nil:
		return err.Error()
	case file.Scene.Graph == nil:
		return "grid"
	}
	return strings.ReplaceAll(strings.TrimSpace(string(graphfile.Text(file.Scene.Graph))), "\n", "/")
}

func checkAll(t *testing.T, want string, texts ...string) {
	t.Helper()
	for _, text := range texts {
		if got := plain(text, ""); got != want {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

const (
	edges = "S -> A 1/S -> G 9/A -> G 2.5"
	ends  = "start: S/goal: G/"
	table = "/h(A) = 2/h(G) = 0/h(S) = 3"
	typed = "S -> A 1\nS -> G 9\nA -> G 2.5\n"
	dict  = "{'S': {'A': 1, 'G': 9}, 'A': {'G': 2.5}}"
)

func TestEdgesHoweverTheyAreTyped(t *testing.T) {
	for _, form := range []string{
		"a b n", "a  b   n", "a\tb\tn", "a,b,n", "a, b, n", "a;b;n", "a | b | n", "| a | b | n |", `"a","b","n"`, "a,b,n,,", ",a,b,n", "a b: n", "a b (n)", "a,b: n",
		"a->b n", "a -> b: n", "a->b:n", "a -> b = n", "a->b=n", "a → b (n)", "a→b(n)", "a --> b [n]", "a => b, n", "a -> b - n", "b <- a n", "a ⟶ b n",
		"a -> b cost n", "a -> b (cost n)", "a -> b (cost = n)", "a -> b, cost: n", "a -> b [weight=n]", "a -> b with cost n", "a -> b n km", "a -> b nkm", "a -> b n;", "a -> b (w=n)",
		"a-b: n", "a-b n", "a - b n", "a–b (n)", "a-b = n", "a-b, n", "a - b - n", "a-b cost n", "a to b: n", "from a to b n",
		"a -n-> b", "a --n--> b", "a-n->b", "a -(n)-> b", "(a, b, n)", "(a,b,n),", "(a, b) = n", "(a,b): n", "c(a,b) = n", "edge(a, b, n).", "('a', 'b', n)",
		"- a -> b n", "1. a -> b n", "• a → b: n", "a -> b n  # a remark", "a -> b n // a remark", "a -> b n      one way", `“a” -> “b” n`, `"a -> b n"`, "a -> b n,,", "a\u00a0->\u00a0b\u00a0n",
	} {
		var text string
		for _, e := range [][3]string{{"S", "A", "1"}, {"S", "G", "9"}, {"A", "G", "2.5"}} {
			text += strings.NewReplacer("cost", "cost", "remark", "remark", "one way", "one way", "a", e[0], "b", e[1], "n", e[2]).Replace(form) + "\n"
		}
		checkAll(t, edges, text)
	}
	checkAll(t, edges,
		"S-A: 1, S-G: 9, A-G: 2.5", "S->A 1; S->G 9; A->G 2.5", "S A 1, S G 9, A G 2.5", "Edges: S-A (1), S-G (9), A-G (2.5)", "Edges: (S,A,1), (S,G,9), (A,G,2.5)", "E = {(S,A,1), (S,G,9), (A,G,2.5)}",
		"S: A(1), G(9)\nA: G(2.5)\nG:", "S: A 1, G 9\nA: G 2.5\nG: -", "S: (A,1), (G,9)\nA: (G, 2.5)", "S -> A (1), G (9)\nA -> G (2.5)", "S: A=1 G=9\nA: G=2.5",
		"S: [(A,1), (G,9)]\nA: [(G,2.5)]\nG: []", "S: {A: 1, G: 9}\nA: {G: 2.5}",
		"S A 1\nS G 9\nA G 2,5", "S;A;1\nS;G;9\nA;G;2,5", "S -> A 1\nS -> G 9\nA -> G 2,5", "S A 1e0\nS G 9.0\nA G 25e-1",
		"3 3\nS A 1\nS G 9\nA G 2.5", "\ufeffS A 1\r\n\r\nS G 9\r\nA G 2.5\r\n", "S A 1\rS G 9\rA G 2.5", "```\n"+typed+"```",
		"Question 3\n"+typed, "Exam graph\n=====\n"+typed, "Question 3 (a)\nS A 1\nS G 9\nA G 2.5", "Exercise 2: A* search\n\n"+typed+"\nWhich path does A* find from S to G?",
		"Consider the graph below, with 3 nodes.\nEdges:\n"+typed, "########\n# Exam 3\n########\n"+typed, "Romania - road map\n"+typed, "von;nach;Kosten\nS;A;1\nS;G;9\nA;G;2,5",
		"Problem set 3\n"+typed, "Question 3\nS A 1\nS G 9\nA G 2.5")
}

func TestWaysAndNames(t *testing.T) {
	checkAll(t, "S -- A 1/A -- G 2", "S -- A\nA -- G 2", "S <-> A 1\nA ↔ G 2", "S --1-- A\nA<->G:2", "source,target,type,weight\nS,A,Undirected,1\nA,G,Undirected,2",
		"graph { S -- A; A -- G [len=7, weight=2] }", "digraph { edge [dir=both]; S -> A; A -> G [label=2] }", "m = UndirectedGraph(dict(S=dict(A=1), A=dict(G=2)))",
		`{"directed": false, "nodes": [{"id": "S"}], "links": [{"source": "S", "target": "A"}, {"source": "A", "target": "G", "weight": 2}]}`)
	checkAll(t, "S -> A 1/S -> B 1/A -> G 1", "S A\nS B\nA G", "S,A\nS,B\nA,G", "S-A\nS-B\nA-G", "S-A, S-B, A-G", "S: A, B\nA: G", "S: A B\nA: G", "S -> A, B\nA -> G", "from,to\nS,A\nS,B\nA,G",
		"g = {'S': ['A', 'B'], 'A': ['G']}", "g = {'S': {'A', 'B'}, 'A': set(['G']), 'G': set()}", `{"S": ["A", "B"], "A": ["G"], "G": null}`, "digraph { S -> {A B}; A -> G }")
	checkAll(t, `"Old Town" -> "Cluj-Napoca" 2/"Cluj-Napoca" -> "Room 1" 3`,
		"Old Town -> Cluj-Napoca 2\nCluj-Napoca -> Room 1: 3", "Old Town - Cluj-Napoca (2)\nCluj-Napoca - Room 1 (3)", "Old Town,Cluj-Napoca,2\nCluj-Napoca,Room 1,3",
		"\"Old Town\" Cluj-Napoca 2\nCluj-Napoca 'Room 1' 3", "From      To     Cost\nOld Town  Cluj-Napoca  2\nCluj-Napoca  Room 1  3", "Old Town: Cluj-Napoca 2\nCluj-Napoca: Room 1 (3)")
	checkAll(t, "1 -> 2 10/2 -> 3 4", "1 2 10\n2 3 4", "3 2\n1 2 10\n2 3 4", "1 -> 2 10\n2 -> 3 4", "1-2: 10\n2-3: 4", "u v w\n1 2 10\n2 3 4", "g = {1: {2: 10}, 2: {3: 4}}", "g = {1: [(2, 10)], 2: [(3, 4)]}")
	checkAll(t, "Start -> A 1/A -> End 2/End -> Goal 3", "Start A 1\nA End 2\nEnd Goal 3", "Start: A 1\nA: End 2\nEnd: Goal (3)", "from,to,cost\nStart,A,1\nA,End,2\nEnd,Goal,3")
	checkAll(t, "a -> c 3/c -> h 1/h -> w 2", "a c 3\nc h 1\nh w 2", "a -> c 3\nc -> h 1\nh -> w 2")
}

func TestTablesAndMatrices(t *testing.T) {
	checkAll(t, edges,
		"from,to,cost\nS,A,1\nS,G,9\nA,G,2.5", "Weight;Source;Target\n1;S;A\n\n;;\n9;S;G\n2,5;A;G", "Roads of the town,,\n,,\nFrom,To,Distance (km)\nS,A,1\nS,G,9\nA,G,\"2,5\"",
		"id\ttarget\tsource\tweight\n1\tA\tS\t1\n2\tG\tS\t9\n3\tG\tA\t2.5", ",from,to,Kosten\n0,S,A,1\n1,S,G,9\n2,A,G,2.5", "Source,Target,Label\nS,A,1\nS,G,9\nA,G,2.5", "from to cost\nS A 1\nS G 9\nA G 2.5",
		"| From | To | Cost |\n|---|:-:|--:|\n| S | A | 1 |\n| S | G | 9 |\n| A | G | 2.5 |", "Edge | Cost\nS-A | 1\nS-G | 9\nA-G | 2.5", "sep=;\nfrom;to;cost\nS;A;1\nS;G;9\nA;G;2.5",
		"from,to,cost\nS,A,1\nfrom,to,cost\nS,G,9\nA,G,2.5",
		",S,A,G\nS,0,1,9\nA,0,0,2.5\nG,,,0", "from/to;S;A;G\nS;-;1;9\nA;-;-;2,5\nG;-;-;-", "   S A G\nS  0 1 9\nA  ∞ 0 2.5\nG  inf inf 0", "\tS\tA\tG\nS\t\t1\t9\nA\t\t\t2.5",
		"Costs between towns\n| | S | A | G |\n|-|-|-|-|\n| **S** | | 1 | 9 |\n| **A** | | | 2.5 |\n| **G** | | | |", ",S,A,G\nS,0.0E+00,1,9\nA,0e0,-0,2.5", "S,A,G\nS,0,1,9\nA,0,0,2.5\nG,0,0,0")
	checkAll(t, "1 -> 2 10/2 -> 3 4", ",1,2,3\n1,0,10,0\n2,0,0,4\n3,0,0,0", "  1 2 3\n1 0 10 0\n2 0 0 4\n3 0 0 0")
}

func TestHStartAndGoal(t *testing.T) {
	for _, h := range []string{
		"h(S) = 3\nh(A) = 2\nh(G) = 0", "h(S)=3, h(A)=2, h(G)=0", "H(S): 3\nh[A] = 2\nh(G) 0", "h: S=3, A=2, G=0", "h = {S: 3, A: 2, G: 0}", "S 3\nA 2\nG 0", "S: 3\nA = 2\nG: 0", "S,3\nA,2\nG,0",
		"Heuristic values (to G):\nS 3\nA 2\nG 0", "Heuristics\nS: 3, A: 2, G: 0", "# heuristic\nS - 3\nA - 2\nG - 0", "node,h\nS,3\nA,2\nG,0", "Node h(n)\nS 3\nA 2\nG 0",
		"| State | S | A | G |\n|-|-|-|-|\n| h(n) | 3 | 2 | 0 |", "  S A G\nh 3 2 0", "h\tnode\n3\tS\n2\tA\n0\tG",
		"Heuristic: h(S) = 3, h(A) = 2, h(G) = 0", "S h=3\nA: h=2\nG (h = 0)", "S (h=3), A (h=2), G (h=0)", "h S 3\nh A 2\nh G 0",
	} {
		checkAll(t, edges+table, typed+h, "S A 1\nS G 9\nA G 2.5\n\n"+h)
	}
	checkAll(t, edges+table, "S (h=3) -> A (h=2): 1\nS -> G (h=0): 9\nA -> G: 2.5", "h:\nS 3\nA 2\nG 0\nedges:\nS A 1\nS G 9\nA G 2.5", "S 3\nA 2\nG 0\n"+typed, "from,to,cost,,node,h\nS,A,1,,S,3\nS,G,9,,A,2\nA,G,2.5,,G,0",
		",S,A,G,h\nS,0,1,9,3\nA,0,0,2.5,2\nG,0,0,0,0", "from,to,cost\nS,A,1\nS,G,9\nA,G,2.5\n\nnode,h\nS,3\nA,2\nG,0", "from,to,cost\nS,A,1\nS,G,9\nA,G,2.5\nh(S)=3\nh(A)=2\nh(G)=0")
	for _, e := range []string{"start: S\ngoal: G", "Start = S, Goal = G", "Start node: S   Goal state: G", "start S\ngoal G", "start,S\ngoal,G", "START:S;;\nGoals: {G}", "start: 'S'\nend: \"G\""} {
		checkAll(t, ends+edges, e+"\n"+typed, typed+e, "from,to,cost\nS,A,1\nS,G,9\nA,G,2.5\n"+e, e+"\n,S,A,G\nS,0,1,9\nA,0,0,2.5\nG,,,0")
	}
	checkAll(t, `Mill -> "Old Town" 2/h(Mill) = 1/h("Old Town") = 0`, "Mill - Old Town 2\nMill 1\nOld Town 0")
	checkAll(t, "goal: G, A/"+edges, typed+"goal: G, A", typed+"goal: G or A", typed+"goal: G A", typed+"goal: G\ngoal: A")
	checkAll(t, edges+"/at(A) = 10, -40.5", typed+"at(A) = 10, -40.5", typed+"at(A)=(10,-40.5)", typed+"at(A) = 10, -40.5    where it is drawn; the rest are laid out for you", typed+"node,x,y\nA,10,-40.5")
	checkAll(t, "nodes: Z/"+edges+table+"/h(Z) = 7", typed+"h(S)=3, h(A)=2, h(G)=0, h(Z)=7")
}

func TestDOT(t *testing.T) {
	checkAll(t, edges,
		"digraph { S -> A; S -> G [cost=9, label=4, weight=5]; A -> G [label=\"2.5\", weight=7] }",
		"// roads\nstrict digraph \"my roads\" {\r\n node [shape=circle]\r\n S:n -> A [label=lane]\r\n subgraph c { edge [weight=9]; \"S\" -> G }\r\n G -> A [dir=back, label=\"2.5 km\"] /* end */ }",
		"My graph\n```dot\ndigraph G\n{\n S -> A [label=1] S -> G [label=<9>]\n A -> G [label=2.5]\n}\n```\n")
	checkAll(t, "S -> A 2/A -> G 2/h(A) = 1/h(G) = 0/h(S) = 3/at(S) = 10, -40", `digraph { node [h=0]; S [h=3, pos="10,40!"]; S -> A -> G [label=2]; A [h="1"] }`)
}

func TestPythonAndJSON(t *testing.T) {
	checkAll(t, edges, dict, "graph = "+dict, "graph: dict[str, dict] = \\\n  "+dict, "g = Graph("+dict+", directed=True)", "def make():\n    return "+dict, "g = defaultdict(list, "+dict+")",
		"g = dict(S=dict(A=1, G=9), A=dict(G=2.5))", "g = {'S': [('A', 1), ['G', 9]], 'A': [('G', 2.5)], 'G': []}", "g = {'S': [(1, 'A'), (9, 'G')], 'A': (('G', 2.5))}",
		"edges = [('S', 'A', 1), ('S', 'G', 9), ('A', 'G', 2.5)]", "costs = {('S', 'A'): 1, ('S', 'G'): 9, ('A', 'G'): 2.5}", "g = {'S': {'A': {'weight': 1}, 'G': {'weight': 9}}, 'A': {'G': {'weight': 2.5}}}",
		`{"S": {"A": 1, "G": 9}, "A": {"G": 2.5}, "G": {}}`, "{\n\"S\": {\"A\": 1, \"G\": 9,},\n\"A\": {\"G\": 2.5},\n}", `{"\u0053": [["A", 1], ["G", 9]], "A": [["G", 2.5]]}`,
		`[["S", "A", 1], ["S", "G", 9], ["A", "G", 2.5]]`, `[{"from": "S", "to": "A", "cost": 1}, {"from": "S", "to": "G", "cost": 9}, {"from": "A", "to": "G", "cost": 2.5}]`,
		`{"S": [{"to": "A", "cost": 1}, {"to": "G", "cost": 9}], "A": [{"G": 2.5}]}`)
	checkAll(t, `map -> layers 1/layers -> "😀/" 2`, `{"map": {"layers": 1}, "layers": {"\ud83d\ude00\/": 2}}`)
	checkAll(t, ends+edges+table, `{"graph": {"S": {"A": 1, "G": 9}, "A": {"G": 2.5}}, "heuristic": {"S": 3, "A": 2, "G": 0}, "start": "S", "goal": "G"}`,
		`{"start": "S", "goal": ["G"], "nodes": [{"id": "S", "h": 3}, {"id": "A", "h": 2}, {"id": "G", "h": 0}], "edges": [["S", "A", 1], ["S", "G", 9], ["A", "G", 2.5]]}`,
		"g = "+dict+"; guess = dict(S=3, A=2, G=0)\nstart, goal = 'S', 'G'", `#!/usr/bin/env python3
"""Lab 2. It's A*:
graph = {'X': {'Y': 1}, 'Y': {}}
"""
from __future__ import annotations
import heapq, time

COLOURS = {'S': 'red', 'G': 'green'}
MOVES = {'up': (0, 1), 'down': (0, -1)}

class Search:
    def h(self, n) -> int:
        H = {
            'S': 3,  # it's {far}
            'A': 2,
            'G': 0,
        }
        return H[n]

    def run(self, graph, start='A', goal='A'):
        g = {'S': 0}
        seen = {start}
        start = 0
        frontier = [(0, start, [start])]
        while frontier is not None:
            graph[start] = {k: v for k, v in g.items()}
            print(f"{start!r:>4} -> {goal}", end='')

if __name__ == '__main__':
    adjacency = {
        'S': [('A', 1), ('G', 9)],
        'A': [('G', 2.5)],
    }
    start_node = "S"
    GOAL = 'G'
    start = time.time()
`)
	checkAll(t, edges+"/at(S) = 91, -492", "m = Graph("+dict+")\nm.locations = dict(S=(91, 492), Elsewhere=(1, 2))")
}

func TestEdgesSettlesWhatIsOpen(t *testing.T) {
	for _, c := range []struct{ text, edges, want string }{
		{"1 2 3\n2 3 4", "", "grid"},
		{"1 2 3\n2 3 4", "one-way", "1 -> 2 3/2 -> 3 4"},
		{"0 1 3\n1 2 4", "both-ways", "0 -- 1 3/1 -- 2 4"},
		{"from,to,cost\n1,2,3\n2,3,4", "", "grid"},
		{"from,to,cost\n0,2,3\n2,3,4", "", "0 -> 2 3/2 -> 3 4"},
		{"g = {1: [2, 3], 2: [3, 4]}", "", "grid"},
		{"g = {1: [2, 3], 2: [3, 4]}", "one-way", "1 -> 2 1/1 -> 3 1/2 -> 3 1/2 -> 4 1"},
		{"[[1, 2, 3], [2, 3, 4]]", "one-way", "1 -> 2 3/2 -> 3 4"},
		{"S -> A 1\nA-G 2", "both-ways", "S -> A 1/A -- G 2"},
		{"S -- A 1\nA-G 2", "one-way", "S -- A 1/A -> G 2"},
		{"S G 1\nG E 2", "", "S -> G 1/G -> E 2"},
		{"S..\n..G", "both-ways", "grid"},
		{"S -> G\n#####\n#S.G#\n#####", "", "grid"},
	} {
		if got := plain(c.text, c.edges); got != c.want {
			t.Errorf("%q with %q: got %s, want %s", c.text, c.edges, got, c.want)
		}
	}
}

func TestNotesSayWhatWasAssumed(t *testing.T) {
	const h = "h(S)=3, h(A)=2, h(G)=0"
	for _, c := range []struct{ text, edges, want string }{
		{"# Exam\n" + typed + h, "", ""},
		{typed + "h(S) = 3", "", "no h is given for A and G, so it is 0 there"},
		{"S A 1\nA G 2\n" + h, "", "read as a graph of 3 nodes, 2 edges; each edge goes one way, as listed (--edges both-ways changes that)"},
		{"S A 1\nA G\n" + h, "both-ways", "read as a graph of 3 nodes, 2 edges; the cost is 1 for 1 edge with none"},
		{"Question 3\n" + typed + "S 3\nA 2\nG 0\nGood luck to you all!", "", "read as a graph of 3 nodes, 3 edges; took lines 5 to 7 for h; left out line 1 and line 8"},
		{typed + "S -> G 7\n" + h, "", "read as a graph of 3 nodes, 3 edges; the edge between S and G is listed with the costs 9 and 7, and the lower counts"},
		{typed + h + ", h(Z)=1", "", "read as a graph of 4 nodes, 3 edges; there is an h but no edge for Z"},
		{"from,to,cost,toll\nS,A,1,5\nA,G,1,5\n" + h, "one-way", "read as a graph of 3 nodes, 2 edges; left out the column toll"},
		{"\u00e9 -> e\u0301 1\nh(\u00e9) = 1\nh(e\u0301) = 1", "", "two nodes look like \u00e9, and differ in how an accent is encoded: type the name anew in each place"},
		{typed + h, "both-ways", "--edges is not used: the file says which way each edge goes"},
		{"S.G", "both-ways", "--edges is not used: this is no graph"},
		{"from,to,cost\n2,3,4\n3,4,5", "", "read as 3×2; left out line 1|this is read as a grid: --edges one-way or --edges both-ways reads it as a graph"},
	} {
		file, err := read(c.text, c.edges)
		if got := strings.Join(file.Notes, "|"); err != nil || got != c.want {
			t.Errorf("%q: %v\n got %s\nwant %s", c.text, err, got, c.want)
		}
	}
}

func TestBadInputNamesItsLine(t *testing.T) {
	for text, want := range map[string]string{
		"S -> A 1\nA -> G -4":                            "line 2: the cost from A to G: -4 is negative",
		"S A 1\nA G −4":                                  "line 2: the cost from A to G: -4 is negative",
		"S-A: 1\nA-G: -4":                                "line 2: the cost from A to G: -4 is negative",
		"S->A=1\nA->G=-4":                                "line 2: the cost from A to G: -4 is negative",
		"S -> A 0.1234567":                               "line 1: the cost from S to A: 0.1234567 has more than six decimals",
		"S -> A 1\nA -> G inf":                           "line 2: the cost from A to G: inf is no number up to",
		"S;A;1\nA;G;1,234":                               "line 2: the cost from A to G: 1,234 could be 1234 or 1.234",
		"S -> A 1\nA -> G 1,234":                         "line 2: cannot read",
		"S -> A 1\nA -> G four":                          "line 2: cannot read",
		"S -> A 1\nA -> G 4 5":                           "line 2: cannot read",
		"S -> A 1\nA ->":                                 "line 2: cannot read",
		"-> A 1\nA -> G 2":                               "line 1: cannot read",
		"S A 1\nS B 1\nA G x\nB G 1":                     "line 3: cannot read",
		"S A 1\nA B 1\nB G 1O":                           "line 3: cannot read",
		"S A one\nS B 1\nA B 1\nB G 1":                   "line 1: cannot read",
		"S,A,1\nA,B,1\nB,G,two":                          "line 3: cannot read",
		"S -> A 1\nA -> B -> G":                          "line 2: cannot read \"A -> B -> G\": write an edge a line",
		"Arad -> Sibiu 14O\nSibiu -> Deva 1":             "line 1: cannot read",
		"Arad -> Sibiu ten\nSibiu -> Deva 1":             `line 1: "Sibiu ten" and "Sibiu" are both read as nodes`,
		"Room 1 -> Room 2\nRoom 2 -> Hall":               `line 1: "Room 1" and "Room" are both read as nodes`,
		"1 -> 2 5\n2 -> 3, 4":                            "line 2: cannot read",
		typed + "h(A) = ":                                "line 4: cannot read",
		typed + "h(A) = high":                            "line 4: cannot read",
		typed + "h(A) = -1":                              "line 4: the h of A: -1 is negative",
		typed + "h(A) = 1\nh(A) = 2":                     "line 5: A has a second h: 2 after 1",
		typed + "h(S)=1\nh(a)=1\nh(G)=0":                 `line 5: there is an h for "a", which no edge has, and none for "A"`,
		typed + "S 1\nAbe 1\nG 0":                        `line 5: there is an h for "Abe", which no edge has, and none for "A"`,
		"start: s\n" + typed:                             `line 1: the start "s" is no node: the nearest name is "S"`,
		typed + "goal: G, Z":                             `line 4: the goal "Z" is no node`,
		"start: S\nstart: A\n" + typed:                   "line 2: a second start",
		typed + "at(A) = 1e300, 0":                       "line 4: the place of A is past the limit",
		typed + strings.Repeat("x", 201) + " -> A":       "line 4: the name",
		"1 -> 2 4\n2 -> 3 4\n1: 8":                       "line 3: this could be an edge or an h: write 1 -> 8, or h(1) = 8",
		"S -> A 1 2\nA -> G 3 4":                         "line 1: cannot read",
		"graph = {'A': {'B': (1, 5)}, 'B': {}}":          "line 1: a neighbour is a name in quotes",
		"G = nx.Graph()\nG.add_edge('A', 'B', weight=3)": "line 2: this builds a graph, and no code is run",
		"S;A;2,5\nA;G;1.200":                             "line 2: among decimal commas, 1.200 could be 1200 or 1,200",
		"from,to,cost\nS,\"A\nB\",1":                     "line 2: a quote is not closed",
		"Home,Mill,#DIV/0!\nMill,Inn,1\nInn,Dock,2":      "line 1: cannot read",
		"Home,Mill,about 2\nMill,Inn,1\nInn,Dock,2":      "line 1: cannot read",
		"Home,Mill\tRoad,2\nMill,Inn,1\nInn,Home,2":      "line 1: cannot read",
		",s,a,g\nS,0,1,9\nA,0,0,4":                       `line 2: the matrix has a row for "S", and no column`,
		"```\n" + `{"version": 2, "from": "S", "give-up": 9, "graph": {"edges": [{"from": "S", "to": "G"}]}}` + "\n```": "is a scene, and no plain JSON",
		"from,to,cost\nS,A,1\nA,G,two":                        `line 3: the cost from A to G: "two" is no number`,
		"from,to,cost\nS,A,1\nA,,2":                           "line 3: a node needs a name",
		"from,to,cost\nS,A,1\nA,G,2,5":                        "line 3: more cells than the 3 headings",
		",S,A,G\nS,0,1,9\nB,0,0,4":                            `line 3: the matrix has a row for "B", and no column`,
		"  S A G\nS 0 1 9\nA 0 4":                             "line 3: the matrix has 3 columns, and the row of A has 2",
		",S,A,G\nS,0,1,9\nA,0,0,-1":                           "line 3: the cost from A to G: -1 is negative",
		",S,A,G\nS,0,one,9\nA,0,0,1":                          `line 2: the cost from S to A: "one" is no number`,
		"digraph {\n S -> A\n A -> G [cost=-4]\n}":            "line 3: the cost of the edge between A and G: -4 is negative",
		"digraph {\n S -> A\n A -> -> G\n}":                   `line 3: the DOT cannot be read at "->"`,
		"digraph {\n S -> A\n":                                "a } is missing",
		"graph {\n S -> A\n}":                                 "line 2: in DOT a graph has only -- edges",
		"digraph { Sa -> G; Sb [h=1]; G [h=0] }":              `there is an h for "Sb", which no edge has, and none for "Sa"`,
		"g = {\n 'S': {'A': 1},\n 'A': {'G': -4},\n}":         "line 3: the cost from A to G: -4 is negative",
		"import x\ng = {\n 'S': {'A': 1}\n 'A': {'G': 4},\n}": "line 4: the dict cannot be read",
		"g = {\n 'S': {'A': 1},\n 'A': {'G': 2 * far},\n}":    "line 3: a neighbour is a name in quotes, and its cost a number; no code is run",
		"g = {\n 'S': {'A': x},\n 'A': {'G': y},\n}":          "line 2: a neighbour is a name in quotes",
		"g = {\n 'S': ['A'],\n 'A': ['G'],\n 'S': ['G']\n}":   "line 4: S is a key twice",
		"g = " + dict + "\ng['G'] = {'S': 1}":                 "line 2: this changes g",
		"g = " + dict + "\nh1 = {'S': 1}\nh2 = {'S': 2}":      "line 3: a second table of h, after h1 in line 2",
		"g = " + dict + "\nh = {'S': 1,\n 'A': float('inf')}": "line 3: the h of A: inf is no number up to",
		"g = " + dict + "\nh = {'S': sqrt(2), 'A': sqrt(3)}":  "line 2: an h is a number",
		"g = " + dict + "\ng2 = {'X': ['Y'], 'Y': ['X']}":     "line 2: a second graph, after g in line 1",
		"g = " + dict + "\nstart = 'Z'":                       `line 2: the start "Z" is no node`,
		"{\"S\": {\"A\": 1},\n \"A\": {\"G\": 1}":             "line 2: the dict cannot be read",
		"0 1 3\n1 2 4": "If these are edges, --edges one-way or --edges both-ways",
		`{"version": 2, "graph": {"S": {"A": 1}, "A": {}}}`: `"graph": unknown field "S"`,
		`{"version": 9, "graph": {"S": {"A": 1}, "A": {}}}`: "is a scene of version 9",
	} {
		if got := plain(text, ""); !strings.Contains(got, want) {
			t.Errorf("%.80q:\n got %.200s\nwant %s", text, got, want)
		}
	}
}

func TestAnswersAndBadGridsAreNoGraphs(t *testing.T) {
	for _, text := range []string{
		"S A C G", "S G", "S, A, G", "S-B-C-G", "S -> A -> G", "S → A → C → G (6)", "Path: S-B-C-G", "Path: S, G", "S\nA\nG", "Question 3 (a)\nExpanded: S, B, C, A, G\nPath: S-B-C-G\nCost: 8",
		"Order of expansion: S A G\nCost = 5", "1 S\n2 A\n3 G", "1. S\n2. A\n3. G", "S 0\nA 3\nG 5", "S 0 5\nA 1 4\nG 5 0", "1 S 0\n2 A 3", "S(0), A(3), G(5)", "step,node,g,h,f\n1,S,0,5,5\n2,A,1,4,5",
		"node g h f\nS 0 5 5\nA 1 4 5", `["S", "A", "G"]`, `{"order": ["S", "A", "G"], "path": ["S", "G"], "cost": 5}`, `{"path": [[0, 1], [1, 1]]}`, "path = ['S', 'A', 'G']",
		"(0,0) (0,1) (1,1)", "(0,0) -> (0,1) -> (1,1)", "0,0\n0,1\n1,10\n10,10", "no path", "just words",
		"W O\nO O\nO W", "S 1 2\n1 1 W\n2 1 G", "Level 1\nS..\n.?.\n..G", "S -> G\nS..\n.?.\n..G", "maze = [[0, 2], [1, 0]]\nmoves = {'up': (0, 1), 'down': (0, -1)}", "import os\nx = 5\ny = 6",
	} {
		if file, _ := read(text, ""); file.Graph != nil {
			t.Errorf("%q: %s", text, plain(text, ""))
		}
	}
}
