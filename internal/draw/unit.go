package draw

import (
	"image"
	"image/color"
	"math"
	"slices"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// This file is what a board shows of who walks: the room that a wide unit takes, and the legs of a smoothed path.

var (
	noRoomTint = Faded(rgb(0x6d7282), 0.24)
	bandTint   = Faded(rgb(0x2f7bff), 0.2)
	legColour  = rgb(0x8a2be2)
)

// unit is the scene under the board's own settings.
func (s *BoardState) unit() scene.Scene { return s.Scene.WithBoards(s.Run.World.SearchOptions()) }

// isWide is false while the settings are refused, since the width may be why.
func (s *BoardState) isWide() bool { return s.Run.Err() == nil && s.Run.Options.Unit > 1 }

// tints colour the cells in view that have no room for a wide unit, and those that its path sweeps. They are kept until either changes.
type tints struct {
	of     tinted
	noRoom []bool
	swept  []bool
	bitmap image.RGBA
	traced int // the cells of the path that the bitmap has
}

type tinted struct {
	run        *timeline.Run
	generation int
	cells      image.Rectangle
}

// mostTinted is a few milliseconds' worth. With more in view, a cell is about a pixel, and the tints could not be seen.
const mostTinted = 1 << 20

func (t *tints) draw(d *drawing) {
	cells := d.cells()
	if !d.isWide() || d.Overlay != NoOverlay || cells.Dx()*cells.Dy() > mostTinted {
		return
	}
	if of := (tinted{d.Run, d.Run.Generation(), cells}); t.of != of {
		t.of, t.traced = of, -1
		t.findNoRoom(d.unit())
	}
	if t.traced != len(d.traced) {
		t.paint(d.unit(), d.traced)
	}
	d.Bitmap(&t.bitmap, d.BlockOf(cells))
	if d.CellSize >= smallestRuledCell && len(d.traced) > 0 {
		t.outlineBand(d)
	}
}

// outlineBand tells the band from closed cells, which are blue too.
func (t *tints) outlineBand(d *drawing) {
	width := min(max(1, d.CellSize*0.07), 3)
	isOutside := func(x, y int) bool {
		return image.Pt(x, y).In(t.of.cells) && !t.swept[t.index(pathfind.Point{X: x, Y: y})]
	}
	d.eachCell(func(cell pathfind.Point) {
		if r := d.RectOf(cell); t.swept[t.index(cell)] {
			sides := [...]Rect{{r.X, r.Y, width, r.H}, {r.Right() - width, r.Y, width, r.H}, {r.X, r.Y, r.W, width}, {r.X, r.Bottom() - width, r.W, width}}
			for i, to := range [...]image.Point{{X: -1}, {X: 1}, {Y: -1}, {Y: 1}} {
				if isOutside(cell.X+to.X, cell.Y+to.Y) {
					d.Fill(sides[i], PathColour)
				}
			}
		}
	})
}

func (t *tints) index(cell pathfind.Point) int {
	return (cell.Y-t.of.cells.Min.Y)*t.of.cells.Dx() + cell.X - t.of.cells.Min.X
}

func (t *tints) findNoRoom(s scene.Scene) {
	count := t.of.cells.Dx() * t.of.cells.Dy()
	t.noRoom = slices.Grow(t.noRoom[:0], count)[:count]
	clear(t.noRoom)
	s.EachMisfit(t.of.cells, func(cell pathfind.Point, why world.Obstacle) { t.noRoom[t.index(cell)] = why == world.NoRoom })
}

func (t *tints) paint(s scene.Scene, path []pathfind.Point) {
	cells, size := t.of.cells, 4*len(t.noRoom)
	t.traced, t.bitmap = len(path), image.RGBA{Pix: slices.Grow(t.bitmap.Pix[:0], size)[:size], Stride: 4 * cells.Dx(), Rect: cells.Sub(cells.Min)}
	t.swept = slices.Grow(t.swept[:0], len(t.noRoom))[:len(t.noRoom)]
	clear(t.bitmap.Pix)
	clear(t.swept)
	grey, blue := premultiplied(noRoomTint), premultiplied(bandTint)
	for i, isTight := range t.noRoom {
		if isTight {
			copy(t.bitmap.Pix[4*i:], grey[:])
		}
	}
	footprint := s.Footprint(pathfind.Point{})
	eachCellAlong(path, func(cell pathfind.Point) {
		swept := footprint.Add(image.Point(cell)).Intersect(cells)
		for y := swept.Min.Y; y < swept.Max.Y; y++ {
			for x := swept.Min.X; x < swept.Max.X; x++ {
				i := t.index(pathfind.Point{X: x, Y: y})
				t.swept[i] = true
				copy(t.bitmap.Pix[4*i:], blue[:])
			}
		}
	})
}

func premultiplied(c Colour) [4]uint8 {
	p, _ := color.RGBAModel.Convert(c).(color.RGBA)
	return [4]uint8{p.R, p.G, p.B, p.A}
}

// eachCellAlong fills in the jumps and the lines of a path.
func eachCellAlong(path []pathfind.Point, do func(pathfind.Point)) {
	for i, to := range path {
		from := path[max(0, i-1)]
		dx, dy := float64(to.X-from.X), float64(to.Y-from.Y)
		for moves, k := max(math.Abs(dx), math.Abs(dy)), 1.0; k < moves; k++ {
			do(pathfind.Point{X: from.X + int(math.Round(dx*k/moves)), Y: from.Y + int(math.Round(dy*k/moves))})
		}
		do(to)
	}
}

// footprints shows the whole square that a wide unit covers on the start, the goals and the current cell, and on a neighbour that has no room for it.
func (d *drawing) footprints() {
	if !d.isWide() {
		return
	}
	s := d.unit()
	show := func(cell pathfind.Point, colour Colour) {
		if d.Grid.Contains(cell) {
			square := d.BlockOf(s.Footprint(cell))
			d.Fill(square, Faded(colour, 0.22))
			d.Outline(square, 0, min(max(1.5, d.CellSize*0.07), 3), colour)
		}
	}
	show(s.Start, StartColour)
	for _, goal := range s.Goals() {
		show(goal, GoalColour)
	}
	show(s.Cell(d.Step.Current), CurrentColour)
	if t := d.Step.Relaxation; t != nil && t.Obstacle == world.NoRoom {
		d.dashedOutline(d.BlockOf(s.Footprint(s.Cell(t.To.Node))).Inset(1, 1), overColour)
	}
}

// waypoints are those of a smoothed path, once all of that is shown.
func (s *BoardState) waypoints() []pathfind.Point {
	if s.Step.Moment.Traced < len(s.Run.Trail()) {
		return nil
	}
	return s.Scene.Cells(s.Run.Result().Waypoints)
}

// legs joins the waypoints, in a white casing that shows on any ground.
func (d *drawing) legs() {
	points, width := d.waypoints(), min(max(2, d.CellSize*0.07), 4)
	for _, pen := range []struct {
		extra  float64
		colour Colour
	}{{2, White}, {0, legColour}} {
		eachSegment(d.View, points, func(a, b Vec) { d.leg(a, b, width+pen.extra, pen.colour) })
		eachSegment(d.View, points, func(_, b Vec) { d.waypoint(b, width, pen.extra, pen.colour) })
	}
}

// leg goes from frame to frame.
func (d *drawing) leg(a, b Vec, width float64, colour Colour) {
	share := 0.0
	if d.CellSize >= smallestIconCell {
		share = d.CellSize / 2 / max(math.Abs(b.X-a.X), math.Abs(b.Y-a.Y))
	}
	if by := (Vec{(b.X - a.X) * share, (b.Y - a.Y) * share}); share < 0.5 {
		d.Line(Vec{a.X + by.X, a.Y + by.Y}, Vec{b.X - by.X, b.Y - by.Y}, width, colour)
	}
}

// waypoint is a frame where a dot or a ring would hide the cell's scores.
func (d *drawing) waypoint(at Vec, width, extra float64, colour Colour) {
	if size := d.CellSize + width + extra; d.CellSize >= smallestIconCell {
		d.Outline(Around(at, size, size), size/5, width+extra, colour)
	} else {
		d.Disc(at, 3+extra*0.7, colour)
	}
}

var noRoomKey = Key{Name: "No room", Colour: tintedFloor(noRoomTint)}

// unitKeys name what this file draws, if any of the boards has it.
func unitKeys(boards []BoardState) (keys []Key) {
	if slices.ContainsFunc(boards, func(b BoardState) bool { return b.isWide() }) {
		keys = append(keys, noRoomKey, Key{Name: "Swept", Colour: tintedFloor(bandTint), edge: PathColour})
	}
	if slices.ContainsFunc(boards, func(b BoardState) bool { return b.Run.Options.Smooth }) {
		keys = append(keys, Key{Name: "Smoothed", Colour: legColour})
	}
	return keys
}

func tintedFloor(tint Colour) Colour { return Mix(FloorColour, tint, float64(tint.A)/0xff) }
