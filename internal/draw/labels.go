package draw

import (
	"math"
	"slices"
	"strconv"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// lettering is how one kind of label is written on every cell in view. Its size is 0 if it does not fit.
type lettering struct {
	font     Font
	size     float64
	decimals int
	width    float64 // of the widest labels together
}

// fitLettering finds the most decimals, and then the largest size, at which the widest labels fit side by side.
func fitLettering(c *Canvas, font Font, ideal, room float64, decimals int, widest ...float64) lettering {
	const comfortable, smallest = 8, 7
	for ; decimals >= 0; decimals-- {
		text := ""
		for _, n := range widest {
			text += strconv.FormatFloat(n, 'f', decimals, 64)
		}
		widthPerPoint := c.Width(text, Style{Font: font, Size: 20}) / 20
		size := min(ideal, room/widthPerPoint)
		// A second decimal is not worth smaller type. The first is, since without it √2 reads as 1.
		if size == ideal || decimals == 1 && size >= comfortable || decimals == 0 && size >= smallest {
			return lettering{font, size, decimals, size * widthPerPoint}
		}
	}
	return lettering{}
}

// letterings chooses one for f, and one for g and h, that fit every entry.
func letterings(c *Canvas, side float64, entries []timeline.State) (top, bottom lettering) {
	var f, g, h float64
	var topDecimals, bottomDecimals int
	for i := range entries {
		e := &entries[i]
		f, g, h = max(f, e.F), max(g, e.G), max(h, e.H)
		if e.F != math.Trunc(e.F) {
			topDecimals = 2
		}
		if e.G != math.Trunc(e.G) || e.H != math.Trunc(e.H) {
			bottomDecimals = 2
		}
	}
	top = fitLettering(c, Bold, min(max(side*0.32, 9), 30), side*0.8, topDecimals, f)
	if side >= SmallestCellWithScores && top.size > 0 {
		bottom = fitLettering(c, Regular, min(max(side*0.25, 8.5), 22), side*0.77, bottomDecimals, g, h)
	}
	return top, bottom
}

// The sizes of a cell, in points, from which it has labels.
const (
	smallestCellWithF      = 18
	SmallestCellWithScores = 26
)

func (d *drawing) labels() {
	entries := (*d.entries)[:0]
	d.eachCell(func(cell pathfind.Point) {
		entry, reached := d.Best(d.Scene.Node(cell))
		if reached {
			entries = append(entries, entry)
		} else {
			d.unreachedCell(cell)
		}
	})
	*d.entries = entries
	var top, bottom lettering
	if d.CellSize >= smallestCellWithF {
		top, bottom = letterings(d.Canvas, d.CellSize, entries)
	}
	for i := range entries {
		cell := d.Scene.Cell(entries[i].Node)
		switch slices.IndexFunc(d.Unscored, func(e world.Entry) bool { return e.Node == entries[i].Node }) {
		case -1:
			d.reachedCell(&entries[i], top, bottom)
		case 0:
			d.Disc(d.CentreOf(cell), d.CellSize*0.34, PathColour)
			d.Text("?", d.CentreOf(cell), Style{Bold, d.CellSize * 0.45, White}, Centre)
		}
	}
}

func (d *drawing) inkOf(cell pathfind.Point) Colour {
	s := d.Scene
	if s.IsGoal(cell) || d.onPath[cell] && cell != s.Start {
		return White
	}
	return Ink
}

func (d *drawing) unreachedCell(cell pathfind.Point) {
	centre := d.CentreOf(cell)
	switch cost := d.terrainCost(cell); {
	case d.Scene.IsGoal(cell):
		d.Icon(FlagIcon, centre, d.CellSize*0.6, White)
	case cell == d.Scene.Start:
		d.Disc(centre, d.CellSize*0.18, Ink)
	case cost != 1 && !isBlocked(cost) && d.CellSize >= smallestCellWithF:
		d.textWithin(scene.CostText(cost), centre, d.CellSize*0.8, Style{Regular, max(9, d.CellSize*0.3), Faded(Ink, 0.55)}, Centre)
	}
}

// textWithin makes a text smaller to fit a width, and leaves out one that could then not be read.
func (d *drawing) textWithin(text string, at Vec, width float64, style Style, align Align) {
	const smallest = 7
	if style.Size *= min(1, width/d.Width(text, style)); style.Size >= smallest {
		d.Text(text, at, style, align)
	}
}

func (d *drawing) reachedCell(e *timeline.State, top, bottom lettering) {
	cell := d.Scene.Cell(e.Node)
	square, ink := d.RectOf(cell), d.inkOf(cell)
	at := func(x, y float64) Vec { return Vec{square.X + x*square.W, square.Y + y*square.H} }
	write := func(n float64, l lettering, place Vec, align Align) {
		if l.size > 0 {
			d.Text(words.Round(n, l.decimals), place, Style{l.font, l.size, ink}, align)
		}
	}
	fHeight, middle, mark := 0.24, at(0.5, 0.52), d.CellSize*0.21
	switch {
	case top.size == 0:
		middle, mark = at(0.5, 0.5), d.CellSize*0.45
	case bottom.size == 0:
		fHeight, middle, mark = 0.34, at(0.5, 0.76), d.CellSize*0.3
	}
	if !d.HideF {
		write(e.F, top, at(0.5, fHeight), Centre)
	}
	inset := min(0.1, (1-bottom.width/d.CellSize)/4)
	write(e.G, bottom, at(0.015+inset, 0.81), Left)
	write(e.H, bottom, at(1.005-inset, 0.81), Right)

	switch {
	case cell == d.Scene.Start:
		d.Disc(middle, mark*0.48, ink)
	case d.Scene.IsGoal(cell) && top.size == 0: // the flag has no room beside the arrow
		d.Icon(FlagIcon, middle, mark*1.3, ink)
		return
	case d.Scene.IsGoal(cell):
		d.Icon(FlagIcon, Vec{middle.X + min(mark*1.45, d.CellSize*0.31), middle.Y}, mark*1.3, ink)
	}
	if e.ParentID >= 0 && cell != d.Scene.Start {
		arrow := Faded(ink, 0.5)
		if d.onPath[cell] {
			arrow = ink
		}
		d.turnedIcon(ArrowIcon, middle, mark, angleTo(cell, d.Scene.Cell(e.Parent)), arrow)
	}
	if e.Backward {
		d.Icon(NotchIcon, at(0.91, 0.09), d.CellSize*0.18, Faded(GoalColour, 0.85))
	}
	if e.Heading != pathfind.NoDirection && !d.Scene.IsGoal(cell) && top.size > 0 {
		d.turnedIcon(ForwardIcon, Vec{middle.X + min(mark*1.45, d.CellSize*0.31), middle.Y}, mark, angleTo(cell, cell.Step(e.Heading)), ink)
	}
	if cost := d.terrainCost(cell); cost != 1 && !isBlocked(cost) && bottom.size > 0 && d.CellSize >= 36 {
		d.textWithin("×"+scene.CostText(cost), at(0.1, 0.52), d.CellSize*0.31, Style{Regular, d.CellSize * 0.2, Faded(ink, 0.75)}, Left)
	}
}

func angleTo(from, to pathfind.Point) float64 {
	return math.Atan2(float64(to.Y-from.Y), float64(to.X-from.X))
}
