package draw

import (
	"cmp"
	"iter"
	"math"
	"slices"
	"strings"
	"unicode/utf8"

	"astarlab/internal/world"
	"astarlab/internal/world/scene"

	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
)

// spot is a place that a label could have. The higher its penalty, the worse it reads there.
type spot struct {
	box     Rect
	penalty float64
}

// The penalties.
const (
	besideItsLine = 1.0
	nearOtherTile = 1.5
	onOtherLine   = 4.0
)

func (d *Diagram) textSize() float64 { return math.Round(min(max(d.tile.Y*0.3, 10), 14)) }

// NameSize is that of the name of a node in its tile, or 0 if it is not there.
func (d *Diagram) NameSize(c *Canvas, n world.Node) float64 {
	if !d.fit.holdsNames || d.space == nil {
		return 0
	}
	size := d.tile.Y * nameShare
	if d.tile.Y < smallestTileOfRows {
		size = min(max(d.tile.Y*0.45, 8), 11)
	}
	widthPerPoint := c.Width(d.graph.Name(n), Style{Font: Bold, Size: 20}) / 20
	if fitting := d.tile.X * 0.86 / widthPerPoint; fitting >= min(size*0.75, 10) {
		return min(size, fitting)
	}
	return 0
}

// NotesOnNames warns of names with letters that the fonts lack, if a scene has any.
func NotesOnNames(s scene.Scene) []string {
	if s.Graph == nil {
		return nil
	}
	font, _ := opentype.Parse(goregular.TTF) // it is built in
	isLacking := func(r rune) bool {
		if r < utf8.RuneSelf {
			return false
		}
		glyph, err := font.GlyphIndex(nil, r)
		return glyph == 0 || err != nil
	}
	for _, n := range s.Graph.Nodes() {
		if strings.ContainsFunc(n.Name, isLacking) {
			return []string{"the font has only Latin, Greek and Cyrillic letters, so some names are drawn with boxes; tables and worksheets have them whole"}
		}
	}
	return nil
}

// placeLabels gives the costs of short links their places first, since they have the least choice.
func (d *Diagram) placeLabels(c *Canvas) {
	order := make([]int, len(d.Links))
	lengths := make([]float64, len(d.Links))
	for i := range order {
		order[i], lengths[i] = i, curve(d.Links[i].Line).length()
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(lengths[a], lengths[b]) })
	firstLong, _ := slices.BinarySearchFunc(order, 60, func(i int, length float64) int { return cmp.Compare(lengths[i], length) })
	for _, i := range order[:firstLong] {
		d.placeCost(c, i)
	}
	d.Names = map[world.Node]Label{}
	for _, n := range d.Nodes {
		if d.NameSize(c, n) == 0 {
			d.placeName(c, n)
		}
	}
	for _, i := range order[firstLong:] {
		d.placeCost(c, i)
	}
}

func (d *Diagram) placeCost(c *Canvas, link int) {
	l, size := &d.Links[link], d.textSize()
	if d.tile.Y < smallestTileWithCosts {
		return
	}
	for _, size := range [...]float64{size, 9} {
		text := l.Cost.String()
		box := d.take(d.alongLink(link, Vec{c.Width(text, Style{Size: size}) + 5, size + 1}, true))
		if !box.Empty() {
			l.Label = Label{text, box, size}
			return
		}
	}
}

// placeName cuts a long name short, and shorter if there is no room.
func (d *Diagram) placeName(c *Canvas, n world.Node) {
	for _, try := range [...]struct{ size, letters float64 }{{d.textSize(), 20}, {9, 16}, {9, 8}} {
		style := Style{Font: Bold, Size: try.size}
		text := c.shortened(d.graph.Name(n), style, try.size*try.letters*0.56)
		box := d.take(d.aroundTile(n, Vec{c.Width(text, style) + 4, try.size + 2}))
		if !box.Empty() {
			d.Names[n] = Label{text, box, try.size}
			return
		}
	}
}

// take returns the best spot that is free, and keeps others off it. It is empty if none is.
func (d *Diagram) take(spots iter.Seq[spot]) Rect {
	best := spot{penalty: math.Inf(1)}
	for s := range spots {
		if s.penalty < best.penalty {
			best = s
		}
		if best.penalty == 0 {
			break
		}
	}
	if !best.box.Empty() {
		d.space.addBox(best.box, world.Nowhere)
	}
	return best.box
}

// rate returns the spot of a label that belongs to a place, and perhaps to a link.
func (d *Diagram) rate(box Rect, home Vec, link int, penalty float64) spot {
	switch {
	case d.space.isTaken(box.Inset(-1, -1)) || !d.staysInView(home, box):
		penalty = math.Inf(1)
	case d.space.isCrossed(box.Inset(-1, -1), link):
		penalty += onOtherLine
	case d.space.isCrossed(box.Inset(-5, -5), link) && link != noLink:
		penalty += onOtherLine / 5
	}
	return spot{box, penalty}
}

// alongLink yields the spots beside a link, and on it if the label may be there, from its middle outwards.
func (d *Diagram) alongLink(link int, size Vec, mayCover bool) iter.Seq[spot] {
	line := curve(d.Links[link].Line)
	length, own, gaps := line.length(), link, []float64{2.5, 8, 15}
	if !mayCover { // a long label may have to clear the tiles too
		own, gaps = noLink, append(gaps, d.tile.Y/2+3)
	}
	return func(yield func(spot) bool) {
		for _, share := range [...]float64{0.5, 0.42, 0.58, 0.34, 0.66, 0.26, 0.74, 0.18, 0.82, 0.1, 0.9} {
			at, ahead := line.at(share)
			box, off := Around(at, size.X, size.Y), 2*math.Abs(share-0.5)
			covers := off
			if length < 2*box.reach(ahead)+d.tile.Y*0.5+8 { // too little of the line would be left
				covers += 2 * besideItsLine
			}
			if mayCover && !yield(d.rate(box, at, own, covers)) {
				return
			}
			for _, gap := range gaps {
				aside := ahead.left().times(box.reach(ahead.left()) + gap)
				for _, centre := range [...]Vec{at.plus(aside), at.minus(aside)} {
					if !yield(d.rate(Around(centre, size.X, size.Y), at, own, off+besideItsLine*min(gap, 17)/2.5)) {
						return
					}
				}
			}
		}
	}
}

// aroundTile yields the spots beside a node: above, below, at its sides, and then towards its corners.
func (d *Diagram) aroundTile(n world.Node, size Vec) iter.Seq[spot] {
	tile := d.tileOf(n)
	return func(yield func(spot) bool) {
		for _, gap := range [...]float64{1.5, 8, 15} {
			for i, side := range [...]Vec{
				{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {0.35, -1}, {-0.35, -1}, {0.35, 1}, {-0.35, 1}, {1, -0.5}, {-1, -0.5}, {1, 0.5}, {-1, 0.5},
				{0.7, -1}, {-0.7, -1}, {0.7, 1}, {-0.7, 1}, {0.9, -1}, {-0.9, -1}, {0.9, 1}, {-0.9, 1},
			} {
				offset := Vec{side.X * ((tile.W+size.X)/2 + gap), side.Y * ((tile.H+size.Y)/2 + gap)}
				box, penalty := Around(tile.Centre().plus(offset), size.X, size.Y), float64(i)*0.05+(gap-1.5)/3
				if d.space.hasOtherTile(box.Inset(-gap-7, -gap-7), n) {
					penalty += nearOtherTile
				}
				if !yield(d.rate(box, tile.Centre(), noLink, penalty)) {
					return
				}
			}
		}
	}
}
