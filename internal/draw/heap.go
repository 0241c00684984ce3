package draw

import (
	"math/bits"
	"strconv"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/words"
)

// Heap is a binary heap laid out twice: as a tree, and under that as its array.
type Heap struct {
	*timeline.Sift
	InTree, InArray []Rect // for each of the Slots. One that is left out of the array is empty there

	run      *timeline.Run
	gaps     []Rect // in the array, where entries are left out
	captions [2]Rect
}

// The measures of a heap, in points.
const (
	heapColumns  = 8
	heapCaption  = 18
	heapCell     = 34
	heapIndex    = 14
	heapBox      = 36
	heapLevel    = 62
	heapTwoLines = 27 // the least height of a box with a name over its score
)

func levelOf(place int) int { return bits.Len(uint(place+1)) - 1 }

// LayOutHeap leaves room for four levels and sixteen places, so that a small heap stands still as it grows.
func LayOutHeap(run *timeline.Run, s *timeline.Sift, r Rect) *Heap {
	h := &Heap{Sift: s, run: run}
	h.layOutArray(&r)
	h.captions[0] = r.CutTop(heapCaption)
	h.layOutTree(r)
	return h
}

// layOutArray has room for about a third of the height. Short of that, it keeps the first row, and the way from the root to the move.
func (h *Heap) layOutArray(r *Rect) {
	const height = heapIndex + heapTwoLines + 3
	columns := max(1, int(r.W/heapCell))
	rowsOf := func(cells []int) int { return (max(len(cells), 16) + columns - 1) / columns }
	cells := h.cells(func(int) bool { return true })
	if float64(rowsOf(cells)*height) > r.H*0.36 {
		deepest := max(h.At, h.Other, 0)
		cells = h.cells(func(place int) bool {
			return place < columns-1 || place == deepest || place < deepest && place+1 == (deepest+1)>>(levelOf(deepest)-levelOf(place))
		})
	}
	area := r.CutBottom(float64(rowsOf(cells) * height))
	h.captions[1], h.InArray = r.CutBottom(heapCaption), make([]Rect, len(h.Slots))
	width := area.W / float64(columns)
	for n, i := range cells {
		cell := Rect{area.X + float64(n%columns)*width, area.Y + float64(n/columns*height) + heapIndex, width - 2, height - heapIndex - 1}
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

// layOutTree spreads the eight places of a deep level over the whole width.
func (h *Heap) layOutTree(r Rect) {
	levels := max(4, levelOf(max(h.Size-1, 0))+1)
	pitch := min(heapLevel, r.H/float64(levels))
	for _, slot := range h.Slots {
		level := levelOf(slot.Place)
		across := min(1<<level, heapColumns)
		centre := Vec{r.X + r.W*(float64((slot.Place+1)%across)+0.5)/float64(across), r.Y + pitch*(float64(level)+0.5)}
		h.InTree = append(h.InTree, Around(centre, min(r.W/heapColumns-5, 64), min(heapBox, max(pitch*0.72, pitch-8))))
	}
}

// Draw has the entry that moves in the colour of the current cell, and outlines the one that it is set against.
func (h *Heap) Draw(c *Canvas) {
	c.Label("As a tree: no entry comes before its parent", h.captions[0], c.Theme.Note(), Left)
	c.Label("As its array: the children of i are 2i+1 and 2i+2", h.captions[1], c.Theme.Note(), Left)
	indexOf := map[int]int{}
	for i, slot := range h.Slots {
		indexOf[slot.Place] = i
	}
	for i, slot := range h.Slots {
		box := h.InTree[i]
		if parent := (slot.Place - 1) / 2; slot.Place > 0 {
			above, width, colour := h.InTree[indexOf[parent]], 1.25, c.Theme.Dim
			if slot.Place == max(h.At, h.Other) && parent == min(h.At, h.Other) {
				width, colour = 3, CurrentColour
			}
			c.Line(Vec{above.Centre().X, above.Bottom()}, Vec{box.Centre().X, box.Y}, width, colour)
		}
		if _, isShown := indexOf[2*slot.Place+1]; !isShown && 2*slot.Place+1 < h.Size {
			c.Text("…", Vec{box.Centre().X, box.Bottom() + 1}, c.Theme.Note(), Centre)
		}
	}
	index := Style{Regular, 10, c.Theme.Dim}
	for i, slot := range h.Slots {
		h.drawEntry(c, slot, h.InTree[i], 6)
		number := strconv.Itoa(slot.Place)
		if cell := h.InArray[i]; !cell.Empty() {
			h.drawEntry(c, slot, cell, 2)
			c.Text(number, Vec{cell.Centre().X, cell.Y - heapIndex/2}, index, Centre)
		}
		if levelOf(slot.Place) < 3 {
			c.Text(number, Vec{h.InTree[i].X - 5, h.InTree[i].Centre().Y}, index, Right)
		}
	}
	for _, gap := range h.gaps {
		c.Text("…", gap.Centre(), c.Theme.Note(), Centre)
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
	fitted(words.Number(slot.F), inner, Style{Bold, min(13, inner.H), ink})
	if slot.IsOutdated {
		c.Line(Vec{box.X + 2, box.Bottom() - 2}, Vec{box.Right() - 2, box.Y + 2}, 1, ink)
	}
}
