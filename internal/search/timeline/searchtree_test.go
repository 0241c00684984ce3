package timeline

import (
	"fmt"
	"strings"
	"testing"

	"astarlab/internal/world/graph"
	"astarlab/internal/world/oracle"
	"astarlab/pathfind"
)

// written has each entry as its name and f, with ! if it is expanded, ~ if replaced, ? if cut off and * if on the path.
func written(r *Run, tree SearchTree, siblings []int) string {
	var all []string
	for _, i := range siblings {
		e := tree.Entries[i]
		text := fmt.Sprint(r.Name(e.Node), e.F, [...]string{"", "!", "~", "?"}[e.Fate], map[bool]string{true: "*"}[e.OnPath])
		if len(e.Children) > 0 {
			text += "(" + written(r, tree, e.Children) + ")"
		}
		all = append(all, text)
	}
	return strings.Join(all, " ")
}

func TestTheSearchTreeGrowsWithTheSteps(t *testing.T) {
	const exam = "S>A:1 S>B:2 A>C:1 B>C:2 C>G:4 S=2 A=5 B=1 C=1"
	for _, c := range []struct {
		options pathfind.Options
		step    int
		want    string
	}{
		{pathfind.Options{}, 0, "S2"},
		{pathfind.Options{}, 2, "S2!*(A6 B3!*(C5))"},
		{pathfind.Options{}, 99, "S2!*(A6! B3!*(C5!*(G8!*)))"},
		{pathfind.Options{Reopen: true}, 5, "S2!*(A6!*(C3!*(G6)) B3!(C5!(G8~)))"},
		{pathfind.Options{Tree: true}, 99, "S2!*(A6!*(C3!*(G6!*)) B3!(C5!(G8)))"},
		{pathfind.Options{Algorithm: pathfind.IDAStar}, 1, "S2!*(A6? B3?)"},
		{pathfind.Options{Algorithm: pathfind.IDAStar}, 3, "S2!*(A6? B3!*(C5?))"},
		{pathfind.Options{Algorithm: pathfind.IDAStar}, 4, "S2!*(A6? B3)"},
	} {
		r, err := Record(graph.World{Graph: oracle.Graph(exam), Options: c.options})
		if err != nil {
			t.Fatal(err)
		}
		tree := r.TreeAt(WholeStep(r, min(c.step, r.Last())))
		if got := written(r, tree, tree.Roots); got != c.want {
			t.Errorf("%+v, step %d: got %s, want %s", c.options, c.step, got, c.want)
		}
	}
}

func TestALargeTreeIsTheBranchInHand(t *testing.T) {
	r, err := Record(graph.World{Graph: oracle.Graph("S-A:1 S>G:1 A>G:1"), Options: pathfind.Options{Algorithm: pathfind.DFS, Tree: true, GiveUp: 5000}})
	if err != nil {
		t.Fatal(err)
	}
	tree := r.TreeAt(WholeStep(r, 4000))
	if tree.Whole || len(tree.Roots) != 1 || len(tree.Entries) != 2*mostLevels+1 || tree.Entries[tree.Current].Step != 4000 {
		t.Errorf("got %s", written(r, tree, tree.Roots))
	}
}
