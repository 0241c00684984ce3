package panel

import (
	"path/filepath"
	"strings"

	"astarlab/game/dialog"
	"astarlab/game/frame"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

// AnswerID is the field that an answer is typed in.
const AnswerID = "Answer"

// markCard holds an answer and its mark.
type markCard struct {
	*frame.Frame
	files *dialog.Files
}

func (c markCard) draw(r *draw.Rect) {
	u, m := &c.UI, c.App.Marked()
	change := func(edit func(*app.Marked)) func() {
		return func() {
			if now := c.App.Marked(); now != nil {
				edited := *now
				edit(&edited)
				c.App.Mark(edited)
			}
		}
	}
	if m.Student > 0 {
		c.student(r, m)
	} else {
		activityHeading(c.Frame, r, "Mark my run"+words.If(m.File != "", ": "+filepath.Base(m.File)), "Stop marking")
	}
	u.Buttons(r, ui.Item{Label: "Order of expansion", On: !m.AsPath, Do: change(func(m *app.Marked) { m.AsPath = false })},
		ui.Item{Label: "Path", On: m.AsPath, Do: change(func(m *app.Marked) { m.AsPath = true })})
	if !c.OnGraph() {
		r.CutTop(6)
		c.notation(r.CutTop(u.RowHeight()))
	}
	r.CutTop(8)
	c.answerField(r.CutTop(u.RowHeight()), m)
	r.CutTop(8)
	markPath := func(path string, done func(error)) { c.App.OpenAnswer(mapfile.Input{Path: path}, done) }
	buttons := []ui.Item{{Label: "Open…", Tip: "A file with your answer. Dropping or pasting one works too.", Do: func() { c.files.PickFile("Open an answer", markPath) }}}
	if m.File != "" {
		buttons = append(buttons, ui.Item{Label: "Read again", Tip: "After you have mended the file.", Do: func() { markPath(m.File, c.App.Fail) }})
	}
	if len(m.Steps) > 0 {
		buttons = append(buttons, ui.Item{Label: "Take back", Tip: "The last " + c.Noun() + "." + u.Either(" A right click on the board does so too.", ""), Do: c.App.TakeFromAnswer})
	}
	u.Buttons(r, buttons...)
	if !m.AsPath {
		r.CutTop(2)
		row := r.CutTop(u.RowHeight())
		u.Label("Insist on", row.CutLeft(62), u.Theme.Body(), draw.Left)
		u.Checkbox(row.CutLeft(82), ui.Item{
			Label: "tie rule", Tip: "Otherwise any way of breaking ties is right.", On: m.StrictTies, Do: change(func(m *app.Marked) { m.StrictTies = !m.StrictTies }),
		})
		u.Checkbox(row, ui.Item{
			Label: "neighbour order", Tip: "Otherwise they may be tried in any order.", On: m.StrictOrder, Do: change(func(m *app.Marked) { m.StrictOrder = !m.StrictOrder }),
		})
	}
	r.CutTop(6)
	c.markText(r, m)
}

// notation sets how the person writes a cell.
func (c markCard) notation(row draw.Rect) {
	settings := Settings{c.Frame}
	for _, s := range settings.in(scene.Textbook) {
		switch s.Flag {
		case "coords":
			s.Caption = "My cells are" // the one under More may be shown too
			settings.control(row.CutLeft(128), s)
			row.CutLeft(12)
		case "first":
			settings.control(row, s)
		}
	}
}

// answerField shows the end of a long answer, or its first wrong node where that can be found.
func (c markCard) answerField(r draw.Rect, m *app.Marked) {
	line, hint := m.Line, "Type cells, such as 1,2  2,2"
	if c.OnGraph() {
		hint = "Type names, such as S A B"
	}
	field := ui.Field{
		Text: line, Hint: hint, Tip: c.UI.Either("Enter marks it, and Esc drops the edit.", ""),
		Disabled: words.If(!m.CanEdit, "Edit this answer where it came from."), Commit: c.App.Retype,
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
	c.UI.Field(AnswerID, r, field)
}

func (c markCard) markText(r *draw.Rect, m *app.Marked) {
	u := &c.UI
	style := draw.Style{Font: draw.Bold, Size: 15, Colour: u.Theme.Good}
	switch known, running := m.State(); {
	case m.IsEmpty():
		u.Paragraph("Or "+u.Click()+" the "+c.Noun()+"s on the board, or paste your answer. If there is no path, type: no path", r, u.Theme.Note())
	case running:
		u.Paragraph("Marking…", r, style.In(u.Theme.Dim))
	case !known:
		u.Paragraph("Not marked", r, style.In(u.Theme.Text))
		r.CutTop(6)
		u.Buttons(r, ui.Item{Label: "Mark it", Do: func() { c.App.Retype(m.Answer) }})
	case m.Unreadable != nil:
		u.Paragraph("Not marked", r, style.In(u.Theme.Text))
		paragraphs(u, r, words.Sentence(m.Unreadable.Error()))
	case m.IsUnfinished && m.File == "" && len(m.Causes) == 0:
		u.Paragraph(map[bool]string{false: "Right so far", true: "Legal so far"}[m.IsPath], r, style)
		paragraphs(u, r, "It has "+words.Count(len(m.Steps), c.Noun())+", and is not at its end yet.")
	default:
		if !m.Right {
			style.Colour = u.Theme.Bad
		}
		u.Paragraph(m.Headline(), r, style)
		paragraphs(u, r, words.Sentence(m.Explanation()))
		if len(m.Causes) > 0 || m.Doubt != "" {
			r.CutTop(6)
			u.Paragraph("If your book does it so, set that: the mark follows the settings.", r, u.Theme.Note())
		}
	}
}
