package picture

import (
	"cmp"
	"fmt"
	"math"

	"astarlab/internal/draw"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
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
	var walkFrames int
	show := func(step int, share float64) {
		p.fill(frame, func(r draw.Rect) {
			for i, v := range p.draw(&r, step) {
				if share != notWalking {
					duration := drawWalker(&p.Canvas, v, p.runs[i], share)
					walkFrames = max(walkFrames, min(int(4*duration+1e-6), mostWalkFrames))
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

// drawWalker puts the agent where it is after a share of its time, and returns all of that, in cells of floor.
// It is slower on dear terrain.
func drawWalker(c *draw.Canvas, v draw.View, run *timeline.Run, share float64) (duration float64) {
	path := run.Result().Path
	times := make([]float64, len(path))
	for i := 1; i < len(path); i++ {
		from, to := v.NodeCentre(path[i-1]), v.NodeCentre(path[i])
		duration += math.Hypot(to.X-from.X, to.Y-from.Y) / v.CellSize * run.World.Cost(path[i])
		times[i] = duration
	}
	now := share * duration
	for i := 1; i < len(path); i++ {
		if now <= times[i] && times[i] > times[i-1] {
			at, facing := v.Along(path[i-1], path[i], (now-times[i-1])/(times[i]-times[i-1]))
			draw.Agent(c, v, at, facing, now)
			break
		}
	}
	return duration
}
