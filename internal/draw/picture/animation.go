package picture

import (
	"cmp"
	"fmt"
	"math"

	"astarlab/internal/draw"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

// defaultFrames is the most that the search takes in a GIF, unless the style says otherwise.
const defaultFrames = 120

// Animation draws a GIF of the search, and then of the agent's walk.
func Animation(s scene.Scene, style Style) (Picture, error) {
	const mostFramePixels, mostWalkFrames = 4 << 20, 60
	p, err := newPoster(s, LastStep, style, draw.Vec{X: 960, Y: 640})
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
					duration := drawWalker(&p.Canvas, v, s.WithBoards(p.searches[i]), p.runs[i], share)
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

// drawWalker puts the agent where it is after a share of its time, and returns all of that, in cells of floor or of a cheaper road.
// It is slower on dear terrain, takes the legs of a smoothed path, and is as wide as its unit.
func drawWalker(c *draw.Canvas, v draw.View, s scene.Scene, run *timeline.Run, share float64) (duration float64) {
	stops, costs := legsOf(run)
	lowest, _ := s.CostRange()
	times := make([]float64, len(stops))
	for i := 1; i < len(stops); i++ {
		from, to := v.NodeCentre(stops[i-1]), v.NodeCentre(stops[i])
		duration += math.Hypot(to.X-from.X, to.Y-from.Y) / v.CellSize * costs[i] / min(1, lowest)
		times[i] = duration
	}
	now, side := share*duration, float64(s.Side())
	for i := 1; i < len(stops); i++ {
		if now <= times[i] && times[i] > times[i-1] {
			at, facing := v.Along(stops[i-1], stops[i], (now-times[i-1])/(times[i]-times[i-1]))
			toMiddle := (side - 1) / 2 * v.CellSize
			draw.Agent(c, draw.Vec{X: at.X + toMiddle, Y: at.Y + toMiddle}, v.AgentRadius(s.Side()), facing, now)
			break
		}
	}
	return duration
}

// legsOf returns where the walk turns, and for each place the mean cost of the path's nodes since the one before.
func legsOf(run *timeline.Run) (stops []world.Node, costs []float64) {
	result := run.Result()
	sum, nodes := 0.0, 0.0
	for _, node := range result.Path {
		sum, nodes = sum+run.World.Cost(node), nodes+1
		if len(stops) >= len(result.Waypoints) || node == result.Waypoints[len(stops)] {
			stops, costs = append(stops, node), append(costs, sum/nodes)
			sum, nodes = 0, 0
		}
	}
	return stops, costs
}
