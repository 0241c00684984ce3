package game

import (
	"path/filepath"
	"strings"

	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

const answerID = "Answer"

func (w *window) markCard(r *draw.Rect) {
	u, m := &w.ui, w.app.Marked()
	change := func(edit func(*app.Marked)) func() {
		return func() {
			if now := w.app.Marked(); now != nil {
				edited := *now
				edit(&edited)
				w.app.Mark(edited)
			}
		}
	}
	w.activityHeading(r, "Mark my run"+words.If(m.File != "", ": "+filepath.Base(m.File)), "Stop marking")
	u.Buttons(r, ui.Item{Label: "Order of expansion", On: !m.AsPath, Do: change(func(m *app.Marked) { m.AsPath = false })},
		ui.Item{Label: "Path", On: m.AsPath, Do: change(func(m *app.Marked) { m.AsPath = true })})
	r.CutTop(6)
	row := r.CutTop(ui.RowHeight)
	for _, s := range w.settingsIn(scene.Textbook) {
		switch s.Flag {
		case "coords":
			s.Caption = "My cells are" // the one under More may be shown too
			w.control(row.CutLeft(128), s)
			row.CutLeft(12)
		case "first":
			w.control(row, s)
		}
	}
	r.CutTop(8)
	w.answerField(r.CutTop(ui.RowHeight), m)
	r.CutTop(8)
	markPath := func(path string, done func(error)) { w.app.OpenAnswer(mapfile.Input{Path: path}, done) }
	buttons := []ui.Item{{Label: "Open…", Tip: "A file with your answer. Dropping or pasting one works too.", Do: func() { w.pickFile("Open an answer", markPath) }}}
	if m.File != "" {
		buttons = append(buttons, ui.Item{Label: "Read again", Tip: "After you have mended the file.", Do: func() { markPath(m.File, w.app.Fail) }})
	}
	if len(m.Steps) > 0 {
		buttons = append(buttons, ui.Item{Label: "Take back", Tip: "The last cell. A right click on the board does so too.", Do: w.app.TakeFromAnswer})
	}
	u.Buttons(r, buttons...)
	if !m.AsPath {
		r.CutTop(2)
		row = r.CutTop(ui.RowHeight)
		u.Label("Insist on", row.CutLeft(62), u.Theme.Body(), draw.Left)
		u.Checkbox(row.CutLeft(82), ui.Item{
			Label: "tie rule", Tip: "Otherwise any way of breaking ties is right.", On: m.StrictTies, Do: change(func(m *app.Marked) { m.StrictTies = !m.StrictTies }),
		})
		u.Checkbox(row, ui.Item{
			Label: "neighbour order", Tip: "Otherwise they may be tried in any order.", On: m.StrictOrder, Do: change(func(m *app.Marked) { m.StrictOrder = !m.StrictOrder }),
		})
	}
	r.CutTop(6)
	w.markText(r, m)
}

// answerField shows the end of a long answer, or its first wrong cell where that can be found.
func (w *window) answerField(r draw.Rect, m *app.Marked) {
	line := m.Line
	field := ui.Field{
		Text: line, Hint: "Type cells, such as 1,2  2,2", Tip: "Enter marks it, and Esc drops the edit.",
		Disabled: words.If(!m.CanEdit, "Edit this answer where it came from."), Commit: w.app.Retype,
	}
	if cells := strings.Fields(line); !m.Right && m.Step > 0 && m.Step < len(cells) && len(cells) == len(m.Steps) {
		rest := line
		for _, cell := range cells[:m.Step] {
			_, rest, _ = strings.Cut(rest, cell)
		}
		line = line[:len(line)-len(rest)]
	}
	if !m.Right {
		field.Caret = len([]rune(line))
	}
	w.ui.Field(answerID, r, field)
}

func (w *window) markText(r *draw.Rect, m *app.Marked) {
	u := &w.ui
	style := draw.Style{Font: draw.Bold, Size: 15, Colour: u.Theme.Good}
	switch known, running := m.State(); {
	case m.IsEmpty():
		u.Paragraph("Or click the cells on the board, or paste your answer. If there is no path, type: no path", r, u.Theme.Note())
	case running:
		u.Paragraph("Marking…", r, style.In(u.Theme.Dim))
	case !known:
		u.Paragraph("Not marked", r, style.In(u.Theme.Text))
		r.CutTop(6)
		u.Buttons(r, ui.Item{Label: "Mark it", Do: func() { w.app.Retype(m.Answer) }})
	case m.Unreadable != nil:
		u.Paragraph("Not marked", r, style.In(u.Theme.Text))
		w.paragraphs(r, words.Sentence(m.Unreadable.Error()))
	case m.IsUnfinished && m.File == "" && len(m.Causes) == 0:
		u.Paragraph(map[bool]string{false: "Right so far", true: "Legal so far"}[m.IsPath], r, style)
		w.paragraphs(r, "It has "+words.Count(len(m.Steps), "cell")+", and is not at its end yet.")
	default:
		if !m.Right {
			style.Colour = u.Theme.Bad
		}
		u.Paragraph(m.Headline(), r, style)
		w.paragraphs(r, words.Sentence(m.Explanation()))
		if len(m.Causes) > 0 || m.Doubt != "" {
			r.CutTop(6)
			u.Paragraph("If your book does it so, set that: the mark follows the settings.", r, u.Theme.Note())
		}
	}
}

// drawAnswer shows the person's path, and crosses out their first wrong cell.
func (w *window) drawAnswer(v draw.View, m *app.Marked) {
	c := &w.ui.Canvas
	if m.IsPath {
		var onMap []pathfind.Point
		for i := 0; i < len(m.Steps) && v.Grid.Contains(m.Steps[i].Cell()); i++ {
			onMap = append(onMap, m.Steps[i].Cell())
		}
		draw.Polyline(c, v, onMap, max(2.5, v.CellSize*0.08), draw.CurrentColour)
	}
	if !m.Right && m.Step >= 1 && m.Step <= len(m.Steps) && v.Grid.Contains(m.Steps[m.Step-1].Cell()) {
		wrong := m.Steps[m.Step-1].Cell()
		draw.MarkCell(c, v, wrong, draw.Light.Bad)
		c.Icon(draw.CrossIcon, v.CentreOf(wrong), max(10, v.CellSize*0.34), draw.Light.Bad)
	}
}
