package game

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/store"
	"astarlab/internal/host"
	"astarlab/internal/world"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
)

// diamond is as sketch writes it.
const diamond = "A=2 B=1 G=0 S=0 S>A:1 S>B:2 A-G:4 B>G:5 from S to G"

func openGraph(t testing.TB, g *graph.Graph) *hands {
	return handsOn(t, app.Opened("", mapfile.File{Scene: scene.OfGraph(g)}, store.Folder{Host: &host.Memory{}, Path: "config"}))
}

func openDiamond(t testing.TB) *hands {
	text, _, _ := strings.Cut(diamond, " from")
	return openGraph(t, oracle.Graph(text))
}

// sketch writes all of a graph but its places.
func sketch(g *graph.Graph) string {
	var parts []string
	l := g.Listing()
	for _, n := range l.Nodes {
		parts = append(parts, fmt.Sprintf("%s=%v", n.Name, n.H))
	}
	for _, e := range l.Edges {
		parts = append(parts, fmt.Sprintf("%s%s%s:%v", e.From, map[bool]string{false: ">", true: "-"}[e.BothWays], e.To, e.Cost))
	}
	return strings.Join(append(parts, "from", l.Start, "to", strings.Join(l.Goals, ",")), " ")
}

func (h *hands) checkGraph(want string) {
	h.t.Helper()
	if got := sketch(h.App.Scene().Graph); got != want {
		h.t.Fatalf("the graph is\n%s, want\n%s", got, want)
	}
}

func (h *hands) named(name string) world.Node { return h.App.Scene().Graph.Named(name) }

func (h *hands) node(name string) draw.Vec { return h.board.Views[0].NodeCentre(h.named(name)) }

func (h *hands) hOf(name string) draw.Vec {
	return h.board.Views[0].PartRect(draw.Part{Kind: draw.HPart, Node: h.named(name)}).Centre()
}

func (h *hands) costOf(from, to string) draw.Vec {
	return h.board.Views[0].PartRect(draw.Part{Kind: draw.CostPart, Node: h.named(from), To: h.named(to)}).Centre()
}

// ground is a place on the board that is free.
func (h *hands) ground() draw.Vec {
	area := h.board.Views[0].Area
	return draw.Vec{X: area.X + 60, Y: area.Y + 60}
}

func (h *hands) nodesOnScreen() map[string]draw.Vec {
	places := map[string]draw.Vec{}
	for _, n := range h.App.Scene().Graph.Nodes() {
		places[n.Name] = h.node(n.Name)
	}
	return places
}

func apart(a, b draw.Vec) float64 { return math.Hypot(a.X-b.X, a.Y-b.Y) }

