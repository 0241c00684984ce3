package app

import (
	"math"
	"slices"
	"time"

	"astarlab/internal/search/explain"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/graph"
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
	Paused   bool
	X, Y     float64
	Facing   float64      // radians, clockwise from right
	Walked   float64      // paces so far
	Route    []world.Node // what is still to walk
	Reached  world.Node   // the last node that it came to or, after an edit, the one that it plans from
	Rerouted bool         // the boards search from where it stood at the last edit, not from the start
	Says     string
}

// IsUnderWay reports whether there is a walk to pause or to resume.
func (p Pose) IsUnderWay() bool {
	return p.State == Planning || p.State == Walking || p.State == Stuck && p.Rerouted
}

// turnTo turns smoothly, so that a corner of the path is no jerk.
func (p *Pose) turnTo(heading float64, elapsed time.Duration) {
	p.Facing += math.Remainder(heading-p.Facing, 2*math.Pi) * min(1, 18*elapsed.Seconds())
}

// Agent walks the path of the selected board. It has no search of its own: after an edit the boards search from where it stands.
type Agent struct {
	Pose
	boards      *Boards
	stays       bool // on the board, as in a game: through an edit after it has arrived, and while the search is stepped through
	scene       scene.Scene
	from        world.Node   // where it stood at that edit
	via         *graph.Point // where it joins the first leg of its route, until it has
	pace        float64      // see paceOf
	cellsEdited bool         // since it last reconsidered; the grid is shared, so there is no old one to compare with
}

// Dismiss takes the agent off the board, which then shows the search from the start.
func (a *Agent) Dismiss() {
	wasRerouted := a.Rerouted
	if a.Pose = (Pose{}); wasRerouted {
		a.boards.restart(a.boards.edited, world.Nowhere, nil)
	}
}

// origin is the node that the boards are to search from, or world.Nowhere for the start.
func (a *Agent) origin() world.Node {
	if a.Rerouted {
		return a.from
	}
	return world.Nowhere
}

// setOut puts the agent on the start, to walk as soon as the path is known.
func (a *Agent) setOut() {
	a.Dismiss()
	s := a.boards.Search()
	if start, _ := s.World().Ends(); start != world.Nowhere && !world.IsBlocked(s.World(), start) {
		at := placeOf(s, start)
		a.Pose, a.scene, a.via = Pose{State: Planning, X: at.X, Y: at.Y, Reached: start}, s, nil
		a.takePath()
	}
}

func (a *Agent) isMoving() bool { return !a.Paused && (a.State == Planning || a.State == Walking) }

// reconsider answers an edit, before the boards restart. Unless its search is the same as before, the agent waits for one from where it stands.
// One that has arrived goes on only to a new goal, or if it stays.
func (a *Agent) reconsider(s scene.Scene) {
	old, cellsEdited := a.scene, a.cellsEdited
	if a.cellsEdited = false; a.State == Away {
		return
	}
	footing, sameGoals := a.footingIn(s), slices.Equal(goalNames(s), goalNames(old))
	sameMap := !cellsEdited && s.Grid == old.Grid && s.Graph.SearchedAs(old.Graph) && s.Start == old.Start && sameGoals
	isOnItsWay := a.State == Planning || a.State == Walking // one that stands would be left behind by its node
	switch {
	case sameMap && algorithm.Same(s.Options, old.Options) && (isOnItsWay || s.Graph == old.Graph):
		a.scene = s
	case footing == world.Nowhere || a.State == Arrived && sameGoals && !a.stays:
		a.Pose = Pose{}
	default:
		if s.Graph != nil { // its nodes may have other numbers now
			a.Reached, a.Route = footing, nil
		}
		a.scene, a.from, a.Rerouted, a.State, a.Says = s, footing, true, Planning, ""
	}
}

// takePath ends the wait for the search, if that is done, and reports whether it did.
func (a *Agent) takePath() bool {
	run := a.boards.Run()
	switch result := run.Result(); {
	case a.State != Planning || !run.Done():
		return false
	case run.Err() != nil:
		a.stop(words.Capital(explain.Reason(run.Err())) + ".")
	case len(result.Waypoints) > 0:
		a.follow(result.Waypoints)
	case len(result.Path) > 0:
		a.follow(result.Path)
	default:
		a.follow([]world.Node{run.Start})
	}
	return true
}

func (a *Agent) stop(why string) { a.State, a.Route, a.Says = Stuck, nil, why }

// follow takes a path that begins at the agent's footing.
func (a *Agent) follow(path []world.Node) {
	a.State, a.Route, a.via = Walking, path, nil
	if len(path) > 1 {
		a.join(placeOf(a.scene, path[0]), placeOf(a.scene, path[1]))
	}
	if next := a.next(); a.Walked == 0 {
		a.Facing, a.pace = math.Atan2(next.Y-a.Y, next.X-a.X), paceOf(a.scene, path)
	}
}

// join spares the agent the way back to the middle of its footing, where it would stay for as long as the goal is dragged.
// It joins the first leg within its own cell and the one beside it that the leg enters: those make a free rectangle.
func (a *Agent) join(from, to graph.Point) {
	const rim = 0.49
	legX, legY, offX, offY := to.X-from.X, to.Y-from.Y, a.X-from.X, a.Y-from.Y
	longer, shorter := max(math.Abs(legX), math.Abs(legY)), min(math.Abs(legX), math.Abs(legY))
	switch share := min(1, (1+rim)/longer, rim/shorter); {
	case math.Abs(legX*offY-legY*offX) < 1e-9 && legX*offX+legY*offY >= 0: // it is on the leg
		a.Route = a.Route[1:]
	case a.scene.Grid != nil:
		a.Route, a.via = a.Route[1:], &graph.Point{X: from.X + legX*share, Y: from.Y + legY*share}
	}
}

// next is the place that the agent heads for, while it has a route.
func (a *Agent) next() graph.Point {
	if a.via != nil {
		return *a.via
	}
	return placeOf(a.scene, a.Route[0])
}

// walk takes its speed in paces a second on plain floor.
func (a *Agent) walk(elapsed time.Duration, speed float64) {
	if a.State != Walking || a.Paused {
		return
	}
	heading := a.Facing
	for seconds := elapsed.Seconds(); seconds > 1e-9 && len(a.Route) > 0; {
		next := a.next()
		dx, dy := next.X-a.X, next.Y-a.Y
		distance, speed := math.Hypot(dx, dy)/a.pace, speed*a.scene.Ease(a.cell())
		stride := min(distance, speed*seconds, 0.25) // short, so that the speed follows the terrain
		if distance > 0 {
			heading = math.Atan2(dy, dx)
			a.X, a.Y = a.X+dx*stride/distance, a.Y+dy*stride/distance
		}
		if stride == distance {
			a.reach(next)
		}
		a.Walked, seconds = a.Walked+stride, seconds-stride/speed
	}
	a.turnTo(heading, elapsed)
	switch {
	case len(a.Route) > 0:
	case slices.Contains(a.scene.World().Goals(), a.Reached):
		a.State = Arrived
	default:
		a.stop("No way to the goal from here.")
	}
}

func (a *Agent) reach(next graph.Point) {
	if a.X, a.Y = next.X, next.Y; a.via == nil {
		a.Reached, a.Route = a.Route[0], a.Route[1:]
	}
	a.via = nil
}
