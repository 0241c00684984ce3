package app

import (
	"math"
	"slices"
	"testing"
	"time"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func appOfGraph(text string) *App { return settled(New(scene.OfGraph(oracle.Graph(text)))) }

func pass(w *App, frames int) {
	for range frames {
		w.Advance(frame)
	}
}

func TestDraggingANodeIsOneStepOfUndoAndLeavesTheSearchAlone(t *testing.T) {
	w := appOfGraph("S>A:1 A>G:1")
	first, generation := w.Scene().Graph, w.Run().Generation()
	w.Editor.BeginGesture()
	for x := range 5 {
		w.Editor.MoveNode(first.Named("A"), graph.Point{X: float64(x), Y: 9})
	}
	w.Editor.EndGesture()
	want := slices.Clone(first.Places())
	want[first.Named("A")] = graph.Point{X: 4, Y: 9}
	if got := w.Boards.Search().Graph.Places(); !slices.Equal(got, want) || w.Run().Generation() != generation || !w.Editor.Unsaved() {
		t.Errorf("the places are %v, want %v; searches begun: %d", got, want, w.Run().Generation()-generation)
	}
	w.Editor.Undo()
	if w.Scene().Graph != first || w.Editor.CanUndo() {
		t.Error("one undo does not lead back")
	}
}

func TestTheAgentWalksAGraphAndGoesRoundAnEdgeThatIsRemoved(t *testing.T) {
	w := appOfGraph("S>B:1 B>G:1 B>C:1 C>G:1")
	w.Player.Walk()
	w.Advance(100 * time.Millisecond)
	_, _ = w.Editor.AddNode(graph.Point{}) // A, which gives the others new numbers
	g := w.Scene().Graph
	w.Editor.SetGraph(g.WithoutArcs(graph.Arc{From: g.Named("B"), To: g.Named("G")}))
	if route := g.Names(settled(w).Agent.Route); !slices.Equal(route, []string{"B", "C", "G"}) || !w.Agent.Rerouted {
		t.Fatalf("the route is %v", route)
	}
	pass(w, 1000)
	if goal := g.Places()[g.Named("G")]; w.Agent.State != Arrived || (graph.Point{X: w.Agent.X, Y: w.Agent.Y}) != goal {
		t.Errorf("the agent is %+v, and the goal at %v", w.Agent.Pose, goal)
	}
	w.Player.Walk()
	settled(w).Editor.SetGraph(g.WithoutNode(g.Named("B")))
	if w.Agent.State != Away {
		t.Errorf("the agent heads for a node that is gone: %+v", w.Agent.Pose)
	}
}

func TestTheAgentTurnsToAnotherGoal(t *testing.T) {
	w := appOf("......S..G")
	err := w.Editor.ToggleGoal(w.Scene().Node(at(0, 0)))
	settled(w).Player.Walk()
	w.Advance(100 * time.Millisecond)
	w.Editor.Paint(at(8, 0), at(8, 0), pathfind.Wall)
	pass(w, 300)
	if err != nil || w.Agent.State != Arrived || w.Agent.X != 0 {
		t.Errorf("%v: the agent is %+v", err, w.Agent.Pose)
	}
	want := []float64{0, 1, 2, 3, 4, 5, 6, 7, math.Inf(1), 0}
	if got := w.TrueCosts(); !slices.Equal(got, want) {
		t.Errorf("the true costs are %v", got)
	}
}

func TestANewMapOfTheOtherWorldHasDefaultSettings(t *testing.T) {
	w := appOf("S..G")
	w.Editor.SetOptions(pathfind.Options{Algorithm: pathfind.JPS})
	w.NewMap(scene.OfGraph(oracle.Graph("S>G:1")))
	if !settled(w).Run().Result().Found() {
		t.Error(w.Run().Err())
	}
	w.Editor.Undo()
	checkMap(t, w, "S..G")
}

func TestAPastedTextIsAnAnswerOrAMapOrAnError(t *testing.T) {
	const isAnswer, isGraph, isGrid, isError = "an answer", "a graph", "a grid", "an error"
	onGraph, onGrid := scene.OfGraph(oracle.Graph("S>A:1 S>B:2 A>G:4 B>G:5")), scene.MustParse("S...\n....\n...G")
	for _, c := range []struct {
		on         scene.Scene
		text, want string
	}{
		{onGraph, "S A B G", isAnswer},
		{onGraph, "S, A, B, G", isAnswer},
		{onGraph, "S\nA\nB\nG\n", isAnswer},
		{onGraph, "S -> A -> G", isAnswer},
		{onGraph, "S-A-G", isAnswer},
		{onGraph, "S → A → G", isAnswer},
		{onGraph, "S -> G", isAnswer},
		{onGraph, "SABG", isAnswer},
		{onGraph, "Expanded: S, A, B, G\nPath: S-A-G\nCost: 5", isAnswer},
		{onGraph, "Expanded: S, A, B, G\nPath: S -> A -> G", isAnswer},
		{onGraph, "node,g,h,f\nS,0,0,0\nA,1,0,1\nB,2,0,2\nG,5,0,5", isAnswer},
		{onGraph, "Node\th(n)\tf(n)\nS\t0\t0\nA\t0\t1\nB\t0\t2\nG\t0\t5", isAnswer},
		{onGraph, "1. S\n2. A\n3. B\n4. G", isAnswer},
		{onGraph, `["S", "A", "G"]`, isAnswer},
		{onGraph, "S A 1\nS G 9\nA G 4", isGraph},
		{onGraph, "S A 1\nA B 9\nB G 4", isGraph},
		{onGraph, "S A\nS B\nA G\nB G", isGraph},
		{onGraph, "S -> A\nA -> G", isGraph},
		{onGraph, "start: S\ngoal: G\nS -> A 1\nA -> G 3", isGraph},
		{onGraph, "X-Y: 3\nY-Z: 4", isGraph},
		{onGraph, "from,to,cost\nS,A,1\nA,B,2\nB,G,1", isGraph},
		{onGraph, ",S,A,G\nS,0,1,9\nA,0,0,4\nG,0,0,0", isGraph},
		{onGraph, "{'S': {'A': 1}, 'A': {'G': 2}}", isGraph},
		{onGraph, "digraph { S -> A -> G }", isGraph},
		{onGraph, "S -> A 1\nA -> G -4", isError},
		{onGraph, "S A 1\nA B 2\nB G -4", isError},
		{onGraph, "S.#\n..G", isGrid},
		{onGraph, "S..G", isGrid},
		{onGraph, "S11\n111\n11G", isGrid},
		{onGrid, "S A 1\nS G 9\nA G 4", isGraph},
		{onGrid, "S E 1\nE N 2\nN W 4", isGraph},
		{onGrid, "1 -> 2 5\n2 -> 3 4\n1 -> 3 10", isGraph},
		{onGrid, "(0,0) -> (1,0) -> (2,0)", isAnswer},
		{onGrid, "0,0 -> 1,0 -> 2,0", isAnswer},
		{onGrid, "0 0\n1 0\n2 0\n2 1", isAnswer},
		{onGrid, "R -> R -> D -> D -> R", isAnswer},
		{onGrid, "right -> right -> down -> down -> right", isAnswer},
	} {
		w, got := New(c.on), ""
		w.OpenAny(mapfile.Input{Bytes: c.text}, func(err error) {
			switch {
			case err != nil:
				got = isError
			case w.Marked() != nil:
				got = isAnswer
			case w.Scene().Graph != nil:
				got = isGraph
			default:
				got = isGrid
			}
		})
		w.Jobs.Wait()
		if got != c.want {
			t.Errorf("%q on %s is %s, want %s", c.text, c.on.Size(), got, c.want)
		}
	}
}
