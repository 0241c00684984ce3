package game

import (
	"strings"
	"testing"

	"astarlab/internal/app"
	"astarlab/internal/files/link"
	"astarlab/internal/files/store"
	"astarlab/internal/host"
)

func (h *hands) copied() string {
	text, _ := h.App.Files.Host().ReadClipboard() // that of the tests cannot fail
	return text
}

func (h *hands) checkNotice(want string) {
	h.t.Helper()
	if got := h.App.Notice.Text; !strings.Contains(got, want) {
		h.t.Errorf("the message is %q, want one with %q", got, want)
	}
}

func newFolder() store.Folder { return store.Folder{Host: &host.Memory{}, Path: "config"} }

func linkOf(scene string) string {
	return "https://example.org/#" + link.Link{Scene: []byte(scene)}.Fragment()
}

func TestTheSiteIsAskedForOnceAndALinkKeepsThePlayhead(t *testing.T) {
	folder := newFolder()
	h := openIn(t, folder, worked)
	h.press("C", "Right", "Right", "L", "Right", "Right")
	h.click("Board 2")
	h.press("Right", "Right", "Shift+L")
	h.typeText("my site")
	if h.press("Enter"); h.copied() != "" || !h.UI.HasLayers() {
		t.Fatal("a bad address was taken")
	}
	h.typeText("example.org/lab")
	h.press("Enter")
	other := openIn(t, newFolder(), "S.G")
	other.pasteText(h.copied())
	other.checkMap(worked)
	if b := &other.App.Boards; !strings.HasPrefix(h.copied(), "https://example.org/lab#") || len(b.Runs()) != 4 || b.Selected() != 1 || other.Step.Moment != h.Step.Moment || other.Step.Line != h.Step.Line || other.Step.Whole {
		t.Errorf("%s opens board %d of %d at %+v, want %+v", h.copied(), b.Selected(), len(b.Runs()), other.Step, h.Step)
	}
	later := openIn(t, folder, "S..G")
	later.press("Shift+L")
	later.checkNotice("Copied a link to this scene at step 0")
}

func TestALinkIsNotTheLastWorkUntilItIsEdited(t *testing.T) {
	folder := newFolder()
	h := openIn(t, folder, "S..G")
	checkLastWork := func(want string, pieces int) {
		t.Helper()
		err := h.App.Close()
		if file, _ := app.LastWork(folder); err != nil || strings.Join(file.Scene.Rows(nil), "/") != want || len(folder.Autosaves()) != pieces {
			t.Errorf("the last of %d pieces of work is %v, want %s: %v", len(folder.Autosaves()), file.Scene.Rows(nil), want, err)
		}
	}
	h.dragOver(h.cell(1, 0))
	h.pasteText(linkOf(`{"version":1,"map":["S...G"]}`))
	h.checkMap("S...G")
	checkLastWork("S#.G", 1)
	h.dragOver(h.cell(2, 0))
	checkLastWork("S.#.G", 2)
	h.press("Ctrl+Z", "Ctrl+Z")
	h.checkMap("S#.G")
}

func TestALinkNamesNoFile(t *testing.T) {
	h := openIn(t, store.Folder{Host: memoryWith("S.G", "own.txt", "own.lesson")}, "S.G")
	h.pasteText(linkOf(`{"version":1,"autosave":{"path":"/home/own.txt"},"map":["S#G"]}`))
	if h.checkMap("S#G"); h.App.Editor.Path() != "" {
		t.Error("Save would write", h.App.Editor.Path())
	}
	h.pasteText("https://example.org/#lesson=own.lesson")
	h.checkNotice("there is no lesson")
}

func TestABadLinkIsNoAnswerAndLeavesTheWork(t *testing.T) {
	whole := linkOf(`{"version":1,"map":["S...G"]}`)
	for text, want := range map[string]string{
		whole[:len(whole)-9]: "The link is cut short", linkOf(`{"version":99,"map":["SG"]}`): "version 99", linkOf(`[[0,1],[1,0]]`): "another format", linkOf(`{"version":1,"map":["S?G"]}`): "The scene in the link",
	} {
		h := openRows(t, worked)
		h.press("M")
		h.pasteText(text)
		h.checkMap(worked)
		h.checkNotice(want)
	}
}

func TestALessonsLinkIsToItsPageUntilTheBoardIsEdited(t *testing.T) {
	h := openIn(t, newFolder(), "S.G")
	h.App.Files.Prefer(func(p *store.Preferences) { p.Site = "https://example.org/" })
	h.pasteText("https://example.org/#lesson=Ties&page=2")
	if h.press("N", "Shift+L"); h.copied() != "https://example.org/#lesson=ties&page=3" {
		t.Error(h.copied())
	}
	if h.press("Ctrl+L", "R", "Shift+L"); !strings.Contains(h.copied(), "scene=1.") {
		t.Error(h.copied())
	}
}
