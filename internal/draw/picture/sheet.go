package picture

import (
	"cmp"
	"fmt"
	"math"

	"astarlab/internal/draw/look"
	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world/scene"
)

// defaultPanels is the most that a sheet has, unless the style says otherwise.
const defaultPanels = 60

// Sheet draws a PNG of the scene's first search: a small board for the beginning, for each expansion, and for the end.
func Sheet(s scene.Scene, style Style) (Picture, error) {
	run, err := timeline.Record(s)
	if err != nil {
		return Picture{}, err
	}
	run.FinishBoth()
	steps, note := thinned(run.Expansions()+1, cmp.Or(style.Most, defaultPanels)), ""
	if all := run.Expansions() + 2; len(steps) < all {
		note = fmt.Sprintf("thinned to %d of %s panels", len(steps), explain.Thousands(all))
	}
	steps[len(steps)-1] = run.Last()

	e := newEasel(s, style, look.Vec{X: 600, Y: 480}, 40)
	panel, captionStyle := look.Vec{X: max(e.boardSize().X, 190)}, e.Theme.Note().In(e.Theme.Text)
	showings, captions := make([]look.Showing, len(steps)), make([]string, len(steps))
	for i, step := range steps {
		showings[i] = look.Showing{Run: run, Beat: explain.WholeStep(run, step)}
		captions[i] = fmt.Sprintf("Step %d.  %s", step, explain.Say(run, showings[i].Beat).Title)
		panel.Y = max(panel.Y, e.boardSize().Y+5+e.Height(captions[i], captionStyle, panel.X))
	}
	const space, aspect = 20, 1.6
	columns := min(len(steps), int(math.Ceil(math.Sqrt(aspect*float64(len(steps))*panel.Y/panel.X))))
	keys, width := e.keys(showings[len(steps)-1]), max(420, float64(columns)*(panel.X+space)-space)
	title := explain.Label(s.Options) + ".  " + verdictOf(run) + "."
	if note != "" {
		title += "  " + explain.Capital(note) + "."
	}
	head := e.Height(title, e.Theme.Heading(), width) + 4 + e.legendHeight(keys, width)
	picture, err := e.blank(look.Vec{X: width, Y: head + float64((len(steps)+columns-1)/columns)*(panel.Y+space/2)}, mostPixels)
	if err != nil {
		return Picture{}, err
	}
	e.fill(picture, func(r look.Rect) {
		e.Paragraph(title, &r, e.Theme.Heading())
		r.CutTop(4)
		look.Legend(&e.Canvas, keys, r.CutTop(e.legendHeight(keys, width)))
		var row look.Rect
		var board look.Board
		for i, showing := range showings {
			if i%columns == 0 {
				r.CutTop(space / 2)
				row = r.CutTop(panel.Y)
			}
			place := row.CutLeft(panel.X)
			row.CutLeft(space)
			e.board(&place, &board, showing)
			place.CutTop(5)
			e.Paragraph(captions[i], &place, captionStyle)
			paint(picture, e.Shapes) // before the board's bitmap is used again
			e.Shapes = e.Shapes[:0]
		}
	})
	return encodePNG(picture, note)
}
