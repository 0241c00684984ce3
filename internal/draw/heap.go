package draw

import (
	"slices"
	"strconv"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/words"
)

// Heap is a binary heap laid out twice: as a tree, and under that as its array.
type Heap struct {
	*timeline.Sift
	InTree, InArray []Rect // for each of the Slots. One that is left out is empty

	run      *timeline.Run
	top      int    // the place at the top of the tree
	gaps     []Rect // in the array, where entries are left out
	captions [2]Rect
}

// The measures of a heap, in points.
const (
	heapCaption  = 18
	heapCell     = 34
	heapIndex    = 14
	heapBox      = 36
	heapLevel    = 62
	heapTwoLines = 27 // the least height of a box with a name over its score
	heapRow      = heapIndex + heapTwoLines + 3
	heapLowLevel = heapTwoLines + 8
)

// LayOutHeap gives the tree all that the array leaves. A low one goes without captions.
func LayOutHeap(run *timeline.Run, s *timeline.Sift, r Rect) *Heap {
	h := &Heap{Sift: s, run: run, InTree: make([]Rect, len(s.Slots)), InArray: make([]Rect, len(s.Slots))}
	hasCaptions := r.H > 4*heapLowLevel+heapRow+2*heapCaption
	h.layOutArray(&r)
	if hasCaptions {
		h.captions = [2]Rect{r.CutTop(heapCaption), r.CutBottom(heapCaption)}
	}
	h.layOutTree(r)
	return h
}

// layOutArray takes up to a third of the height. Short of room it keeps the way from the root to the move, and as many of the first places as fit.
func (h *Heap) layOutArray(r *Rect) {
	columns, rows := max(1, int(r.W/heapCell)), min(max(int(r.H/3/heapRow), 1), 3)
	isOnWay := func(place int) bool {
		return place == timeline.Above(h.Focus(), max(0, timeline.Level(h.Focus())-timeline.Level(place)))
	}
	cells := h.cells(func(int) bool { return true })
	for first := rows * columns; len(cells) > rows*columns && first > 0; first-- {
		cells = h.cells(func(place int) bool { return place < first || isOnWay(place) })
	}
	if len(cells) > rows*columns {
		cells = h.cells(func(place int) bool { return place == max(h.At, 0) || place == h.Other })
		cells = slices.DeleteFunc(cells, func(i int) bool { return i < 0 && len(cells) > rows*columns })
	}
	area, width := r.CutBottom(float64(rows*heapRow)), r.W/float64(columns)
	for n, i := range cells {
		cell := Rect{area.X + float64(n%columns)*width, area.Y + float64(n/columns*heapRow) + heapIndex, width - 2, heapRow - heapIndex - 1}
		if i < 0 {
			h.gaps = append(h.gaps, cell)
		} else {
			h.InArray[i] = cell
		}
	}
}

// cells are the indexes of the Slots whose places are kept, and -1 for each gap.
func (h *Heap) cells(keeps func(place int) bool) (cells []int) {
	next := 0
	for i, slot := range h.Slots {
		if !keeps(slot.Place) {
			continue
		}
		if slot.Place > next {
			cells = append(cells, -1)
		}
		cells, next = append(cells, i), slot.Place+1
	}
	if next < h.Size {
		cells = append(cells, -1)
	}
	return cells
}

// layOutTree shows as many levels as can be read, down to that of the move. It leaves room for four, so that a small heap stands still as it grows.
func (h *Heap) layOutTree(r Rect) {
	levels := min(max(int(r.H/heapLowLevel), 2), max(4, timeline.Level(max(h.Size-1, 0))+1), 5)
	for levels > 2 && r.W/float64(int(1)<<(levels-1)) < 28 {
		levels--
	}
	h.top = timeline.Above(h.Focus(), levels-1)
	pitch := min(heapLevel, r.H/float64(levels))
	for i, slot := range h.Slots {
		down := timeline.Level(slot.Place) - timeline.Level(h.top)
		if down < 0 || down >= levels || timeline.Above(slot.Place, down) != h.top {
			continue
		}
		width := r.W / float64(int(1)<<down)
		centre := Vec{r.X + width*(float64(slot.Place-timeline.Under(h.top, down))+0.5), r.Y + pitch*(float64(down)+0.5)}
		h.InTree[i] = Around(centre, min(width-3, 58), min(heapBox, pitch-8))
	}
}

