package game

import (
	"bytes"
	"errors"
	"io"
	"path/filepath"
	"strings"

	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/picture"
	"astarlab/internal/draw/table"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/safefile"
	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/teach/worksheet"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

// exporter makes a file from a scene. It runs in the background.
type exporter func(s scene.Scene) (data []byte, note string, err error)

// exportItems write what the commands do. Pictures of a step and GIFs show every board, and the rest the selected one.
func (w *window) exportItems() []ui.Item {
	style, step, selected := picture.Style{Theme: draw.ThemeOf(w.app.Preferences().Light)}, w.app.Player.Step(), w.app.Boards.Options()
	drawn := func(p picture.Picture, err error) ([]byte, string, error) { return p.Data, p.Note, err }
	steps := func(write func(io.Writer, table.Rows) error) exporter {
		return func(s scene.Scene) ([]byte, string, error) {
			text, err := stepsTable(s.WithBoards(selected), write)
			return text, "", err
		}
	}
	title := worksheet.TitleOf(w.app.Editor.Path())
	sheet := func(isKey bool) exporter {
		return func(s scene.Scene) ([]byte, string, error) {
			page, err := worksheet.Write(s.WithBoards(selected), title, isKey)
			return page, "", err
		}
	}
	return []ui.Item{
		w.export("This step as a picture", "", ".png", func(s scene.Scene) ([]byte, string, error) { return drawn(picture.Step(s, step, style)) }),
		w.export("Every step on one sheet", "-steps", ".png", func(s scene.Scene) ([]byte, string, error) {
			return drawn(picture.Sheet(s.WithBoards(selected), style))
		}),
		w.export("Animated GIF", "", ".gif", func(s scene.Scene) ([]byte, string, error) { return drawn(picture.Animation(s, style)) }),
		w.export("Steps table as CSV", "-steps", ".csv", steps(table.CSV)),
		w.export("Steps table as Markdown", "-steps", ".md", steps(table.Markdown)),
		w.export("Worksheet", "", ".html", sheet(false)),
		w.export("Worksheet with answers", "-key", ".html", sheet(true)),
	}
}

func stepsTable(s scene.Scene, write func(io.Writer, table.Rows) error) ([]byte, error) {
	var text bytes.Buffer
	run, err := timeline.Record(s)
	if err == nil {
		err = write(&text, table.Steps(run))
	}
	return text.Bytes(), err
}

func (w *window) export(label, suffix, ending string, write exporter) ui.Item {
	b := w.app
	begin := func(path string) error {
		if !strings.EqualFold(filepath.Ext(path), ending) {
			return errors.New("the name has to end in " + ending)
		}
		if b.Host().Same(path, b.Editor.Path()) {
			return errors.New("that is the map's own file, which would be lost: give the export another name")
		}
		s, name := b.Editor.Snapshot(), filepath.Base(path)
		b.Notice = app.Notice{Text: "Writing " + name + "…"}
		b.InBackground(func() func() {
			data, note, err := write(s)
			if err == nil {
				err = safefile.Write(b.Host(), path, data)
			}
			return func() {
				if !b.Fail(err) {
					b.Notice = app.Notice{Text: strings.TrimSpace("Wrote " + name + ". " + words.Sentence(note))}
				}
			}
		})
		return nil
	}
	hint := unless(len(b.Boards.Runs()) == 1, "Sheets, tables and worksheets are of the selected board: "+explain.Label(b.Boards.Options())+".")
	item := ui.Item{Label: label + "…", Do: func() { w.pickName(label, hint, suffix, ending, begin) }}
	if err := b.Run().Err(); err != nil {
		item.Disabled = words.Sentence(explain.Reason(err))
	}
	return item
}
