package game

import (
	"errors"
	"io"

	"astarlab/internal/draw"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/safefile"
	"astarlab/internal/teach/answer"
	"astarlab/internal/teach/lesson"
	"astarlab/internal/world/scene"
)

// drop opens a file that was dropped on the window.
func (w *window) drop(path string) {
	w.ui.CloseAll()
	w.open(path)
}

func (w *window) open(path string) { w.app.Fail(w.tryOpenPath(path)) }

func (w *window) tryOpenPath(path string) error { return w.tryOpen(mapfile.Input{Path: path}) }

// tryOpen opens whatever a file or a pasted text holds. If it is bad, the work stays.
func (w *window) tryOpen(in mapfile.Input) error {
	file, err := in.Read(w.app.Host())
	switch {
	case errors.Is(err, mapfile.ErrIsLesson) && in.Path != "":
		l, err := lesson.Open(w.app.Host(), in.Path)
		if err == nil {
			w.beginLesson(l, nil)
		}
		return err
	case w.isAnswer(in, file, err):
		return w.markInput(in)
	case mapfile.IsAmbiguous(err):
		return w.askHowToRead(in, scene.Settings{})
	case err == nil:
		w.show(file)
	}
	return err
}

// isAnswer tells an answer from a map. What could be either is a map, unless it has two columns or one row, or marks that are unknown.
func (w *window) isAnswer(in mapfile.Input, file mapfile.File, mapErr error) bool {
	if file.Format != mapfile.NoFormat && file.Format != mapfile.TextFormat && file.Format != mapfile.ArrayFormat && (mapErr == nil || file.Format != mapfile.SceneFormat) {
		return false
	}
	head, err := mapfile.ReadWith(w.app.Host(), in, func(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(safefile.Text(r), 1<<18)) })
	if err != nil {
		return false
	}
	switch answer.LikenessOf(string(head), w.app.OwnSearch()) {
	case answer.Certain:
		return true
	case answer.Possible:
		return mapErr != nil || file.Scene.Grid.Width() <= 2 || file.Scene.Grid.Height() == 1
	}
	return mapErr != nil && !mapfile.IsAmbiguous(mapErr) && w.app.Marked() != nil
}

func (w *window) show(file mapfile.File) {
	path := ""
	if file.From != nil {
		path = file.From.Path
	}
	w.app.Open(path, file)
	w.camera = draw.Camera{}
}

// readAgain asks how to read the work's own file.
func (w *window) readAgain() {
	if in, isKnown := w.app.Editor.Input(); isKnown {
		w.app.Fail(w.askHowToRead(in, scene.Settings{}))
	}
}
