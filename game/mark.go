package game

import (
	"io"
	"path/filepath"
	"strings"

	"astarlab/internal/explain"
	"astarlab/internal/look"
	"astarlab/internal/marking"
	"astarlab/internal/safefile"
	"astarlab/internal/ui"
	"astarlab/internal/workbench"
)

const answerID = "Answer"

func (w *window) mark(m workbench.Marked) {
	w.bench.Mark(m)
	w.folded, w.hidden, w.stepped = false, false, true
}

func (w *window) readAnswer(path string) (marking.Answer, error) {
	return safefile.Read(path, func(r io.Reader) (marking.Answer, error) { return marking.Read(r, w.bench.OwnSearch()) })
}

// markFile takes an answer that is no right order, but walks from the start to the goal, for a path.
func (w *window) markFile(path string) error {
	answer, err := w.readAnswer(path)
	if err != nil {
		return err
	}
	w.mark(workbench.Marked{Answer: answer, File: path})
	if m := w.bench.Marked(); !m.Right && answer.LooksLikePath(w.bench.Scene()) {
		w.mark(workbench.Marked{Answer: answer, File: path, AsPath: true})
	}
	return nil
}

func (w *window) markCard(r *look.Rect) {
	u, m := &w.ui, *w.bench.Marked()
	again := func(edit func(*workbench.Marked) error) func() {
		return func() {
			if edited := *w.bench.Marked(); !w.bench.Fail(edit(&edited)) {
				w.mark(edited)
			}
		}
	}
	asPath := func(is bool) func() { return again(func(m *workbench.Marked) error { m.AsPath = is; return nil }) }
	w.activityHeading(r, "Mark my run"+unless(m.File == "", ": "+filepath.Base(m.File)), "Stop marking")
	u.Buttons(r, ui.Item{Label: "Order of expansion", On: !m.AsPath, Do: asPath(false)}, ui.Item{Label: "Path", On: m.AsPath, Do: asPath(true)})
	r.CutTop(6)
	row := r.CutTop(ui.RowHeight)
	w.coordsMenu("My cells are", row.CutLeft(128))
	row.CutLeft(12)
	w.firstCheckbox(row)
	r.CutTop(8)
	const mostToEdit = 200
	field := ui.Field{Hint: "Type cells, such as 1,2  2,2", Tip: "Enter marks it, and Esc drops the edit.", Disabled: unless(len(m.Answer) <= mostToEdit, "Edit so long an answer in its file.")}
	field.Text = m.Answer[:min(len(m.Answer), mostToEdit)].String()
	if m.Step > 0 && m.Step <= min(len(m.Answer), mostToEdit) {
		field.Caret = len(m.Answer[:m.Step].String())
	}
	field.Commit = func(text string) {
		if w.bench.Marked() != nil {
			again(func(m *workbench.Marked) (err error) {
				m.Answer, err = marking.Read(strings.NewReader(text), w.bench.Scene())
				return err
			})()
		}
	}
	u.Field(answerID, r.CutTop(ui.RowHeight), field)
	r.CutTop(8)
	buttons := []ui.Item{{Label: "Open…", Tip: "A file with your answer. Dropping one works too.", Do: func() { w.pickFile("Open an answer", w.markFile) }}}
	if m.File != "" {
		buttons = append(buttons, ui.Item{Label: "Read again", Tip: "After you have mended the file.", Do: again(func(m *workbench.Marked) (err error) {
			m.Answer, err = w.readAnswer(m.File)
			return err
		})})
	}
	u.Buttons(r, buttons...)
	if !m.AsPath {
		r.CutTop(2)
		u.Checkbox(r.CutTop(ui.RowHeight), ui.Item{
			Label: "Insist on the tie rule", Tip: "Otherwise any way of breaking ties is right.", On: m.Strict,
			Do: again(func(m *workbench.Marked) error { m.Strict = !m.Strict; return nil }),
		})
	}
	if len(m.Answer) > 0 || m.Right {
		r.CutTop(6)
		w.markText(r, m.Mark)
	}
}

func (w *window) markText(r *look.Rect, m marking.Mark) {
	u := &w.ui
	headline, style := "Right", look.Style{Font: look.Bold, Size: 15, Colour: u.Theme.Good}
	if !m.Right {
		headline, style.Colour = "Wrong at step "+explain.Thousands(m.Step), u.Theme.Bad
	}
	u.Paragraph(headline, r, style)
	w.paragraphs(r, asSentence(m.WithCauses()))
	if len(m.Causes) > 0 || m.Doubt != "" {
		r.CutTop(6)
		u.Paragraph("If your book does it so, set that: the mark follows the settings.", r, u.Theme.Note())
	}
}

// drawAnswer shows the person's path, and crosses out their first wrong cell.
func (w *window) drawAnswer(v look.View, m *workbench.Marked) {
	c := &w.ui.Canvas
	onMap := m.Cells
	for i, cell := range m.Cells {
		if !v.Grid.Contains(cell) {
			onMap = m.Cells[:i]
			break
		}
	}
	if m.AsPath {
		look.Polyline(c, v, onMap, max(2.5, v.Tile*0.08), look.CurrentColour)
	}
	if !m.Right && m.Step >= 1 && m.Step <= len(onMap) {
		wrong := onMap[m.Step-1]
		look.MarkTile(c, v, wrong, look.Light.Bad)
		c.Icon(look.CrossIcon, v.CentreOf(wrong), max(10, v.Tile*0.34), look.Light.Bad)
	}
}
