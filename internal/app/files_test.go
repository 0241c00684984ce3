package app

import (
	"errors"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/safefile"
	"astarlab/internal/files/store"
	"astarlab/internal/host"
	"astarlab/internal/teach/lesson"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func newFolder() store.Folder { return store.Folder{Host: &host.Memory{}, Path: "config"} }

func openText(t *testing.T, text string, folder store.Folder) (w *App, path string) {
	t.Helper()
	path = folder.Host.Abs("level")
	must(t, folder.Host.Write(path, []byte(text)))
	file, err := mapfile.Open(folder.Host, path, mapfile.Hints{})
	must(t, err)
	return Opened(path, file, folder), path
}

func saveNow(w *App) (err error) {
	w.Files.Save(func(failure error) { err = failure })
	w.Jobs.Wait()
	return err
}

func checkFile(t *testing.T, w *App, path, want string) {
	t.Helper()
	if got := safefile.Head(w.Files.Host(), path, 1<<10); string(got) != want {
		t.Errorf("the file holds %q, want %q", got, want)
	}
}

func TestSaveWritesBackATextGrid(t *testing.T) {
	w, path := openText(t, "My level\nS;.;G\n", newFolder())
	w.Editor.Paint(at(1, 0), at(1, 0), pathfind.Wall)
	wasUnsaved := w.Editor.Unsaved()
	must(t, saveNow(w))
	checkFile(t, w, path, "My level\nS;#;G\n")
	isSaved := !w.Editor.Unsaved()
	if w.Editor.Undo(); !wasUnsaved || !isSaved || !w.Editor.Unsaved() {
		t.Error(wasUnsaved, isSaved, w.Editor.Unsaved())
	}
}

func TestSaveAsksForANameRatherThanLoseAnything(t *testing.T) {
	for text, change := range map[string]func(w *App, path string){
		"type octile\nheight 1\nwidth 3\nmap\n..T\n":                                                  func(*App, string) {},
		`<map width="2" height="1"><layer name="walls"><data encoding="csv">0,0</data></layer></map>`: func(*App, string) {},
		"S.G":  func(w *App, _ string) { w.Editor.Paint(at(0, 0), at(0, 0), 5) },
		"S..G": func(w *App, path string) { must(t, w.Files.Host().Touch(path)) },
	} {
		w, path := openText(t, text, newFolder())
		change(w, path)
		if reason, needsName := errors.AsType[NeedsName](saveNow(w)); !needsName || !strings.Contains(string(reason), "left as it is") {
			t.Errorf("%q: %q", text, reason)
		}
		checkFile(t, w, path, text)
	}
}

// later lets the time for an autosave pass. It does not close the app, as kill -9 would not.
func later(w *App) {
	w.Advance(time.Second)
	w.Jobs.Wait()
}

func restart(t *testing.T, folder store.Folder) *App {
	t.Helper()
	file, found := LastWork(folder)
	if !found {
		t.Fatal("there is no autosave")
	}
	return Opened("", file, folder)
}

func TestWorkComesBackAtTheNextStart(t *testing.T) {
	folder := newFolder()
	w, path := openText(t, "S..G", folder)
	w.Editor.Paint(at(1, 0), at(1, 0), 7)
	w.Editor.SetBoards(algorithm.Family(pathfind.Options{})...)
	first, err := lesson.Named(folder.Host, "ties")
	must(t, err)
	w.Read(first, 0)
	w.Editor.Paint(at(5, 5), at(6, 6), pathfind.Wall)
	later(w)

	next := restart(t, folder)
	checkMap(t, next, "S7.G")
	if next.Editor.Path() != path || !next.Editor.Unsaved() || len(next.Boards.Runs()) != 4 {
		t.Error(next.Editor.Path(), next.Editor.Unsaved(), len(next.Boards.Runs()))
	}
	must(t, saveNow(next))
	checkFile(t, w, path, "S7.G\n")

	w.Leave()
	checkMap(t, w, "S7.G")
	w.Editor.Undo()
	w.Editor.Undo()
	checkMap(t, w, "S..G")
}

func TestNoUnsavedWorkIsLostToAnotherWindowOrAnotherMap(t *testing.T) {
	folder := newFolder()
	one, _ := openText(t, "S...G", folder)
	one.Editor.Paint(at(1, 0), at(1, 0), 2)
	later(one)
	two := restart(t, folder)
	two.Editor.Paint(at(2, 0), at(2, 0), 3)
	one.Editor.Paint(at(3, 0), at(3, 0), 4)
	one.Open("", mapfile.File{Scene: scene.MustParse("SG")})
	later(one)
	later(one) // its second autosave waited for its first
	later(two)
	kept := map[string]bool{}
	for _, saved := range folder.Autosaves() {
		file, err := mapfile.Open(folder.Host, saved.Path, mapfile.Hints{})
		must(t, err)
		kept[file.Scene.Rows(nil)[0]] = true
	}
	if !kept["S2.4G"] || !kept["S23.G"] || !kept["SG"] {
		t.Error(kept)
	}
	one.Editor.Undo()
	if checkMap(t, one, "S2.4G"); !one.Editor.Unsaved() {
		t.Error("the work came back as saved")
	}
}

func TestADamagedAutosaveIsPassedOver(t *testing.T) {
	folder := newFolder()
	w, _ := openText(t, "S.G", folder)
	w.Editor.Paint(at(1, 0), at(1, 0), 2)
	must(t, w.Close())
	for _, name := range []string{"autosave/damaged.json", "preferences.json"} {
		must(t, folder.Host.Write(filepath.Join(folder.Path, name), []byte(`{"version": 1, "ma`)))
	}
	next := restart(t, folder)
	if checkMap(t, next, "S2G"); !strings.Contains(next.Notice.Text, "damaged.json") {
		t.Errorf("the notice is %q", next.Notice.Text)
	}
}
