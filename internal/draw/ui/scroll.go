package ui

import (
	"math"

	"astarlab/internal/draw"
)

type scroll struct {
	offset, height float64 // height is that of the content
	followed       int
	room           float64 // in which it was followed
	grab           float64
}

func (u *UI) scrollOf(id ID) *scroll {
	if u.depth < 0 {
		return &scroll{}
	}
	if u.scrolls[id] == nil {
		u.scrolls[id] = &scroll{followed: -1}
	}
	return u.scrolls[id]
}

func (s *scroll) clamp(room float64) { s.offset = max(0, min(s.offset, s.height-room)) }

// show scrolls as little as brings a stretch of the content into the room.
func (s *scroll) show(top, bottom, room float64) { s.offset = min(max(s.offset, bottom-room), top) }

// Scroll shows a body that may be taller than r, inside a margin. The body cuts what it takes off the top.
func (u *UI) Scroll(id ID, r draw.Rect, margin draw.Vec, body func(r *draw.Rect)) {
	s := u.scrollOf(id)
	s.clamp(r.H)
	top := r.Y - s.offset
	content := draw.Rect{X: r.X + margin.X, Y: top + margin.Y, W: r.W - 2*margin.X, H: endless}
	revealed := u.reveal
	u.Within(r, func() { body(&content) })
	before := *s
	s.height = content.Y + margin.Y - top
	if u.reveal != revealed {
		s.show(u.reveal.Y-top-4, u.reveal.Bottom()-top+4, r.H)
	}
	u.scrollbar(id, r, s)
	u.restless = u.restless || u.depth >= 0 && s.offset != before.offset
}

// Rewind scrolls back to the top.
func (u *UI) Rewind(id ID) { delete(u.scrolls, id) }

// List shows those of many rows of one height that are in view. When follow changes, it scrolls to that row.
func (u *UI) List(id ID, r draw.Rect, rowHeight float64, rows, follow int, row func(i int, r draw.Rect)) {
	s := u.scrollOf(id)
	r.H = math.Floor(r.H/rowHeight+1e-6) * rowHeight
	s.height = float64(rows) * rowHeight
	if (follow != s.followed || r.H != s.room) && follow >= 0 {
		s.show(float64(follow)*rowHeight, float64(follow+1)*rowHeight, r.H)
	}
	s.followed, s.room = follow, r.H
	s.clamp(r.H)
	first := int(math.Round(s.offset / rowHeight))
	u.Within(r, func() {
		for i, rest := first, r; i < rows && rest.H > rowHeight/2; i++ {
			row(i, rest.CutTop(rowHeight))
		}
	})
	u.scrollbar(id, r, s)
}

func (u *UI) scrollbar(id ID, r draw.Rect, s *scroll) {
	if s.height <= r.H+0.5 || r.H <= 0 {
		s.offset = 0
		return
	}
	before := s.offset
	track := draw.Rect{X: r.Right() - 9, Y: r.Y, W: 9, H: r.H}
	length := min(r.H/2+r.H/2*r.H/s.height, max(24, r.H*r.H/s.height))
	perPoint := (s.height - r.H) / (r.H - length)
	thumb := draw.Rect{X: track.X + 2, Y: r.Y + s.offset/perPoint, W: 4, H: length}
	t, colour := u.Sense(id, track), u.Theme.Line
	if t.Held {
		if u.In.Left.Pressed {
			s.grab = u.In.Pointer.Y - thumb.Y
			if s.grab < 0 || s.grab > length {
				s.grab = length / 2
			}
		}
		s.offset = (u.In.Pointer.Y - s.grab - r.Y) * perPoint
	}
	if u.Hovers(r) {
		s.offset -= u.In.Wheel * 44
	}
	if u.Reaches(u.In.Swipe.At, r) {
		s.offset -= u.In.Swipe.By
	}
	for key, by := range map[Key]float64{"Down": 44, "Up": -44, "PgDn": r.H * 0.9, "PgUp": -r.H * 0.9} {
		if (t.Focused || u.HasLayers() && (key == "PgDn" || key == "PgUp")) && u.Take(key) {
			s.offset += by
		}
	}
	s.clamp(r.H)
	if s.offset != before {
		u.In.Wheel, u.In.Swipe, u.restless = 0, Swipe{}, true // what is around this does not scroll as well
	}
	if t.Hovered || t.Held || t.Focused {
		colour = u.Theme.Accent
	}
	u.Round(thumb, 2, colour)
}
