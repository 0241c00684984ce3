package explain

import (
	"strings"
	"testing"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/oracle"
	"astarlab/pathfind"
)

func TestSentencesOfStacksRoundsAndTrees(t *testing.T) {
	const exam = "S>A:1 S>B:2 A-C:1 B>C:2 C>G:4 A>B:1 S=2 A=5 B=1 C=1"
	dfs, ids, ida := pathfind.Options{Algorithm: pathfind.DFS}, pathfind.Options{Algorithm: pathfind.IDS}, pathfind.Options{Algorithm: pathfind.IDAStar}
	for _, c := range []struct {
		graph   string
		options pathfind.Options
		want    string
	}{
		{exam, dfs, "Took out A:  1 move from the start. It was a neighbour of S that comes before B. Opened C, not reached before. Moved B to the top of the stack."},
		{exam, dfs, "It was on top of the stack, above B."},
		{exam, ids, "Round 2: depth up to 1. The last round did not find the goal"},
		{exam, ids, "Cut off C: its depth, 2, is above the limit of 1."},
		{exam, ida, "Round 1: f up to 2, which is the start's own."},
		{exam, ida, "Cut off A (f 6) and B (f 3), past the limit."},
		{exam, ida, "Round 4: f up to 6, the least that the last round cut off."},
		{exam, ida, "The path is now S → A → C."},
		{exam, ida, "Skipped A: it is on the current path."},
		{exam, ida, "A cheaper path would have been found in an earlier round"},
		{exam, pathfind.Options{Tree: true}, "A new entry for C, with g = 2 and the parent A."},
		{exam, pathfind.Options{Tree: true}, "The open set holds 2 entries"},
		{"S>B:1 S>A:1 A>G:1", pathfind.Options{Ties: pathfind.ByName}, "It was tied with B at f = 1: first by name."},
		{"S-A:1 A>G:1", pathfind.Options{Algorithm: pathfind.DFS, Tree: true, GiveUp: 5}, "No path was found. The search gave up after 5 expansions"},
		{"S>A:1 G>A:1", ids, "The goal is cut off from the start: the open set ran empty after 3 expansions, with nothing past the limit."},
	} {
		run, err := timeline.Record(graph.World{Graph: oracle.Graph(c.graph), Options: c.options})
		if err != nil {
			t.Fatal(err)
		}
		if got := transcript(run); !strings.Contains(got, c.want) {
			t.Errorf("no sentence has %q:\n%s", c.want, got)
		}
	}
}

func TestEveryNodeOfAnySceneHasACardAndAReason(t *testing.T) {
	for seed := range 300 {
		s := oracle.AnyScene(seed)
		run, err := timeline.Record(s.World())
		if err != nil {
			t.Fatal(err)
		}
		for node := range world.Node(run.World.Nodes()) {
			m := run.At((seed + int(node)) % (run.Last() + 1))
			title, lines := Card(run, node, m)
			why, paragraphs := WhyNode(run, node, m, timeline.ReachOf(run.World, node))
			text := strings.Join(append(append(append(lines, paragraphs...), title, why), Conventions(run.World)...), "\n")
			if len(paragraphs) == 0 || strings.Contains(text, "%!") || strings.Contains(text, "Inf") || s.Graph != nil && strings.Contains(text, "cell") {
				t.Fatalf("seed %d, node %d:\n%s", seed, node, text)
			}
		}
	}
}
