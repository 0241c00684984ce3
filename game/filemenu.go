package game

import (
	"bytes"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"strings"

	"astarlab/assets"
	"astarlab/internal/explain"
	"astarlab/internal/lesson"
	"astarlab/internal/look"
	"astarlab/internal/mapfile"
	"astarlab/internal/marking"
	"astarlab/internal/safefile"
	"astarlab/internal/ui"
	"astarlab/internal/workbench"
)

func (w *window) fileActions(add addAction) {
	add(openAction, "Ctrl+O", ui.Item{Label: "Open…", Tip: "A map, a scene, a lesson or an answer.", Do: func() { w.pickFile("Open", w.tryOpen) }})
	add(saveAction, "Ctrl+S", ui.Item{Label: "Save", Do: w.save})
	add(saveAsAction, "Ctrl+Shift+S", ui.Item{Label: "Save as…", Do: func() { w.saveAs("") }})
}

func (w *window) fileMenu() []ui.Item {
	items := append(w.actions.items(openAction),
		ui.Item{Label: "Examples…", Do: w.showExamples},
		ui.Item{Label: "Earlier work…", Tip: "What was autosaved, in this window and in others.", Do: w.showEarlierWork})
	if path := w.bench.Path(); path != "" {
		items = append(items, ui.Item{
			Label: "Read again with choices…", Tip: "Choose the walls of a Tiled level, the cell of a picture, or what 0 means.",
			Do: func() { w.bench.Fail(w.askHowToRead(path)) },
		})
	}
	items = append(append(items, w.actions.items(saveAction, saveAsAction, divider)...), w.exportItems()...)
	for i, path := range w.bench.Preferences().Recent {
		if i == 0 {
			items = append(items, ui.Item{})
		}
		items = append(items, ui.Item{Label: filepath.Base(path), Tip: path, Do: func() { w.open(path) }})
	}
	return items
}

// drop opens a file that was dropped on the window.
func (w *window) drop(path string) {
	w.ui.CloseAll()
	w.open(path)
}

func (w *window) open(path string) { w.bench.Fail(w.tryOpen(path)) }

// tryOpen opens whatever a file holds. If it is bad, the work stays.
func (w *window) tryOpen(path string) error {
	file, err := mapfile.Open(path, mapfile.Hints{})
	switch {
	case errors.Is(err, mapfile.ErrIsLesson):
		l, err := lesson.Open(path)
		if err == nil {
			w.beginLesson(l, nil)
		}
		return err
	case w.isAnswer(path, file, err):
		return w.markFile(path)
	case mapfile.IsAmbiguous(err):
		return w.askHowToRead(path)
	case err == nil:
		w.show(path, file)
	}
	return err
}

// isAnswer tells a list of cells from a map. A file that reads as both is a map, unless it is numbers in
// two columns or in one row.
func (w *window) isAnswer(path string, file mapfile.File, mapErr error) bool {
	if mapErr == nil && (file.Format != mapfile.TextFormat && file.Format != mapfile.ArrayFormat || file.Scene.Grid.Width() > 2 && file.Scene.Grid.Height() > 1) {
		return false
	}
	isAnswer, _ := safefile.Read(path, marking.IsListOfCells) // the map's error is the one to tell
	return isAnswer
}

func (w *window) show(path string, file mapfile.File) {
	w.bench.Open(path, file)
	w.camera = look.Camera{}
}

func (w *window) save() {
	err := w.bench.Save()
	if reason, needsName := errors.AsType[workbench.NeedsName](err); needsName {
		w.saveAs(string(reason))
	} else {
		w.bench.Fail(err)
	}
}

func (w *window) saveAs(reason string) {
	const formats = "A .json scene holds the map and every setting. A .txt grid is what the library reads. The other endings are .csv, .map and .png."
	w.pickName("Save as", strings.TrimSpace(reason+" "+formats), "", ".json", w.bench.SaveAs)
}

// chooseAmong opens a dialog of things to open.
func (w *window) chooseAmong(title, hint string, items []ui.Item) {
	u := &w.ui
	u.Dialog(title, 440, func(r *look.Rect) {
		u.Paragraph(hint, r, u.Theme.Note())
		for _, item := range items {
			do := item.Do
			item.Do = func() { u.CloseAll(); do() }
			r.CutTop(6)
			u.ButtonWithID(ui.ID(item.Label+item.Tip), r.CutTop(ui.RowHeight), item)
		}
	})
}

func (w *window) showExamples() {
	var items []ui.Item
	files, _ := fs.Glob(assets.Maps, "maps/*") // the pattern is well formed
	for _, name := range files {
		label := strings.ReplaceAll(strings.TrimSuffix(path.Base(name), path.Ext(name)), "-", " ")
		items = append(items, ui.Item{Label: explain.Capital(label), Do: func() {
			text, _ := assets.Maps.ReadFile(name) // it has just been listed
			if file, err := mapfile.Read(bytes.NewReader(text), mapfile.Hints{}); !w.bench.Fail(err) {
				w.show("", file)
			}
		}})
	}
	w.chooseAmong("Examples", "Undo brings your own map back.", items)
}

func (w *window) showEarlierWork() {
	var items []ui.Item
	for _, saved := range w.bench.Autosaves() {
		if saved.Unsaved {
			items = append(items, ui.Item{Label: saved.Written.Format("Monday 2 January, 15:04:05"), Tip: saved.Path, Do: func() { w.open(saved.Path) }})
		}
	}
	w.chooseAmong("Earlier work", "The last 30 pieces of work that had unsaved changes. Undo brings your own map back."+unless(len(items) > 0, " There are none yet."), items)
}
