package game

import (
	"bytes"
	"cmp"
	"errors"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"astarlab/assets"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/store"
	"astarlab/internal/world/words"
)

func (w *window) fileActions(add addAction) {
	add(openAction, "Ctrl+O", ui.Item{Label: "Open…", Tip: "A map, a scene, a lesson or an answer.", Do: func() { w.pickFile("Open", w.tryOpenPath) }})
	add(saveAction, "Ctrl+S", ui.Item{Label: "Save", Do: w.save})
	add(saveAsAction, "Ctrl+Shift+S", ui.Item{Label: "Save as…", Do: func() { w.saveAs("") }})
}

func (w *window) fileMenu() []ui.Item {
	items := append(w.actions.items(openAction),
		ui.Item{Label: "Examples…", Do: w.showExamples},
		ui.Item{Label: "Earlier work…", Tip: "What was autosaved, in this window and in others.", Do: w.showEarlierWork})
	if _, isKnown := w.app.Editor.Input(); isKnown {
		items = append(items, ui.Item{
			Label: "Read again with choices…", Tip: "Say what each mark is, which tiles are walls, or how to read a picture.", Do: w.readAgain,
		})
	}
	items = append(append(items, w.actions.items(saveAction, saveAsAction, divider, pasteAction, copyMapAction, copyStepsAction, divider)...), w.exportItems()...)
	for i, path := range w.app.Preferences().Recent {
		if i == 0 {
			items = append(items, ui.Item{})
		}
		items = append(items, ui.Item{Label: filepath.Base(path), Tip: path, Do: func() { w.open(path) }})
	}
	return items
}

func (w *window) save() {
	w.app.Save(func(err error) {
		if reason, needsName := errors.AsType[app.NeedsName](err); needsName {
			w.saveAs(string(reason))
		} else {
			w.app.Fail(err)
		}
	})
}

func (w *window) saveAs(reason string) {
	const formats = "A .json scene holds the map and every setting. A .txt grid is what the library reads. The other endings are .csv, .map and .png."
	w.pickName("Save as", strings.TrimSpace(reason+" "+formats), "", ".json", w.app.SaveAs)
}

func (w *window) showExamples() {
	var items []ui.Item
	files, _ := fs.Glob(assets.Maps, "maps/*") // the pattern is well formed
	for _, name := range files {
		label := strings.ReplaceAll(strings.TrimSuffix(path.Base(name), path.Ext(name)), "-", " ")
		items = append(items, ui.Item{Label: words.Capital(label), Do: func() {
			w.ui.CloseAll()
			text, _ := assets.Maps.ReadFile(name) // it has just been listed
			file, err := mapfile.Read(bytes.NewReader(text), mapfile.Hints{})
			if err == nil {
				w.app.Open("", file)
			}
			w.app.Fail(err)
		}})
	}
	u := &w.ui
	u.Dialog("Examples", 440, func(r *draw.Rect) {
		u.Paragraph("Undo brings your own map back.", r, u.Theme.Note())
		for _, item := range items {
			r.CutTop(6)
			u.Button(r.CutTop(ui.RowHeight), item)
		}
	})
}

// showEarlierWork lists the autosaves of unsaved work. Removing one takes a second click.
func (w *window) showEarlierWork() {
	u, doomed := &w.ui, ""
	all := slices.DeleteFunc(w.app.Autosaves(), func(saved store.Autosave) bool { return !saved.Unsaved })
	names := map[string]string{}
	for _, saved := range all {
		names[saved.Path] = filepath.Base(cmp.Or(saved.Origin(), "Untitled")) + saved.Written.Format(", 2 January, 15:04:05")
	}
	u.Dialog("Earlier work", 520, func(r *draw.Rect) {
		u.Paragraph("Work with unsaved changes stays here until you save it or remove it. Undo brings your own map back."+words.If(len(all) == 0, " There is none."), r, u.Theme.Note())
		for i, saved := range all {
			r.CutTop(6)
			row, remove := r.CutTop(ui.RowHeight), ui.Item{Label: "Remove", Do: func() { doomed = saved.Path }}
			if doomed == saved.Path {
				remove = ui.Item{Label: "For good?", On: true, Do: func() {
					err := saved.Remove()
					if err == nil {
						all = slices.Delete(all, i, i+1)
					}
					w.app.Fail(err)
				}}
			}
			button := row.CutRight(92)
			row.CutRight(6)
			u.ButtonWithID(ui.ID(saved.Path), row, ui.Item{Label: names[saved.Path], Tip: saved.Path, Do: func() { u.CloseAll(); w.open(saved.Path) }})
			u.ButtonWithID(ui.ID("Remove "+saved.Path), button, remove)
		}
	})
}