func (h *Heap) boxAt(place int) Rect {
	if i := slices.IndexFunc(h.Slots, func(slot timeline.Slot) bool { return slot.Place == place }); i >= 0 {
		return h.InTree[i]
	}
	return Rect{}
}

// Draw has the entry that moves in the colour of the current cell, and outlines the one that it is set against.
func (h *Heap) Draw(c *Canvas) {
	if !h.captions[0].Empty() {
		c.Label("As a tree: at rest, each entry comes before those under it", h.captions[0], c.Theme.Note(), Left)
		c.Label("As its array: under i are 2i+1 and 2i+2", h.captions[1], c.Theme.Note(), Left)
	}
	index := Style{Regular, 10, c.Theme.Dim}
	for i, slot := range h.Slots {
		if !h.InTree[i].Empty() {
			h.drawEdges(c, slot.Place, h.InTree[i])
		}
	}
	for i, slot := range h.Slots {
		number := strconv.Itoa(slot.Place)
		if box := h.InTree[i]; !box.Empty() {
			h.drawEntry(c, slot, box, 6)
			c.Text(words.If(timeline.Level(slot.Place)-timeline.Level(h.top) < 3 && box.W > 50, number), Vec{box.X - 5, box.Centre().Y}, index, Right)
		}
		if cell := h.InArray[i]; !cell.Empty() {
			h.drawEntry(c, slot, cell, 2)
			c.Text(number, Vec{cell.Centre().X, cell.Y - heapIndex/2}, index, Centre)
		}
	}
	for _, gap := range h.gaps {
		c.Text("…", gap.Centre(), c.Theme.Note(), Centre)
	}
}

// drawEdges joins a box to the one above it, and marks where the tree goes on unseen.
func (h *Heap) drawEdges(c *Canvas, place int, box Rect) {
	switch parent := timeline.Above(place, 1); {
	case place != h.top:
		above, width, colour := h.boxAt(parent), 1.25, c.Theme.Dim
		if place == max(h.At, h.Other) && parent == min(h.At, h.Other) {
			width, colour = 3, CurrentColour
		}
		c.Line(Vec{above.Centre().X, above.Bottom()}, Vec{box.Centre().X, box.Y}, width, colour)
	case place > 0:
		c.Text("under ["+strconv.Itoa(parent)+"]", Vec{box.Right() + 8, box.Centre().Y}, c.Theme.Note(), Left)
	}
	if child := timeline.Under(place, 1); child < h.Size && h.boxAt(child).Empty() {
		c.Text("…", Vec{box.Centre().X, box.Bottom() + 1}, c.Theme.Note(), Centre)
	}
}

func (h *Heap) drawEntry(c *Canvas, slot timeline.Slot, box Rect, corner float64) {
	fill, ink := OpenColour, Ink
	switch {
	case slot.Place == h.At:
		fill = CurrentColour
	case slot.IsOutdated:
		fill, ink = c.Theme.Button, c.Theme.Dim
	case slot.Backward:
		fill = OpenBackwardColour
	}
	c.Round(box, corner, fill)
	if slot.Place == h.Other {
		c.Outline(box.Inset(-1.5, -1.5), corner+1.5, 2.5, CurrentColour)
	}
	// fitted shrinks a text a little before it is cut short.
	fitted := func(text string, r Rect, style Style) {
		style.Size = max(8, float64(int(min(style.Size, style.Size*r.W/c.Width(text, style)))))
		c.Label(text, r, style, Centre)
	}
	inner := box.Inset(1, 1)
	if box.H >= heapTwoLines {
		fitted(h.run.Name(slot.Node), inner.CutTop(inner.H/2), Style{Regular, 11, ink})
	}
	key := words.Number(slot.F)
	if h.run.Algorithm.DepthFirst {
		key = strconv.Itoa(h.run.StepOf(slot.ID))
	}
	fitted(key, inner, Style{Bold, min(13, inner.H), ink})
	if slot.IsOutdated {
		c.Line(Vec{box.X + 2, box.Bottom() - 2}, Vec{box.Right() - 2, box.Y + 2}, 1, ink)
	}
}
