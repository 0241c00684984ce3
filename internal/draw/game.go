package draw

import (
	"image"
	"image/color"
	"math"
	"slices"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/crowd"
	"astarlab/internal/world/fog"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// This file is what a board shows in place of a search: a flow field, a crowd, or the fog.

var (
	unseenTint     = Faded(Dark.Background, 0.68)
	rememberedTint = Faded(Dark.Background, 0.16)
	planColour     = rgb(0x3d8bff)
	arrowColour    = Faded(Ink, 0.45)
)

// drawMap has no search on it. The tint goes under the start and the goals, and the marks over them.
func (b *Board) drawMap(c *Canvas, v View, state BoardState, tint, marks func(*drawing)) {
	if v.Shown().Empty() {
		return
	}
	state.Step, state.Overlay = timeline.Step{Current: world.Nowhere, Tried: world.Nowhere}, NoOverlay
	b.ground.goTo(&state, timeline.Moment{})
	d := &drawing{Canvas: c, View: v, BoardState: state, terrainCosts: state.costs()}
	c.Within(v.Shown(), func() {
		b.ground.draw(c, v)
		b.tints.draw(d)
		d.terrainEdges()
		tint(d)
		d.footprints()
		d.fillEnds()
		d.gridLines()
		marks(d)
	})
	c.Within(v.Area.Inset(-4, -4), func() { farMarkers(c, v, d.Scene) })
}

// Field is a flow field, and how much of it to show.
type Field struct {
	*pathfind.Field // nil until there is one
	Heat, Arrows    bool
	Asked           pathfind.Point // the cell whose way is shown
}

// DrawField is Draw for a flow field. Where there is room, a cell has its cost beside its arrow.
func (b *Board) DrawField(c *Canvas, v View, state BoardState, f Field) {
	b.drawMap(c, v, state, func(d *drawing) {
		if f.Field != nil && f.Heat {
			b.heat.draw(d, func(cell pathfind.Point) float64 {
				if cost, hasCost := f.Cost(cell); hasCost {
					return cost
				}
				return math.NaN()
			})
			d.terrainEdges()
		}
	}, func(d *drawing) {
		if f.Field != nil {
			joinCells(c, v, f.wayFrom(f.Asked), max(2.5, v.CellSize*0.1), Faded(GoalColour, 0.5))
		}
		if d.CellSize >= smallestIconCell {
			d.eachCell(func(cell pathfind.Point) { d.fieldCell(cell, f) })
		} else if f.Field != nil && f.Arrows {
			d.farArrows(f.Field)
		}
	})
}

func (f Field) wayFrom(cell pathfind.Point) []pathfind.Point {
	const longest = 20_000 // what a frame has time for
	way := []pathfind.Point{cell}
	for next, hasNext := f.Next(cell); hasNext && len(way) < longest; next, hasNext = f.Next(next) {
		way = append(way, next)
	}
	return way
}

func (d *drawing) fieldCell(cell pathfind.Point, f Field) {
	next, isShown := cell, f.Field != nil && (f.Arrows || f.Heat) && cell != d.Scene.Start && !d.Scene.IsGoal(cell)
	if isShown {
		next, isShown = f.Next(cell)
	}
	if !isShown {
		d.unreachedCell(cell)
		return
	}
	middle, size := d.CentreOf(cell), d.CellSize*0.45
	if d.CellSize >= SmallestCellWithScores || d.CellSize >= smallestCellWithF && !f.Arrows {
		cost, _ := f.Cost(cell)
		at := middle
		if f.Arrows {
			at.Y, middle.Y, size = at.Y-d.CellSize*0.2, middle.Y+d.CellSize*0.22, d.CellSize*0.3
		}
		d.textWithin(words.Round(cost, 1), at, d.CellSize*0.86, Style{Regular, math.Round(max(10, d.CellSize*0.28)), Faded(Ink, 0.8)}, Centre)
	}
	if f.Arrows {
		d.turnedIcon(ArrowIcon, middle, size, angleTo(cell, next), arrowColour)
	}
}

// farArrows shows those of cells that are far enough apart for one each.
func (d *drawing) farArrows(field *pathfind.Field) {
	cells, span := d.cells(), int(math.Ceil(smallestIconCell/d.CellSize))
	for y := cells.Min.Y/span*span + span/2; y < cells.Max.Y; y += span {
		for x := cells.Min.X/span*span + span/2; x < cells.Max.X; x += span {
			cell := pathfind.Point{X: x, Y: y}
			if next, hasNext := field.Next(cell); hasNext {
				d.turnedIcon(ArrowIcon, d.CentreOf(cell), 8, angleTo(cell, next), Faded(PathColour, 0.8))
			}
		}
	}
}

// Crowd adds the members of one, each a unit so many cells square. Far out, they are dots.
func Crowd(c *Canvas, v View, members []crowd.Member, side int) {
	radius := max(2, v.AgentRadius(side)-0.1*v.CellSize)
	for i := range members {
		x, y := members[i].Place()
		if at := v.Place(x, y, side); radius >= 7 {
			Agent(c, at, radius, members[i].Facing, members[i].Walked)
		} else {
			c.Disc(at, radius+1, Ink)
			c.Disc(at, radius, agentColour)
		}
	}
}

// DrawFog is Draw for a walk in the fog, if there is one: the true map, dimmed where the walker does not see it, and its plan.
func (b *Board) DrawFog(c *Canvas, v View, state BoardState, w *fog.Walker) {
	b.drawMap(c, v, state, func(d *drawing) {
		if w != nil {
			b.dim(d, w)
		}
	}, func(d *drawing) {
		if w != nil {
			const longestTrail = 20_000 // what a frame has time for
			joinCells(c, v, w.Trail[max(0, len(w.Trail)-longestTrail):], max(1.5, v.CellSize*0.07), CheapestColour)
			joinCells(c, v, w.Route, max(2, v.CellSize*0.12), planColour)
		}
		if d.CellSize >= smallestIconCell {
			d.eachCell(d.unreachedCell)
		}
	})
}

// dim also marks the cells that the last plan touched. Far out, it takes one cell for a pixel or two.
func (b *Board) dim(d *drawing, w *fog.Walker) {
	const mostSamples = 300_000
	cells, span := d.sampled(mostSamples)
	width, height := (cells.Dx()+span-1)/span, (cells.Dy()+span-1)/span
	b.fog = image.RGBA{Pix: slices.Grow(b.fog.Pix[:0], 4*width*height)[:4*width*height], Stride: 4 * width, Rect: image.Rect(0, 0, width, height)}
	unseen, remembered, inSight := premultiplied(unseenTint), premultiplied(rememberedTint), w.InSight()
	for row := range height {
		y := cells.Min.Y + row*span
		seen, pixels := w.Seen()[y*d.Grid.Width():], b.fog.Pix[row*b.fog.Stride:]
		for column := range width {
			switch x, pixel := cells.Min.X+column*span, (*[4]uint8)(pixels[4*column:]); {
			case !seen[x]:
				*pixel = unseen
			case image.Pt(x, y).In(inSight):
				*pixel = [4]uint8{}
			default:
				*pixel = remembered
			}
		}
	}
	d.Bitmap(&b.fog, d.BlockOf(image.Rectangle{cells.Min, cells.Min.Add(image.Pt(width, height).Mul(span))}))

	touched := color.RGBA(CurrentColour)
	for _, cell := range w.Touched {
		switch at := image.Point(cell); {
		case !at.In(cells):
		case d.CellSize >= smallestRuledCell: // a dot leaves the fog in sight
			d.Fill(d.RectOf(cell).Inset(d.CellSize*0.32, d.CellSize*0.32), CurrentColour)
		default:
			at = at.Sub(cells.Min).Div(span)
			b.fog.SetRGBA(at.X, at.Y, touched)
		}
	}
}

var mapKeys = []Key{{Name: "Start", Colour: StartColour}, {Name: "Goal", Colour: GoalColour}, {Name: "Wall", Colour: WallColour}}

// FieldKeys returns the legend of the field that the board last drew, less the terrains.
func (b *Board) FieldKeys(hasHeat bool) []Key {
	if !hasHeat {
		return slices.Concat(mapKeys, []Key{{Name: "Agent", Colour: agentColour}})
	}
	return slices.Concat(mapKeys, []Key{{Name: "Costs " + words.Round(b.heat.lowest, 1), Colour: heatColour(0)}, {Name: "Costs " + words.Round(b.heat.highest, 1), Colour: heatColour(1)}})
}

// FogKeys is FieldKeys for the fog.
func FogKeys() []Key {
	return slices.Concat(mapKeys, []Key{
		{Name: "Unknown", Colour: tintedFloor(unseenTint)}, {Name: "Remembered", Colour: tintedFloor(rememberedTint)},
		{Name: "Touched by the last plan", Colour: CurrentColour}, {Name: "Plan", Colour: planColour}, {Name: "Trail", Colour: CheapestColour},
	})
}
