package game

import (
	"astarlab/internal/look"
)

const (
	cardPadding = 14
	cardHeading = 34
	listRow     = 20
)

// sidePanel stacks the code, the open set and the result. In a low window the code and the open set
// scroll, and in a lower one the whole panel does.
func (w *window) sidePanel(r look.Rect) {
	const leastCode, leastOpenSet = cardHeading + 7*codeRow + 8, cardHeading + 4*listRow + 8
	u := &w.ui
	u.Scroll("Side panel", r.Inset(-9, 0), look.Vec{X: 9}, func(content *look.Rect) {
		result := max(resultHeight, u.Measure(content.W-2*cardPadding, w.result)+20)
		room := r.H - result - 2*8
		code := max(leastCode, min(w.codeHeight(), room-leastOpenSet))
		w.codePane(content.CutTop(code))
		content.CutTop(8)
		w.openSetPane(content.CutTop(max(leastOpenSet, room-code)))
		content.CutTop(8)
		card := content.CutTop(result)
		u.Card(card)
		w.result(new(card.Inset(cardPadding, 10)))
	})
}
