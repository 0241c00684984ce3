package draw

import (
	"image"
	"math"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// BoardState is what a board shows.
type BoardState struct {
	Scene scene.Scene // the run's world
	Run   *timeline.Run
	Step  timeline.Step

	Overlay   Overlay
	TrueCosts []float64         // from each cell to the goal, for ErrorOverlay; nil until they are known
	Regions   *pathfind.Regions // for RegionsOverlay
	HeatRange Range             // that the overlay's colours span at least, so that boards side by side share a scale

	HideCheapest bool // the cheapest path that is otherwise drawn beside a dearer one
	HideVerdict  bool // where a graph's h overestimates, or is inconsistent
	HideF        bool
	Unscored     []world.Entry // cells that show no scores. The first has a question mark

	UnderLabels func(View) // draws more lines, where they strike no number out; it may be nil
}

// Best is the state of a node with the lowest g.
func (s *BoardState) Best(n world.Node) (best timeline.State, reached bool) {
	return s.Run.Best(n, s.Step.Moment)
}

// Board draws a map with a run on it. Keep one for each board on the screen: it remembers the last moment.
type Board struct {
	ground  ground
	heat    heat
	far     farGraph
	tints   tints
	fog     image.RGBA
	onPath  map[pathfind.Point]bool
	entries []timeline.State // memory for those in view
}

// drawing is the board of a grid being drawn.
type drawing struct {
	*Canvas
	View
	BoardState
	onPath       map[pathfind.Point]bool // of the cells in view, once they are large enough to be filled
	traced       []pathfind.Point
	terrainCosts pathfind.Costs
	entries      *[]timeline.State
}

// Draw adds the nodes in view, and all that is on them.
func (b *Board) Draw(c *Canvas, v View, state BoardState) {
	if v.Shown().Empty() {
		return
	}
	if state.Run.Err() != nil || state.Overlay == RegionsOverlay && state.Regions == nil {
		state.Overlay = NoOverlay
	}
	if state.Overlay == NoOverlay {
		b.ground.goTo(&state, state.Step.Moment)
	} else {
		b.ground.goTo(&state, timeline.Moment{})
	}
	b.heat.atLeast = state.HeatRange
	if v.Graph != nil {
		b.drawGraph(c, v, state)
	} else {
		b.drawGrid(c, v, state)
	}
}

func (b *Board) drawGrid(c *Canvas, v View, state BoardState) {
	if b.onPath == nil {
		b.onPath = map[pathfind.Point]bool{}
	}
	clear(b.onPath)
	d := drawing{Canvas: c, View: v, BoardState: state, onPath: b.onPath, entries: &b.entries, terrainCosts: state.costs()}
	first, end, _ := d.Run.Traced(d.Step.Moment)
	d.traced = state.withBends(b.ground.trail(&state)[first:end])
	c.Within(v.Shown(), func() {
		b.ground.draw(c, v)
		b.tints.draw(&d)
		if d.Overlay == NoOverlay {
			d.fillPath()
		} else {
			b.heat.draw(&d, func(cell pathfind.Point) float64 { return d.value(d.Scene.Node(cell)) })
		}
		d.footprints()
		d.fillCell(d.Scene.Cell(d.Step.Current), CurrentColour)
		d.fillEnds()
		d.gridLines()
		d.terrainEdges()
		c.beneath(d.lines, func() {
			if d.CellSize >= smallestIconCell && d.Overlay == NoOverlay {
				d.labels()
			} else if d.CellSize >= smallestIconCell {
				d.overlayLabels(b.heat.highest)
			}
		})
	})
	c.Within(v.Area.Inset(-4, -4), func() {
		d.landmarks()
		farMarkers(c, v, d.Scene)
		MarkNode(c, v, d.Step.Current, Ink)
		d.markTried()
	})
}

// drawMap has no search on it, but a field or the fog. The tint goes under the start and the goals, and the lines and the labels over them.
func (b *Board) drawMap(c *Canvas, v View, state BoardState, tint, lines, labels func(*drawing)) {
	if v.Shown().Empty() {
		return
	}
	state.Step, state.Overlay = timeline.Step{Current: world.Nowhere, Tried: world.Nowhere}, NoOverlay
	b.ground.goTo(&state, timeline.Moment{})
	d := &drawing{Canvas: c, View: v, BoardState: state, terrainCosts: state.costs()}
	c.Within(v.Shown(), func() {
		b.ground.draw(c, v)
		d.terrainEdges()
		tint(d)
		d.footprints()
		d.fillEnds()
		d.gridLines()
		c.beneath(func() { lines(d) }, func() { labels(d) })
	})
	c.Within(v.Area.Inset(-4, -4), func() { farMarkers(c, v, d.Scene) })
}

// Below these sizes of a cell, in points, the details go.
const (
	smallestFilledCell = 4
	smallestRuledCell  = 8
	smallestIconCell   = 14
)

func (d *drawing) fillCell(cell pathfind.Point, colour Colour) {
	if d.Grid.Contains(cell) {
		d.Fill(d.RectOf(cell), colour)
	}
}

// isWall holds for terrain that is one to the unit, too.
func (d *drawing) isWall(cell pathfind.Point) bool {
	return isBlocked(d.terrainCosts.Of(d.Grid.At(cell)))
}

// fillEnds leaves a rim of what the start or the goal stands on, if that is a wall or the other.
func (d *drawing) fillEnds() {
	s := d.Scene
	fill := func(cell pathfind.Point, colour Colour, hasRim bool) {
		if square := d.RectOf(cell); hasRim || d.isWall(cell) {
			d.Fill(square.Inset(d.CellSize*0.14, d.CellSize*0.14), colour)
		} else {
			d.Fill(square, colour)
		}
	}
	fill(s.Start, StartColour, false)
	for _, goal := range s.Goals() {
		fill(goal, GoalColour, goal == s.Start)
	}
}

func (d *drawing) fillPath() {
	if d.CellSize < smallestFilledCell {
		return
	}
	inView := d.cells()
	fill := func(cell pathfind.Point) {
		if image.Point(cell).In(inView) {
			d.onPath[cell] = true
			d.fillCell(cell, PathColour)
		}
	}
	for i, point := range d.traced {
		fill(point)
		if i > 0 && d.Run.Algorithm.Jumps {
			for cell := point; cell != d.traced[i-1]; cell = cell.Step(cell.Toward(d.traced[i-1])) {
				fill(cell)
			}
		}
	}
}

func (d *drawing) gridLines() {
	if d.CellSize < smallestRuledCell {
		return
	}
	cells, shown, colour := d.cells(), d.Shown(), Faded(rgb(0x5a5a55), 0.2)
	width := max(1, math.Floor(d.Scale)) / d.Scale
	for x := cells.Min.X + 1; x < cells.Max.X; x++ {
		d.Fill(Rect{d.RectOf(pathfind.Point{X: x}).X, shown.Y, width, shown.H}, colour)
	}
	for y := cells.Min.Y + 1; y < cells.Max.Y; y++ {
		d.Fill(Rect{shown.X, d.RectOf(pathfind.Point{Y: y}).Y, shown.W, width}, colour)
	}
}

func (d *drawing) eachCell(do func(pathfind.Point)) {
	cells := d.cells()
	for y := cells.Min.Y; y < cells.Max.Y; y++ {
		for x := cells.Min.X; x < cells.Max.X; x++ {
			do(pathfind.Point{X: x, Y: y})
		}
	}
}

// terrainEdges keeps terrain visible under the colour of any state.
func (d *drawing) terrainEdges() {
	if _, highest := d.Grid.CostRange(); highest == pathfind.Floor && d.terrainCosts.Of(highest) == 1 || d.CellSize < smallestIconCell {
		return
	}
	d.eachCell(func(cell pathfind.Point) { d.terrainMark(d.RectOf(cell), d.terrainCost(cell)) })
}

// terrainCost is that of a cell's own terrain, whatever the unit's width. A wall has no terrain to show, so it gives that of floor.
func (d *drawing) terrainCost(cell pathfind.Point) float64 {
	if terrain := d.Grid.At(cell); terrain != pathfind.Wall {
		return d.terrainCosts.Of(terrain)
	}
	return 1
}

// farMarkers keeps the start and the goals visible when their nodes are too small to see.
func farMarkers(c *Canvas, v View, s scene.Scene) {
	if v.CellSize >= smallestIconCell {
		return
	}
	if start, _ := s.World().Ends(); start != world.Nowhere {
		at := v.NodeCentre(start)
		c.Disc(at, 8, White)
		c.Disc(at, 6.5, StartColour)
		c.Disc(at, 2, Ink)
	}
	goalMarkers(c, v, s)
}

func goalMarkers(c *Canvas, v View, s scene.Scene) {
	size := max(16, v.CellSize)
	for _, goal := range s.World().Goals() {
		at := v.NodeCentre(goal)
		c.Round(Around(at, size, size), 3, White)
		c.Round(Around(at, size-3, size-3), 2, GoalColour)
		c.Icon(FlagIcon, at, size*9/16, White)
	}
}

func markRect(v View, n world.Node) Rect {
	r := v.NodeRect(n)
	return Around(r.Centre(), max(r.W, 9), max(r.H, 9))
}

// MarkNode outlines a node, unless it is world.Nowhere.
func MarkNode(c *Canvas, v View, n world.Node, colour Colour) {
	if n == world.Nowhere {
		return
	}
	radius := 4.0
	if v.Graph != nil {
		radius = v.Diagram.Radius() + 1
	}
	c.Outline(markRect(v, n).Inset(-1, -1), radius, 2.2, colour)
}

// MarkCell outlines a cell, if it is on the map.
func MarkCell(c *Canvas, v View, cell pathfind.Point, colour Colour) {
	MarkNode(c, v, scene.Of(v.Grid).Node(cell), colour)
}

// markTried outlines the neighbour that is being tried.
func (d *drawing) markTried() {
	if d.Step.Tried == world.Nowhere {
		return
	}
	colour := Ink
	if cell := d.Scene.Cell(d.Step.Tried); d.isWall(cell) || d.onPath[cell] {
		colour = White
	}
	d.dashedOutline(markRect(d.View, d.Step.Tried).Inset(1, 1), colour)
}

func (c *Canvas) dashedOutline(r Rect, colour Colour) {
	corners := [...]Vec{{r.X, r.Y}, {r.Right(), r.Y}, {r.Right(), r.Bottom()}, {r.X, r.Bottom()}}
	for i, corner := range corners {
		c.Dashes(corner, corners[(i+1)%4], 2, 4, colour)
	}
}
