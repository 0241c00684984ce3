package game

import (
	"math"
	"os"
	"strings"
	"testing"

	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/store"
	"astarlab/internal/host"
	"astarlab/pathfind"
)

const hall = "S....../......./......./......./......G"

// hold presses the left button and moves, and does not let go.
func (h *hands) hold(places ...draw.Vec) {
	h.in.Left = ui.Button{Down: true, Pressed: true}
	for _, h.in.Pointer = range places {
		h.tick()
	}
}

func (h *hands) letGo() {
	h.in.Left.Down = false
	h.settle()
}

func (h *hands) fillIn(id ui.ID, text string) {
	h.t.Helper()
	h.click(id)
	h.press("Ctrl+A", "Backspace")
	h.typeText(text)
}

func (h *hands) setOptions(edit func(*pathfind.Options)) {
	o := h.App.Boards.Options()
	edit(&o)
	h.App.Editor.SetOptions(o)
	h.settle()
}

func TestEachShapeIsOneStepOfUndo(t *testing.T) {
	for shape, want := range map[ui.ID]string{
		"Line":             "S....../.##..../..###../....##./......G",
		"Rectangle":        "S....../.#####./.#...#./.#####./......G",
		"Filled rectangle": "S....../.#####./.#####./.#####./......G",
		"Fill":             "S######/#######/#######/#######/######G",
	} {
		h := openRows(t, hall)
		h.click("Brush", "Brush/"+shape)
		h.dragOver(h.cell(1, 1), h.cell(6, 0), h.cell(0, 4), h.cell(5, 3))
		h.checkMap(want)
		h.press("Ctrl+Z")
		h.checkMap(hall)
		h.press("Ctrl+Y")
		h.checkMap(want)
	}
}

func TestAShapeIsOnlyShownUntilTheButtonIsUpAndEscCancelsIt(t *testing.T) {
	h := openRows(t, hall)
	isShown := func(x, y int) bool {
		for _, s := range h.UI.Shapes {
			if at := h.cell(x, y); s.Kind == draw.FillShape && s.Colour.A < 0xff && s.Box.Min.X < int(at.X) && int(at.X) < s.Box.Max.X && s.Box.Min.Y < int(at.Y) && int(at.Y) < s.Box.Max.Y {
				return true
			}
		}
		return false
	}
	h.press("I", "I")
	h.hold(h.cell(1, 1), h.cell(5, 3))
	h.settle()
	if !isShown(5, 1) || isShown(3, 2) {
		t.Errorf("the preview has the corner: %v, and the middle: %v", isShown(5, 1), isShown(3, 2))
	}
	h.press("Escape")
	h.in.Pointer = h.cell(5, 4)
	if h.settle(); isShown(5, 1) {
		t.Error("the preview stays")
	}
	h.letGo()
	if h.checkMap(hall); h.App.Editor.CanUndo() {
		t.Error("there is something to undo")
	}
}

func TestALineMayBeginOnAWallAndTheRightButtonErasesOne(t *testing.T) {
	h := openRows(t, "S..../#..../....G")
	h.press("I")
	h.dragOver(h.cell(0, 1), h.cell(4, 1))
	h.checkMap("S..../#####/....G")
	h.dragWith(&h.in.Right, h.cell(1, 1), h.cell(3, 1))
	h.checkMap("S..../#...#/....G")
}

func TestAFillKeepsToItsKindAndDoesNotCrossCorners(t *testing.T) {
	h := openRows(t, "S22.2/2#2.2/..#2G")
	h.press("7", "I", "I", "I", "I")
	h.dragOver(h.cell(1, 0))
	h.checkMap("S77.2/2#7.2/..#2G")
	if h.dragOver(h.cell(1, 1)); !strings.Contains(h.App.Notice.Text, "erase them first") {
		t.Errorf("the notice is %+v", h.App.Notice)
	}
	h.press("E")
	h.dragOver(h.cell(1, 1))
	h.checkMap("S77.2/2.7.2/..#2G")
}

func TestAWideBrush(t *testing.T) {
	h := openRows(t, hall)
	h.press(".", ".")
	h.dragOver(h.cell(1, 1), h.cell(2, 1))
	h.checkMap("S###.../####.../####.../......./......G")
	h.press(",", "4")
	h.dragOver(h.cell(3, 2))
	h.checkMap("S###.../####.../####4../...44../......G")
}

func TestTheKeysDrawShapes(t *testing.T) {
	h := openRows(t, hall)
	h.press("I", "I", "K", "Right", "Enter", "Right", "Right", "Down", "Down")
	h.checkMap(hall)
	h.press("Enter")
	h.checkMap("S###.../.#.#.../.###.../......./......G")
	h.press("Shift+Right", "Shift+Down", "Escape", "Enter", "Escape", "Escape", "Enter")
	h.checkMap("S###.../.#.#.../.###.../......./......G")
	h.press("I", "I", "3", "K", "Left", "Left", "Up", "Up", "Enter")
	h.checkMap("S###.../.#3#.../.###.../......./......G")
}

