package look

import (
	"image"
	"math"

	"astarlab/internal/explain"
	"astarlab/internal/timeline"
	"astarlab/pathfind"
)

// Showing is what a board shows.
type Showing struct {
	Run  *timeline.Run
	Beat explain.Beat

	Overlay   Overlay
	TrueCosts []float64 // from each cell to the goal, for ErrorOverlay; nil until they are known

	HideF    bool
	Unscored []pathfind.Node // cells that show a question mark in place of their scores
}

// Board draws a map with a run on it. Keep one for each board on the screen: it remembers the last moment.
type Board struct {
	ground  ground
	heat    heat
	onPath  map[pathfind.Point]bool
	entries []timeline.Entry // memory for those in view
}

// drawing is a board being drawn.
type drawing struct {
	*Canvas
	View
	Showing
	onPath  map[pathfind.Point]bool // of the cells in view, once they are large enough to be filled
	traced  []pathfind.Point
	entries *[]timeline.Entry
}

// Draw adds the tiles in view, and all that is on them.
func (b *Board) Draw(c *Canvas, v View, showing Showing) {
	if v.Shown().Empty() {
		return
	}
	if b.onPath == nil {
		b.onPath = map[pathfind.Point]bool{}
	}
	clear(b.onPath)
	d := drawing{Canvas: c, View: v, Showing: showing, onPath: b.onPath, entries: &b.entries}
	d.traced, _ = d.Run.Traced(d.Beat.Moment)
	if d.Run.Err() != nil {
		d.Overlay = NoOverlay
	}
	if d.Overlay == NoOverlay {
		b.ground.goTo(d.Run, d.Beat.Moment)
	} else {
		b.ground.goTo(d.Run, timeline.Moment{})
	}
	c.Within(v.Shown(), func() {
		b.ground.draw(c, v)
		if d.Overlay == NoOverlay {
			d.fillPath()
		} else {
			b.heat.draw(&d)
		}
		d.fillCell(d.Beat.Current, CurrentColour)
		d.fillEnds()
		d.gridLines()
		d.terrainEdges()
		d.links()
		d.pathLine()
		d.ghost()
		if d.Tile >= smallestIconTile && d.Overlay == NoOverlay {
			d.labels()
		} else if d.Tile >= smallestIconTile {
			d.overlayLabels(b.heat.highest)
		}
	})
	c.Within(v.Area.Inset(-4, -4), func() {
		d.farMarkers()
		MarkTile(c, v, d.Beat.Current, Ink)
		d.dashedOutline(d.Beat.Tried)
	})
}

// Below these sizes of a tile, in points, the details go.
const (
	smallestFilledTile = 4
	smallestRuledTile  = 8
	smallestIconTile   = 14
)

func (d *drawing) fillCell(cell pathfind.Point, colour Colour) {
	if d.Grid.Contains(cell) {
		d.Fill(d.TileOf(cell), colour)
	}
}

// fillEnds leaves a rim of what the start or the goal stands on, if that is a wall or the other.
func (d *drawing) fillEnds() {
	s := d.Run.Scene
	fill := func(cell pathfind.Point, colour Colour, hasRim bool) {
		if tile := d.TileOf(cell); hasRim || d.Grid.At(cell) == pathfind.Wall {
			d.Fill(tile.Inset(d.Tile*0.14, d.Tile*0.14), colour)
		} else {
			d.Fill(tile, colour)
		}
	}
	fill(s.Start, StartColour, false)
	fill(s.Goal, GoalColour, s.Goal == s.Start)
}

func (d *drawing) fillPath() {
	if d.Tile < smallestFilledTile {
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
		if i > 0 && d.Run.Options.Algorithm == pathfind.JPS {
			for cell := point; cell != d.traced[i-1]; cell = cell.Step(cell.Toward(d.traced[i-1])) {
				fill(cell)
			}
		}
	}
}

