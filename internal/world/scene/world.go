package scene

import (
	"cmp"
	"errors"
	"slices"

	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// gridWorld is a scene with a grid, as a world whose node y·width + x is the cell x,y.
type gridWorld struct {
	Scene
	known     *knownH
	landmarks *knownLandmarks
}

// Node returns that of a cell, which is world.Nowhere off the map.
func (s Scene) Node(cell pathfind.Point) world.Node {
	if !s.Grid.Contains(cell) {
		return world.Nowhere
	}
	return world.Node(cell.Y*s.Grid.Width() + cell.X)
}

// Cell is the reverse of Node.
func (s Scene) Cell(n world.Node) pathfind.Point {
	if n == world.Nowhere {
		return Nowhere
	}
	width := world.Node(s.Grid.Width())
	return pathfind.Point{X: int(n % width), Y: int(n / width)}
}

// Cells returns those of a path.
func (s Scene) Cells(path []world.Node) []pathfind.Point {
	cells := make([]pathfind.Point, len(path))
	for i, n := range path {
		cells[i] = s.Cell(n)
	}
	return cells
}

func (s Scene) nodes(cells []pathfind.Point) []world.Node {
	path := make([]world.Node, len(cells))
	for i, cell := range cells {
		path[i] = s.Node(cell)
	}
	return path
}

// Nodes counts the cells.
func (s gridWorld) Nodes() int { return s.Grid.Width() * s.Grid.Height() }

// Ends returns the start and the goal.
func (s gridWorld) Ends() (start, goal world.Node) { return s.Node(s.Start), s.Node(s.Goal) }

// Goals returns the nodes of all of them.
func (s gridWorld) Goals() (goals []world.Node) {
	for _, cell := range s.Scene.Goals() {
		goals = append(goals, s.Node(cell))
	}
	return goals
}

// Cost is what the unit pays on a node's cell.
func (s gridWorld) Cost(n world.Node) float64 { return s.CostAt(s.Cell(n)) }

// ObstacleAt is that of a node's cell.
func (s gridWorld) ObstacleAt(n world.Node) world.Obstacle { return s.Obstacle(s.Cell(n)) }

// SearchOptions are those of the first board.
func (s gridWorld) SearchOptions() pathfind.Options { return s.Options }

// WithOptions has one board.
func (s gridWorld) WithOptions(o pathfind.Options) world.World {
	return gridWorld{s.WithBoards(o), &knownH{}, s.landmarks}
}

// Check is the library's.
func (s gridWorld) Check() error {
	if s.Options.HeuristicFunc != nil && algorithm.Of(s.Options.Algorithm).TwoSided {
		return &pathfind.OptionError{Option: FormulaFlag, Reason: "bidirectional search needs an h toward the start too, and a formula is one toward the goal"}
	}
	if len(s.OtherGoals) > 0 {
		err := algorithm.Of(s.Options.Algorithm).CheckSeveralGoals()
		if refusal, isRefused := errors.AsType[*pathfind.OptionError](err); isRefused { // the goals may be the file's, and no flag's
			return &pathfind.OptionError{Option: "algo", Reason: refusal.Reason}
		}
	}
	return s.Options.Check(s.Grid)
}

// Snapshot has a grid of its own.
func (s gridWorld) Snapshot() world.World { return gridWorld{s.Scene.Snapshot(), s.known, s.landmarks} }

// BeginTo starts a search for another goal.
func (s gridWorld) BeginTo(goal world.Node) (world.Search, error) {
	s.Goal, s.OtherGoals = s.Cell(goal), nil
	return s.Begin(nil, nil)
}

// CostsTo is the library's.
func (s gridWorld) CostsTo(goal world.Node, progress world.Progress) ([]float64, error) {
	return pathfind.CostsToWith(s.Grid, s.Cell(goal), s.Options, progress)
}

// Begin starts the library's tuned searcher.
func (s gridWorld) Begin(earlier world.Search, observer func(world.Event)) (world.Search, error) {
	g, isReused := earlier.(*gridSearch)
	if !isReused {
		g = &gridSearch{}
	}
	g.scene, g.order = s.Scene, s.Options.Resolved().Order
	g.searcher.Observe(nil)
	if observer != nil {
		g.searcher.Observe(func(e pathfind.Event) {
			observer(world.Event{Kind: e.Kind, Entry: g.entryOf(&e.Node), RunnerUp: e.RunnerUp})
		})
	}
	if err := s.Check(); err != nil {
		return g, err
	}
	options := g.watchFormula(s.Options)
	options.Landmarks, _ = s.table(nil) // only progress could stop it
	if err := g.searcher.Reset(s.Grid, options); err != nil {
		return g, err
	}
	return g, g.searcher.BeginAny(s.Start, append([]pathfind.Point{s.Goal}, s.OtherGoals...)...)
}

// gridSearch speaks of nodes, where its searcher speaks of cells.
type gridSearch struct {
	scene    Scene
	searcher pathfind.Searcher
	order    []pathfind.Direction
	cells    []pathfind.Point // memory for PathCost

	errOfFormula error // of its first value that is no cost
}

// watchFormula has a bad value refused in the scene's own words.
func (g *gridSearch) watchFormula(o pathfind.Options) pathfind.Options {
	g.errOfFormula = nil
	if h := o.HeuristicFunc; h != nil {
		o.HeuristicFunc = func(cell, goal pathfind.Point) float64 {
			value := h(cell, goal)
			if !(value >= 0) && g.errOfFormula == nil {
				g.errOfFormula = g.scene.errValueOfFormula(cell, value)
			}
			return value
		}
	}
	return o
}

func (g *gridSearch) entryOf(n *pathfind.Node) world.Entry {
	return world.Entry{
		Node: g.scene.Node(n.Cell), Parent: g.scene.Node(n.Parent), Heading: n.Heading, Backward: n.Backward,
		ID: n.ID, ParentID: n.ParentID, Moves: n.Moves, G: n.G, H: n.H, F: n.F,
	}
}

func (g *gridSearch) nodeOf(e *world.Entry) pathfind.Node {
	return pathfind.Node{Cell: g.scene.Cell(e.Node), Parent: g.scene.Cell(e.Parent), Heading: e.Heading, Backward: e.Backward, Moves: e.Moves, G: e.G}
}

func (g *gridSearch) Run(expansions int) bool { return g.searcher.Run(expansions) }

func (g *gridSearch) Result() (world.Result, error) {
	found, err := g.searcher.Result()
	result := world.Result{Outcome: found.Outcome, Path: g.scene.nodes(found.Path), Cost: found.Cost, Expanded: found.Expanded, LargestOpen: found.LargestOpen, Limits: found.Limits}
	if len(found.Waypoints) > 0 {
		result.Waypoints = g.scene.nodes(found.Waypoints)
	}
	return result, cmp.Or(g.errOfFormula, err)
}

func (g *gridSearch) Peek() (world.Entry, bool) {
	next, goesOn := g.searcher.Peek()
	return g.entryOf(&next), goesOn
}

func (g *gridSearch) Open(n world.Node) (world.Entry, bool) {
	open, isOpen := g.searcher.Open(g.scene.Cell(n))
	return g.entryOf(&open), isOpen
}

func (g *gridSearch) Expand(e world.Entry) error { return g.searcher.ExpandNode(g.nodeOf(&e)) }

func (g *gridSearch) Score(e world.Entry) world.Entry {
	scored := g.searcher.Score(pathfind.Node{Cell: g.scene.Cell(e.Node), Backward: e.Backward, Moves: e.Moves, G: e.G})
	e.H, e.F = scored.H, scored.F
	return e
}

func (g *gridSearch) PathCost(path []world.Node) (float64, bool) {
	g.cells = slices.Grow(g.cells[:0], len(path))
	for _, n := range path {
		g.cells = append(g.cells, g.scene.Cell(n))
	}
	cost, err := g.searcher.PathCost(g.cells)
	return cost, err == nil
}

// Bend returns the cell at which a jump goes on straight, after it has gone diagonally as far as it can. Only a pruned jump does both.
func Bend(from, to pathfind.Point) pathfind.Point {
	diagonal := min(max(to.X-from.X, from.X-to.X), max(to.Y-from.Y, from.Y-to.Y))
	return pathfind.Point{X: from.X + diagonal*cmp.Compare(to.X, from.X), Y: from.Y + diagonal*cmp.Compare(to.Y, from.Y)}
}

// Edges are the jumps, or else an edge to each neighbour that is on the map.
func (g *gridSearch) Edges(e world.Entry) []world.Edge {
	s, from, successors := g.scene, g.scene.Cell(e.Node), g.searcher.Successors(g.nodeOf(&e))
	edges := make([]world.Edge, 0, len(g.order))
	if algorithm.Of(s.Options.Algorithm).Jumps {
		const shortestReach = 256
		for _, n := range successors {
			bend := Bend(from, n.Cell)
			edges = append(edges, world.Edge{
				To: g.entryOf(&n), Direction: from.Toward(n.Cell), MayBeCutShort: max(s.Grid.Width(), s.Grid.Height()) > shortestReach,
				IsBent: bend != from && bend != n.Cell, Bend: s.Node(bend), Then: bend.Toward(n.Cell),
			})
		}
		return edges
	}
	for _, d := range g.order {
		cell := from.Step(d)
		edge := world.Edge{To: world.Entry{Node: s.Node(cell)}, Direction: d}
		switch {
		case !s.Grid.Contains(cell):
			continue
		case len(successors) > 0 && successors[0].Cell == cell:
			edge.To, successors = g.entryOf(&successors[0]), successors[1:]
		default:
			edge.Obstacle = cmp.Or(s.Obstacle(cell), world.Corner)
		}
		edges = append(edges, edge)
	}
	return edges
}
