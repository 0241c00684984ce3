package game

import (
	"strings"
	"testing"

	"astarlab/internal/files/safefile"
	"astarlab/internal/files/store"
)

func TestThePickerChangesDrive(t *testing.T) {
	disks := memoryWith("S#G", "C:/maps/c.txt", "D:/d.txt", "notes.txt")
	disks.DriveLetters = "CD"
	h := openIn(t, store.Folder{Host: disks}, room)
	h.press("Ctrl+O")
	h.enter("d:")
	h.place("file/d.txt")
	h.click("file/..")
	if _, goesUp := h.UI.Place("file/.."); goesUp {
		t.Error("there is a folder above the drives")
	}
	h.click("file/C:", "file/maps", "file/c.txt")
	h.checkMap("S#G")

	h.press("Ctrl+Shift+S")
	h.click("file/..", "file/..")
	h.press("Enter")
	if !h.UI.HasLayers() {
		t.Fatal("it was saved among the drives, as ", h.App.Editor.Path())
	}
	h.click("file/D:")
	h.press("Enter")
	if saved := safefile.Head(disks, "D:/c.json", 1<<10); !strings.Contains(string(saved), `".#."`) {
		t.Errorf("D: has %q, and the work is in %s", saved, h.App.Editor.Path())
	}
}

func TestThePickerStopsAtTheOnlyRoot(t *testing.T) {
	h := openIn(t, store.Folder{Host: memoryWith("S#G", "map.txt")}, room)
	h.press("Ctrl+O")
	h.click("file/..", "file/..", "file/home", "file/map.txt")
	h.checkMap("S#G")
}
