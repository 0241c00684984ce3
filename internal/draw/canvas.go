package draw

import (
	"image"
	"math"
)

// ShapeKind says how to paint a shape.
type ShapeKind uint8

// The kinds of shape.
const (
	FillShape   ShapeKind = iota // Box, in Colour
	StampShape                   // Mask at Box, in Colour. A mask never changes, so a painter may cache it
	LineShape                    // an antialiased line from A to B, of Width, in Colour
	BitmapShape                  // Bitmap, stretched over Box with no smoothing
	ClipShape                    // the shapes that follow show only inside Box
)

// Shape is one thing to paint, in device pixels.
type Shape struct {
	Kind   ShapeKind
	Colour Colour
	Width  float32
	Box    image.Rectangle
	A, B   [2]float32
	Mask   *image.Alpha
	Bitmap *image.RGBA
}

// Canvas gathers the shapes of a frame. It is given points, and snaps them to whole pixels.
type Canvas struct {
	Shapes []Shape
	Theme  *Theme
	Scale  float64 // pixels a point
	Bounds Rect
	OnText func(text string, box Rect) // hears of each line of text, and the box of its capitals in pixels; it may be nil

	clip      Rect
	clipBox   image.Rectangle
	typefaces map[typefaceKey]*typeface
	masks     map[maskKey]*image.Alpha
	texts     []Rect // memory for beneath
}

// Begin starts a frame of a size in pixels, filled with the theme's background.
func (c *Canvas) Begin(width, height int, scale float64, theme *Theme) {
	if c.masks == nil {
		c.typefaces, c.masks = map[typefaceKey]*typeface{}, map[maskKey]*image.Alpha{}
	}
	c.Shapes, c.Scale, c.Theme = c.Shapes[:0], scale, theme
	c.Bounds = Rect{0, 0, float64(width) / scale, float64(height) / scale}
	c.setClip(c.Bounds)
	c.Fill(c.Bounds, theme.Background)
}

// Clip returns the rectangle outside which nothing shows.
func (c *Canvas) Clip() Rect { return c.clip }

// Within shows what draw adds only inside r.
func (c *Canvas) Within(r Rect, draw func()) {
	outer := c.clip
	c.setClip(r.Intersect(outer))
	draw()
	c.setClip(outer)
}

func (c *Canvas) setClip(r Rect) {
	c.clip, c.clipBox = r, c.box(r)
	c.Shapes = append(c.Shapes, Shape{Kind: ClipShape, Box: c.clipBox})
}

func (c *Canvas) pixels(points float64) int { return int(math.Floor(points*c.Scale + 0.5 + 1e-6)) }

func (c *Canvas) box(r Rect) image.Rectangle {
	return image.Rectangle{Min: image.Pt(c.pixels(r.X), c.pixels(r.Y)), Max: image.Pt(c.pixels(r.Right()), c.pixels(r.Bottom()))}
}

func (c *Canvas) fillBox(box image.Rectangle, colour Colour) {
	box = box.Intersect(c.clipBox)
	if !box.Empty() {
		c.Shapes = append(c.Shapes, Shape{Kind: FillShape, Box: box, Colour: colour})
	}
}

// stamp puts the origin of a mask at a pixel.
func (c *Canvas) stamp(mask *image.Alpha, at image.Point, colour Colour) {
	if box := mask.Rect.Add(at); box.Overlaps(c.clipBox) {
		c.Shapes = append(c.Shapes, Shape{Kind: StampShape, Box: box, Mask: mask, Colour: colour})
	}
}

// Fill adds a rectangle.
func (c *Canvas) Fill(r Rect, colour Colour) { c.fillBox(c.box(r), colour) }

// Round adds a rectangle with round corners.
func (c *Canvas) Round(r Rect, radius float64, colour Colour) {
	box, corner := c.corners(r, radius, 0, colour)
	c.fillBox(rectangle(box.Min.X+corner, box.Min.Y, box.Max.X-corner, box.Min.Y+corner), colour)
	c.fillBox(rectangle(box.Min.X, box.Min.Y+corner, box.Max.X, box.Max.Y-corner), colour)
	c.fillBox(rectangle(box.Min.X+corner, box.Max.Y-corner, box.Max.X-corner, box.Max.Y), colour)
}

// Outline adds a border inside a rectangle, with round corners unless the radius is 0.
func (c *Canvas) Outline(r Rect, radius, width float64, colour Colour) {
	thickness := max(1, c.pixels(width))
	box, corner := c.corners(r, radius, thickness, colour)
	c.fillBox(rectangle(box.Min.X+corner, box.Min.Y, box.Max.X-corner, box.Min.Y+thickness), colour)
	c.fillBox(rectangle(box.Min.X+corner, box.Max.Y-thickness, box.Max.X-corner, box.Max.Y), colour)
	corner = max(corner, thickness)
	c.fillBox(rectangle(box.Min.X, box.Min.Y+corner, box.Min.X+thickness, box.Max.Y-corner), colour)
	c.fillBox(rectangle(box.Max.X-thickness, box.Min.Y+corner, box.Max.X, box.Max.Y-corner), colour)
}

// rectangle is image.Rect without the swapping, so that a strip with no room stays empty.
func rectangle(x0, y0, x1, y1 int) image.Rectangle {
	return image.Rectangle{Min: image.Pt(x0, y0), Max: image.Pt(x1, y1)}
}

// corners stamps the four corners of r, solid if thickness is 0, and returns r and their size in pixels.
func (c *Canvas) corners(r Rect, radius float64, thickness int, colour Colour) (image.Rectangle, int) {
	box := c.box(r)
	size := min(c.pixels(radius), box.Dx()/2, box.Dy()/2)
	if size <= 0 {
		return box, 0
	}
	for quarter := range 4 {
		at := image.Pt(box.Min.X+quarter%2*(box.Dx()-size), box.Min.Y+quarter/2*(box.Dy()-size))
		c.stamp(c.mask(maskKey{size: size, turn: quarter, thickness: thickness}), at, colour)
	}
	return box, size
}

// Disc adds a filled circle.
func (c *Canvas) Disc(centre Vec, radius float64, colour Colour) {
	c.Icon(DiscIcon, centre, 2*radius, colour)
}

// Line adds a line with square ends.
func (c *Canvas) Line(a, b Vec, width float64, colour Colour) {
	reach := spanning(a, b).Inset(-width, -width)
	if a == b || reach.Intersect(c.clip).Empty() {
		return
	}
	pixel := func(v Vec) [2]float32 { return [2]float32{float32(v.X * c.Scale), float32(v.Y * c.Scale)} }
	c.Shapes = append(c.Shapes, Shape{Kind: LineShape, A: pixel(a), B: pixel(b), Width: float32(width * c.Scale), Colour: colour})
}

// Dashes adds a dashed line.
func (c *Canvas) Dashes(a, b Vec, width, dash float64, colour Colour) {
	count := math.Max(1, math.Round(math.Hypot(b.X-a.X, b.Y-a.Y)/(dash*1.7)))
	along := func(t float64) Vec { return Vec{a.X + (b.X-a.X)*t/count, a.Y + (b.Y-a.Y)*t/count} }
	for i := 0.0; i < count; i++ {
		c.Line(along(i+0.2), along(i+0.8), width, colour)
	}
}

// Bitmap adds a picture, stretched over r. Its rows must have no gaps between them.
func (c *Canvas) Bitmap(bitmap *image.RGBA, r Rect) {
	if !bitmap.Rect.Empty() {
		c.Shapes = append(c.Shapes, Shape{Kind: BitmapShape, Box: c.box(r), Bitmap: bitmap})
	}
}
