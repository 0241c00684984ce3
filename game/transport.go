package game

import (
	"fmt"
	"slices"
	"strings"

	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/world/words"
)

// rates are the stops of the speed slider, in steps a second.
var rates = []float64{1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 2000, 10_000, 50_000, 250_000, app.MaxRate}

func (w *window) rateLevel() int {
	level, _ := slices.BinarySearch(rates, w.app.Player.Rate())
	return level
}

func (w *window) setRateLevel(level int) {
	w.app.Player.SetRate(rates[max(0, min(level, len(rates)-1))])
}

func rateName(rate float64) string {
	switch {
	case rate > 1e7:
		return "Max"
	case rate >= 1000:
		return words.Round(rate/1000, 1) + "k/s"
	}
	return words.Round(rate, 1) + "/s"
}

// transport is the bar that plays and scrubs. In a narrow window it takes two rows.
func (w *window) transport(r *draw.Rect) {
	const oneRow, buttons = 570, 5 * 34
	u, b, a := &w.ui, w.app, &w.actions
	height := ui.RowHeight + 18.0
	if r.W < oneRow {
		height += ui.RowHeight + 6
	}
	card := r.CutBottom(height)
	u.Card(card)
	inner := card.Inset(10, 9)
	upper := inner.CutTop(ui.RowHeight)
	lower := &upper
	if r.W < oneRow {
		lower = new(inner.CutBottom(ui.RowHeight))
	}
	isRoomy := r.W > 780 || r.W < oneRow && r.W > 340
	walk := lower.CutRight(u.ButtonWidth(a[walkAction].Item, 10))
	lower.CutRight(4)
	rate, speed := lower.CutRight(44), lower.CutRight(min(76, max(44, r.W/9)))
	if isRoomy {
		u.Label("Speed", lower.CutRight(38), u.Theme.Note(), draw.Left)
	}
	lower.CutRight(8)
	mode := lower.CutRight(u.DropWidth("By line", 9))
	lower.CutRight(8)

	row := upper.CutLeft(buttons)
	for _, id := range []actionID{firstAction, backAction, playAction, forwardAction, lastAction} {
		u.Button(row.CutLeft(30), a[id].Item)
		row.CutLeft(4)
	}
	last := fmt.Sprint(b.Boards.LastStep())
	if w.hidden {
		last = "?"
	}
	counter := upper.CutRight(u.Width(strings.Repeat(fmt.Sprint(b.Boards.LastStep()), 2)+" / ", u.Theme.Body()) + 6)
	u.Label(fmt.Sprintf("%d / %s", b.Player.Step(), last), counter, u.Theme.Body(), draw.Right)
	u.Slider("Timeline", upper, ui.Slider{
		Value: b.Player.Step(), Most: b.Boards.LastStep(), Tip: "Each expansion is a step, and then each arrow followed back.",
		Set: func(step int) { b.Player.Pause(); b.Player.Seek(step) },
	})
	w.stepMenu(mode)
	u.Slider("Speed", speed, ui.Slider{
		Value: w.rateLevel(), Most: len(rates) - 1, Set: w.setRateLevel,
		Tip: fmt.Sprintf("Steps a second  (%s and %s)", a[fasterAction].Keys, a[slowerAction].Keys),
	})
	u.Label(rateName(b.Player.Rate()), rate, u.Theme.Body(), draw.Left)
	u.Button(walk, a[walkAction].Item)
}

func (w *window) stepMenu(r draw.Rect) {
	b := w.app
	modes := []ui.Item{
		{Label: "By cell", Tip: "A step is one whole expansion.", On: !b.Player.ByLine(), Do: func() { b.Player.SetByLine(false) }},
		{Label: "By line", Tip: "A step is one line of the code.", On: b.Player.ByLine(), Do: func() { b.Player.SetByLine(true) }},
	}
	button := ui.Item{Label: modes[0].Label, Tip: "What one step is.", Keys: w.actions[byLineAction].Keys}
	if b.Player.ByLine() {
		button.Label = modes[1].Label
	}
	w.ui.Menu("Step by", r, button, func() []ui.Item { return modes })
}
