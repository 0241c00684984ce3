package game

import (
	"testing"

	"astarlab/game/panel"
	"astarlab/internal/draw"
)

func TestTheSearchTreeLeadsToAStepAndCanBeDragged(t *testing.T) {
	h := openRows(t, room)
	h.click("tab/Search tree")
	h.press("Right", "Right", "Right")
	pane := h.place(panel.TreeID)
	root := draw.Vec{X: pane.X, Y: pane.Y + 40}
	for ; h.App.Player.Step() == 3 && root.X < pane.Right(); root.X += 10 {
		h.dragOver(root)
	}
	if step := h.App.Player.Step(); step != 1 {
		t.Errorf("a click on the root leads to step %d", step)
	}
	h.dragOver(pane.Centre(), draw.Vec{X: pane.X + 9, Y: pane.Y + 9})
	h.click("Follow")
	h.checkMap(room)
	h.press("X")
	if _, isShown := h.UI.Place(panel.TreeID); isShown {
		t.Error("X should bring the code back")
	}
}
