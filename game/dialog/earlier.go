package dialog

import (
	"bytes"
	"cmp"
	"io/fs"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"astarlab/assets"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/store"
	"astarlab/internal/world/words"
)

// ShowExamples lists the maps that come with the program.
func (d *Files) ShowExamples() {
	var items []ui.Item
	files, _ := fs.Glob(assets.Maps, "maps/*") // the pattern is well formed
	for _, name := range files {
		label := strings.ReplaceAll(strings.TrimSuffix(path.Base(name), path.Ext(name)), "-", " ")
		items = append(items, ui.Item{Label: words.Capital(label), Do: func() {
			d.UI.CloseAll()
			text, _ := assets.Maps.ReadFile(name) // it has just been listed
			file, err := mapfile.Read(bytes.NewReader(text), mapfile.Hints{})
			if err == nil {
				d.App.OpenRead(file, d.App.Fail)
			}
			d.App.Fail(err)
		}})
	}
	u := &d.UI
	u.Dialog("Examples", 440, func(r *draw.Rect) {
		u.Paragraph("Undo brings your own map back.", r, u.Theme.Note())
		for _, item := range items {
			r.CutTop(6)
			u.Button(r.CutTop(u.RowHeight()), item)
		}
	})
}

// ShowEarlierWork lists the autosaves of unsaved work. Removing one takes a second click.
func (d *Files) ShowEarlierWork() {
	u, doomed := &d.UI, ""
	all := slices.DeleteFunc(d.App.Files.Autosaves(), func(saved store.Autosave) bool { return !saved.Unsaved })
	names := map[string]string{}
	for _, saved := range all {
		names[saved.Path] = filepath.Base(cmp.Or(saved.Origin(), "Untitled")) + saved.Written.Format(", 2 January, 15:04:05")
	}
	u.Dialog("Earlier work", 520, func(r *draw.Rect) {
		kept := cmp.Or(words.If(d.OnPage(), "Work that you have changed stays here until you remove it."), "Work with unsaved changes stays here until you save it or remove it.")
		u.Paragraph(kept+" Undo brings your own map back."+words.If(len(all) == 0, " There is none."), r, u.Theme.Note())
		for i, saved := range all {
			r.CutTop(6)
			row, remove := r.CutTop(u.RowHeight()), ui.Item{Label: "Remove", Do: func() { doomed = saved.Path }}
			if doomed == saved.Path {
				remove = ui.Item{Label: "For good?", On: true, Do: func() {
					err := saved.Remove()
					if err == nil {
						all = slices.Delete(all, i, i+1)
					}
					d.App.Fail(err)
				}}
			}
			button := row.CutRight(92)
			row.CutRight(6)
			u.ButtonWithID(ui.ID(saved.Path), row, ui.Item{Label: names[saved.Path], Tip: words.If(!d.OnPage(), saved.Path), Do: func() { u.CloseAll(); d.Open(saved.Path) }})
			u.ButtonWithID(ui.ID("Remove "+saved.Path), button, remove)
		}
	})
}
