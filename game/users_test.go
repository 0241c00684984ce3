package game

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"astarlab/assets"
	"astarlab/game/panel"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/store"
	"astarlab/internal/host"
	"astarlab/internal/search/explain"
	"astarlab/internal/teach/lesson"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

const worked = "...G./.###./.S.#./.#..."

func (h *hands) enter(text string) {
	h.typeText(text)
	h.press("Enter")
}

func TestAStudentHasATableInRowsAndColumnsMarked(t *testing.T) {
	h := openRows(t, worked)
	path := writeFile(t, "mine.csv", "2,1\n2,2\n2,0\n3,2\n1,0\n3,3\n0,0\n0,1\n0,2\n0,3\n")
	h.drop(path)
	if m := h.App.Marked(); m == nil || !strings.Contains(m.Text(), "rows and columns swapped") {
		t.Fatalf("%+v", m)
	}
	h.click("More", "tab/Textbook", "Cells are", "Cells are/row,column")
	h.press("Escape")
	if !h.App.Marked().Right {
		t.Fatal(h.App.Marked().Text())
	}
	h.click(panel.AnswerID)
	h.enter("2,1 2,2 2,0 3,0")
	if m := h.App.Marked(); m.Step != 4 || h.App.Player.Step() != 3 || h.App.Run().Name(h.Step.Current) != "2,0" {
		t.Errorf("at step %d: %s", h.App.Player.Step(), m.Text())
	}
	h.click("Stop marking", "tab/Why?")
	h.dragOver(h.cell(4, 1))
	if h.checkMap(worked); h.App.Scene().Cell(h.side.Asked) != (pathfind.Point{X: 4, Y: 1}) {
		t.Error(h.side.Asked)
	}
}

func TestATeacherBreaksGreedySavesAndExports(t *testing.T) {
	folder := t.TempDir()
	t.Chdir(folder)
	h := openRows(t, room)
	h.click("Algorithm", "Algorithm/Greedy")
	h.press("B")
	if verdict, _ := h.App.Run().Verdict(); verdict.Gap() <= 0 {
		t.Fatal(h.App.Notice)
	}
	h.press("C", "Ctrl+S")
	h.enter("greedy")
	if h.title() != "greedy.json – astarlab" || h.UI.HasLayers() {
		t.Fatal(h.title())
	}
	for _, item := range h.files.ExportItems() {
		h.click("File", "File/Export", ui.ID("File/"+item.Label))
		h.press("Enter")
	}
	files, _ := filepath.Glob("*")
	if got := strings.Join(files, " "); got != "greedy-key.html greedy-steps.csv greedy-steps.md greedy-steps.png greedy.gif greedy.html greedy.json greedy.png" {
		t.Error(got, h.App.Notice)
	}
	other := openRows(t, room)
	other.press("Ctrl+O")
	other.enter(".JSO")
	if len(other.App.Boards.Runs()) != 4 || other.App.Scene().Grid.String() != h.App.Scene().Grid.String() {
		t.Errorf("%d boards came back", len(other.App.Boards.Runs()))
	}
}

func TestSavingOverAFileTakesASecondEnter(t *testing.T) {
	path := writeFile(t, "old.txt", "old")
	h := openRows(t, "S.G")
	h.press("Ctrl+Shift+S")
	h.typeText(path)
	for _, want := range []string{"old", "S.G\n"} {
		h.press("Enter")
		if got, _ := os.ReadFile(path); string(got) != want {
			t.Errorf("the file holds %q, want %q", got, want)
		}
	}
}

func TestAProgrammerChoosesTheWallsOfALevel(t *testing.T) {
	h := openRows(t, room)
	h.drop(writeFile(t, "level.tmx", `<map width="4" height="2"><layer name="Ground"><data encoding="csv">1,2,1,1,1,1,1,2</data></layer>
		<layer name="Trees"><data encoding="csv">0,0,0,0,3,0,0,0</data></layer></map>`))
	preview := h.place("Preview")
	h.dragOver(draw.Vec{X: preview.X + preview.W*0.4, Y: preview.Y + 5})
	h.click("Trees", "Open")
	if got := h.App.Scene().Grid.String(); got != ".#..\n#..#\n" {
		t.Error(got)
	}
	h.drop(writeFile(t, "numbers.csv", "1,0,5\n1,1,1\n2,2,2"))
	h.click("0 is a wall, and other numbers are terrain", "Open")
	if got := h.App.Scene().Grid.String(); got != ".#5\n...\n222\n" {
		t.Error(got)
	}
}

func TestDrawingFromTheKeyboard(t *testing.T) {
	h := openRows(t, room)
	h.press("K", "Shift+Down", "Right", "Right", "Shift+Down", "Shift+Right", "Up", "7", "Enter", "Escape", "Right")
	if h.checkMap("....../S.#7../..##../.....G"); h.App.Player.Step() != 1 {
		t.Error("the arrows should step again")
	}
}

// practiseHard makes two misses among five questions, or none.
func (h *hands) practiseHard(withMisses bool) {
	h.t.Helper()
	h.press("End", "R")
	typed := []string{"1", "1"}
	if withMisses {
		h.dragOver(h.cell(2, 0))
		typed = []string{"1", "2", "1"} // h is wrong at first, and is asked for again
	}
	h.dragOver(h.cell(0, 0))
	if h.App.Player.Step() != 1 || !h.board.States()[0].HideF || h.App.Player.ResultReached() {
		h.t.Fatal("the exercise should be at step 1, and hide f")
	}
	for _, text := range typed {
		h.enter(text)
	}
	h.dragOver(h.cell(1, 0))
	h.enter("2")
	h.enter("0")
	h.dragOver(h.cell(2, 0))
}

