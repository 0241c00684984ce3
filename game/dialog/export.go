package dialog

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

// ExportItems write what the commands do. Pictures of a step and GIFs show every board, and the rest the selected one.
func (d *Files) ExportItems() []ui.Item {
	theme, step, selected := draw.ThemeOf(d.App.Files.Preferences().Light), d.App.Player.Step(), d.App.Boards.Options()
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
	title := worksheet.TitleOf(d.App.Editor.Path())
	sheet := func(isKey bool) app.Exporter {
		return func(s scene.Scene, _ world.Progress) ([]byte, string, error) {
			page, err := worksheet.Write(s.WithBoards(selected), title, isKey)
			return page, "", err
		}
	}
	return []ui.Item{
		d.export("This step as a picture", "", ".png", drawn(oneStep)),
		d.export("Every step on one sheet", "-steps", ".png", drawn(allSteps)),
		d.export("Animated GIF", "", ".gif", drawn(picture.Animation)),
		d.export("Steps table as CSV", "-steps", ".csv", StepsTable(selected, table.CSV)),
		d.export("Steps table as Markdown", "-steps", ".md", StepsTable(selected, table.Markdown)),
		d.export("Worksheet", "", ".html", sheet(false)),
		d.export("Worksheet with answers", "-key", ".html", sheet(true)),
	}
}

// StepsTable exports the run of one board as a table.
func StepsTable(options pathfind.Options, write func(io.Writer, table.Rows) error) app.Exporter {
	return func(s scene.Scene, progress world.Progress) ([]byte, string, error) {
		run, err := timeline.RecordWith(s.WithBoards(options).World(), progress)
		if err != nil {
			return nil, "", err
		}
		var text bytes.Buffer
		err = write(&text, table.Steps(run, progress))
		return text.Bytes(), "", err
	}
}

func (d *Files) export(label, suffix, ending string, exporter app.Exporter) ui.Item {
	begin := func(path string, done func(error)) {
		if strings.EqualFold(filepath.Ext(path), ending) {
			done(d.App.Files.Export(path, d.App.Boards.AsShown(exporter)))
		} else {
			done(errors.New("the name has to end in " + ending))
		}
	}
	hint := words.If(len(d.App.Boards.Runs()) > 1, "Sheets, tables and worksheets are of the selected board: "+explain.Label(d.App.Boards.Options())+".")
	return ui.Item{Label: label + words.If(!d.OnPage(), "…"), Disabled: d.Refused(), Do: func() { d.pickName(label, hint, suffix, ending, begin) }}
}
