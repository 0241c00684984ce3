package game

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"astarlab/game/panel"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/store"
	"astarlab/internal/host"
)

func (h *hands) pasteText(text string) {
	_ = h.App.Files.Host().WriteClipboard(text) // that of the tests cannot fail
	h.press("Ctrl+V")
	h.settle()
}

func TestThePreviewAsksForUnknownMarksAndChangesAssumedOnes(t *testing.T) {
	h := openRows(t, room)
	h.drop(writeFile(t, "level.txt", "AOW\nW~W\nWOZ"))
	h.click("Open")
	if h.checkMap(room); !h.UI.HasLayers() {
		t.Fatal("it opened with unknown marks")
	}
	for mark, meaning := range map[ui.ID]ui.ID{"A": "Start", "O": "Floor", "W": "Wall", "~": "Cost 5", "Z": "Goal"} {
		h.click("Mark "+mark, "Mark "+mark+"/"+meaning)
	}
	h.click("Open")
	h.checkMap("S.#/#5#/#.G")
	h.press("Ctrl+S")
	if h.UI.TopLayer() != "dialog/Save as" {
		t.Error("the file was written over in other marks")
	}
	h.press("Escape")
	h.pasteText("S.X\n.X.\n..E\n")
	h.checkMap("S.#/.#./..G")
	h.click("Change…", "Mark X", "Mark X/Cost 3", "Open")
	if h.checkMap("S.3/.3./..G"); !h.App.Editor.Unsaved() {
		t.Error("a pasted map counts as saved")
	}
}

func TestWhatIsPastedIsAMapOrAnAnswer(t *testing.T) {
	for text, isAnswer := range map[string]bool{
		"(1, 2), (2, 2)": true, "1,2\n2,2\n0,2": true, "x,y,g,h,f\n1,2,0,4,4\n2,2,1,3,4": true, "LUURRR": true, "***G.\n*###.\n*S.#.\n.#...": true, "no path": true,
		"[[1, 2], [2, 2], [0, 2]]": true, `{"path": [[1, 2], [0, 2]]}`: true, `[{"x": 1, "y": 2}]`: true, "1,2 2,2 0,2\n2,3 0,1 3,3": true, "Homework 2\n1,2\nNaN,NaN\n0,2\n0,1": true,
		"S..\n..G": false, "0,1,0,0\n0,0,0,1": false, "[[0, 1, 0, 0], [0, 0, 0, 1]]": false, "1 2 2 2\n3 2 1 1": false, "...G.\n.###.\n.S5#.\n.#...": false, "SG": false,
		"Start at (0, 0)\nS..\n..G": false, "From (0, 0) to (2, 1)\nS..\n..G": false, "0,1,0,0\n0,0,0\n0,0,0,0": false, "WWW\nSEE\nWWW": false, "x,0,1,2\n0,.,.,#\n1,.,.,.": false,
	} {
		h := openRows(t, worked)
		if h.pasteText(text); (h.App.Marked() != nil) != isAnswer {
			t.Errorf("%q: taken for an answer: %v", text, !isAnswer)
		}
	}
}

type noClipboard struct{ host.Host }

func (noClipboard) ReadClipboard() (string, error) { return "", errors.New("install xclip") }

func TestCopyingAndPastingInAField(t *testing.T) {
	h := openRows(t, worked)
	h.press("Ctrl+C")
	if text, _ := h.App.Files.Host().ReadClipboard(); text != strings.ReplaceAll(worked, "/", "\n")+"\n" {
		t.Errorf("%q", text)
	}
	h.press("Ctrl+Shift+C", "M", "Ctrl+V")
	if m := h.App.Marked(); !m.Right || !strings.HasPrefix(m.Answer, "step\tcell taken out\t") {
		t.Error(m.Answer, m.Text())
	}
	h.click("Stop marking")
	h.press("M")
	h.typeText("1,2 ")
	h.pasteText("2,2\n")
	if h.press("Enter"); h.App.Marked().Answer != "1,2 2,2" {
		t.Error(h.App.Marked().Answer)
	}
	h = openIn(t, store.Folder{Host: noClipboard{&host.Memory{}}}, worked)
	h.press("M")
	if h.press("Ctrl+V"); !strings.Contains(h.App.Notice.Text, "xclip") {
		t.Error(h.App.Notice)
	}
}

func TestMarkingKeepsTheTextAndTakesClicks(t *testing.T) {
	h := openRows(t, worked)
	h.press("M")
	h.enter("1,2 2,2,")
	h.click(panel.AnswerID)
	h.enter("0")
	if m := h.App.Marked(); m.Unreadable == nil || m.Answer != "1,2 2,2,0" {
		t.Fatalf("%q: %v", m.Answer, m.Unreadable)
	}
	h.click(panel.AnswerID)
	h.press("Backspace", "Backspace")
	h.dragOver(h.cell(0, 2))
	h.dragOver(h.cell(4, 3), h.cell(4, 2))
	if m := h.App.Marked(); m.Answer != "1,2 2,2  0,2  4,3" || m.Step != 4 {
		t.Fatalf("%q: %s", m.Answer, m.Text())
	}
	h.dragWith(&h.in.Right, h.cell(1, 1))
	if h.checkMap(worked); !h.App.Marked().IsUnfinished || h.App.Player.Step() != 3 {
		t.Error(h.App.Marked().Text())
	}
}

func TestClosingWithAFailedAutosaveAsksFirst(t *testing.T) {
	h := openIn(t, store.Folder{Host: memoryWith("a file, where the folder should be", "config"), Path: "config"}, "S..G")
	h.dragOver(h.cell(1, 0))
	h.askToClose()
	if h.settle(); h.closes {
		t.Fatal("it closed in silence")
	}
	if err := h.App.Files.Host().Remove("config"); err != nil {
		t.Fatal(err)
	}
	if h.click("Try again"); !h.closes || len(h.App.Files.Autosaves()) != 1 {
		t.Fatal(h.App.Files.Autosaves())
	}
	h.click("File", "File/Earlier work…")
	path := h.App.Files.Autosaves()[0].Path
	for _, want := range []int{1, 0} {
		if h.click(ui.ID("Remove " + path)); len(h.App.Files.Autosaves()) != want {
			t.Error(h.App.Files.Autosaves())
		}
	}
}

func TestAnExportLeavesTheMapsOwnFile(t *testing.T) {
	path := writeFile(t, "map.csv", "S,.,G\n.,.,.\n")
	h := openRows(t, room)
	h.drop(path)
	h.click("File", "File/Export", "File/Steps table as CSV…")
	h.typeText(filepath.Join(filepath.Dir(path), "map.csv"))
	h.press("Enter", "Enter")
	if got, _ := os.ReadFile(path); string(got) != "S,.,G\n.,.,.\n" {
		t.Errorf("%q", got)
	}
}
