package game

import (
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
)

const (
	cardPadding = 14
	cardHeading = 34
	cardGap     = 8
	listRow     = 20
	sidePanelID = "Side panel"
)

// pane is a tab of the side panel's middle card.
type pane uint8

const (
	openSetPane pane = iota
	stepsPane
	whyPane
	primerPane
)

func (w *window) cardTitle() draw.Style {
	return draw.Style{Font: draw.Bold, Size: 13, Colour: w.ui.Theme.Text}
}

// sidePanel stacks the code, the tabs and the result, under a lesson, an exercise or a mark if there is one.
// In a low window the code and the tabs scroll, and in a lower one the whole panel does.
func (w *window) sidePanel(r draw.Rect) {
	const leastCode, leastTabs, roomyTabs = cardHeading + 7*codeRow + 8, cardHeading + 5*listRow + 6, 250
	u := &w.ui
	u.Scroll(sidePanelID, r.Inset(-9, 0), draw.Vec{X: 9}, func(content *draw.Rect) {
		top, activity := content.Y, w.activityCard()
		if activity != nil {
			w.card(content.CutTop(w.cardHeight(content.W, activity)), activity)
			content.CutTop(cardGap)
		}
		room := r.H - (content.Y - top)
		if e := w.app.Exercise(); w.app.IsAsking() {
			if !e.Hard {
				w.tabsCard(content.CutTop(max(leastTabs, room)))
			}
			return
		}
		result, tabs := max(resultHeight, w.cardHeight(content.W, w.result)), float64(leastTabs)
		if w.pane != openSetPane {
			tabs = roomyTabs
		}
		if w.pane == primerPane || activity != nil && room < tabs+cardGap+result {
			result = 0
		} else {
			room -= result + cardGap
		}
		var code draw.Rect
		if activity == nil || w.pane == primerPane || w.app.Player.ByLine() {
			code = content.CutTop(max(leastCode, min(w.codeHeight(), room-cardGap-tabs)))
			room -= code.H + content.CutTop(cardGap).H
		}
		w.lit = nil
		if activity == nil || w.pane != primerPane {
			tabs = leastTabs
		}
		w.tabsCard(content.CutTop(max(tabs, room)))
		if !code.Empty() {
			w.codePane(code) // after the notes, which light its lines
		}
		if result > 0 {
			content.CutTop(cardGap)
			w.card(content.CutTop(result), w.result)
		}
	})
}

func (w *window) activityCard() func(*draw.Rect) {
	switch b := w.app; {
	case b.Reading() != nil:
		return w.lessonCard
	case b.Exercise() != nil:
		return w.practiceCard
	case b.Marked() != nil:
		return w.markCard
	}
	return nil
}

func (w *window) cardHeight(width float64, body func(*draw.Rect)) float64 {
	return w.ui.Measure(width-2*cardPadding, body) + 22
}

func (w *window) card(r draw.Rect, body func(*draw.Rect)) {
	w.ui.Card(r)
	body(new(r.Inset(cardPadding, 10)))
}

// activityHeading names an activity, beside the button that ends it.
func (w *window) activityHeading(r *draw.Rect, text, leave string) {
	row := r.CutTop(22)
	w.ui.Button(row.CutRight(24), ui.Item{Label: leave, Icon: draw.CrossIcon, Do: w.app.Leave})
	w.ui.Label(text, row, w.ui.Theme.Note(), draw.Left)
	r.CutTop(4)
}

func (w *window) tabsCard(r draw.Rect) {
	u := &w.ui
	u.Card(r)
	tab := func(p pane, label, tip string) ui.Item {
		return ui.Item{Label: label, Tip: tip, On: w.pane == p, Do: func() { w.showPane(p) }}
	}
	tabs := r.CutTop(cardHeading).Inset(cardPadding, 0)
	if w.app.IsAsking() {
		u.Label("Open set", tabs, w.cardTitle(), draw.Left)
		w.openSetPane(r)
		return
	}
	u.Tabs(tabs, tab(openSetPane, "Open set", ""), tab(stepsPane, "Steps", "The run as a table done by hand."),
		tab(whyPane, "Why?", "Pick a tile, and learn why it has not come out."), tab(primerPane, "How it works", ""))
	[...]func(draw.Rect){w.openSetPane, w.stepsPane, w.whyPane, w.primerPane}[w.pane](r)
}

// showPane also has a click on the board ask about a cell, for as long as the answer is shown.
func (w *window) showPane(p pane) {
	if w.pane, w.folded = p, false; p == whyPane {
		w.tool = whyTool
	} else if w.tool == whyTool {
		w.tool = wallTool
	}
}