func TestEachEditOfAGraphIsSearchedAutosavedAndUndone(t *testing.T) {
	const none = -1
	for name, c := range map[string]struct {
		edit    func(*hands)
		changes []string // of the diamond's sketch: old, new
		cost    float64
		steps   int
	}{
		"add a node":        {func(h *hands) { h.dragOver(h.ground()) }, []string{"B=1", "B=1 C=0"}, 5, 1},
		"rename":            {func(h *hands) { h.dragOver(h.node("B")); h.enter(" Bonn ") }, []string{"B", "Bonn"}, 5, 1},
		"type an h":         {func(h *hands) { h.dragOver(h.hOf("A")); h.enter("9,5") }, []string{"A=2", "A=9.5"}, 7, 1},
		"type a cost":       {func(h *hands) { h.dragOver(h.costOf("A", "G")); h.enter("0.25") }, []string{"G:4", "G:0.25"}, 1.25, 1},
		"type, click away":  {func(h *hands) { h.dragOver(h.costOf("S", "A")); h.typeText("2"); h.dragOver(h.ground()) }, []string{"A:1", "A:2"}, 6, 1},
		"one way":           {func(h *hands) { h.dragOver(h.costOf("A", "G")); h.click("Edge/Both ways") }, []string{"A-G", "A>G"}, 5, 1},
		"both ways":         {func(h *hands) { h.dragOver(h.costOf("S", "A")); h.click("Edge/Both ways") }, []string{"S>A", "S-A"}, 5, 1},
		"reverse":           {func(h *hands) { h.dragOver(h.costOf("S", "A")); h.click("Edge/Reverse") }, []string{"S>A:1 ", "", "G:5", "G:5 A>S:1"}, 7, 1},
		"delete an edge":    {func(h *hands) { h.dragOver(h.costOf("A", "G")); h.click("Edge/Delete") }, []string{"A-G:4 ", ""}, 7, 1},
		"erase an edge":     {func(h *hands) { h.click("Erase"); h.dragOver(h.costOf("A", "G")) }, []string{"A-G:4 ", ""}, 7, 1},
		"delete a node":     {func(h *hands) { h.dragOver(h.node("A")); h.click("Node/Delete") }, []string{"A=2 ", "", "S>A:1 ", "", "A-G:4 ", ""}, 7, 1},
		"right click":       {func(h *hands) { h.dragWith(&h.in.Right, h.node("G")) }, []string{"G=0 ", "", "A-G:4 B>G:5 ", "", "to G", "to "}, none, 1},
		"start":             {func(h *hands) { h.click("Start"); h.dragOver(h.node("A")) }, []string{"from S", "from A"}, 4, 1},
		"goal":              {func(h *hands) { h.click("Goal"); h.dragOver(h.node("B")) }, []string{"to G", "to B"}, 2, 1},
		"another goal":      {func(h *hands) { h.click("Goal", "+ Goal"); h.dragOver(h.node("B")) }, []string{"to G", "to G,B"}, 2, 1},
		"goal on the card":  {func(h *hands) { h.dragOver(h.node("B")); h.click("Node/Goal") }, []string{"to G", "to G,B"}, 2, 1},
		"edge to a new one": {func(h *hands) { h.press("J"); h.dragOver(h.node("S"), h.ground()) }, []string{"B=1", "B=1 C=0", "G:5", "G:5 S>C:1"}, 5, 1},
		"edge and its cost": {func(h *hands) {
			h.click("Edge", "Edge/Both ways")
			h.dragOver(h.node("B"), h.ground(), h.node("A"))
			h.enter("3")
		}, []string{"G:5", "G:5 B-A:3"}, 5, 2},
	} {
		t.Run(name, func(t *testing.T) {
			h, want := openDiamond(t), strings.NewReplacer(c.changes...).Replace(diamond)
			before := h.nodesOnScreen()
			c.edit(h)
			h.checkGraph(want)
			for name, at := range h.nodesOnScreen() {
				if was, isOld := before[name]; isOld && apart(at, was) > 1 {
					t.Errorf("%s jumped from %v to %v", name, was, at)
				}
			}
			if run := h.App.Run(); c.cost == none && run.Err() == nil || c.cost != none && run.Result().Cost != c.cost {
				t.Errorf("the search gives %v, %v, want %v", run.Result().Cost, run.Err(), c.cost)
			}
			h.checkAutosave()
			h.press("Escape")
			for range c.steps {
				h.press("Ctrl+Z")
			}
			h.checkGraph(diamond)
			if h.App.Editor.CanUndo() {
				t.Error("it took more steps of undo")
			}
			for range c.steps {
				h.press("Ctrl+Y")
			}
			h.checkGraph(want)
		})
	}
}

// checkAutosave waits for it, and reads it back.
func (h *hands) checkAutosave() {
	h.t.Helper()
	for range 15 {
		h.settle()
	}
	file, found := app.LastWork(store.Folder{Host: h.App.Files.Host(), Path: "config"})
	if g := h.App.Scene().Graph; !found || sketch(file.Scene.Graph) != sketch(g) || !slices.Equal(file.Scene.Graph.Places(), g.Places()) {
		h.t.Errorf("the autosave is %+v", file)
	}
}

func TestADraggedNodeFollowsThePointerAndStaysInView(t *testing.T) {
	h := openDiamond(t)
	before, generation := h.nodesOnScreen(), h.App.Run().Generation()
	h.dragOver(h.node("S"), h.node("B"), h.ground())
	if apart(h.node("S"), h.ground()) > 1 || apart(h.node("G"), before["G"]) > 1 || h.App.Run().Generation() != generation {
		t.Errorf("from %v to %v, with %d searches", before, h.nodesOnScreen(), h.App.Run().Generation()-generation)
	}
	h.checkGraph(diamond)
	h.checkAutosave()
	h.press("Ctrl+Z")
	if !reflect.DeepEqual(h.nodesOnScreen(), before) || h.App.Editor.CanUndo() {
		t.Errorf("undo leads to %v, want %v", h.nodesOnScreen(), before)
	}
	h.dragOver(h.node("A"), draw.Vec{X: 5000, Y: -400})
	if !h.board.Views[0].Area.Contains(h.node("A")) {
		t.Errorf("A is at %v", h.node("A"))
	}
}

func TestADragOnFreeGroundPansAGraph(t *testing.T) {
	h := openDiamond(t)
	before, from := h.node("A"), h.ground()
	h.dragOver(from, draw.Vec{X: from.X + 30, Y: from.Y})
	h.checkGraph(diamond)
	if apart(h.node("A"), draw.Vec{X: before.X + 30, Y: before.Y}) > 1 {
		t.Errorf("A went from %v to %v", before, h.node("A"))
	}
}

