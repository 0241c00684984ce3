package game

import (
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/world/scene"
)

// settingsRow shows the settings that fit, More for the rest, and a chip for each of those that is switched on.
func (w *window) settingsRow(r *draw.Rect) {
	const captionHeight, space = 16, 6
	u := &w.ui
	row := r.CutTop(captionHeight + ui.RowHeight)
	more := row.CutRight(u.DropWidth("More", 10))
	more.CutTop(captionHeight)

	settings, needed := w.settingsIn(scene.Main), 0.0
	for _, s := range settings {
		needed += w.controlWidth(s) + space
	}
	spare := max(0, row.W-needed)
	for ; len(settings) > 0 && w.controlWidth(settings[0])+space <= row.W; settings = settings[1:] {
		s, width := settings[0], w.controlWidth(settings[0])
		if s.Control == scene.Slider {
			width += min(spare/3, 70)
		}
		place := row.CutLeft(width)
		row.CutLeft(space + min(spare/12, 8))
		u.Text(s.Caption, draw.Vec{X: place.X + 2, Y: place.CutTop(captionHeight).Y + 6}, draw.Style{Size: 11.5, Colour: u.Theme.Dim}, draw.Left)
		w.control(place, s)
	}
	settings = append(settings, w.settingsIn(scene.Rare, scene.Textbook)...)

	w.moreButton(more, ui.Item{Label: "More", Tip: "The rarer settings, and those that match a textbook."}, settings)
	w.chips(r, settings)
	r.CutTop(4)
}

func (w *window) moreButton(r draw.Rect, button ui.Item, settings []scene.Setting) {
	const width = 300
	touch := w.ui.DropButton("More", r, button)
	r.X -= width - r.W
	w.ui.Popup("More", touch, r, width, ui.Padding, func(r *draw.Rect) { w.morePanel(r, settings) })
}

func (w *window) morePanel(r *draw.Rect, settings []scene.Setting) {
	for i, s := range settings {
		if i > 0 {
			r.CutTop(4)
		}
		if s.Group == scene.Textbook && (i == 0 || settings[i-1].Group != s.Group) {
			r.CutTop(6)
			w.ui.Label("Match my textbook", r.CutTop(24), w.cardTitle(), draw.Left)
		}
		row := r.CutTop(ui.RowHeight)
		if s.Control != scene.Checkbox {
			w.ui.Label(s.Caption, row.CutLeft(110), w.ui.Theme.Body(), draw.Left)
		}
		w.control(row, s)
	}
}

func (w *window) chips(r *draw.Rect, settings []scene.Setting) {
	var row draw.Rect
	for _, s := range settings {
		if s.Text == s.Default {
			continue
		}
		width := w.ui.ChipWidth(chipLabel(s))
		if width > row.W {
			r.CutTop(6)
			row = r.CutTop(22)
		}
		w.ui.Chip(row.CutLeft(width), ui.Item{Label: chipLabel(s), Tip: "Click to put this back to its default.", Do: func() { w.set(s, s.Default) }})
		row.CutLeft(6)
	}
}
