package picture

import (
	"cmp"
	"fmt"
	"math"

	"astarlab/internal/draw"
	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

// defaultPanels is the most that a sheet has, unless the style says otherwise.
const defaultPanels = 60

// Sheet draws a PNG of the scene's first search: a small board for the beginning, for each expansion, and for the end.
func Sheet(s scene.Scene, style Style) (Picture, error) {
	run, err := timeline.RecordWith(s.World(), style.Progress)
	if err != nil {
		return Picture{}, err
	}
	run.FinishBoth()
	steps, note := thinned(run.Expansions()+1, cmp.Or(style.Most, defaultPanels)), ""
	if all := run.Expansions() + 2; len(steps) < all {
		note = fmt.Sprintf("thinned to %d of %s panels", len(steps), words.Thousands(all))
	}
	steps[len(steps)-1] = run.Last()

	p := newPage(s, style, draw.Vec{X: 600, Y: 480}, 40)
	panel, captionStyle := draw.Vec{X: max(p.boardSize().X, 190)}, p.Theme.Note().In(p.Theme.Text)
	states, captions := make([]draw.BoardState, len(steps)), make([]string, len(steps))
	for i, step := range steps {
		states[i] = draw.BoardState{Scene: s, Run: run, Step: timeline.WholeStep(run, step)}
		captions[i] = fmt.Sprintf("Step %d.  %s", step, explain.Say(run, states[i].Step).Title)
		panel.Y = max(panel.Y, p.boardSize().Y+5+p.Height(captions[i], captionStyle, panel.X))
	}
	const space, aspect = 20, 1.6
	columns := min(len(steps), int(math.Ceil(math.Sqrt(aspect*float64(len(steps))*panel.Y/panel.X))))
	keys, width := p.keys(states[len(steps)-1]), max(420, float64(columns)*(panel.X+space)-space)
	title := explain.Label(s.Options) + ".  " + verdictOf(run) + "."
	if note != "" {
		title += "  " + words.Capital(note) + "."
	}
	head := p.Height(title, p.Theme.Heading(), width) + 4 + p.legendHeight(keys, width)
	picture, err := p.blank(draw.Vec{X: width, Y: head + float64((len(steps)+columns-1)/columns)*(panel.Y+space/2)}, mostPixels)
	if err != nil {
		return Picture{}, err
	}
	p.fill(picture, func(r draw.Rect) {
		p.Paragraph(title, &r, p.Theme.Heading())
		r.CutTop(4)
		draw.Legend(&p.Canvas, keys, r.CutTop(p.legendHeight(keys, width)))
		var row draw.Rect
		var board draw.Board
		for i, state := range states {
			if err = style.Progress.Report(i, len(states)); err != nil {
				return
			}
			if i%columns == 0 {
				r.CutTop(space / 2)
				row = r.CutTop(panel.Y)
			}
			place := row.CutLeft(panel.X)
			row.CutLeft(space)
			p.board(&place, &board, state)
			place.CutTop(5)
			p.Paragraph(captions[i], &place, captionStyle)
			paint(picture, p.Shapes) // before the board's bitmap is used again
			p.Shapes = p.Shapes[:0]
		}
	})
	if err != nil {
		return Picture{}, err
	}
	return encodePNG(picture, note)
}