func TestABadValueOrNameIsRefusedWithItsReason(t *testing.T) {
	for _, c := range []struct {
		at           func(*hands) draw.Vec
		typed, cause string
	}{
		{func(h *hands) draw.Vec { return h.costOf("S", "A") }, "-1", "negative"},
		{func(h *hands) draw.Vec { return h.costOf("S", "A") }, "1,000", "1000 or 1.000"},
		{func(h *hands) draw.Vec { return h.hOf("A") }, "far", "no number"},
		{func(h *hands) draw.Vec { return h.hOf("A") }, "0.1234567", "six decimals"},
		{func(h *hands) draw.Vec { return h.node("A") }, "B", `is called "B"`},
		{func(h *hands) draw.Vec { return h.node("A") }, " ", "needs a name"},
	} {
		h := openDiamond(t)
		h.dragOver(c.at(h))
		h.enter(c.typed)
		if !h.UI.Typing() {
			t.Errorf("%q: the field should stay, to be put right", c.typed)
		}
		h.dragOver(h.ground())
		h.checkGraph(diamond)
		if !strings.Contains(h.App.Notice.Text, c.cause) || h.App.Editor.CanUndo() {
			t.Errorf("%q: the notice is %q", c.typed, h.App.Notice.Text)
		}
	}
}

func TestEscapeDropsWhatWasTypedAndLettersAreNoShortcuts(t *testing.T) {
	h := openDiamond(t)
	h.dragOver(h.node("A"))
	h.in.Text = "r"
	h.press("R", "Escape")
	h.checkGraph(diamond)
	if _, isShown := h.UI.Place("Node/Name"); isShown {
		t.Error("the card is still there")
	}
}

func TestAGraphIsDrawnFromNothingWithTheKeys(t *testing.T) {
	h := openRows(t, room)
	h.press("Ctrl+G", "J", "K", "Shift+Down")
	h.enter("2")
	h.press("Down", "Shift+Right")
	h.enter("3")
	h.press("Enter")
	h.enter("Mill")
	h.checkGraph("G=0 Mill=0 S=0 S>Mill:2 Mill>G:3 from S to G")
	for h.App.Editor.CanUndo() {
		h.press("Ctrl+Z")
	}
	h.press("Escape")
	h.dragOver(h.cell(1, 0))
	h.checkMap("S#..../....../....../.....G")
}

func TestAGraphWithNoNodesLeftCanBeDrawnOn(t *testing.T) {
	h := openGraph(t, graph.Blank())
	h.dragWith(&h.in.Right, h.node("S"))
	h.dragWith(&h.in.Right, h.node("G"))
	h.press("K", "Enter", "Right", "Escape", "W", "Space", "F", "Y", "X", "O", "D")
	h.dragOver(h.ground())
	h.checkGraph("A=0 from  to ")
	if said := h.sentence.Current(); !strings.Contains(said.Detail, "Start") {
		t.Errorf("the sentence is %+v", said)
	}
}

func TestGoalsOnAGridAreAddedDraggedAndRemoved(t *testing.T) {
	h := openRows(t, "S.#./...G")
	h.click("Goal", "+ Goal")
	h.dragOver(h.cell(1, 0))
	h.dragOver(h.cell(2, 0)) // a wall
	h.checkMap("SG#./...G")
	h.click("Wall")
	h.dragOver(h.cell(1, 0), h.cell(1, 1))
	h.dragOver(h.cell(0, 1), h.cell(2, 1))
	h.checkMap("S.#./#G#G")
	if cost := h.App.Run().Result().Cost; cost != 2 {
		t.Errorf("the cost is %v", cost)
	}
	h.dragWith(&h.in.Right, h.cell(3, 1))
	h.dragWith(&h.in.Right, h.cell(1, 1)) // the last one stays
	h.checkMap("S.#./#G#.")
	h.press("Ctrl+Z")
	h.checkMap("S.#./#G#G")
}

func TestAGraphIsPractised(t *testing.T) {
	h := openDiamond(t)
	h.press("A")
	h.click("Begin")
	for _, name := range []string{"S", "G", "A", "B", "G"} { // G is not open the first time
		h.dragOver(h.node(name))
	}
	if e := h.App.Exercise(); h.App.IsAsking() || e.Asked != 4 || e.Right != 3 {
		t.Errorf("%+v", e)
	}
	for size, isGraph := range map[ui.ID]bool{"Small": false, "Graph": true} {
		h.press("A")
		h.click(size, "Begin")
		if !h.App.IsAsking() || h.OnGraph() != isGraph || h.App.Run().Err() != nil {
			t.Errorf("%s: %+v", size, h.App.Exercise())
		}
		h.click("Leave the exercise")
		h.checkGraph(diamond)
	}
}

