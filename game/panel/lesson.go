package panel

import (
	"fmt"

	"astarlab/game/frame"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/world/words"
)

// lessonCard has its buttons on top, so that they stay where they are from page to page.
type lessonCard struct{ *frame.Frame }

func (c lessonCard) draw(r *draw.Rect) {
	u, reading := &c.UI, c.App.Reading()
	page := reading.Page()
	activityHeading(c.Frame, r, reading.Title, "Leave the lesson")
	back, next := c.back(), c.next()
	row := r.CutTop(u.RowHeight())
	u.Button(row.CutLeft(52), back)
	row.CutLeft(6)
	u.ButtonWithID("Next", row.CutLeft(u.ButtonWidth(next, ui.Padding)), next)
	u.Button(row.CutRight(56), ui.Item{Label: "Reset", Tip: "Put the board back as this page set it.", Do: c.turnTo(reading.Index)})
	u.Label(fmt.Sprintf("%d of %d", reading.Index+1, len(reading.Pages)), row.Inset(10, 0), u.Theme.Note(), draw.Left)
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

func (c lessonCard) turnTo(index int) func() {
	l := c.App.Reading().Lesson
	return func() { c.App.Read(l, index) }
}

func (c lessonCard) back() ui.Item {
	index := c.App.Reading().Index
	return ui.Item{Label: "Back", Keys: "Shift+N", Tip: "The page before.", Disabled: words.If(index == 0, "This is the first page."), Do: c.turnTo(index - 1)}
}

// next leads to the next page, to the next lesson of the course, or out.
func (c lessonCard) next() ui.Item {
	reading := c.App.Reading()
	following, goesOn := reading.InCourse(1)
	switch {
	case reading.Index+1 < len(reading.Pages):
		return ui.Item{Label: "Next", Keys: "N", Tip: "The next page. PgDn first shows what is left of this one.", On: true, Do: c.turnTo(reading.Index + 1)}
	case goesOn:
		return ui.Item{Label: "Next lesson", Keys: "N", Tip: following.Title, On: true, Do: func() { c.App.OpenLesson(following) }}
	}
	return ui.Item{Label: "Finish", Keys: "N", Tip: "Back to your own map.", On: true, Do: c.App.Leave}
}

// TakeLessonKeys takes those that turn a page, whether or not its card is shown.
func (p *Side) TakeLessonKeys() {
	if p.Page() == nil || p.UI.Typing() {
		return
	}
	card := lessonCard{p.Frame}
	for _, item := range []ui.Item{card.next(), card.back(), {Keys: "PgDn", Do: card.present}, {Keys: "PgUp", Do: p.App.TurnBack}} {
		if item.Disabled == "" && p.UI.Take(ui.Key(item.Keys)) {
			p.UI.Do(item.Do)
		}
	}
}

// present unfolds the panel for an answer. In a game the card is shown anyway.
func (c lessonCard) present() {
	showedAnswer := c.App.Present()
	c.Folded = c.Folded && (!showedAnswer || c.App.Game.Kind != app.NoGame)
}