func TestErasingAWallGivesBackItsTerrain(t *testing.T) {
	h := openRows(t, "S35.G")
	h.dragOver(h.cell(1, 0), h.cell(3, 0))
	h.press("Ctrl+Z", "Ctrl+Y", "E")
	h.checkMap("S###G")
	h.dragOver(h.cell(1, 0), h.cell(3, 0), h.cell(1, 0), h.cell(3, 0))
	h.checkMap("S35.G")
	h.dragOver(h.cell(1, 0))
	h.checkMap("S.5.G")
	h.press("Ctrl+Z", "Ctrl+Z")
	h.checkMap("S###G")
	h.press("K", "Right", "Enter", "Shift+Right", "Shift+Right", "Shift+Left")
	h.checkMap("S35.G")
}

func TestClearLeavesNothingUnderWallsAndRandomWallsKeepsAll(t *testing.T) {
	rows := "S" + strings.Repeat("4", 8) + strings.Repeat("/"+strings.Repeat("4", 9), 6) + "/" + strings.Repeat("4", 8) + "G"
	h := openRows(t, rows)
	h.press("R", "R", "E", "I", "I", "I", "I")
	for n := range h.App.Scene().World().Nodes() {
		if x, y := n%9, n/9; h.App.Scene().Grid.At(pathfind.Point{X: x, Y: y}) == pathfind.Wall {
			h.dragOver(h.cell(x, y))
		}
	}
	h.checkMap(rows)
	if h.press("R", "Ctrl+L"); h.App.Scene().Covered.Count() != 0 {
		t.Error("terrain is left under walls that are gone")
	}
}

func TestWhatIsUnderAWallIsAutosavedAndNeedsNoNewName(t *testing.T) {
	folder := store.Folder{Host: &realDisk{}, Path: t.TempDir()}
	h, path := openIn(t, folder, room), writeFile(t, "plain.txt", "S35.G\n")
	h.drop(path)
	h.dragOver(h.cell(2, 0))
	h.press("Ctrl+S")
	if saved, _ := os.ReadFile(path); string(saved) != "S3#.G\n" || h.UI.HasLayers() || !strings.Contains(h.App.Notice.Text, "terrain under 1 wall") {
		t.Fatalf("the file has %q, and the notice is %q", saved, h.App.Notice.Text)
	}
	if err := h.App.Close(); err != nil {
		t.Fatal(err)
	}
	file, _ := app.LastWork(folder)
	h = handsOn(t, app.Opened("", file, store.Folder{Host: &host.Memory{}}))
	h.dragOver(h.cell(2, 0))
	h.checkMap("S35.G")
}

func TestAWideUnitKeepsItsCellsAndIsHeldByAnyOfThem(t *testing.T) {
	h := openRows(t, "S....../......./......./.....G./.......")
	h.setOptions(func(o *pathfind.Options) { o.Unit = 2 })
	h.press("I")
	h.dragOver(h.cell(3, 1), h.cell(0, 1))
	h.dragOver(h.cell(6, 0), h.cell(6, 4))
	h.checkMap("S.....#/..##..#/......#/.....G./.......")
	h.dragOver(h.cell(1, 1), h.cell(1, 3), h.cell(2, 2)) // at last it would be on a wall
	h.checkMap("......#/..##..#/S.....#/.....G./.......")
	h.dragOver(h.cell(6, 3), h.cell(4, 3), h.cell(4, 4)) // and off the map
	h.checkMap("......#/..##..#/S.....#/...G.../.......")
}

func TestTerrainThatStopsTheUnitIsAWallToItsEnds(t *testing.T) {
	h := openRows(t, "S...G")
	h.setOptions(func(o *pathfind.Options) { o.Costs[6] = math.Inf(1) })
	h.press("6")
	h.dragOver(h.cell(2, 0), h.cell(4, 0))
	h.dragOver(h.cell(0, 0), h.cell(2, 0))
	h.checkMap("S.66G")
}

func (h *hands) resizeTo(width, height string, stays ui.ID) {
	h.t.Helper()
	h.press("Shift+R")
	h.fillIn("Width", width)
	h.fillIn("Height", height)
	h.click(stays, "Resize")
}

func TestResizingKeepsTheDrawing(t *testing.T) {
	for stays, want := range map[ui.ID]string{"Top left": "S#.../.#G../...../.....", "Middle": "...../.S#../..#G./.....", "Bottom right": "...../...../..S#./...#G"} {
		h := openRows(t, "S7./.#G")
		h.setOptions(func(o *pathfind.Options) { o.Moves = pathfind.EightWay })
		h.dragOver(h.cell(1, 0))
		h.resizeTo("5", "4", stays)
		h.checkMap(want)
		start := h.App.Scene().Start
		h.dragOver(h.cell(start.X+1, start.Y))
		h.checkMap(strings.Replace(want, "S#", "S7", 1))
		if h.App.Boards.Options().Moves != pathfind.EightWay {
			t.Error("the settings are lost")
		}
		h.press("Ctrl+Z", "Ctrl+Z")
		h.checkMap("S#./.#G")
	}
}

