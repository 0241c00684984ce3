package timeline

import (
	"fmt"
	"slices"
	"testing"

	"astarlab/internal/world"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// standing is a search between two steps, as plain lists.
type standing struct {
	open     []world.Entry
	expanded []world.Node // in this round
	limit    float64
}

// watch keeps those of a search of its own, from step 0 on.
func watch(t *testing.T, w world.World, isTree bool) (after []standing) {
	t.Helper()
	var now standing
	isNoted := false
	note := func() {
		if !isNoted {
			after = append(after, standing{slices.Clone(now.open), slices.Clone(now.expanded), now.limit})
		}
	}
	search, err := w.Begin(nil, func(e world.Event) {
		switch n := e.Entry; e.Kind {
		case pathfind.NewRound:
			if n.ID > 0 {
				note()
			}
			now, isNoted = standing{limit: n.F}, n.ID > 0
		case pathfind.Pushed:
			now.open = append(slices.DeleteFunc(now.open, func(old world.Entry) bool {
				return !isTree && old.Node == n.Node && old.Heading == n.Heading && old.Backward == n.Backward
			}), n)
		case pathfind.Expanded:
			note()
			now.open, isNoted = slices.DeleteFunc(now.open, func(old world.Entry) bool { return old.ID == n.ID }), false
			now.expanded = append(now.expanded, n.Node)
		}
	})
	if err != nil {
		t.Fatal(err)
	}
	search.Run(1 << 30)
	note()
	return after
}

func TestEveryStepOfAnySceneReadsAsTheSearchStood(t *testing.T) {
	var r Run
	for seed := range 900 {
		r.Restart(oracle.AnyScene(seed).World())
		r.FinishBoth()
		for step, want := range watch(t, r.World, r.IsTree) {
			m := r.At(step)
			open := r.OpenSet(m)
			if _, begins := r.RoundBegunBy(step + 1); !begins && step < r.Expansions() && open[0] != r.Expanded(step+1) {
				t.Fatalf("seed %d, step %d: %+v is first in line", seed, step, open[0])
			}
			byID := slices.SortedFunc(slices.Values(open), func(a, b world.Entry) int { return a.ID - b.ID })
			if !slices.Equal(byID, want.open) || r.OpenCount(m) != len(open) || r.RoundAt(m).Limit != want.limit {
				t.Fatalf("seed %d, step %d, %+v:\ngot  %+v\nwant %+v", seed, step, r.RoundAt(m), byID, want)
			}
			for node := range world.Node(r.World.Nodes()) {
				if r.IsTree {
					checkShown(t, &r, node, m, open, want.expanded)
				}
			}
		}
	}
}

func checkShown(t *testing.T, r *Run, node world.Node, m Moment, open []world.Entry, expanded []world.Node) {
	t.Helper()
	first, status := slices.IndexFunc(open, func(e world.Entry) bool { return e.Node == node }), Unseen
	if first >= 0 {
		status = Open
	} else if slices.Contains(expanded, node) {
		status = Closed
	}
	shown, reached := r.Best(node, m)
	isRight := shown.Closed && shown.Node == node || status == Unseen
	if len(expanded) > 0 && expanded[len(expanded)-1] == node {
		isRight = shown.Entry == r.Expanded(m.Expansions)
	} else if status == Open {
		isRight = shown == State{open[first], false}
	}
	if !isRight || reached != (status != Unseen) || r.statusOf(node, m) != status {
		t.Fatalf("%+v: node %d has status %d and shows %+v, want status %d", m, node, r.statusOf(node, m), shown, status)
	}
}

func TestThePathOfATreeSearchShowsItsOwnEntries(t *testing.T) {
	s := scene.OfGraph(oracle.Graph("S>A:1 S>B:1 B>A:5 A>G:2"))
	s.Options.Tree = true
	r, err := Record(s.World())
	if err != nil {
		t.Fatal(err)
	}
	a := s.Graph.Named("A")
	before, _ := r.Best(a, r.At(r.Expansions()))
	after, _ := r.Best(a, r.At(r.Last()))
	if before.G != 6 || after.G != 1 {
		t.Errorf("A has g %v when the goal comes out and %v on the path, want 6 and 1", before.G, after.G)
	}
}

func TestALongOpenSetListsWhatComesOutAndAFullRecordGivesUp(t *testing.T) {
	l := graph.Listing{Start: "0", Goals: []string{"G"}, Nodes: []graph.Node{{Name: "G"}}}
	for i := range 300 * 300 {
		l.Edges = append(l.Edges, graph.Edge{From: fmt.Sprint(i / 300), To: fmt.Sprint(i % 300), Cost: graph.One})
	}
	g, err := graph.New(l)
	if err != nil {
		t.Fatal(err)
	}
	var r Run
	r.Restart(graph.World{Graph: g, Options: pathfind.Options{Algorithm: pathfind.BFS, Tree: true, GiveUp: 500}})
	r.Finish()
	open := r.OpenSet(r.At(100))
	if r.OpenCount(r.At(100)) != 1+100*299 || len(open) != 400 || open[0] != r.Expanded(101) {
		t.Errorf("%d are open, and %d listed", r.OpenCount(r.At(100)), len(open))
	}
	r.Restart(r.World)
	r.searchOn(3)
	r.pushes.len, r.search = mostPushes+1, stalled{r.search}
	r.Finish()
	if r.Result().Outcome != pathfind.GaveUp {
		t.Errorf("with a full record the outcome is %v", r.Result().Outcome)
	}
}

// stalled is a search that neither ends nor records.
type stalled struct{ world.Search }

func (stalled) Run(int) bool { return false }
