package panel

import (
	"fmt"
	"slices"
	"strings"

	"astarlab/game/frame"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/world/words"
)

// Transport is the bar that plays and scrubs.
type Transport struct{ *frame.Frame }

// rates are the stops of the speed slider, in steps a second.
var rates = []float64{1, 2, 4, 8, 15, 30, 60, 120, 250, 500, 1000, 2000, 10_000, 50_000, 250_000, app.MaxRate}

func (p Transport) rateLevel() int {
	level, _ := slices.BinarySearch(rates, p.App.Player.Rate())
	return level
}

func (p Transport) setRateLevel(level int) {
	p.App.Player.SetRate(rates[max(0, min(level, len(rates)-1))])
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

// ChangeRate goes so many stops faster.
func (p Transport) ChangeRate(by int) { p.setRateLevel(p.rateLevel() + by) }

// Draw takes two rows in a narrow window.
func (p Transport) Draw(r *draw.Rect) {
	const oneRow, buttons = 570, 5 * 34
	u, b, a := &p.UI, p.App, p.Actions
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
	walk := lower.CutRight(u.ButtonWidth(a.Item(frame.Walk), 10))
	lower.CutRight(4)
	rate, speed := lower.CutRight(44), lower.CutRight(min(76, max(44, r.W/9)))
	if isRoomy {
		u.Label("Speed", lower.CutRight(38), u.Theme.Note(), draw.Left)
	}
	lower.CutRight(8)
	mode := lower.CutRight(max(u.DropWidth("By line", 9), u.DropWidth("By "+p.Noun(), 9)))
	lower.CutRight(8)

	row := upper.CutLeft(buttons)
	for _, id := range []frame.ID{frame.First, frame.Back, frame.Play, frame.Forward, frame.Last} {
		u.Button(row.CutLeft(30), a.Item(id))
		row.CutLeft(4)
	}
	last := fmt.Sprint(b.Boards.LastStep())
	if p.Hidden {
		last = "?"
	}
	counter := upper.CutRight(u.Width(strings.Repeat(fmt.Sprint(b.Boards.LastStep()), 2)+" / ", u.Theme.Body()) + 6)
	u.Label(fmt.Sprintf("%d / %s", b.Player.Step(), last), counter, u.Theme.Body(), draw.Right)
	u.Slider("Timeline", upper, ui.Slider{
		Value: b.Player.Step(), Most: b.Boards.LastStep(), Tip: "Each expansion is a step, and then each arrow followed back.",
		Set: func(step int) { b.Player.Pause(); b.Player.Seek(step) },
	})
	p.stepMenu(mode)
	p.speedSlider(speed, "Steps a second. The agent walks "+p.pace())
	u.Label(rateName(b.Player.Rate()), rate, u.Theme.Body(), draw.Left)
	u.Button(walk, a.Item(frame.Walk))
}

func (p Transport) pace() string {
	return words.Round(p.App.Player.Speed(), 1) + words.If(p.OnGraph(), " paces") + words.If(!p.OnGraph(), " cells") + " a second"
}

func (p Transport) speedSlider(r draw.Rect, tip string) {
	p.UI.Slider("Speed", r, ui.Slider{
		Value: p.rateLevel(), Most: len(rates) - 1, Set: p.setRateLevel,
		Tip: fmt.Sprintf("%s  (%s and %s)", tip, p.Actions.Item(frame.Faster).Keys, p.Actions.Item(frame.Slower).Keys),
	})
}

// DrawForGame has only what a game needs: to begin again, to pause, and the speed.
func (p Transport) DrawForGame(r *draw.Rect) {
	u, card := &p.UI, r.CutBottom(ui.RowHeight+18)
	u.Card(card)
	row := card.Inset(10, 9)
	for _, id := range []frame.ID{frame.First, frame.Play} {
		u.Button(row.CutLeft(30), p.Actions.Item(id))
		row.CutLeft(4)
	}
	row.CutLeft(12)
	u.Label("Speed", row.CutLeft(42), u.Theme.Note(), draw.Left)
	p.speedSlider(row.CutLeft(min(220, row.W/2)), "On plain floor")
	u.Label(p.pace(), row.Inset(8, 0), u.Theme.Body(), draw.Left)
}

func (p Transport) stepMenu(r draw.Rect) {
	b := p.App
	modes := []ui.Item{
		{Label: "By " + p.Noun(), Tip: "A step is one whole expansion.", On: !b.Player.ByLine(), Do: func() { b.Player.SetByLine(false) }},
		{Label: "By line", Tip: "A step is one line of the code.", On: b.Player.ByLine(), Do: func() { b.Player.SetByLine(true) }},
	}
	button := ui.Item{Label: modes[0].Label, Tip: "What one step is.", Keys: p.Actions.Item(frame.ByLine).Keys}
	if b.Player.ByLine() {
		button.Label = modes[1].Label
	}
	p.UI.Menu("Step by", r, button, func() []ui.Item { return modes })
}
