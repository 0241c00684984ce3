package picture

import (
	"fmt"
	"math"
	"slices"

	"astarlab/internal/draw"
	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// LastStep stands for the last step of any run.
const LastStep = math.MaxInt

// Step draws a PNG of one step: the boards of a scene, the legend, and what happened.
func Step(s scene.Scene, step int, style Style) (Picture, error) {
	p, err := newPoster(s, step, style, draw.Vec{X: 2048, Y: 1400})
	if err != nil {
		return Picture{}, err
	}
	switch {
	case step == LastStep:
		step = p.last
	case step < 0 && !p.isWhole():
		return Picture{}, fmt.Errorf("--step: the steps count from 0, so there is no %d", step)
	case step < 0 || step > p.last:
		return Picture{}, fmt.Errorf("--step: this run has the steps 0 to %d, not %d", p.last, step)
	}
	p.legend = p.keys(p.states(step)...)
	said, detail := p.caption(step), p.Theme.Body().In(p.Theme.Dim)
	if len(p.runs) == 1 && step == p.last && p.runs[0].Result().Found() {
		said.Detail = verdictOf(p.runs[0]) + ". " + explain.Guarantee(s.World())
	}
	if smoothed := explain.Smoothed(p.runs[0].World, p.runs[0].Result()); len(p.runs) == 1 && step == p.last && smoothed != "" {
		said.Detail += " Smoothed: " + smoothed + "."
	}
	size := p.size()
	size.Y += p.Height(said.Title, p.Theme.Heading(), size.X) + p.Height(said.Detail, detail, size.X)
	picture, err := p.blank(size, mostPixels)
	if err != nil {
		return Picture{}, err
	}
	p.fill(picture, func(r draw.Rect) {
		p.draw(&r, step)
		p.Paragraph(said.Title, &r, p.Theme.Heading())
		p.Paragraph(said.Detail, &r, detail)
	})
	return encodePNG(picture, "")
}

// poster lays out the boards of a scene, each under its name, above one legend.
type poster struct {
	*page
	searches      []pathfind.Options
	runs          []*timeline.Run
	boards        [scene.MaxBoards]draw.Board
	last          int
	columns, rows int
	legend        []draw.Key
}

func newPoster(s scene.Scene, upTo int, style Style, room draw.Vec) (*poster, error) {
	runs, last, err := record(s, upTo, style.Progress)
	p := &poster{searches: s.Boards(), runs: runs, last: last, columns: min(len(s.Boards()), 2), rows: (len(s.Boards()) + 1) / 2}
	p.page = newPage(s, style, draw.Vec{X: room.X / float64(p.columns), Y: room.Y / float64(p.rows)}, comfortableCell)
	return p, err
}

// isWhole reports whether each search has been recorded to its end.
func (p *poster) isWhole() bool {
	return !slices.ContainsFunc(p.runs, func(run *timeline.Run) bool { return !run.Done() })
}

func (p *poster) states(step int) (all []draw.BoardState) {
	for _, run := range p.runs {
		all = append(all, draw.BoardState{Scene: p.scene, Run: run, Step: timeline.WholeStep(run, min(step, run.Last()))})
	}
	return all
}

// slot is the room of a board, with its title and the space after it.
func (p *poster) slot() draw.Vec {
	const narrowest = 400
	return draw.Vec{X: max(p.boardSize().X, narrowest) + margin, Y: titleHeight + p.boardSize().Y + 8}
}

// size leaves out the caption.
func (p *poster) size() draw.Vec {
	width := float64(p.columns)*p.slot().X - margin
	return draw.Vec{X: width, Y: float64(p.rows)*p.slot().Y + p.legendHeight(p.legend, width) + 6}
}

func (p *poster) draw(r *draw.Rect, step int) (views []draw.View) {
	var row draw.Rect
	for i, state := range p.states(step) {
		if i%p.columns == 0 {
			row = r.CutTop(p.slot().Y)
		}
		place, run := row.CutLeft(p.slot().X-margin), state.Run
		row.CutLeft(margin)
		title, figures := place.CutTop(titleHeight), fmt.Sprint("step ", step)+words.If(run.Done(), fmt.Sprint(" of ", run.Last()))
		if step >= run.Last() {
			figures = verdictOf(run)
		}
		title.CutBottom(6)
		p.Label(figures, title.CutRight(p.Width(figures, p.Theme.Note())+8), p.Theme.Note(), draw.Right)
		p.Label(explain.Label(run.World.SearchOptions(), p.searches...), title, p.Theme.Heading(), draw.Left)
		views = append(views, p.board(&place, &p.boards[i], state))
	}
	draw.Legend(&p.Canvas, p.legend, r.CutTop(p.legendHeight(p.legend, r.W)))
	r.CutTop(6)
	return views
}

func verdictOf(run *timeline.Run) string {
	v, _ := run.Verdict()
	return explain.Headline(v) + ", " + words.Thousands(v.Result.Expanded) + " expanded"
}

func (p *poster) caption(step int) explain.Sentence {
	if len(p.runs) > 1 {
		return explain.Sentence{Title: fmt.Sprint("Step ", step) + words.If(p.isWhole(), fmt.Sprint(" of ", p.last)) + "."}
	}
	return explain.Say(p.runs[0], timeline.WholeStep(p.runs[0], step))
}
