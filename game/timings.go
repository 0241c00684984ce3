package game

import (
	"fmt"
	"slices"
	"time"

	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
)

// timings are those of the last frames that were drawn, the search's own slices aside.
type timings struct {
	shown              bool
	update, draw, both []time.Duration
}

func (t *timings) add(update, draw time.Duration) {
	const kept = 500
	if t.shown {
		first := max(0, len(t.both)+1-kept)
		t.update, t.draw, t.both = append(t.update[first:], update), append(t.draw[first:], draw), append(t.both[first:], update+draw)
	}
}

// percentile is in milliseconds.
func percentile(times []time.Duration, percent int) float64 {
	if len(times) == 0 {
		return 0
	}
	return slices.Sorted(slices.Values(times))[(len(times)-1)*percent/100].Seconds() * 1000
}

func (t *timings) show(u *ui.UI, board draw.Rect) {
	if !t.shown {
		return
	}
	row := func(name string, times []time.Duration) string {
		return fmt.Sprintf("\n%-6s %6.2f %6.2f", name, percentile(times, 50), percentile(times, 99))
	}
	text := "ms     median    99%" + row("Update", t.update) + row("Draw", t.draw) + row("Both", t.both) + fmt.Sprintf("\nof %d frames", len(t.both))
	u.Overlay(func() {
		box := draw.Rect{X: board.X, Y: board.Y, W: 176, H: 102}
		u.Float(box)
		u.Paragraph(text, new(box.Inset(10, 8)), u.Theme.Figures())
	})
}
