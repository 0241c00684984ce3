package game

import (
	"slices"

	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
)

// settingsRow shows the settings that fit, More for the rest, and a chip for each of those that is switched on.
func (w *window) settingsRow(r *draw.Rect) {
	const captionHeight, space = 16, 6
	u := &w.ui
	row := r.CutTop(captionHeight + ui.RowHeight)
	more := row.CutRight(u.DropWidth("More", 10))
	more.CutTop(captionHeight)

	settings, needed := w.mainSettings(), 0.0
	for _, s := range settings {
		needed += s.width + space
	}
	spare := max(0, row.W-needed)
	for len(settings) > 0 && settings[0].width+space <= row.W {
		s := settings[0]
		if settings = settings[1:]; len(settings) == 0 {
			s.width += min(spare/3, 70) // the slider
		}
		place := row.CutLeft(s.width)
		row.CutLeft(space + min(spare/12, 8))
		u.Text(s.caption, draw.Vec{X: place.X + 2, Y: place.CutTop(captionHeight).Y + 6}, draw.Style{Size: 11.5, Colour: u.Theme.Dim}, draw.Left)
		s.draw(place)
	}
	settings = w.allSettings()[len(w.mainSettings())-len(settings):]

	w.moreButton(more, ui.Item{Label: "More", Tip: "The rarer settings, and those that match a textbook."}, settings)
	w.chips(r, settings)
	r.CutTop(4)
}

func (w *window) allSettings() []setting {
	return slices.Concat(w.mainSettings(), w.rareSettings(), w.textbookSettings())
}

func (w *window) moreButton(r draw.Rect, button ui.Item, settings []setting) {
	const width = 300
	touch := w.ui.DropButton("More", r, button)
	r.X -= width - r.W
	w.ui.Popup("More", touch, r, width, ui.Padding, func(r *draw.Rect) { w.morePanel(r, settings) })
}

func (w *window) morePanel(r *draw.Rect, settings []setting) {
	for i, s := range settings {
		if i > 0 {
			r.CutTop(4)
		}
		if s.heading != "" {
			r.CutTop(6)
			w.ui.Label(s.heading, r.CutTop(24), w.cardTitle(), draw.Left)
		}
		row := r.CutTop(ui.RowHeight)
		if s.caption != "" {
			w.ui.Label(s.caption, row.CutLeft(110), w.ui.Theme.Body(), draw.Left)
		}
		s.draw(row)
	}
}

func (w *window) chips(r *draw.Rect, settings []setting) {
	var row draw.Rect
	for _, s := range settings {
		if s.chip == "" {
			continue
		}
		width := w.ui.ChipWidth(s.chip)
		if width > row.W {
			r.CutTop(6)
			row = r.CutTop(22)
		}
		w.ui.Chip(row.CutLeft(width), ui.Item{Label: s.chip, Tip: "Click to put this back to its default.", Do: s.reset})
		row.CutLeft(6)
	}
}
