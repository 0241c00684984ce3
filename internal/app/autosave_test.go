package app

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/store"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// unsavedWork returns the first row of each autosave that is the only copy of its work.
func unsavedWork(t *testing.T, folder store.Folder) (rows []string) {
	t.Helper()
	for _, saved := range folder.Autosaves() {
		file, err := mapfile.Open(folder.Host, saved.Path, mapfile.Hints{})
		if must(t, err); saved.Unsaved {
			rows = append(rows, file.Scene.Rows(nil)[0])
		}
	}
	slices.Sort(rows)
	return rows
}

func checkKept(t *testing.T, folder store.Folder, want string) {
	t.Helper()
	if got := strings.Join(unsavedWork(t, folder), " "); got != want {
		t.Errorf("the autosaves hold %q, want %q", got, want)
	}
}

func TestOnePieceOfWorkHasOneAutosaveUntilItIsSaved(t *testing.T) {
	folder := newFolder()
	w, path := openText(t, "S..G", folder)
	for cost := range pathfind.Terrain(4) {
		w.Editor.Paint(at(1, 0), at(1, 0), 2+cost)
		must(t, w.Close())
		must(t, restart(t, folder).Close())
		w = restart(t, folder)
	}
	checkKept(t, folder, "S5.G")
	if got := folder.Autosaves()[0].Origin(); got != path {
		t.Error(got)
	}
	must(t, saveNow(w))
	must(t, w.Close())
	checkKept(t, folder, "")
}

// twoWindows have each made their own edit of one piece of work: the first has autosaved it.
func twoWindows(t *testing.T) (folder store.Folder, one, two *App) {
	t.Helper()
	folder = newFolder()
	one, _ = openText(t, "S..G", folder)
	one.Editor.Paint(at(1, 0), at(1, 0), 2)
	later(one)
	two = restart(t, folder)
	two.Editor.Paint(at(1, 0), at(1, 0), 3)
	return folder, one, two
}

func TestWorkThatAnotherWindowTookUpIsKeptAtClosing(t *testing.T) {
	folder, one, two := twoWindows(t)
	must(t, two.Close())
	must(t, one.Close())
	checkKept(t, folder, "S2.G S3.G")
}

func TestNoUnsavedWorkIsPruned(t *testing.T) {
	folder := newFolder()
	w, _ := openText(t, "S.G", folder)
	for count := 1; count <= 35; count++ {
		w.NewMap(scene.MustParse("S.G" + strings.Repeat(".", count)))
		w.Editor.Paint(at(1, 0), at(1, 0), 2)
		must(t, w.Close())
		kept, notice := len(unsavedWork(t, folder)), restart(t, folder).Notice.Text
		if kept != count || strings.Contains(notice, "Earlier work") != (count > 30) {
			t.Errorf("of %d pieces %d are kept, and the notice is %q", count, kept, notice)
		}
	}
}

func TestSavingRemovesNoAutosaveOfAnotherWindow(t *testing.T) {
	folder, one, two := twoWindows(t)
	later(two)
	must(t, saveNow(one))
	must(t, one.Close())
	checkKept(t, folder, "S3.G")
}

func TestAFailedAutosaveIsTriedAgain(t *testing.T) {
	folder := newFolder()
	block := filepath.Join(folder.Path, "autosave")
	must(t, folder.Host.Write(block, nil))
	w, _ := openText(t, "S..G", folder)
	w.Editor.Paint(at(1, 0), at(1, 0), 2)
	w.NewMap(scene.MustParse("S.G"))
	w.Editor.Paint(at(1, 0), at(1, 0), 3)
	if err := w.Close(); !strings.Contains(fmt.Sprint(err), "the autosave failed") || !w.Notice.IsError {
		t.Fatal(err, w.Notice)
	}
	must(t, folder.Host.Remove(block))
	for range 3 {
		later(w)
	}
	checkKept(t, folder, "S2.G S3G")
	must(t, w.Close())
}
