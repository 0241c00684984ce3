package dialog

import (
	"astarlab/game/frame"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/teach/lesson"
)

// ShowCourse lists the lessons by their parts: in two columns where there is room, with half of the parts in each.
func ShowCourse(f *frame.Frame) {
	const columnWidth, gap = 420, 16
	u, parts := &f.UI, lesson.Course()
	u.Dialog("Lessons", 2*columnWidth+gap+40, func(r *draw.Rect) {
		u.Paragraph("Each builds on those before it. Leaving a lesson brings your own map back.", r, u.Theme.Note())
		if r.W < 1.6*columnWidth {
			drawParts(f, r, parts)
			return
		}
		right := *r
		left := right.CutLeft((r.W - gap) / 2)
		right.CutLeft(gap)
		drawParts(f, &left, parts[:len(parts)/2])
		drawParts(f, &right, parts[len(parts)/2:])
		r.CutTop(max(left.Y, right.Y) - r.Y)
	})
}

func drawParts(f *frame.Frame, r *draw.Rect, parts []lesson.Part) {
	for _, part := range parts {
		r.CutTop(6)
		f.UI.Label(part.Title, r.CutTop(22), draw.Style{Font: draw.Bold, Size: 13, Colour: f.UI.Theme.Accent}, draw.Left)
		for _, l := range part.Lessons {
			drawListing(f, r, l)
			r.CutTop(3)
		}
	}
}

// drawListing is a button of two lines or more. That of the open lesson is outlined.
func drawListing(f *frame.Frame, r *draw.Rect, l lesson.Listing) {
	const radius, padding = 6, 3
	u := &f.UI
	text := func(r *draw.Rect) {
		u.Paragraph(l.Title, r, u.Theme.Body())
		u.Paragraph(l.Summary, r, u.Theme.Note())
	}
	content := u.Measure(r.W-2*ui.Padding, text)
	box := r.CutTop(u.Side(content + 2*padding))
	t, fill := u.Sense(ui.ID("lesson/"+l.Name), box), u.Theme.Button
	if t.Hovered || t.Held {
		fill = draw.Mix(fill, u.Theme.Line, 0.8)
	}
	u.Round(box, radius, fill)
	if reading := f.App.Reading(); reading != nil && reading.Name == l.Name {
		u.Outline(box, radius, 1.5, u.Theme.Accent)
	}
	u.FocusRing(t, box)
	text(new(box.Inset(ui.Padding, (box.H-content)/2)))
	if t.Clicked {
		u.Do(u.CloseAll)
		u.Do(func() { f.App.OpenLesson(l) })
	}
}
