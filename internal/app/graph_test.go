package app

import (
	"math"
	"slices"
	"testing"
	"time"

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
	w.Editor.SetGraph(g.WithoutNode(g.Named("B")))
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
