package draw

import (
	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// lines are all that joins cell to cell.
func (d *drawing) lines() {
	d.links()
	d.pathLine()
	d.cheapestLine()
	d.legs()
	if d.UnderLabels != nil {
		d.UnderLabels(d.View)
	}
}

// links draws the jumps of JPS, and the straight lines from the cell that Theta* is expanding.
func (d *drawing) links() {
	link := func(n world.Entry, width float64, colour Colour) {
		way := d.withBends([]pathfind.Point{d.Scene.Cell(n.Parent), d.Scene.Cell(n.Node)})
		for i, to := range way[1:] {
			d.Line(d.CentreOf(way[i]), d.CentreOf(to), width, colour)
		}
	}
	a, m := d.Run.Algorithm, d.Step.Moment
	if !a.Jumps && !a.AnyAngle || m.Pushes == 0 {
		return
	}
	if a.Jumps {
		const mostLinks = 4000
		for id := max(0, m.Pushes-mostLinks); id < m.Pushes; id++ {
			link(d.Run.Entry(id), max(1, d.CellSize*0.06), Faded(PathColour, 0.45))
		}
	}
	if d.Step.Current != world.Nowhere {
		for id := d.Run.At(d.Step.Number - 1).Pushes; id < m.Pushes; id++ {
			link(d.Run.Entry(id), max(1.5, d.CellSize*0.07), Faded(rgb(0xe0600a), 0.8))
		}
	}
}

// withBends adds to the ends of some jumps the cells at which pruned ones turn.
func (s *BoardState) withBends(ends []pathfind.Point) []pathfind.Point {
	if !s.Run.Options.Prune || len(ends) == 0 {
		return ends
	}
	way := append(make([]pathfind.Point, 0, 2*len(ends)), ends[0])
	for i, to := range ends[1:] {
		if bend := scene.Bend(ends[i], to); bend != ends[i] && bend != to {
			way = append(way, bend)
		}
		way = append(way, to)
	}
	return way
}

// WayTo joins the start to an entry, as the parent arrows stand.
func WayTo(c *Canvas, v View, s BoardState, n world.Entry, width float64, colour Colour) {
	path := s.Run.PathTo(n, s.Step.Moment)
	if v.Graph != nil {
		Polyline(c, v, path, width, colour)
		return
	}
	joinCells(c, v, s.withBends(s.Scene.Cells(path)), width, colour)
}

func (d *drawing) pathLine() {
	width, colour := d.CellSize*0.16, Mix(PathColour, White, 0.15)
	if d.CellSize < smallestIconCell || d.Run.Algorithm.AnyAngle {
		width, colour = max(2.5, d.CellSize*0.1), Mix(PathColour, White, 0.08)
	}
	if d.Overlay != NoOverlay && d.CellSize >= smallestCellWithF { // the numbers leave a line no room
		for _, cell := range d.traced {
			d.Outline(d.RectOf(cell), 0, 2, PathColour)
		}
		return
	}
	joinCells(d.Canvas, d.View, d.traced, width, colour)
}

// cheaperPath returns a cheapest path to show, where the run's own is whole and costs more.
func (s *BoardState) cheaperPath() []world.Node {
	run, m := s.Run, s.Step.Moment
	verdict, known := run.Verdict()
	if !known || s.HideCheapest || s.Overlay != NoOverlay || m.Traced < len(run.Trail()) || verdict.Kind() != timeline.Dearer {
		return nil
	}
	return verdict.Cheapest.Path
}

func (d *drawing) cheapestLine() {
	path := d.Scene.Cells(d.cheaperPath())
	if d.CellSize < smallestRuledCell {
		joinCells(d.Canvas, d.View, path, 2, Mix(CheapestColour, StartColour, 0.5))
		return
	}
	eachSegment(d.View, path, func(a, b Vec) {
		d.Line(a, b, max(4, d.CellSize*0.15), Faded(White, 0.55))
		d.Dashes(a, b, max(2, d.CellSize*0.08), max(4, d.CellSize*0.2), CheapestColour)
	})
}

// eachSegment passes over points that are too close to the last to be told apart.
func eachSegment(v View, path []pathfind.Point, do func(a, b Vec)) {
	if len(path) == 0 {
		return
	}
	apart, from := int(2/v.CellSize), path[0]
	for i, to := range path {
		if max(to.X-from.X, from.X-to.X, to.Y-from.Y, from.Y-to.Y) > apart || i == len(path)-1 {
			do(v.CentreOf(from), v.CentreOf(to))
			from = to
		}
	}
}

// Polyline joins the nodes of a path: on a graph, along its edges.
func Polyline(c *Canvas, v View, path []world.Node, width float64, colour Colour) {
	if v.Graph == nil {
		joinCells(c, v, scene.Of(v.Grid).Cells(path), width, colour)
		return
	}
	v.Diagram.eachWay(path, func(way curve) { c.stroke(way, width, colour) })
}

func joinCells(c *Canvas, v View, path []pathfind.Point, width float64, colour Colour) {
	eachSegment(v, path, func(a, b Vec) {
		if colour.A == 0xff { // so that a turn has no notch
			b = b.plus(b.minus(a).unit().times(width / 2))
		}
		c.Line(a, b, width, colour)
	})
}
