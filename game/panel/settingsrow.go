package panel

import (
	"slices"

	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

const captionHeight, space = 16, 6

// captioned cuts the room of a control off a row, and writes its caption above it.
func captioned(u *ui.UI, row *draw.Rect, caption string, width float64) draw.Rect {
	place := row.CutLeft(width)
	row.CutLeft(space)
	u.Text(caption, draw.Vec{X: place.X + 2, Y: place.CutTop(captionHeight).Y + 6}, draw.Style{Size: 11.5, Colour: u.Theme.Dim}, draw.Left)
	return place
}

// Draw shows the settings that fit, More for the rest, and a chip for each of those that is switched on.
func (p Settings) Draw(r *draw.Rect) {
	p.drawRow(r.CutTop(captionHeight+p.UI.RowHeight()), r, p.in(scene.Main), p.in(scene.Rare, scene.Textbook, scene.Game))
}

// drawRow puts as many of the first settings in a row as fit, and cuts the room of the chips off r.
func (p Settings) drawRow(row draw.Rect, r *draw.Rect, first, rest []scene.Setting) {
	u := &p.UI
	more := row.CutRight(u.DropWidth("More", 10))
	more.CutTop(captionHeight)

	needed := 0.0
	for _, s := range first {
		needed += p.controlWidth(s) + space
	}
	spare := max(0, row.W-needed)
	for ; len(first) > 0 && p.controlWidth(first[0])+space <= row.W; first = first[1:] {
		s, width := first[0], p.controlWidth(first[0])
		if s.Control == scene.Slider {
			width += min(spare/3, 70)
		}
		p.control(captioned(u, &row, words.If(s.Control != scene.Checkbox, s.Caption), width), s)
		row.CutLeft(min(spare/12, 8))
	}
	rest = slices.Concat(first, rest)

	tip := "The rarer settings" + words.If(len(p.in(scene.Textbook)) > 0 && p.App.Game.Kind == app.NoGame, ", those that match a textbook, and those of a game's unit") + "."
	p.moreButton(more, ui.Item{Label: "More", Tip: tip}, rest)
	p.chips(r, rest)
	r.CutTop(4)
}

func (p Settings) moreButton(r draw.Rect, button ui.Item, settings []scene.Setting) {
	const width = 300
	if !p.UI.Typing() {
		p.App.LeaveFormula()
	}
	touch := p.UI.DropButton("More", r, button)
	r.X -= width - r.W
	p.UI.Popup("More", touch, r, width, ui.Padding, func(r *draw.Rect) { p.morePanel(r, settings) })
}

var headings = map[scene.Group]string{scene.Textbook: "Match my textbook", scene.Game: "A unit in a game"}

func (p Settings) morePanel(r *draw.Rect, settings []scene.Setting) {
	for i, s := range settings {
		if i > 0 && s.Control != scene.Checkbox {
			r.CutTop(4)
		}
		if heading := headings[s.Group]; heading != "" && (i == 0 || settings[i-1].Group != s.Group) {
			r.CutTop(6)
			p.UI.Label(heading, r.CutTop(24), p.UI.Theme.Title(), draw.Left)
		}
		if s.Flag == scene.FormulaFlag {
			p.formula(r, s)
			continue
		}
		if s.Control == scene.Checkbox {
			p.control(r.CutTop(p.UI.Side(24)), s) // so that all fits the lowest window
			continue
		}
		row := r.CutTop(p.UI.RowHeight())
		p.UI.Label(s.Caption, row.CutLeft(110), p.UI.Theme.Body(), draw.Left)
		p.control(row, s)
	}
}

func (p Settings) chips(r *draw.Rect, settings []scene.Setting) {
	const widest = 340
	var row draw.Rect
	for _, s := range settings {
		if s.Text == s.Default {
			continue
		}
		width := min(p.UI.ChipWidth(chipLabel(s)), widest, r.W)
		if width > row.W {
			r.CutTop(6)
			row = r.CutTop(p.UI.Side(22))
		}
		p.UI.Chip(row.CutLeft(width), ui.Item{Label: chipLabel(s), Tip: "Click to put this back to its default.", Do: func() { p.set(s, s.Default) }})
		row.CutLeft(6)
	}
}

// DrawChips is Draw for a low window, whose toolbar has the controls.
func (p Settings) DrawChips(r *draw.Rect) { p.chips(r, p.in(scene.Rare, scene.Textbook, scene.Game)) }
