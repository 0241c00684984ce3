package app

import (
	"image"
	"math"
	"time"

	"astarlab/internal/world/fog"
	"astarlab/internal/world/scene"
)

// Fog is a walk in the fog as it is watched. Both methods make each plan, so that their work is of the same walk.
type Fog struct {
	Pose
	Walker *fog.Walker // nil if the settings allow none, and while the start is dragged

	scene      scene.Scene
	isEntering bool // the walker has made its move, and the pose is on the second half of that
	err        error
}

func newFog(s scene.Scene, sight int, steering fog.Method) Fog {
	other := map[fog.Method]fog.Method{fog.Repair: fog.Fresh, fog.Fresh: fog.Repair}[steering]
	w, err := fog.New(s, sight, steering, other)
	if err != nil {
		return Fog{err: err}
	}
	w.Watch()
	return Fog{Pose: Pose{State: Planning, X: float64(s.Start.X), Y: float64(s.Start.Y)}, Walker: w, scene: s}
}

// follow takes an edit in, and reports false if the walk cannot go on.
func (f *Fog) follow(s scene.Scene, sight int) bool {
	if f.Walker == nil || !s.Fits(f.Walker.At()) {
		return false
	}
	f.scene, f.State = s, Planning
	return f.Walker.Follow(s, sight) == nil
}

// covers returns the cells that no wall may be put on.
func (f *Fog) covers() image.Rectangle {
	if f.Walker == nil {
		return image.Rectangle{}
	}
	return f.scene.Footprint(f.Walker.At())
}

// advance takes its speed in cells a second on plain floor. The walker makes each move as the pose crosses into the next cell.
func (f *Fog) advance(elapsed time.Duration, speed float64, deadline time.Time) {
	w := f.Walker
	if w == nil || f.err != nil {
		return
	}
	heading, cells := f.Facing, speed*elapsed.Seconds()
	for f.think(deadline) {
		x, y, isLeaving := f.next()
		dx, dy, ease := x-f.X, y-f.Y, f.scene.Ease(w.At())
		distance := math.Hypot(dx, dy)
		if distance > 0 {
			heading = math.Atan2(dy, dx)
		}
		if stride := cells * ease; stride < distance {
			f.X, f.Y, f.Walked = f.X+dx*stride/distance, f.Y+dy*stride/distance, f.Walked+stride
			break
		}
		f.X, f.Y, f.Walked, cells = x, y, f.Walked+distance, cells-distance/ease
		if !isLeaving && !f.isEntering {
			break
		}
		if f.isEntering = isLeaving; isLeaving {
			f.err = w.Step()
		}
	}
	f.turnTo(heading, elapsed)
	f.settle()
}

// think reports whether the plan is made. It always makes some progress.
func (f *Fog) think(deadline time.Time) bool {
	for f.err == nil && f.Walker.IsThinking() {
		if f.err = f.Walker.Think(256); time.Now().After(deadline) {
			return false
		}
	}
	return f.err == nil
}

// next is the place to head for: the rim of the walker's cell where the route leaves it, or else its middle.
func (f *Fog) next() (x, y float64, isLeaving bool) {
	at, route := f.Walker.At(), f.Walker.Route
	if f.isEntering || len(route) < 2 {
		return float64(at.X), float64(at.Y), false
	}
	return float64(at.X+route[1].X) / 2, float64(at.Y+route[1].Y) / 2, true
}

func (f *Fog) settle() {
	w := f.Walker
	x, y, _ := f.next()
	switch f.Says = ""; {
	case f.err != nil:
		f.State = Away
	case w.IsThinking():
		f.State = Planning
	case len(w.Route) > 1 || x != f.X || y != f.Y:
		f.State = Walking
	case w.HasArrived():
		f.State = Arrived
	default:
		f.State, f.Says = Stuck, "No way that I know of."
	}
}
