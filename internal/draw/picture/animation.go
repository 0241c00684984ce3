package picture

import (
	"cmp"
	"fmt"
	"math"

	"astarlab/internal/draw"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// defaultFrames is the most that the search takes in a GIF, unless the style says otherwise.
const defaultFrames = 120

// Animation draws a GIF of the search, and then of the agent's walk.
func Animation(s scene.Scene, style Style) (Picture, error) {
	const mostFramePixels, mostWalkFrames = 4 << 20, 60
	p, err := newPoster(s, style, draw.Vec{X: 960, Y: 640})
	if err != nil {
		return Picture{}, err
	}
	steps, note := thinned(p.last, cmp.Or(style.Most, defaultFrames)), ""
	if len(steps) <= p.last {
		note = fmt.Sprintf("thinned to %d frames for %s steps", len(steps), words.Thousands(p.last+1))
	}
	p.legend = p.keys(p.states(p.last)...)
	if note != "" {
		p.legend = append(p.legend, draw.Key{Name: words.Capital(note)})
	}
	size := p.size()
	size.Y += 2 * p.Theme.Heading().Leading()
	frame, err := p.blank(size, mostFramePixels)
	if err != nil {
		return Picture{}, err
	}
	const notWalking = -1
	show := func(step int, share float64) {
		p.fill(frame, func(r draw.Rect) {
			for i, v := range p.draw(&r, step) {
				if path := s.Cells(p.runs[i].Result().Path); share != notWalking && len(path) > 0 {
					drawWalker(&p.Canvas, v, s.Grid, path, share)
				}
			}
			p.Paragraph(p.caption(step).Title, &r, p.Theme.Heading())
		})
	}

	var film film
	show(p.last/2, notWalking)
	film.sample(frame)
	show(p.last, 0)
	film.sample(frame)
	for i, step := range steps {
		if err := style.Progress.Report(i, len(steps)+mostWalkFrames); err != nil {
			return Picture{}, err
		}
		show(step, notWalking)
		film.add(frame, min(max(900/len(steps), 7), 60))
	}
	film.hold(80)
	walkFrames := 0
	for _, run := range p.runs {
		walkFrames = max(walkFrames, min(int(4*run.Result().Cost), mostWalkFrames))
	}
	for i := range walkFrames {
		if err := style.Progress.Report(len(steps)+i, len(steps)+walkFrames); err != nil {
			return Picture{}, err
		}
		show(p.last, float64(i)/float64(max(1, walkFrames-1)))
		film.add(frame, 6)
	}
	film.hold(200)
	data, err := film.encode()
	return Picture{data, note}, err
}

// drawWalker puts the agent where it is after a share of its time. It is slower on dear terrain.
func drawWalker(c *draw.Canvas, v draw.View, grid *pathfind.Grid, path []pathfind.Point, share float64) {
	times := make([]float64, len(path))
	for i := 1; i < len(path); i++ {
		times[i] = times[i-1] + math.Hypot(float64(path[i].X-path[i-1].X), float64(path[i].Y-path[i-1].Y))*float64(grid.At(path[i]))
	}
	now := share * times[len(times)-1]
	for i := 1; i < len(path); i++ {
		if now <= times[i] {
			part, from := (now-times[i-1])/(times[i]-times[i-1]), path[i-1]
			dx, dy := float64(path[i].X-from.X), float64(path[i].Y-from.Y)
			draw.Agent(c, v, v.Place(float64(from.X)+dx*part, float64(from.Y)+dy*part), math.Atan2(dy, dx), now)
			return
		}
	}
}
