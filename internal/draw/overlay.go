package draw

import (
	"cmp"
	"fmt"
	"image"
	"image/color"
	"math"
	"strings"

	"astarlab/internal/world"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// Overlay colours the cells by a number, in place of their state. It is its name in a lesson.
type Overlay string

// The overlays.
const (
	NoOverlay      Overlay = ""
	GOverlay       Overlay = "g"
	HOverlay       Overlay = "h"
	FOverlay       Overlay = "f"
	ErrorOverlay   Overlay = "error"   // the true cost to the goal, less h
	RegionsOverlay Overlay = "regions" // of a grid
)

// Overlays lists them as a menu does.
var Overlays = []struct {
	Overlay    Overlay
	Label, Tip string
}{
	{NoOverlay, "Colour by state", ""}, {GOverlay, "Heat map of g", ""}, {HOverlay, "Heat map of h", ""}, {FOverlay, "Heat map of f", ""},
	{ErrorOverlay, "Error of the heuristic", "h against the true cost to the goal, marked where it overestimates."},
	{RegionsOverlay, "Regions", "The parts of the map that walls keep apart. They tell whether there is a path, with no search."},
}

// NeedsGrid reports whether a graph lacks it.
func (o Overlay) NeedsGrid() bool { return o == RegionsOverlay }

// Next goes round the list, whose last only a grid has.
func (o Overlay) Next(onGrid bool) Overlay {
	for i, known := range Overlays[1:] {
		if Overlays[i].Overlay == o && (onGrid || !known.Overlay.NeedsGrid()) {
			return known.Overlay
		}
	}
	return NoOverlay
}

func (o Overlay) String() string { return cmp.Or(string(o), "none") }

// UnmarshalText reads the name that String gives.
func (o *Overlay) UnmarshalText(text []byte) error {
	var names []string
	for _, known := range Overlays {
		if known.Overlay.String() == string(text) {
			*o = known.Overlay
			return nil
		}
		names = append(names, known.Overlay.String())
	}
	return fmt.Errorf("%q is not one of %s", text, strings.Join(names, ", "))
}

// The heat runs from light to dark, so that it reads without colour too.
var (
	heatStops  = [...]Colour{rgb(0xfdfbd4), rgb(0xc4e8b8), rgb(0x7fcdc4), rgb(0x5fa3dc)}
	overColour = rgb(0xff7d6b)
)

func heatColour(share float64) Colour {
	place := share * float64(len(heatStops)-1)
	i := min(int(place), len(heatStops)-2)
	return Mix(heatStops[i], heatStops[i+1], place-float64(i))
}

// heat is an overlay as a bitmap of the cells in view, and the range of its values.
type heat struct {
	bitmap          image.RGBA
	values          []float64
	own, atLeast    Range
	lowest, highest float64 // of both
}

// Range is that of an overlay's values. The zero value holds none.
type Range struct {
	lowest, highest float64
	isKnown         bool
}

// With returns the range that holds both.
func (r Range) With(other Range) Range {
	switch {
	case !r.isKnown:
		return other
	case !other.isKnown:
		return r
	}
	return Range{min(r.lowest, other.lowest), max(r.highest, other.highest), true}
}

// HeatRange is that of the overlay's values in view, as the board last drew them.
func (b *Board) HeatRange() Range { return b.heat.own }

// value is NaN for a node that has none. Only an error is ever below 0: then h overestimates.
func (s *BoardState) value(node world.Node) float64 {
	if world.IsBlocked(s.Run.World, node) {
		return math.NaN()
	}
	switch s.Overlay {
	case HOverlay:
		return s.Run.Score(world.Entry{Node: node}).H
	case RegionsOverlay:
		return float64(s.Regions.Of(s.Scene.Cell(node)))
	case ErrorOverlay:
		guess, truth := s.guessAndTruth(node)
		if math.IsInf(truth, 1) {
			return math.NaN()
		}
		return math.Round((truth-guess)*1e5) / 1e5
	}
	n, reached := s.Best(node)
	switch {
	case !reached:
		return math.NaN()
	case s.Overlay == GOverlay:
		return n.G
	}
	return n.F
}

// guessAndTruth returns h with its weight, and the true cost to the goal.
func (s *BoardState) guessAndTruth(node world.Node) (guess, truth float64) {
	truth = math.Inf(1)
	if s.TrueCosts != nil {
		truth = s.TrueCosts[node]
	}
	return s.Run.Score(world.Entry{Node: node}).H * *s.Run.Options.Weight, truth
}

// sample takes so many values, and their range.
func (h *heat) sample(count int, valueOf func(i int) float64) {
	h.values, h.own = h.values[:0], Range{}
	for i := range count {
		value := valueOf(i)
		h.values = append(h.values, value)
		if value >= 0 {
			h.own = h.own.With(Range{value, value, true})
		}
	}
	both := h.own.With(h.atLeast)
	h.lowest, h.highest = both.lowest, both.highest
}

// colour is clear where there is no value.
func (h *heat) colour(value float64) Colour {
	switch {
	case math.IsNaN(value):
		return Colour{}
	case value < 0:
		return overColour
	}
	return heatColour((value - h.lowest) / max(h.highest-h.lowest, 1e-9))
}

// sampled returns the cells in view, and how many in a row share a sample. Panning does not change which are taken.
func (v View) sampled(mostSamples float64) (cells image.Rectangle, span int) {
	cells = v.cells()
	span = max(1, int(math.Ceil(math.Sqrt(float64(cells.Dx()*cells.Dy())/mostSamples))))
	cells.Min = cells.Min.Div(span).Mul(span)
	return cells, span
}

// draw samples the cells in view: each of them, or far out no more than a frame has time for.
func (h *heat) draw(d *drawing, valueOf func(pathfind.Point) float64) {
	cells, span := d.sampled(30_000)
	width, height := (cells.Dx()+span-1)/span, (cells.Dy()+span-1)/span
	h.sample(width*height, func(i int) float64 {
		return valueOf(pathfind.Point{X: cells.Min.X + i%width*span, Y: cells.Min.Y + i/width*span})
	})
	if h.bitmap.Rect != image.Rect(0, 0, width, height) {
		h.bitmap = *image.NewRGBA(image.Rect(0, 0, width, height))
	}
	colourOf := h.colour
	if d.Overlay == RegionsOverlay {
		colourOf = d.regionColourer()
	}
	for i, value := range h.values {
		h.bitmap.SetRGBA(i%width, i/width, color.RGBA(colourOf(value)))
	}
	corner := d.RectOf(pathfind.Point(cells.Min))
	d.Bitmap(&h.bitmap, Rect{corner.X, corner.Y, float64(width*span) * d.CellSize, float64(height*span) * d.CellSize})
}

// overlayLabels writes the value in each cell. For the error it writes the guess above the truth.
func (d *drawing) overlayLabels(highest float64) {
	if d.Overlay == ErrorOverlay {
		d.eachCell(func(cell pathfind.Point) {
			if guess, truth := d.guessAndTruth(d.Scene.Node(cell)); !math.IsInf(truth, 1) {
				highest = max(highest, guess, truth)
			}
		})
	}
	l := fitLettering(d.Canvas, Bold, min(max(d.CellSize*0.28, 9), 26), d.CellSize*0.8, 1, highest)
	d.eachCell(func(cell pathfind.Point) {
		value, square, ink := d.value(d.Scene.Node(cell)), d.RectOf(cell), d.inkOf(cell)
		write := func(n, height float64, font Font) {
			d.Text(words.Round(n, l.decimals), Vec{square.Centre().X, square.Y + height*square.H}, Style{font, l.size, ink}, Centre)
		}
		switch {
		case math.IsNaN(value) || d.Scene.IsGoal(cell):
			d.unreachedCell(cell)
		case l.size == 0 || d.CellSize < smallestCellWithF:
		case d.Overlay != ErrorOverlay:
			write(value, 0.5, Bold)
		case d.CellSize >= SmallestCellWithScores:
			guess, truth := d.guessAndTruth(d.Scene.Node(cell))
			write(guess, 0.33, Bold)
			write(truth, 0.72, Regular)
		}
		if value < 0 {
			d.Icon(NotchIcon, Vec{square.X + 0.88*square.W, square.Y + 0.12*square.H}, d.CellSize*0.24, Ink)
		}
	})
}

// OverlayKeys returns the legend of the overlay that the board last drew.
func (b *Board) OverlayKeys(state BoardState) []Key {
	overlay := state.Overlay
	if overlay == RegionsOverlay {
		return regionKeys(state)
	}
	low, high := words.Round(b.heat.lowest, 1), words.Round(b.heat.highest, 1)
	keys := []Key{{Name: "Start", Colour: StartColour}, {Name: "Goal", Colour: GoalColour}}
	keys = append(keys, landmarkKeys([]BoardState{state})...)
	if overlay == ErrorOverlay {
		keys = append(keys, Key{Name: "h is low by " + low, Colour: heatColour(0)})
		if high != low {
			keys = append(keys, Key{Name: "by " + high, Colour: heatColour(1)})
		}
		return append(keys, Key{Name: "h overestimates", Colour: overColour}, Key{Name: "h times its weight on top, true cost below"})
	}
	return append(keys, Key{Name: overlay.String() + " = " + low, Colour: heatColour(0)}, Key{Name: overlay.String() + " = " + high, Colour: heatColour(1)})
}
