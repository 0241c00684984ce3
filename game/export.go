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
	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/teach/worksheet"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// exportItems write what the commands do. Pictures of a step and GIFs show every board, and the rest the selected one.
func (w *window) exportItems() []ui.Item {
	theme, step, selected := draw.ThemeOf(w.app.Preferences().Light), w.app.Player.Step(), w.app.Boards.Options()
	drawn := func(paint func(scene.Scene, picture.Style) (picture.Picture, error)) app.Exporter {
		return func(s scene.Scene, progress world.Progress) ([]byte, string, error) {
			p, err := paint(s, picture.Style{Theme: theme, Progress: progress})
			return p.Data, p.Note, err
		}
	}
	oneStep := func(s scene.Scene, style picture.Style) (picture.Picture, error) { return picture.Step(s, step, style) }
	allSteps := func(s scene.Scene, style picture.Style) (picture.Picture, error) {
		return picture.Sheet(s.WithBoards(selected), style)
	}
	title := worksheet.TitleOf(w.app.Editor.Path())
	sheet := func(isKey bool) app.Exporter {
		return func(s scene.Scene, _ world.Progress) ([]byte, string, error) {
			page, err := worksheet.Write(s.WithBoards(selected), title, isKey)
			return page, "", err
		}
	}
	return []ui.Item{
		w.export("This step as a picture", "", ".png", drawn(oneStep)),
		w.export("Every step on one sheet", "-steps", ".png", drawn(allSteps)),
		w.export("Animated GIF", "", ".gif", drawn(picture.Animation)),
		w.export("Steps table as CSV", "-steps", ".csv", stepsTable(selected, table.CSV)),
		w.export("Steps table as Markdown", "-steps", ".md", stepsTable(selected, table.Markdown)),
		w.export("Worksheet", "", ".html", sheet(false)),
		w.export("Worksheet with answers", "-key", ".html", sheet(true)),
	}
}

func stepsTable(options pathfind.Options, write func(io.Writer, table.Rows) error) app.Exporter {
	return func(s scene.Scene, progress world.Progress) ([]byte, string, error) {
		run, err := timeline.RecordWith(s.WithBoards(options), progress)
		if err != nil {
			return nil, "", err
		}
		var text bytes.Buffer
		err = write(&text, table.Steps(run, progress))
		return text.Bytes(), "", err
	}
}

func (w *window) export(label, suffix, ending string, exporter app.Exporter) ui.Item {
	begin := func(path string, done func(error)) {
		if strings.EqualFold(filepath.Ext(path), ending) {
			done(w.app.Export(path, exporter))
		} else {
			done(errors.New("the name has to end in " + ending))
		}
	}
	hint := words.If(len(w.app.Boards.Runs()) > 1, "Sheets, tables and worksheets are of the selected board: "+explain.Label(w.app.Boards.Options())+".")
	return ui.Item{Label: label + "…", Disabled: w.refused(), Do: func() { w.pickName(label, hint, suffix, ending, begin) }}
}

// refused says why the selected board has no search, if it has none.
func (w *window) refused() string {
	if err := w.app.Run().Err(); err != nil {
		return words.Sentence(explain.Reason(err))
	}
	return ""
}
