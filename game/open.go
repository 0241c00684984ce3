package game

import (
	"astarlab/internal/files/mapfile"
	"astarlab/internal/world/scene"
)

// drop opens a file that was dropped on the window.
func (w *window) drop(path string) {
	w.ui.CloseAll()
	w.open(path)
}

func (w *window) open(path string) { w.tryOpenPath(path, w.app.Fail) }

func (w *window) tryOpenPath(path string, done func(error)) {
	w.tryOpen(mapfile.Input{Path: path}, done)
}

// tryOpen opens whatever a file or a pasted text holds, and asks what that leaves open.
func (w *window) tryOpen(in mapfile.Input, done func(error)) {
	w.app.OpenAny(in, func(err error) {
		if mapfile.IsAmbiguous(err) {
			w.askHowToRead(in, scene.Settings{}, done)
		} else {
			done(err)
		}
	})
}

// readAgain asks how to read the work's own file.
func (w *window) readAgain() {
	if in, isKnown := w.app.Editor.Input(); isKnown {
		w.askHowToRead(in, scene.Settings{}, w.app.Fail)
	}
}
