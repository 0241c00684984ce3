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

// isCompact reports whether the speed is in the menu of steps, as on a phone or in a magnified window.
func (p Transport) isCompact(width float64) bool {
	return p.UI.ForFingers && width < 680 || (p.OnPage() || p.IsLow()) && width < 570
}

func (p Transport) hasTwoRows(width float64) bool {
	return !p.IsPlainGame() && width < 570 && (!p.isCompact(width) || width < 5*p.UI.Side(30)+300)
}

// Height is that of one row, or in a narrow window two.
func (p Transport) Height(width float64) float64 {
	height := p.UI.RowHeight() + 2*p.padding()
	if p.hasTwoRows(width) {
		height += p.UI.RowHeight() + 6
	}
	return height
}

func (p Transport) padding() float64 {
	if p.UI.ForFingers {
		return 6
	}
	return 9
}

// Draw takes a room of its Height.
func (p Transport) Draw(card draw.Rect) {
	u, walk := &p.UI, p.Actions.Item(frame.Walk)
	u.Card(card)
	inner := card.Inset(p.padding()+1, p.padding())
	if p.IsPlainGame() {
		p.drawForGame(inner)
		return
	}
	upper := new(inner.CutTop(u.RowHeight()))
	lower, timeline := upper, upper
	if p.hasTwoRows(card.W) {
		lower = new(inner.CutBottom(u.RowHeight()))
	}
	p.buttons(upper, frame.First, frame.Back, frame.Play, frame.Forward, frame.Last)
	if p.isCompact(card.W) {
		place := upper.CutRight(u.ButtonWidth(walk, 10))
		upper.CutRight(6)
		mode := lower.CutRight(u.DropWidth("250k/s", 9))
		lower.CutRight(8)
		p.timeline(*lower)
		p.compactMenu(mode)
		u.Button(place, walk)
		return
	}
	place := lower.CutRight(u.ButtonWidth(walk, 10))
	lower.CutRight(4)
	rate, speed := lower.CutRight(44), lower.CutRight(min(76, max(44, card.W/9)))
	if card.W > 780 || p.hasTwoRows(card.W) && card.W > 340 {
		u.Label("Speed", lower.CutRight(38), u.Theme.Note(), draw.Left)
	}
	lower.CutRight(8)
	mode := lower.CutRight(max(u.DropWidth(p.byLine().Label, 9), u.DropWidth("By "+p.Noun(), 9)))
	lower.CutRight(8)
	p.timeline(*timeline)
	p.stepMenu(mode)
	p.speedSlider(speed, "Steps a second. The agent walks "+p.pace())
	u.Label(rateName(p.App.Player.Rate()), rate, u.Theme.Body(), draw.Left)
	u.Button(place, walk)
}

func (p Transport) buttons(row *draw.Rect, ids ...frame.ID) {
	for _, id := range ids {
		p.UI.Button(row.CutLeft(p.UI.Side(30)), p.Actions.Item(id))
		row.CutLeft(4)
	}
}

func (p Transport) timeline(r draw.Rect) {
	u, b := &p.UI, p.App
	last := fmt.Sprint(b.Boards.LastStep())
	if p.Hidden {
		last = "?"
	}
	counter := r.CutRight(u.Width(strings.Repeat(fmt.Sprint(b.Boards.LastStep()), 2)+" / ", u.Theme.Body()) + 6)
	u.Label(fmt.Sprintf("%d / %s", b.Player.Step(), last), counter, u.Theme.Body(), draw.Right)
	u.Slider("Timeline", r, ui.Slider{
		Value: b.Player.Step(), Most: b.Boards.LastStep(), Tip: "Each expansion is a step, and then each arrow followed back.",
		Set: func(step int) { b.Player.Pause(); b.Player.Seek(step) },
	})
}

func (p Transport) pace() string {
	return words.Round(p.App.Player.Speed(), 1) + words.If(p.OnGraph(), " paces") + words.If(!p.OnGraph(), " cells") + " a second"
}

func (p Transport) speedSlider(r draw.Rect, tip string) {
	p.UI.Slider("Speed", r, ui.Slider{
		Value: p.rateLevel(), Most: len(rates) - 1, Set: p.setRateLevel,
		Tip: tip + p.UI.Either(fmt.Sprintf("  (%s and %s)", p.Actions.Item(frame.Faster).Keys, p.Actions.Item(frame.Slower).Keys), ""),
	})
}

// drawForGame has only what a game needs: to begin again, to pause, and the speed.
func (p Transport) drawForGame(row draw.Rect) {
	u := &p.UI
	p.buttons(&row, frame.First, frame.Play)
	row.CutLeft(12)
	u.Label("Speed", row.CutLeft(42), u.Theme.Note(), draw.Left)
	p.speedSlider(row.CutLeft(min(220, row.W/2, max(44, row.W-125))), "On plain floor")
	u.Label(p.pace(), row.Inset(8, 0), u.Theme.Body(), draw.Left)
}

func (p Transport) modes() []ui.Item {
	player := &p.App.Player
	return []ui.Item{
		{Label: "By " + p.Noun(), Tip: "A step is one whole expansion.", On: !player.ByLine(), Do: func() { player.SetByLine(false) }},
		p.byLine(),
	}
}

func (p Transport) byLine() ui.Item {
	player := &p.App.Player
	item := ui.Item{Label: "By line", Tip: "A step is one line of the code.", On: player.ByLine(), Do: func() { player.SetByLine(true) }}
	if player.BySwap() {
		item.Label, item.Tip = "By swap", "A step is one move of the heap."
	}
	return item
}

func (p Transport) stepMenu(r draw.Rect) {
	button := ui.Item{Label: "By " + p.Noun(), Tip: "What one step is.", Keys: p.Actions.Item(frame.ByLine).Keys}
	if p.App.Player.ByLine() {
		button.Label = p.byLine().Label
	}
	p.UI.Menu("Step by", r, button, p.modes)
}

// compactMenu has every third speed.
func (p Transport) compactMenu(r draw.Rect) {
	p.UI.Menu("Speed", r, ui.Item{Label: rateName(p.App.Player.Rate()), Tip: "The speed, and what one step is."}, func() []ui.Item {
		items := append(p.modes(), ui.Item{})
		for level := 0; level < len(rates); level += 3 {
			items = append(items, ui.Item{Label: rateName(rates[level]), On: level == p.rateLevel(), Do: func() { p.setRateLevel(level) }})
		}
		return items
	})
}
