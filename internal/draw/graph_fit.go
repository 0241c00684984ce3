package draw

import (
	"math"
	"slices"
	"strings"

	"astarlab/internal/world/graph"
)

// The heights of a node's tile, in points.
const (
	largestTile           = 76
	largestFittedTile     = 60
	smallestTileOfRows    = 32 // with a name between its scores
	smallestTileWithCosts = 16
	smallestNamedTile     = 11
)

// fit is how a whole graph goes into a room: how far apart its nodes are, and how large.
type fit struct {
	graph *graph.Graph
	room  Vec

	middle     graph.Point
	unit       Vec     // points for one of the graph's own units
	side       float64 // the height of a tile
	aspect     float64 // its width, in heights
	holdsNames bool    // or else the names stand beside the tiles
}

// RoomFor returns a size of board at which a graph reads well, or as near as a limit allows.
func RoomFor(g *graph.Graph, limit Vec) Vec {
	width := max(560, 210*math.Sqrt(float64(len(g.Nodes()))))
	return Vec{math.Round(min(width, limit.X)), math.Round(min(width*0.6, limit.X*0.7, limit.Y))}
}

// refit follows the graph and the room, unless the person has taken the camera over.
func (cam *Camera) refit(c *Canvas, g *graph.Graph, room Vec) {
	if cam.fit.graph != nil && !cam.Fitted() {
		return
	}
	if cam.fit.graph != nil && cam.isHeld {
		g = cam.fit.graph
	}
	if g != cam.fit.graph || room.minus(cam.fit.room).length() > 1e-6 {
		cam.fit = fitOf(c, g, room)
	}
}

// fitOf puts the names in the tiles if they are short, or if the tiles can then still be read.
func fitOf(c *Canvas, g *graph.Graph, room Vec) fit {
	const short, longest, many = 1.4, 2.6, 100
	name, scores := widestTexts(c, g)
	inside := fit{graph: g, room: room, holdsNames: true, aspect: max(1, name*nameShare+0.2, scores*0.23+0.32)}
	if name*nameShare > 0.45 {
		inside.aspect = max(inside.aspect, name*nameShare+0.5) // room for the flag
	}
	if inside.aspect <= longest {
		inside.spread()
		if inside.aspect <= short && inside.side >= smallestTileOfRows || name < 1.5 || inside.side >= 42 || len(g.Nodes()) > many {
			return inside
		}
	}
	beside := fit{graph: g, room: room, aspect: min(max(1.1, scores*0.29+0.36), longest)}
	beside.spread()
	return beside
}

// nameShare is the size of a name in a tile, in heights of that.
const nameShare = 0.3

// widestTexts measures the widest name, and a guess at the widest g and h together, at a size of 1.
func widestTexts(c *Canvas, g *graph.Graph) (name, scores float64) {
	var h, cost graph.Cost
	decimals := 0
	note := func(highest *graph.Cost, n graph.Cost) {
		*highest = max(*highest, n)
		if n%graph.One != 0 {
			decimals = 2
		}
	}
	for _, n := range g.Nodes() {
		name = max(name, c.Width(n.Name, Style{Font: Bold, Size: 20})/20)
		note(&h, n.H)
	}
	for _, a := range g.Arcs() {
		note(&cost, a.Cost)
	}
	digits := func(n graph.Cost) int { return len((n / graph.One * graph.One).String()) + decimals }
	return name, c.Width(strings.Repeat("0", digits(h)+digits(max(h, 3*cost))), Style{Size: 20}) / 20
}

// spread finds the unit and the side. Each depends on the other, since the outer tiles need room too.
func (f *fit) spread() {
	const mostStretch, mostTilesApart = 1.7, 3.6
	places := f.graph.Places()
	bounds := boundsOf(places)
	f.middle, f.unit, f.side = graph.Point(bounds.Centre()), Vec{1, 1}, largestFittedTile
	if bounds.W == 0 && bounds.H == 0 {
		f.side = max(1, min(f.side, f.room.Y/2))
		return
	}
	hasLoop := slices.ContainsFunc(f.graph.Arcs(), func(a graph.Arc) bool { return a.From == a.To })
	for range 3 {
		border := Vec{f.side*f.aspect + 28, f.side + 28}
		if !f.holdsNames && f.side >= smallestNamedTile {
			border = border.plus(Vec{28, 18})
		}
		if hasLoop {
			border = border.plus(Vec{f.side, f.side})
		}
		x, y := max(f.room.X-border.X, f.room.X/2, 1)/bounds.W, max(f.room.Y-border.Y, f.room.Y/2, 1)/bounds.H
		f.unit = Vec{min(x, y*mostStretch), min(y, x*mostStretch)}
		least, usual := f.clearances(places)
		if len(f.graph.Arcs()) > 0 { // or else it is about to be drawn, and needs the room
			f.unit = f.unit.times(min(1, mostTilesApart*largestFittedTile/least))
		}
		// A few nodes that are too close are nudged apart, rather than all made small.
		f.side = min(max(least/1.55, min(usual/1.9, smallestTileOfRows+2)), largestFittedTile)
		if len(places) <= 30 && f.room.X*f.room.Y > 1200*float64(len(places)) { // an exercise keeps its names on a small board too
			f.side = max(f.side, smallestNamedTile+2)
		}
	}
}

func boundsOf(places []graph.Point) Rect {
	if len(places) == 0 {
		return Rect{}
	}
	low, high := Vec(places[0]), Vec(places[0])
	for _, p := range places {
		low, high = Vec{min(low.X, p.X), min(low.Y, p.Y)}, Vec{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return spanning(low, high)
}

// clearances measures from nodes to their nearest, in points, with a width counted as the height of a tile so wide.
// Of a large graph it takes a sample.
func (f *fit) clearances(places []graph.Point) (least, median float64) {
	const mostPairs = 1_000_000
	var all []float64
	across := f.unit.X * 1.55 / (f.aspect + 0.55)
	for i := 0; i < len(places); i += 1 + len(places)*len(places)/mostPairs {
		nearest := math.Inf(1)
		for _, p := range places {
			if d := max(math.Abs(p.X-places[i].X)*across, math.Abs(p.Y-places[i].Y)*f.unit.Y); d < nearest && p != places[i] {
				nearest = d
			}
		}
		all = append(all, max(nearest, 1e-3))
	}
	slices.Sort(all)
	return all[0], all[len(all)/2]
}
