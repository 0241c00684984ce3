package picture

import (
	"image"
	"image/color"
	"math"

	imagedraw "golang.org/x/image/draw"

	"astarlab/internal/draw"
	"astarlab/internal/host"
)

// paint draws shapes on a picture, as the window does on its screen.
func paint(whole *image.RGBA, shapes []draw.Shape) {
	target := whole
	for i := range shapes {
		host.Yield()
		switch shape := &shapes[i]; shape.Kind {
		case draw.FillShape:
			imagedraw.Draw(target, shape.Box, image.NewUniform(shape.Colour), image.Point{}, imagedraw.Over)
		case draw.StampShape:
			imagedraw.DrawMask(target, shape.Box, image.NewUniform(shape.Colour), image.Point{}, shape.Mask, shape.Mask.Rect.Min, imagedraw.Over)
		case draw.LineShape:
			paintLine(target, shape)
		case draw.BitmapShape:
			imagedraw.NearestNeighbor.Scale(target, shape.Box, shape.Bitmap, shape.Bitmap.Rect, imagedraw.Over, nil)
		case draw.ClipShape:
			target = whole.SubImage(shape.Box).(*image.RGBA)
		}
	}
}

// paintLine visits only the pixels near the line, so that a long one is cheap.
func paintLine(target *image.RGBA, line *draw.Shape) {
	ax, ay := float64(line.A[0]), float64(line.A[1])
	dx, dy := float64(line.B[0])-ax, float64(line.B[1])-ay
	length, half := math.Hypot(dx, dy), max(float64(line.Width)/2, 0.5)
	reach := half + 1
	for y := int(min(ay, ay+dy) - reach); y <= int(max(ay, ay+dy)+reach); y++ {
		left, right := ax, ax+dx
		if dy != 0 {
			xAt := func(y float64) float64 { return ax + dx*min(max((y-ay)/dy, 0), 1) }
			left, right = xAt(float64(y)-reach), xAt(float64(y)+reach+1)
		}
		for x := int(min(left, right) - reach); x <= int(max(left, right)+reach); x++ {
			px, py := float64(x)+0.5-ax, float64(y)+0.5-ay
			along, across := (px*dx+py*dy)/length, math.Abs(px*dy-py*dx)/length
			if cover := min(half+0.5-across, 1); cover > 0 && along >= 0 && along < length {
				mixed := draw.Mix(draw.Colour(target.RGBAAt(x, y)), line.Colour, cover*float64(line.Colour.A)/0xff)
				target.SetRGBA(x, y, color.RGBA(mixed))
			}
		}
	}
}