// Each exercise is done in a window of its own, and the score is read by the next.
func TestTheHarderExerciseIsScoredAndRemembered(t *testing.T) {
	folder := store.Folder{Host: &host.Memory{}, Path: "config"}
	for _, c := range []struct{ score, best int }{{60, 60}, {100, 100}, {60, 100}} {
		h := openIn(t, folder, "S.G")
		h.press("A")
		h.click("My map", "Harder: f is hidden, and I type g and h", "Begin")
		h.practiseHard(c.score < 100)
		best := openIn(t, folder, "S.G").practice.BestScore("My map, hard")
		if h.App.IsAsking() || h.App.Exercise().Percent() != c.score || best != fmt.Sprintf("Best score (my map, hard): %d%%", c.best) {
			t.Errorf("want %+v, but the next window says %q after %+v", c, best, h.App.Exercise())
		}
		h.click("Leave the exercise")
		h.checkMap("S.G")
	}
}

func sameMap(a, b scene.Scene) bool {
	if a.Grid == nil || b.Grid == nil {
		return a.Graph == b.Graph
	}
	return a.Grid.String() == b.Grid.String()
}

func TestEveryLessonPageOpensAndLeavingBringsTheMapBack(t *testing.T) {
	h := openRows(t, room)
	h.click("Learn", "Learn/Lessons…", "lesson/dijkstra")
	seen := map[*lesson.Page]bool{}
	for h.App.Reading() != nil {
		page := h.App.Reading().Page()
		if seen[page] || h.board.Overlay != page.Overlay || !sameMap(h.App.Scene(), page.Scene) {
			t.Fatalf("the page %q is not on the board", page.Title)
		}
		seen[page] = true
		h.press("N")
	}
	if h.checkMap(room); len(seen) < 40 {
		t.Errorf("%d pages", len(seen))
	}
}

func TestTextbookSettingsAndTheirChips(t *testing.T) {
	h := openRows(t, worked)
	h.click("More", "tab/Textbook", "Lengths")
	h.enter("10, 14")
	h.click("Neighbours")
	h.enter("n e")
	h.press("Escape")
	if o := h.App.Boards.Options(); h.App.Run().Result().Cost != 60 || scene.Order(o.Order).String() != "N,E" {
		t.Fatalf("%+v", o)
	}
	h.click("chip/Lengths 10,14", "chip/Neighbours N,E")
	if o := h.App.Boards.Options(); h.App.Run().Result().Cost != 6 || len(o.Order) > 0 {
		t.Errorf("%+v", o)
	}
}

func TestStepsTableAndPrimer(t *testing.T) {
	h := openRows(t, worked)
	h.click("tab/Steps", "Step 3", "tab/How it works")
	h.in.Pointer = h.place(ui.ID(explain.Primer[0].Title)).Centre()
	if h.settle(); h.App.Player.Step() != 3 || len(h.side.Lit) != len(explain.Primer[0].Lines) {
		t.Error(h.App.Player.Step(), h.side.Lit)
	}
}

func TestEveryExampleOpensWithAPath(t *testing.T) {
	h := openRows(t, room)
	for _, name := range []ui.ID{"Caves", "First steps", "Four searches", "Hills", "Maze", "Rooms", "The cup", "Worked example"} {
		before := h.App.Scene().Grid
		if h.click("File", "File/Examples…", name); h.App.Scene().Grid == before || !h.App.Run().Result().Found() {
			t.Error(name, h.App.Notice)
		}
	}
}

func TestHidingHidesTheResultAndCompareKeepsTheAlgorithm(t *testing.T) {
	h := openRows(t, "....#S/.#..../..##../G.....")
	h.click("Algorithm", "Algorithm/Greedy")
	h.press("C", "End", "H")
	if said := h.sentence.Current(); strings.ContainsAny(said.Title+said.Detail, "0123456789") || len(draw.Keys(h.board.States()...)) != 7 {
		t.Errorf("%+v, %v", said, draw.Keys(h.board.States()...))
	}
	if h.press("C"); h.App.Boards.Options().Algorithm != pathfind.Greedy {
		t.Error(h.App.Boards.Options().Algorithm)
	}
}

func TestALargerInterfaceLeavesTheBoardItsRoom(t *testing.T) {
	h := openRows(t, assets.FirstMap)
	for range 4 {
		h.press("Ctrl++")
		if height := h.board.Views[0].Shown().H * h.UI.Scale; height < 380 {
			t.Errorf("at %d%% the board is %v pixels high", h.Percent(), height)
		}
	}
	h.click("More", "Algorithm", "Algorithm/BFS")
	if h.App.Boards.Options().Algorithm != pathfind.BFS {
		t.Error("the settings cannot be reached")
	}
}

func TestAMarkedPathStrikesNoNumberOut(t *testing.T) {
	h := openRows(t, worked)
	h.press("M")
	h.click("Path", panel.AnswerID)
	h.enter("1,2 0,2 0,1 0,0 1,0 2,0 3,0")
	h.press("Escape", "End")
	texts, pieces := h.read(), 0
	for _, shape := range h.UI.Shapes {
		if shape.Kind != draw.LineShape || shape.Colour != draw.CurrentColour {
			continue
		}
		pieces++
		a, b := shape.A, shape.B
		line := draw.Rect{X: float64(min(a[0], b[0])), Y: float64(min(a[1], b[1])), W: math.Abs(float64(a[0] - b[0])), H: math.Abs(float64(a[1] - b[1]))}
		for _, text := range texts {
			if !line.Inset(-0.5, -0.5).Intersect(text.box).Empty() {
				t.Errorf("the path crosses %s at %v", text.text, text.box)
			}
		}
	}
	if pieces <= 6 {
		t.Errorf("its 6 moves are in %d pieces", pieces)
	}
}