func (d *drawing) gridLines() {
	if d.Tile < smallestRuledTile {
		return
	}
	cells, shown, colour := d.cells(), d.Shown(), Faded(rgb(0x5a5a55), 0.2)
	width := max(1, math.Floor(d.Scale)) / d.Scale
	for x := cells.Min.X + 1; x < cells.Max.X; x++ {
		d.Fill(Rect{d.TileOf(pathfind.Point{X: x}).X, shown.Y, width, shown.H}, colour)
	}
	for y := cells.Min.Y + 1; y < cells.Max.Y; y++ {
		d.Fill(Rect{shown.X, d.TileOf(pathfind.Point{Y: y}).Y, shown.W, width}, colour)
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

// terrainEdges keeps dear terrain visible under the colour of any state.
func (d *drawing) terrainEdges() {
	if _, highest := d.Grid.CostRange(); highest == pathfind.Floor || d.Tile < smallestIconTile {
		return
	}
	d.eachCell(func(cell pathfind.Point) {
		if terrain := float64(d.Grid.At(cell)); terrain > 1 {
			d.Outline(d.TileOf(cell), 0, d.Tile*(0.03+terrain*0.005), Faded(earth, 0.25+terrain*0.06))
		}
	})
}

// links draws the jumps of JPS, and the straight lines from the cell that Theta* is expanding.
func (d *drawing) links() {
	link := func(n pathfind.Node, width float64, colour Colour) {
		d.Line(d.CentreOf(n.Parent), d.CentreOf(n.Cell), width, colour)
	}
	algorithm, m := d.Run.Options.Algorithm, d.Beat.Moment
	if algorithm != pathfind.JPS && algorithm != pathfind.Theta || m.Pushes == 0 {
		return
	}
	if algorithm == pathfind.JPS {
		const mostLinks = 4000
		for id := max(0, m.Pushes-mostLinks); id < m.Pushes; id++ {
			link(d.Run.Node(id), max(1, d.Tile*0.06), Faded(PathColour, 0.45))
		}
	}
	if d.Grid.Contains(d.Beat.Current) {
		for id := d.Run.At(d.Beat.Step - 1).Pushes; id < m.Pushes; id++ {
			link(d.Run.Node(id), max(1.5, d.Tile*0.07), Faded(rgb(0xe0600a), 0.8))
		}
	}
}

func (d *drawing) pathLine() {
	width, colour := d.Tile*0.16, Mix(PathColour, White, 0.15)
	if d.Tile < smallestIconTile || d.Run.Options.Algorithm == pathfind.Theta {
		width, colour = max(2.5, d.Tile*0.1), Mix(PathColour, White, 0.08)
	}
	if d.Overlay != NoOverlay {
		colour.A = 0x66
	}
	Polyline(d.Canvas, d.View, d.traced, width, colour)
}

// GhostOf returns a cheapest path, where the run's own is whole at a moment and costs more.
func GhostOf(run *timeline.Run, m timeline.Moment) []pathfind.Point {
	verdict, known := explain.VerdictOf(run)
	if !known || m.Traced < len(run.Trail()) || verdict.Gap() <= 0 {
		return nil
	}
	return verdict.Cheapest.Path
}

func (d *drawing) ghost() {
	path := GhostOf(d.Run, d.Beat.Moment)
	if d.Tile < smallestRuledTile {
		Polyline(d.Canvas, d.View, path, 2, Mix(GhostColour, StartColour, 0.5))
		return
	}
	eachSegment(d.View, path, func(a, b Vec) {
		d.Line(a, b, max(4, d.Tile*0.15), Faded(White, 0.55))
		d.Dashes(a, b, max(2, d.Tile*0.08), max(4, d.Tile*0.2), GhostColour)
	})
}

// farMarkers keeps the start and the goal visible when their tiles are too small to see.
func (d *drawing) farMarkers() {
	if d.Tile >= smallestIconTile {
		return
	}
	start, goal := d.CentreOf(d.Run.Scene.Start), d.CentreOf(d.Run.Scene.Goal)
	d.Disc(start, 8, White)
	d.Disc(start, 6.5, StartColour)
	d.Disc(start, 2, Ink)
	d.Round(Around(goal, 16, 16), 3, White)
	d.Round(Around(goal, 13, 13), 2, GoalColour)
	d.Icon(FlagIcon, goal, 9, White)
}

func markRect(v View, cell pathfind.Point) Rect {
	return Around(v.CentreOf(cell), max(v.Tile, 9), max(v.Tile, 9))
}

// MarkTile outlines a cell, if it is on the map.
func MarkTile(c *Canvas, v View, cell pathfind.Point, colour Colour) {
	if v.Grid.Contains(cell) {
		c.Outline(markRect(v, cell).Inset(-1, -1), 4, 2.2, colour)
	}
}

func (d *drawing) dashedOutline(cell pathfind.Point) {
	if !d.Grid.Contains(cell) {
		return
	}
	r, colour := markRect(d.View, cell).Inset(1, 1), Ink
	if d.Grid.At(cell) == pathfind.Wall || d.onPath[cell] {
		colour = White
	}
	corners := [...]Vec{{r.X, r.Y}, {r.Right(), r.Y}, {r.Right(), r.Bottom()}, {r.X, r.Bottom()}}
	for i, corner := range corners {
		d.Dashes(corner, corners[(i+1)%4], 2, 4, colour)
	}
}

// eachSegment passes over points that are too close to the last to be told apart.
func eachSegment(v View, path []pathfind.Point, do func(a, b Vec)) {
	if len(path) == 0 {
		return
	}
	apart, from := int(2/v.Tile), path[0]
	for i, to := range path {
		if max(to.X-from.X, from.X-to.X, to.Y-from.Y, from.Y-to.Y) > apart || i == len(path)-1 {
			do(v.CentreOf(from), v.CentreOf(to))
			from = to
		}
	}
}

// Polyline joins the centres of cells.
func Polyline(c *Canvas, v View, path []pathfind.Point, width float64, colour Colour) {
	eachSegment(v, path, func(a, b Vec) {
		c.Line(a, b, width, colour)
		if width > 3 && colour.A == 0xff {
			c.Disc(b, width/2, colour)
		}
	})
}
