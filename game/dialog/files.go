package dialog

import (
	"errors"
	"strings"

	"astarlab/game/frame"
	"astarlab/internal/app"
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

// Drop opens a file that was dropped on the window.
func (d *Files) Drop(path string) {
	d.UI.CloseAll()
	d.Open(path)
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
		if reason, needsName := errors.AsType[app.NeedsName](err); needsName {
			d.SaveAs(string(reason))
		} else {
			d.App.Fail(err)
		}
	})
}

// SaveAs asks for a name, and gives the reason for that if there is one.
func (d *Files) SaveAs(reason string) {
	formats := "A .json scene holds the map and every setting. A .txt grid is what the library reads. The other endings are .csv, .map and .png."
	if d.App.Scene().Graph != nil {
		formats = "A .json scene holds the graph and every setting. A .graph file is text that you can edit, and .dot is for Graphviz."
	}
	d.pickName("Save as", strings.TrimSpace(reason+" "+formats), "", ".json", d.App.Files.SaveAs)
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
