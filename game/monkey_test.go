package game

import (
	"flag"
	"math/rand/v2"
	"testing"

	"astarlab/assets"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/store"
	"astarlab/internal/world"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
)

var monkeys = flag.Int("monkeys", 6, "seeds of the monkey test, each of 1,500 random inputs")

func TestMonkey(t *testing.T) {
	for seed := range uint64(*monkeys) {
		playMonkey(t, seed, scene.MustParse(assets.FirstMap))
	}
}

func TestMonkeyInAGame(t *testing.T) {
	for seed := range uint64(*monkeys) {
		playMonkey(t, seed, scene.MustParse(assets.FirstMap), app.AgentGame, app.CrowdGame, app.FogGame, app.RangeGame)
	}
}

func TestMonkeyOnAGraph(t *testing.T) {
	for seed := range uint64(*monkeys) {
		playMonkey(t, seed, scene.OfGraph(oracle.RandomGraph(int(seed))))
	}
}

// playMonkey goes back to one of some games now and then, since many keys end a game.
func playMonkey(t *testing.T, seed uint64, s scene.Scene, games ...app.GameKind) {
	h := handsOn(t, app.Opened("", mapfile.File{Scene: s}, store.Folder{Host: memoryWith("", "empty.txt", "maps/empty.txt")}))
	text := func() string {
		data, _ := mapfile.EncodeScene(h.App.Scene(), nil) // an error leaves none
		return string(data)
	}
	first, random := text(), rand.New(rand.NewPCG(seed, 0))
	h.Random = random
	for i := range 1500 {
		if len(games) > 0 && i%60 == 0 {
			h.App.Leave()
			h.App.Editor.SetBoards(h.App.Boards.Options())
			if h.App.WhyNoGame() == "" {
				h.gameRow.Play(games[random.IntN(len(games))])
			}
		}
		h.monkeyInput(random)
		h.tick()
		if !h.in.AnyDown() && (h.board.Dragging() || h.UI.Holding()) {
			t.Fatalf("seed %d: a drag is left hanging", seed)
		}
		h.App.Jobs.Wait()
	}
	h.App.Leave()
	for h.App.Editor.CanUndo() {
		h.App.Editor.Undo()
	}
	if got := text(); got != first || got == "" {
		t.Fatalf("seed %d: undo leads to %v", seed, got)
	}
}

func (h *hands) monkeyInput(random *rand.Rand) {
	keys := []ui.Key{"Tab", "Shift+Tab", "Enter", "Enter", "Escape", "Escape", "Up", "Down", "Shift+Right", "Shift+Down", "Backspace", "N", "4", "I", "I", "."}
	for _, a := range h.Actions {
		keys = append(keys, a.Shortcuts...)
	}
	switch button := []*ui.Button{&h.in.Left, &h.in.Left, &h.in.Left, &h.in.Right, &h.in.Middle}[random.IntN(5)]; random.IntN(23) {
	case 0:
		h.screen = screen{1 + random.IntN(1800), 1 + random.IntN(1100), []float64{1, 1.25, 2}[random.IntN(3)], false}
	case 1, 2:
		h.screen = screen{1280, 800, 1, false}
	case 3:
		h.in.Wheel = float64(random.IntN(7) - 3)
	case 4:
		h.in.Text = []string{"1", "2", ",", "0.5", "N", "é", " "}[random.IntN(7)]
	case 5, 6, 7, 8:
		h.in.Keys = []ui.Key{keys[random.IntN(len(keys))], keys[random.IntN(len(keys))]}[:1+random.IntN(2)]
	case 9, 10, 11, 12, 13: // a quick click on a widget
		if ids := h.UI.Shown(); len(ids) > 0 && !h.in.AnyDown() {
			h.in.Pointer, h.in.Left = h.place(ids[random.IntN(len(ids))]).Centre(), ui.Button{Pressed: true}
		}
	case 14, 15:
		h.in.Left.Down, h.in.Right.Down, h.in.Middle.Down = false, false, false
	case 17, 18, 19: // to a node, and maybe press or click there
		if v, nodes := h.board.Views[0], h.App.Scene().World().Nodes(); nodes > 0 && v.Graph == h.App.Scene().Graph {
			h.in.Pointer = v.NodeCentre(world.Node(random.IntN(nodes)))
			*button = ui.Button{Down: random.IntN(2) == 0, Pressed: !button.Down}
		}
	case 16:
		*button = ui.Button{Down: true, Pressed: !button.Down}
		fallthrough
	default:
		h.in.Pointer = draw.Vec{X: (random.Float64()*1.2 - 0.1) * h.UI.Bounds.W, Y: (random.Float64()*1.2 - 0.1) * h.UI.Bounds.H}
	}
}
