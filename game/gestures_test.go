package game

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"astarlab/internal/draw"
	"astarlab/pathfind"
)

const room = "S...../....../....../.....G"

func TestAFastDragPaintsAnUnbrokenLine(t *testing.T) {
	h := openRows(t, room)
	h.dragOver(h.cell(0, 3), h.cell(5, 0))
	h.checkMap("S...##/..###./.##.../##...G")
	h.press("Ctrl+Z")
	h.checkMap(room)
	h.press("Ctrl+Shift+Z")
	h.dragOver(h.cell(2, 1), h.cell(5, 1)) // begun on a wall
	h.dragWith(&h.in.Right, h.cell(0, 3), h.cell(1, 3))
	h.checkMap("S...##/....../.##.../.....G")
}

func TestTheEndsStayOffWallsAndEachOther(t *testing.T) {
	h := openRows(t, "S.#./...G")
	h.dragOver(h.cell(0, 0), h.cell(1, 0), h.cell(2, 0))
	h.checkMap(".S#./...G")
	h.dragOver(h.cell(3, 1), h.cell(1, 1), h.cell(1, 0))
	h.checkMap(".S#./.G..")
	h.dragOver(h.cell(0, 1), h.cell(3, 1))
	h.checkMap(".S#./#G##")
	h.click("Goal")
	h.dragOver(h.cell(3, 0))
	h.checkMap(".S#G/#.##")
}

func TestAClickOnAMenuOrAPanelPaintsNothing(t *testing.T) {
	h := openRows(t, room)
	h.click("Ties")
	item := h.place("Ties/Reading").Centre()
	if !h.board.Views[0].Shown().Contains(item) {
		t.Fatal("the menu should lie over the board")
	}
	h.dragOver(item, item, item)
	h.click("Ties")
	h.dragOver(h.cell(4, 2), h.cell(3, 2))                 // closes the menu
	h.dragOver(h.place("Timeline").Centre(), h.cell(2, 2)) // a slider keeps the pointer
	h.dragOver(draw.Vec{X: 1200, Y: 500}, h.cell(2, 2))    // begun on the side panel
	h.checkMap(room)
	if h.App.Boards.Options().Ties != pathfind.Reading || h.UI.HasLayers() {
		t.Errorf("the tie rule is %v", h.App.Boards.Options().Ties)
	}
}

func TestZoomKeepsTheCellUnderThePointer(t *testing.T) {
	h := openRows(t, strings.Repeat(strings.Repeat(".", 90)+"/", 59)+"S"+strings.Repeat(".", 88)+"G")
	fitted := h.board.Views[0]
	h.in.Pointer = h.cell(70, 20)
	for range 6 {
		h.in.Wheel = 1
		h.settle()
	}
	if v := h.board.Views[0]; v.CellSize < 3*fitted.CellSize || v.CellAt(h.in.Pointer) != (pathfind.Point{X: 70, Y: 20}) {
		t.Fatalf("cells of %v, with %v under the pointer", v.CellSize, v.CellAt(h.in.Pointer))
	}
	before := h.cell(70, 20)
	h.dragWith(&h.in.Middle, draw.Vec{X: 400, Y: 400}, draw.Vec{X: 450, Y: 370})
	if after := h.cell(70, 20); after != (draw.Vec{X: before.X + 50, Y: before.Y - 30}) {
		t.Errorf("a pan took a cell from %v to %v", before, after)
	}
	if h.press("F"); h.board.Views[0] != fitted {
		t.Errorf("F gave %+v", h.board.Views[0])
	}
}

func TestNewMapOfAnySizeFromTheKeyboard(t *testing.T) {
	h := openRows(t, room)
	h.press("Ctrl+N")
	h.typeText("9000")
	h.press("Enter")
	if !strings.Contains(h.newMap.Problem, "8,192") {
		t.Fatalf("the dialog says %q", h.newMap.Problem)
	}
	h.press("Ctrl+A")
	h.typeText("3")
	h.press("Tab")
	h.typeText("2")
	h.press("Enter")
	h.checkMap("S../..G")
}

func TestAWeightIsTypedOrRefused(t *testing.T) {
	h := openRows(t, room)
	for _, text := range []string{"2,5", "NaN"} {
		h.click("Weight")
		h.typeText(text)
		h.press("Enter")
	}
	if weight := *h.App.Boards.Options().Weight; weight != 2.5 || !h.App.Notice.IsError {
		t.Errorf("the weight is %v, and the notice %+v", weight, h.App.Notice)
	}
}

func writeFile(t testing.TB, name, content string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	if err := os.WriteFile(path, []byte(content), 0o600); err != nil {
		t.Fatal(err)
	}
	return path
}

func (h *hands) drop(path string) {
	h.in.Dropped = []string{path}
	h.settle()
}

func TestADroppedFileOpensOrLeavesTheMapAlone(t *testing.T) {
	h := openRows(t, room)
	h.drop(writeFile(t, "short.txt", "S..\n.G\n"))
	h.checkMap(room)
	if notice := h.App.Notice; !notice.IsError || !strings.Contains(notice.Text, "short.txt: line 2") {
		t.Errorf("the notice is %+v", notice)
	}
	h.drop(writeFile(t, "plain.txt", ".#...\n##.##\n"))
	h.checkMap(".#..G/##S##")
}

func TestAnIdleWindowDrawsNothing(t *testing.T) {
	h := openRows(t, room)
	h.click("Step forward")
	for range 60 {
		h.tick()
	}
	if h.tick() || h.App.Player.Step() != 1 {
		t.Errorf("at step %d the window goes on drawing", h.App.Player.Step())
	}
}
