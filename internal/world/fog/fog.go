// Package fog is an agent that knows only the cells that it has seen, and takes the rest for floor.
package fog

import (
	"cmp"
	"fmt"
	"image"
	"math"
	"slices"
	"strings"

	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// Method is a way to plan again.
type Method string

// The methods.
const (
	Repair Method = "repair" // D* Lite mends the plan
	Fresh  Method = "fresh"  // A* searches anew
)

// UnmarshalText reads a method in either letter case.
func (m *Method) UnmarshalText(text []byte) error {
	*m = Method(strings.ToLower(string(text)))
	if *m != Repair && *m != Fresh {
		return fmt.Errorf("give repair or fresh, not %.40q", text)
	}
	return nil
}

// Algorithm is the name of the one that it uses.
func (m Method) Algorithm() string { return map[Method]string{Repair: "D* Lite", Fresh: "A*"}[m] }

// MaxSight shows all of any map.
const MaxSight = pathfind.MaxSide

// Work counts expansions.
type Work struct{ Latest, Total int }

// Walker goes a cell at a time: Think until it is done, and then Step while there is a Route.
// It plans again only if what it sees blocks its route, makes that dearer, or could make another cheaper.
type Walker struct {
	Known   *pathfind.Grid
	Trail   []pathfind.Point // the cells that it has stood on. It stands on the last
	Route   []pathfind.Point // the plan from there on. With no way on it is empty
	Cost    float64          // of the trail
	Replans int
	Work    map[Method]Work
	Touched []pathfind.Point // the cells that the first method expanded for the latest plan, after Watch

	truth   scene.Scene
	outcome pathfind.Outcome // of the latest plan
	sight   int
	seen    []bool
	inSight image.Rectangle // what it need not look at again
	methods []Method
	pending []Method // that have still to make the latest plan
	fresh   *pathfind.Searcher
	repair  *pathfind.Replanner
}

// New puts a walker on the start of a grid. It goes by the first method's plans; another's work is only counted.
func New(s scene.Scene, sight int, methods ...Method) (*Walker, error) {
	switch {
	case sight < 1 || sight > MaxSight:
		return nil, &pathfind.OptionError{Option: "sight", Reason: fmt.Sprintf("an agent sees from 1 to 8,192 cells far, not %d: it must see where it steps", sight)}
	case s.Options.TurnCost > 0:
		return nil, &pathfind.OptionError{Option: "turn-cost", Reason: "a plan in the fog is made from a cell, whichever way the agent came, so it cannot count a turn cost"}
	}
	w := &Walker{Trail: []pathfind.Point{s.Start}, Work: map[Method]Work{}, truth: s, sight: sight, methods: methods}
	w.Known = unknown(s)
	w.seen = make([]bool, s.Grid.Width()*s.Grid.Height())
	var err, errOfRepair error
	w.fresh, err = pathfind.NewSearcher(w.Known, s.MovesAndCosts())
	w.repair, errOfRepair = pathfind.NewReplanner(w.Known, s.MovesAndCosts())
	if err = cmp.Or(err, errOfRepair); err != nil {
		return nil, err
	}
	w.look()
	return w, w.plan()
}

// unknown is a map of floor or, if that is a wall to the unit, of the terrain that costs it least.
func unknown(s scene.Scene) *pathfind.Grid {
	grid, _ := pathfind.NewGrid(s.Grid.Width(), s.Grid.Height()) // a grid has that size already
	costs, cheapest := s.Options.Costs, pathfind.Floor
	if !math.IsInf(costs.Of(pathfind.Floor), 1) {
		return grid
	}
	for t := pathfind.Floor; t <= pathfind.MaxTerrain; t++ {
		if costs.Of(t) < costs.Of(cheapest) {
			cheapest = t
		}
	}
	for y := range grid.Height() {
		for x := range grid.Width() {
			_ = grid.Set(pathfind.Point{X: x, Y: y}, cheapest) // it is on the map
		}
	}
	return grid
}

// Watch has the walker keep Touched.
func (w *Walker) Watch() {
	touch := func(cell pathfind.Point) { w.Touched = append(w.Touched, cell) }
	if w.methods[0] == Repair {
		w.repair.Observe(touch)
		return
	}
	w.fresh.Observe(func(e pathfind.Event) {
		if e.Kind == pathfind.Expanded {
			touch(e.Node.Cell)
		}
	})
}

// At is where it stands.
func (w *Walker) At() pathfind.Point { return w.Trail[len(w.Trail)-1] }

// HasArrived reports whether that is a goal.
func (w *Walker) HasArrived() bool { return !w.IsThinking() && len(w.Route) == 1 }

// WhyStuck is empty while it has a way on, or is looking for one.
func (w *Walker) WhyStuck() string {
	return words.If(!w.IsThinking(), map[pathfind.Outcome]string{
		pathfind.Unreachable: "what it has seen shows that there is no way to the goal",
		pathfind.GoalOnWall:  "it has seen that it cannot stand on the goal",
		pathfind.StartOnWall: "it cannot stand on the start",
	}[w.outcome])
}

// IsThinking reports whether a plan is still to be made.
func (w *Walker) IsThinking() bool { return len(w.pending) > 0 }

// Seen tells of each cell, in reading order, whether it has been in sight. It is for reading only.
func (w *Walker) Seen() []bool { return w.seen }

// InSight is the cells within so many columns and rows of one that the agent covers.
func (w *Walker) InSight() image.Rectangle {
	at, side := w.At(), max(1, w.truth.Options.Unit)
	return image.Rect(at.X, at.Y, at.X+side, at.Y+side).Inset(-w.sight).Intersect(image.Rect(0, 0, w.Known.Width(), w.Known.Height()))
}

// look takes in what has come into sight, and reports whether the plan may now be wrong.
func (w *Walker) look() (isInDoubt bool) {
	costs, before := &w.truth.Options.Costs, w.inSight
	planned := -1.0 // what the route cost before the first change
	w.inSight = w.InSight()
	for y := w.inSight.Min.Y; y < w.inSight.Max.Y; y++ {
		for x := w.inSight.Min.X; x < w.inSight.Max.X; x++ {
			if image.Pt(x, y).In(before) {
				x = before.Max.X - 1
				continue
			}
			cell := pathfind.Point{X: x, Y: y}
			taken, terrain := w.Known.At(cell), w.truth.Grid.At(cell)
			w.seen[w.truth.Node(cell)] = true
			if taken == terrain {
				continue
			}
			if planned < 0 {
				planned = w.costOf(w.Route)
			}
			scene.Of(w.Known).Put(cell, terrain)
			isInDoubt = isInDoubt || costs.Of(terrain) < costs.Of(taken)
		}
	}
	return isInDoubt || planned >= 0 && (w.IsThinking() || w.costOf(w.Route) != planned)
}

func (w *Walker) costOf(path []pathfind.Point) float64 {
	cost, err := w.fresh.PathCost(path)
	if err != nil {
		return math.Inf(1)
	}
	return cost
}

func (w *Walker) plan() (err error) {
	w.Route, w.Touched, w.pending = nil, w.Touched[:0], w.methods
	for _, method := range w.methods {
		if method == Repair {
			err = cmp.Or(err, w.repair.Begin(w.At(), w.truth.Goals()...))
		} else {
			err = cmp.Or(err, w.fresh.BeginAny(w.At(), w.truth.Goals()...))
		}
	}
	return err
}

func (w *Walker) replan() error {
	w.Replans++
	return w.plan()
}

// Think plans on for at most so many expansions of each method.
func (w *Walker) Think(expansions int) error {
	for ; w.IsThinking(); w.pending = w.pending[1:] {
		method := w.pending[0]
		run, result := w.fresh.Run, w.fresh.Result
		if method == Repair {
			run, result = w.repair.Run, w.repair.Result
		}
		if !run(expansions) {
			return nil
		}
		plan, err := result()
		if err != nil {
			return err
		}
		w.Work[method] = Work{Latest: plan.Expanded, Total: w.Work[method].Total + plan.Expanded}
		if method == w.methods[0] {
			w.Route, w.outcome = plan.Path, plan.Outcome
		}
	}
	return nil
}

// Step makes the first move of the route, and looks around.
func (w *Walker) Step() error {
	w.Cost += w.costOf(w.Route[:2])
	w.Trail, w.Route = append(w.Trail, w.Route[1]), w.Route[1:]
	if isInDoubt := w.look(); isInDoubt && len(w.Route) > 1 {
		return w.replan()
	}
	return nil
}

// Follow takes in an edit: of the cells, of the goals, or of the sight. The grid and the options are those of before.
func (w *Walker) Follow(s scene.Scene, sight int) error {
	hasOtherGoals := !slices.Equal(s.Goals(), w.truth.Goals())
	w.truth, w.sight, w.inSight = s, sight, image.Rectangle{}
	if isInDoubt := w.look(); isInDoubt || hasOtherGoals {
		return w.replan()
	}
	return nil
}

// Finish walks until the agent arrives, or knows that it cannot.
func (w *Walker) Finish() error {
	for {
		if err := w.Think(math.MaxInt); err != nil || len(w.Route) < 2 {
			return err
		}
		if err := w.Step(); err != nil {
			return err
		}
	}
}
