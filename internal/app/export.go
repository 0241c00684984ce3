package app

import (
	"errors"
	"path/filepath"
	"strings"

	"astarlab/internal/files/safefile"
	"astarlab/internal/host"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

// Exporter makes a file or a text of a scene, and a note on it.
type Exporter func(scene.Scene, world.Progress) (data []byte, note string, err error)

// Export writes a file that is not the work's own.
func (f *Files) Export(path string, export Exporter) error {
	h, name := f.Host(), filepath.Base(path)
	if h.Same(path, f.editor.Path()) {
		return errors.New("that is the map's own file, which would be lost: give the export another name")
	}
	f.output("writing "+name, export, func(data []byte, note string) (string, error) {
		return asSentences("Wrote "+name, note), safefile.Write(h, path, data)
	})
	return nil
}

// Copy puts a text on the clipboard.
func (f *Files) Copy(what string, export Exporter) {
	h := f.Host()
	f.output("copying "+what, export, func(data []byte, note string) (string, error) {
		return asSentences("Copied "+what, note), asSentence(h.WriteClipboard(string(data)))
	})
}

func (f *Files) output(title string, export Exporter, deliver func(data []byte, note string) (said string, err error)) {
	s := f.editor.Snapshot()
	f.jobs.Start(&Job{Title: title, Writes: true, Work: func(progress world.Progress) func() {
		said := ""
		data, note, err := export(s, progress)
		if err == nil {
			err = progress(1) // what was stopped is not delivered
		}
		if err == nil {
			said, err = deliver(data, note)
		}
		return func() {
			*f.notice = Notice{Text: said}
			f.notice.fail(err)
		}
	}})
}

// Choose hands over the path from one of the browser's pickers, unless that is cancelled.
func (f *Files) Choose(pick func(host.Browser) string, take func(path string)) {
	browser := f.Browser()
	f.jobs.Start(&Job{Work: func(world.Progress) func() {
		if path := pick(browser); path != "" {
			return func() { take(path) }
		}
		return func() {}
	}})
}

// Paste hands over the text of the clipboard.
func (f *Files) Paste(take func(text string)) {
	h := f.Host()
	f.jobs.Start(&Job{Title: "reading the clipboard", Work: func(world.Progress) func() {
		text, err := h.ReadClipboard()
		if err == nil && strings.TrimSpace(text) == "" {
			err = errors.New("the clipboard holds no text")
		}
		if err != nil {
			return func() { f.notice.fail(asSentence(err)) }
		}
		return func() { take(text) }
	}})
}

// asSentence is for an error that begins with no file's name.
func asSentence(err error) error {
	if err == nil {
		return nil
	}
	return errors.New(words.Sentence(err.Error()))
}