func TestResizingMovesWhatWouldFallOffOrIsRefused(t *testing.T) {
	const rows = "S.#../..#../....G"
	h := openRows(t, rows)
	for size, want := range map[[2]string]string{{"9000", "2"}: "8,192", {"8000", "8000"}: "16,777,216", {"0", "2"}: "no cells", {"2.5", "2"}: "whole number", {"1", "1"}: "no free cell"} {
		if h.resizeTo(size[0], size[1], "Top left"); !strings.Contains(h.resize.Problem, want) {
			t.Errorf("for %v the dialog says %q", size, h.resize.Problem)
		}
		h.click("Cancel")
		h.checkMap(rows)
	}
	h.resizeTo("3", "2", "Top left")
	if h.checkMap("S.#/.G#"); !strings.Contains(h.App.Notice.Text, "The goal would have fallen off, and is now at 1,1") {
		t.Errorf("the notice is %q", h.App.Notice.Text)
	}
	h.setOptions(func(o *pathfind.Options) { o.TurnCost = 1 })
	if h.resizeTo("2000", "2000", "Top left"); !strings.Contains(h.resize.Problem, "2,097,152") {
		t.Errorf("with a turn cost the dialog says %q", h.resize.Problem)
	}
}

func (h *hands) legendOfTerrains() (names []string) {
	for _, id := range h.UI.Shown() {
		if key, is := strings.CutPrefix(string(id), "legend/"); is {
			names = append(names, key[2:])
		}
	}
	return names
}

func TestTerrainsAreNamedAndPricedFromTheLegend(t *testing.T) {
	h := openRows(t, "S239G")
	check := func(want string) {
		t.Helper()
		if got := strings.Join(h.legendOfTerrains(), "|"); got != want {
			t.Fatalf("the legend has %s, want %s", got, want)
		}
	}
	check("×2|×3|×9")
	h.click("legend/2/×2")
	h.typeText(`Road, "old" = 1`)
	h.fillIn("Cost 2", "0,5")
	h.fillIn("Name 9", "Water")
	for _, bad := range []string{"0", "-1", "1001", "0.0005", "NaN", "mud", "2,3=4"} {
		h.fillIn("Cost 9", bad)
		if h.press("Enter"); !strings.Contains(h.terrains.Problem, "errain 9") || !h.UI.HasLayers() {
			t.Fatalf("for %q the dialog says %q", bad, h.terrains.Problem)
		}
	}
	h.fillIn("Cost 9", "Wall")
	h.click("Apply")
	const want = `Road, "old" = 1 ×0.5|×3|Water: wall`
	check(want)
	h.press("Ctrl+Z")
	check("×2|×3|×9")
	h.press("Ctrl+Y")
	path := writeFile(t, "scene.json", "")
	h.App.Files.SaveAs(path, h.App.Fail)
	h.settle()
	h = openRows(t, room)
	h.drop(path)
	check(want)
	h.click("Terrain", "Terrain/Water, a wall to this unit", "Terrain", "Terrain/Names and costs…")
	if edit := h.UI.Editing(); edit.ID != "Name 9" || edit.Text != "Water" {
		t.Errorf("the keyboard is in %q, on %q", edit.ID, edit.Text)
	}
}

func TestLongNamesLeaveTheBoardItsRoom(t *testing.T) {
	h := openRows(t, "S23456789G"+strings.Repeat("/..........", 9))
	h.screen = screen{1024, 640, 1, false}
	h.settle()
	var names [10]string
	for i := range names {
		names[i] = strings.Repeat("W\n\t\u202e語", 500)
	}
	h.App.Editor.SetTerrains(names, pathfind.Costs{})
	if h.settle(); len(h.legendOfTerrains()) != 9 || h.board.Views[0].Area.H < 300 {
		t.Errorf("the legend has %q, and the board %v", h.legendOfTerrains(), h.board.Views[0].Area)
	}
}

func TestTheLegendDoesNotMoveTheBoardDuringAStroke(t *testing.T) {
	h := openRows(t, hall)
	h.screen = screen{1024, 640, 1, false}
	h.App.Editor.SetTerrains([10]string{1: "Grass and open fields", 5: "Deep and sticky marshland"}, pathfind.Costs{})
	h.press("5")
	before := h.board.Views[0].Area
	h.hold(h.cell(1, 1), h.cell(2, 1), h.cell(3, 1))
	during := h.board.Views[0].Area
	if h.letGo(); during != before || h.board.Views[0].Area == before {
		t.Errorf("the board has %v, then %v, and then %v", before, during, h.board.Views[0].Area)
	}
}

func TestTheToolsKeepTheirButtonsInASmallWindow(t *testing.T) {
	h := openRows(t, hall)
	h.screen = screen{1024, 640, 1, false}
	h.press("G")
	if h.place("Brush").Y != h.place("Help").Y || h.place("Wall").Y != h.place("+ Goal").Y {
		t.Error("the toolbar takes two rows")
	}
}
