package panel

import (
	"cmp"
	"strings"

	"astarlab/internal/draw"
	"astarlab/internal/world"
	"astarlab/internal/world/words"
)

// legendKeys returns the keys, and a long and a short way to say what the labels are.
func (p *Board) legendKeys() (keys []draw.Key, labels, short string) {
	states := p.States()
	switch first := states[0]; {
	case first.Overlay != draw.NoOverlay:
		return p.boards[p.App.Boards.Selected()].OverlayKeys(first.Overlay), "O: next overlay", ""
	case first.HideF:
		return draw.Keys(states...), "g bottom left, h bottom right", ""
	}
	return draw.Keys(states...), draw.LabelsKey, "f on top, g left, h right"
}

// endsOf names the start and the first few goals.
func endsOf(w world.World) string {
	const most = 3
	start, _ := w.Ends()
	var goals []string
	for _, goal := range w.Goals()[:min(most, len(w.Goals()))] {
		goals = append(goals, w.NodeName(goal))
	}
	return cmp.Or(w.NodeName(start), "?") + " → " + cmp.Or(strings.Join(goals, " or "), "?") + words.If(len(w.Goals()) > most, " …")
}

// DrawLegend names the colours and, where there is room, the labels and the map. It is drawn after the boards,
// which find the range of an overlay.
func (p *Board) DrawLegend(r *draw.Rect) {
	u, s := &p.UI, p.App.Scene()
	keys, _, _ := p.legendKeys()
	places := draw.LayOutLegend(&u.Canvas, keys, r.W)
	place := r.CutBottom(places[len(places)-1].Bottom()+8).Inset(0, 4)
	u.Overlay(func() {
		keys, labels, short := p.legendKeys()
		rest, size := draw.Legend(&u.Canvas, keys, place), s.Size()+"  ·  "+endsOf(s.World())
		for _, notes := range [][]string{{labels, size}, {labels}, {short}, {size}} {
			if text := strings.Join(notes, "  ·  "); u.Width(text, u.Theme.Note()) <= rest.W {
				u.Label(text, rest, u.Theme.Note(), draw.Right)
				return
			}
		}
	})
}
