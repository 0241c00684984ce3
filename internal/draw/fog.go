package draw

import (
	"image"
	"image/color"
	"slices"

	"astarlab/internal/world/fog"
)

var (
	unseenTint     = Faded(Dark.Background, 0.68)
	rememberedTint = Faded(Dark.Background, 0.16)
	planColour     = rgb(0x3d8bff)
)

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
	}, func(d *drawing) {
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

// FogKeys returns the legend of the fog, less the terrains.
func FogKeys() []Key {
	return slices.Concat(mapKeys, []Key{
		{Name: "Unknown", Colour: tintedFloor(unseenTint)}, {Name: "Remembered", Colour: tintedFloor(rememberedTint)},
		{Name: "Touched by the last plan", Colour: CurrentColour}, {Name: "Plan", Colour: planColour}, {Name: "Trail", Colour: CheapestColour},
	})
}
