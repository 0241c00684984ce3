package app

import (
	"math"
	"slices"
	"time"

	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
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

// Pose is the agent as it is seen. The centre of cell x,y is at X = x, Y = y, and a node of a graph at its place.
type Pose struct {
	State    AgentState
	X, Y     float64
	Facing   float64      // radians, clockwise from right
	Walked   float64      // paces so far
	Route    []world.Node // what is still to walk
	Reached  world.Node   // the last node that it came to or, after an edit, the one that it plans from
	Rerouted bool         // it has left the path that the board shows
	Says     string
}

// Agent walks the path of the selected board, and finds another when its way is blocked.
type Agent struct {
	Pose
	scene       scene.Scene
	search      world.Search
	pace        float64 // see paceOf
	speed       float64 // paces a second on the cheapest terrain
	cellsEdited bool    // since it last reconsidered; the grid is shared, so there is no old one to compare with
}

// Dismiss takes the agent off the board.
func (a *Agent) Dismiss() { a.Pose = Pose{} }

// setOut begins at the start: along the run's path, or if that is not known yet with a search of its own.
func (a *Agent) setOut(s scene.Scene, run *timeline.Run) {
	a.Dismiss()
	start, _ := s.World().Ends()
	if start == world.Nowhere || world.IsBlocked(s.World(), start) {
		return
	}
	at := placeOf(s, start)
	a.X, a.Y, a.scene, a.Reached, a.speed = at.X, at.Y, s, start, 0
	if run.Done() && run.Err() == nil {
		a.follow(run.Result().Path)
	} else {
		a.beginPlan()
	}
}

func (a *Agent) isMoving() bool { return a.State == Planning || a.State == Walking }

// reconsider answers an edit: an agent that has not arrived plans again from where it stands, unless its own
// search is the same as before.
func (a *Agent) reconsider(s scene.Scene) {
	old := a.scene
	sameMap := !a.cellsEdited && s.Grid == old.Grid && s.Graph.SearchedAs(old.Graph) && s.Start == old.Start && slices.Equal(s.Goals(), old.Goals())
	a.cellsEdited = false
	if sameMap && algorithm.Same(s.Options, old.Options) && (a.isMoving() || s.Graph == old.Graph) { // one that stands would be left behind by its node
		a.scene = s
		return
	}
	if a.State == Away || a.State == Arrived || a.footingIn(s) == world.Nowhere {
		a.Dismiss()
		return
	}
	if s.Graph != nil { // its nodes may have other numbers now
		a.Reached, a.Route = a.footingIn(s), nil
	}
	a.scene, a.Rerouted = s, true
	a.beginPlan()
}

func (a *Agent) beginPlan() {
	var err error
	a.State, a.Says = Planning, ""
	a.search, err = startingAt(a.scene, a.footing()).Begin(a.search, nil)
	if err != nil {
		a.stop(words.Capital(explain.Reason(err)) + ".")
	}
}

// plan searches until the deadline, and reports whether there was anything to do.
func (a *Agent) plan(deadline time.Time) bool {
	if a.State != Planning {
		return false
	}
	for !a.search.Run(512) {
		if time.Now().After(deadline) {
			return true
		}
	}
	if result, err := a.search.Result(); err != nil {
		a.stop(err.Error())
	} else {
		a.follow(result.Path)
	}
	return true
}

func (a *Agent) stop(why string) { a.State, a.Route, a.Says = Stuck, nil, why }

// follow takes a path that begins at the agent's footing. It goes by the centre of that, which is always
// safe, unless it is already on its way along the first move. With no path it stops at that centre.
func (a *Agent) follow(path []world.Node) {
	route := path
	if len(route) == 0 {
		route = []world.Node{a.footing()}
	}
	if len(route) > 1 {
		from, to := placeOf(a.scene, route[0]), placeOf(a.scene, route[1])
		moveX, moveY, offX, offY := to.X-from.X, to.Y-from.Y, a.X-from.X, a.Y-from.Y
		if math.Abs(moveX*offY-moveY*offX) < 1e-9 && moveX*offX+moveY*offY >= 0 {
			route = route[1:]
		}
	}
	a.State, a.Route = Walking, route
	if next := placeOf(a.scene, route[0]); a.Walked == 0 {
		a.Facing, a.pace = math.Atan2(next.Y-a.Y, next.X-a.X), paceOf(a.scene, path)
	}
	const leisurely, longestWalk = 4, 12 // paces a second, seconds
	a.speed = max(a.speed, leisurely, lengthOf(a.scene, path)/a.pace/longestWalk)
}

func (a *Agent) walk(elapsed time.Duration) {
	if a.State != Walking {
		return
	}
	heading := a.Facing
	for seconds := elapsed.Seconds(); seconds > 1e-9 && len(a.Route) > 0; {
		next := placeOf(a.scene, a.Route[0])
		dx, dy := next.X-a.X, next.Y-a.Y
		distance, speed := math.Hypot(dx, dy)/a.pace, a.speed*a.ease()
		stride := min(distance, speed*seconds, 0.25) // short, so that the speed follows the terrain
		if distance > 0 {
			heading = math.Atan2(dy, dx)
			a.X, a.Y = a.X+dx*stride/distance, a.Y+dy*stride/distance
		}
		if stride == distance {
			a.X, a.Y, a.Reached, a.Route = next.X, next.Y, a.Route[0], a.Route[1:]
		}
		a.Walked, seconds = a.Walked+stride, seconds-stride/speed
	}
	a.Facing += math.Remainder(heading-a.Facing, 2*math.Pi) * min(1, 18*elapsed.Seconds())
	switch {
	case len(a.Route) > 0:
	case slices.Contains(a.scene.World().Goals(), a.Reached):
		a.State = Arrived
	default:
		a.stop("No way to the goal from here.")
	}
}
