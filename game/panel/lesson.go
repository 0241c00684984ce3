package panel

import (
	"fmt"
	"slices"

	"astarlab/game/frame"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/teach/lesson"
	"astarlab/internal/world/words"
)

// lessonCard has its buttons on top, so that they stay where they are from page to page.
type lessonCard struct{ *frame.Frame }

func (c lessonCard) draw(r *draw.Rect) {
	u, reading := &c.UI, c.App.Reading()
	page := reading.Page()
	turnTo := func(index int) func() { return func() { c.App.Read(reading.Lesson, index) } }
	activityHeading(c.Frame, r, reading.Title, "Leave the lesson")
	next := ui.Item{Label: "Next", Keys: "N", Tip: "The next page.", On: true, Do: turnTo(reading.Index + 1)}
	if reading.Index+1 == len(reading.Pages) {
		next = c.afterLesson(reading.Title)
	}
	back := ui.Item{Label: "Back", Keys: "Shift+N", Tip: "The page before.", Disabled: words.If(reading.Index == 0, "This is the first page."), Do: turnTo(reading.Index - 1)}
	row := r.CutTop(u.RowHeight())
	u.Button(row.CutLeft(52), back)
	row.CutLeft(6)
	u.ButtonWithID("Next", row.CutLeft(u.ButtonWidth(next, ui.Padding)), next)
	u.Button(row.CutRight(56), ui.Item{Label: "Reset", Tip: "Put the board back as this page set it.", Do: turnTo(reading.Index)})
	u.Label(fmt.Sprintf("%d of %d", reading.Index+1, len(reading.Pages)), row.Inset(10, 0), u.Theme.Note(), draw.Left)
	for _, item := range []ui.Item{next, back} {
		if item.Disabled == "" && !u.Typing() && u.Take(ui.Key(item.Keys)) {
			u.Do(item.Do)
		}
	}
	r.CutTop(12)
	u.Paragraph(page.Title, r, draw.Style{Font: draw.Bold, Size: 15, Colour: u.Theme.Text})
	paragraphs(u, r, page.Paragraphs...)
	if page.Question == "" {
		return
	}
	r.CutTop(9)
	u.Paragraph(page.Question, r, c.UI.Theme.Title().In(u.Theme.Score))
	if reading.AnswerShown {
		paragraphs(u, r, page.Answer)
		return
	}
	r.CutTop(8)
	u.Buttons(r, ui.Item{Label: "Show the answer", Do: func() { reading.AnswerShown = true }})
}

// afterLesson leads to the next built-in lesson, or out.
func (c lessonCard) afterLesson(title string) ui.Item {
	all := lesson.BuiltIn()
	if i := slices.IndexFunc(all, func(l lesson.Listing) bool { return l.Title == title }); i >= 0 && i+1 < len(all) {
		return ui.Item{Label: "Next lesson", Keys: "N", Tip: all[i+1].Title, On: true, Do: func() { c.App.OpenLesson(all[i+1]) }}
	}
	return ui.Item{Label: "Finish", Keys: "N", Tip: "Back to your own map.", On: true, Do: c.App.Leave}
}
