package panel

import (
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/world/words"
)

// student heads the card of one of a class, and leads to the others.
func (c markCard) student(r *draw.Rect, m *app.Marked) {
	students, row := c.App.Class().Students, m.Student-1
	s := students[row]
	activityHeading(c.Frame, r, words.Visible(s.Name)+": "+s.Result()+", score "+words.Round(s.Score, 2), "Stop marking")
	c.UI.Buttons(r, ui.Item{Label: "The class", Tip: "Back to the table.", On: true, Do: c.files.MarkClass},
		ui.Item{Label: "Previous", Disabled: words.If(row == 0, "This is the first student."), Do: func() { c.App.MarkStudent(row - 1) }},
		ui.Item{Label: "Next", Disabled: words.If(row+1 == len(students), "This is the last student."), Do: func() { c.App.MarkStudent(row + 1) }})
	r.CutTop(8)
}
