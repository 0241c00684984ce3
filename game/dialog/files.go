package dialog

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"

	"astarlab/game/frame"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/link"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/world/words"
)

// Files opens, saves and exports, with the dialogs that that takes.
type Files struct {
	*frame.Frame
	lastFolder string // that the picker was in
}

// PickAndOpen asks for a file of any kind.
func (d *Files) PickAndOpen() { d.PickFile("Open", d.tryOpenPath) }

// Drop opens the first file that was dropped on the window, or marks the folders as a class.
func (d *Files) Drop(paths ...string) {
	d.UI.CloseAll()
	folders := slices.DeleteFunc(slices.Clone(paths), func(path string) bool { return !d.isFolder(path) })
	if len(folders) > 0 {
		d.App.GradeFolders(folders, d.thenShow(d.App.Fail))
	} else {
		d.Open(paths[0])
	}
}

// Open opens whatever a file holds.
func (d *Files) Open(path string) { d.tryOpenPath(path, d.App.Fail) }

func (d *Files) tryOpenPath(path string, done func(error)) {
	d.tryOpen(mapfile.Input{Path: path}, done)
}

// tryOpen opens whatever a file or a pasted text holds, and asks what that leaves open.
func (d *Files) tryOpen(in mapfile.Input, done func(error)) {
	d.App.OpenAny(in, func(err error) {
		if mapfile.IsAmbiguous(err) {
			d.AskHowToRead(in, done)
		} else {
			done(err)
		}
	})
}

// ReadAgain asks how to read the work's own file.
func (d *Files) ReadAgain() {
	if in, isKnown := d.App.Editor.Input(); isKnown {
		d.AskHowToRead(in, d.App.Fail)
	}
}

// Save asks for a name if it has to.
func (d *Files) Save() {
	d.App.Files.Save(func(err error) {
		switch reason, needsName := errors.AsType[app.NeedsName](err); {
		case !needsName:
			d.App.Fail(err)
		case d.OnPage():
			d.App.Files.SaveAs(d.freeName(".", "", ".json"), d.App.Fail)
		default:
			d.SaveAs(string(reason))
		}
	})
}

// SaveAs asks for a name, and gives the reason for that if there is one.
func (d *Files) SaveAs(reason string) {
	formats := "A .json scene holds the map and every setting. A .txt grid is what the library reads. The other endings are .csv, .map and .png."
	if d.App.Scene().Graph != nil {
		formats = "A .json scene holds the graph and every setting. A .graph file is text that you can edit, and .dot is for Graphviz."
	}
	if d.OnPage() {
		d.downloadAs(formats)
	} else {
		d.pickName("Save as", strings.TrimSpace(reason+" "+formats), "", ".json", d.App.Files.SaveAs)
	}
}

// downloadAs asks for a name alone, whose ending is the format.
func (d *Files) downloadAs(hint string) {
	var dialog *ui.Dialog
	u, typed, problem := &d.UI, d.freeName(".", "", ".json"), ""
	accept := func() {
		name := strings.TrimSpace(typed)
		if name == "" || strings.ContainsAny(name, `/\`) {
			problem = "Give a name, with no folder: the browser chooses that."
			return
		}
		d.App.Files.SaveAs(name+words.If(filepath.Ext(name) == "", ".json"), func(err error) { problem = finish(d.Frame, dialog, err) })
	}
	dialog = u.Dialog("Save as", 480, func(r *draw.Rect) {
		Field(u, r.CutTop(18+u.RowHeight()), nameID, &typed, "", accept)
		formEnd(d.Frame, r, problem, hint, ui.Item{Label: "Download", On: true, Do: accept})
	})
	u.Focus(nameID)
}

// OpenPasted opens whatever a text holds.
func (d *Files) OpenPasted(text string) {
	d.tryOpen(mapfile.Input{Bytes: text}, func(err error) {
		if err != nil && link.Is(text) {
			d.App.Notice = app.Notice{Text: words.Sentence(err.Error()), IsError: true}
		} else if err != nil {
			d.App.Notice = app.Notice{Text: "The pasted text: " + err.Error(), IsError: true}
		}
	})
}
