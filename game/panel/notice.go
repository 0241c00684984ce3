package panel

import (
	"strings"

	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
)

const noticePadding = 6

// NoticeHeight is what the card needs to show a notice whole. It is 0 with no notice, or where the card is wide enough for most.
func (p *Sentence) NoticeHeight(width float64) float64 {
	if p.App.Notice.Text == "" || width >= narrowCard {
		return 0
	}
	return p.UI.Measure(width-2*cardPadding, p.narrowNotice) + 4*noticePadding + p.counterRoom(width)
}

// notice stands in the sentence's place, so that it covers nothing of the board.
func (p *Sentence) notice(card draw.Rect) {
	u, notice, colour := &p.UI, p.App.Notice, p.UI.Theme.Good
	if notice.IsError {
		colour = u.Theme.Bad
	}
	u.Card(card)
	u.Outline(card, 8, 1.5, colour)
	if !u.AnyFocus() && u.Take("Escape") {
		u.Do(p.dismissButton().Do)
	}
	body := p.narrowNotice
	if card.W >= narrowCard {
		u.Button(draw.Around(card.CutRight(u.Side(36)+8).Centre(), u.Side(26), u.Side(26)), p.dismissButton())
		if notice.IsReading {
			u.Button(draw.Around(card.CutRight(86).Centre(), 84, u.RowHeight()), p.changeButton())
		}
		body = func(r *draw.Rect) { u.Paragraph(notice.Text, r, u.Theme.Body()) }
	}
	card = card.Inset(0, noticePadding)
	spare := card.H - u.Measure(card.W-2*cardPadding, body)
	u.Scroll("Notice", card, draw.Vec{X: cardPadding, Y: max(0, spare) / 2}, body)
}

// narrowNotice runs its text round the button that dismisses it, and has the other below.
func (p *Sentence) narrowNotice(r *draw.Rect) {
	u, rest, style := &p.UI, p.App.Notice.Text, p.UI.Theme.Body()
	cross := draw.Rect{X: r.Right() - u.Side(26), Y: r.Y, W: u.Side(26), H: u.Side(26)}
	u.Button(cross, p.dismissButton())
	for _, line := range u.Wrap(rest, style, r.W-cross.W-6) {
		if r.Y >= cross.Bottom() {
			break
		}
		u.Paragraph(line, r, style)
		_, rest, _ = strings.Cut(rest, line)
	}
	r.CutTop(max(0, cross.Bottom()-r.Y))
	u.Paragraph(strings.TrimSpace(rest), r, style)
	if p.App.Notice.IsReading {
		r.CutTop(noticePadding)
		u.Buttons(r, p.changeButton())
	}
}

func (p *Sentence) dismissButton() ui.Item {
	return ui.Item{Label: "Dismiss", Icon: draw.CrossIcon, Keys: "Esc", Do: func() { p.App.Notice = app.Notice{} }}
}

func (p *Sentence) changeButton() ui.Item {
	return ui.Item{Label: "Change…", Tip: "Read the map in another way.", Do: p.Files.ReadAgain}
}