func TestARunOnAGraphIsMarkedAsItIsClicked(t *testing.T) {
	h := openDiamond(t)
	h.press("M", "Escape")
	for _, name := range []string{"S", "A", "G"} {
		h.dragOver(h.node(name))
	}
	if m := h.App.Marked(); m.Right || m.Step != 3 || !strings.Contains(m.Text(), "B") {
		t.Fatal(m.Text())
	}
	h.dragWith(&h.in.Right, h.ground())
	h.dragOver(h.node("B"))
	h.dragOver(h.node("G"))
	if m := h.App.Marked(); !m.Right {
		t.Error(m.Text())
	}
	h.checkGraph(diamond)
}

func TestAGraphIsComparedAskedAboutAndWalked(t *testing.T) {
	h := openDiamond(t)
	h.press("Y")
	h.dragOver(h.node("B"))
	if h.side.Asked != h.named("B") {
		t.Errorf("the question is about node %d", h.side.Asked)
	}
	h.press("W")
	for range 100 {
		h.settle()
	}
	if agent := h.App.Agent.Pose; agent.State != app.Arrived || agent.Reached != h.named("G") {
		t.Errorf("%+v", agent)
	}
	h.press("C", "End")
	var costs []float64
	for _, run := range h.App.Boards.Runs() {
		costs = append(costs, run.Result().Cost)
	}
	if len(h.board.Views) < 2 || slices.Min(costs) != 5 {
		t.Errorf("%d boards, with the costs %v", len(h.board.Views), costs)
	}
}

func TestATableOfHGoesOntoTheGraph(t *testing.T) {
	openDiamond := func(t *testing.T) *hands { // with the real disk
		h := openRows(t, room)
		h.App.Open("", mapfile.File{Scene: openDiamond(t).App.Scene()})
		return h
	}
	for _, table := range []string{"h(S) = 4\nh(A) = 3\nh(B) = 5", "S 4\nA 3\nB 5\nG 0", "node,h\nS,4\nA,3\nB,5\n", "h = {'S': 4, 'A': 3, 'B': 5, 'G': 0}"} {
		h := openDiamond(t)
		h.drop(writeFile(t, "h.txt", table))
		h.checkGraph(strings.Replace(diamond, "A=2 B=1 G=0 S=0", "A=3 B=5 G=0 S=4", 1))
		h.press("Ctrl+Z")
		h.checkGraph(diamond)
	}
	h := openDiamond(t)
	h.drop(writeFile(t, "h.txt", "h(S) = 4\nh(a) = 3\nh(B) = 5"))
	if h.checkGraph(diamond); !strings.Contains(h.App.Notice.Text, "misspelt") {
		t.Errorf("the notice is %q", h.App.Notice.Text)
	}
	h.drop(writeFile(t, "run.txt", "S 0\nA 3\nB 3\nG 5")) // each node with its f
	if h.checkGraph(diamond); h.App.Marked() == nil {
		t.Error("an answer is not marked")
	}
}

func TestDepthFirstCanTakeNeighboursByName(t *testing.T) {
	h := openGraph(t, oracle.Graph("S>B:1 S>A:1 A>G:1 B>G:1"))
	h.click("Algorithm", "Algorithm/DFS")
	for _, c := range []struct {
		choice ui.ID
		via    string
	}{{"Name", "A"}, {"As listed", "B"}} {
		h.click("Ties", "Ties/"+c.choice)
		if path := h.App.Run().Result().Path; path[1] != h.named(c.via) {
			t.Errorf("%s: %v", c.choice, path)
		}
	}
}

func TestTheMenuOfHeuristicsLeadsToTheFormula(t *testing.T) {
	h := openRows(t, room)
	h.click("Heuristic", "Heuristic/Formula…")
	h.typeText("2*dx")
	if got := h.App.Boards.Options().HeuristicName; got != "2*dx" {
		t.Errorf("the formula is %q", got)
	}
}

func TestNamesThatTheFontLacksAreNoted(t *testing.T) {
	for name, isLacking := range map[string]bool{"東京": true, "Iaşi": false, "Київ": false} {
		h := openRows(t, room)
		h.drop(writeFile(t, "towns.txt", "S -> "+name+" 1\n"+name+" -> G 2"))
		if strings.Contains(h.App.Notice.Text, "boxes") != isLacking {
			t.Errorf("%s: the notice is %q", name, h.App.Notice.Text)
		}
	}
}
