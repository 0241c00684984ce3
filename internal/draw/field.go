package draw

import (
	"math"
	"slices"

	"astarlab/internal/world/crowd"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

var arrowColour = Faded(Ink, 0.45)

// Field is a flow field, and how much of it to show.
type Field struct {
	*pathfind.Field // nil until there is one
	Heat, Arrows    bool
	Asked           pathfind.Point // the cell whose way is shown
}

// DrawField is Draw for a flow field. Where there is room, a cell has its cost beside its arrow.
func (b *Board) DrawField(c *Canvas, v View, state BoardState, f Field) {
	b.drawMap(c, v, state, func(d *drawing) {
		b.tints.draw(d)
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
	}, func(d *drawing) {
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
// The goals are marked again on top, since that is where a crowd is thickest.
func Crowd(c *Canvas, v View, s scene.Scene, members []crowd.Member, side int) {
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
	if len(members) > 0 {
		goalMarkers(c, v, s)
	}
}

// FieldKeys returns the legend of a field, less the terrains.
func FieldKeys(state BoardState, hasHeat bool) []Key {
	keys := []Key{{Name: "Agent", Colour: agentColour}}
	if hasHeat {
		keys = []Key{{Name: "Cheap to reach", Colour: heatColour(0)}, {Name: "Dear to reach", Colour: heatColour(1)}}
	}
	if state.isWide() {
		keys = append(keys, noRoomKey)
	}
	return slices.Concat(mapKeys, keys)
}
