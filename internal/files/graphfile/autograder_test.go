package graphfile_test

import (
	"strings"
	"testing"
)

func TestATestOfTheAutograderIsItsGraph(t *testing.T) {
	const graph = "start_state: S\ngoal_states: G\nS 0:S->A A 1.0\nS 1 G 9.0\nA Right G 2.5\n"
	const whole = "class: \"GraphSearchTest\"\ndiagram: \"\"\"\n*S -1-> A\n  9 \\ / 2.5\n[G]\nS to G 7\n\"\"\"\n# From, action, to, cost\ngraph: \"\"\"\n" + graph +
		"\"\"\"\nheuristic: \"\"\"\nS 3.0\nA 2\nG 0\n\"\"\"\n"
	checkAll(t, ends+edges, graph, strings.ReplaceAll(graph, "\n", "\r\n"), "start_state: S\ngoal_states: G\n"+typed)
	checkAll(t, ends+edges+table, whole, strings.ReplaceAll(whole, "\n", "\r"))
	checkAll(t, "start: S/goal: G, A/"+edges, strings.Replace(graph, ": G", ": G A", 1))
	if got := plain(strings.Replace(whole, "A Right G 2.5", "A G 2.5", 1), ""); !strings.Contains(got, "line 14: ") {
		t.Error(got)
	}
}
