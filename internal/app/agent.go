package app

import (
	"math"
	"reflect"
	"time"

	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// AgentState is what the agent is doing.
type AgentState uint8

// The states of the agent.
const (
	Away AgentState = iota // not on the board
	Planning
	Walking
	Arrived
	Stuck
)

// Pose is the agent as it is seen. The centre of cell x,y is at X = x, Y = y.
type Pose struct {
	State    AgentState
	X, Y     float64
	Facing   float64          // radians, clockwise from right
	Walked   float64          // cells so far
	Route    []pathfind.Point // what is still to walk
	Rerouted bool             // it has left the path that the board shows
	Says     string
}

// Agent walks the path of the selected board, and finds another when its way is blocked.
type Agent struct {
	Pose
	scene       scene.Scene
	searcher    pathfind.Searcher
	speed       float64 // cells a second on the cheapest terrain
	cellsEdited bool    // since it last reconsidered; the grid is shared, so there is no old one to compare with
}

// Dismiss takes the agent off the board.
func (a *Agent) Dismiss() { a.Pose = Pose{} }

// setOut begins at the start: along the run's path, or if that is not known yet with a search of its own.
func (a *Agent) setOut(s scene.Scene, run *timeline.Run) {
	a.Pose = Pose{State: Planning, X: float64(s.Start.X), Y: float64(s.Start.Y)}
	a.scene, a.speed = s, 0
	switch {
	case s.Grid.At(s.Start) == pathfind.Wall:
		a.Dismiss()
	case run.Done() && run.Err() == nil:
		a.follow(s.Cells(run.Result().Path))
	default:
		a.beginPlan()
	}
}

func (a *Agent) isMoving() bool { return a.State == Planning || a.State == Walking }

func (a *Agent) cell() pathfind.Point {
	return pathfind.Point{X: int(math.Round(a.X)), Y: int(math.Round(a.Y))}
}

// footing is the cell that the agent is in. On the very corner of a wall it is the one that it heads for.
func (a *Agent) footing() pathfind.Point {
	if len(a.Route) > 0 && a.scene.Grid.At(a.cell()) == pathfind.Wall {
		dx, dy := float64(a.Route[0].X)-a.X, float64(a.Route[0].Y)-a.Y
		nudge := 1e-6 / math.Hypot(dx, dy)
		return pathfind.Point{X: int(math.Round(a.X + dx*nudge)), Y: int(math.Round(a.Y + dy*nudge))}
	}
	return a.cell()
}

func (a *Agent) standsOn(cell pathfind.Point) bool {
	return (a.isMoving() || a.State == Stuck) && a.footing() == cell
}

// reconsider answers an edit: an agent that has not arrived plans again from where it stands, unless its own
// search is the same as before.
func (a *Agent) reconsider(s scene.Scene) {
	sameMap := !a.cellsEdited && s.Grid == a.scene.Grid && s.Start == a.scene.Start && s.Goal == a.scene.Goal
	a.cellsEdited = false
	if sameMap && reflect.DeepEqual(s.Options, a.scene.Options) {
		return
	}
	if a.State == Away || a.State == Arrived || s.Grid != a.scene.Grid || s.Grid.At(a.footing()) == pathfind.Wall {
		a.Dismiss()
		return
	}
	a.scene, a.Rerouted = s, true
	a.beginPlan()
}

func (a *Agent) beginPlan() {
	a.State, a.Says = Planning, ""
	err := a.searcher.Reset(a.scene.Grid, a.scene.Options)
	if err == nil {
		err = a.searcher.Begin(a.footing(), a.scene.Goal)
	}
	if err != nil {
		a.stop(words.Capital(explain.Reason(err)) + ".")
	}
}

// plan searches until the deadline, and reports whether there was anything to do.
func (a *Agent) plan(deadline time.Time) bool {
	if a.State != Planning {
		return false
	}
	for !a.searcher.Run(512) {
		if time.Now().After(deadline) {
			return true
		}
	}
	if result, err := a.searcher.Result(); err != nil {
		a.stop(err.Error())
	} else {
		a.follow(result.Path)
	}
	return true
}

func (a *Agent) stop(why string) { a.State, a.Route, a.Says = Stuck, nil, why }

// follow takes a path that begins in the agent's cell. It goes by the centre of that cell, which is always
// safe, unless it is already on its way along the first move. With no path it stops at that centre.
func (a *Agent) follow(path []pathfind.Point) {
	route := path
	if len(route) == 0 {
		route = []pathfind.Point{a.footing()}
	}
	if len(route) > 1 {
		moveX, moveY := float64(route[1].X-route[0].X), float64(route[1].Y-route[0].Y)
		offX, offY := a.X-float64(route[0].X), a.Y-float64(route[0].Y)
		if math.Abs(moveX*offY-moveY*offX) < 1e-9 && moveX*offX+moveY*offY >= 0 {
			route = route[1:]
		}
	}
	a.State, a.Route = Walking, route
	if a.Walked == 0 {
		a.Facing = math.Atan2(float64(route[0].Y)-a.Y, float64(route[0].X)-a.X)
	}
	const leisurely, longestWalk = 4, 12 // cells a second, seconds
	a.speed = max(a.speed, leisurely, pathLength(path)/longestWalk)
}

func pathLength(path []pathfind.Point) (length float64) {
	for i := 1; i < len(path); i++ {
		length += math.Hypot(float64(path[i].X-path[i-1].X), float64(path[i].Y-path[i-1].Y))
	}
	return length
}

func (a *Agent) walk(elapsed time.Duration) {
	if a.State != Walking {
		return
	}
	lowest, _ := a.scene.Grid.CostRange()
	heading := a.Facing
	for seconds := elapsed.Seconds(); seconds > 1e-9 && len(a.Route) > 0; {
		dx, dy := float64(a.Route[0].X)-a.X, float64(a.Route[0].Y)-a.Y
		distance := math.Hypot(dx, dy)
		speed := a.speed * float64(lowest) / float64(max(lowest, a.scene.Grid.At(a.cell())))
		stride := min(distance, speed*seconds, 0.25) // short, so that the speed follows the terrain
		if distance > 0 {
			heading = math.Atan2(dy, dx)
			a.X, a.Y = a.X+dx*stride/distance, a.Y+dy*stride/distance
		}
		if stride == distance {
			a.X, a.Y, a.Route = float64(a.Route[0].X), float64(a.Route[0].Y), a.Route[1:]
		}
		a.Walked, seconds = a.Walked+stride, seconds-stride/speed
	}
	a.Facing += math.Remainder(heading-a.Facing, 2*math.Pi) * min(1, 18*elapsed.Seconds())
	switch {
	case len(a.Route) > 0:
	case a.cell() == a.scene.Goal:
		a.State = Arrived
	default:
		a.stop("No way to the goal from here.")
	}
}
