package game

import (
	"image"
	"image/color"
	imagedraw "image/draw"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"astarlab/internal/draw"
)

const atlasSize = 2048

// white is a patch of the atlas that plain shapes take their colour through.
var white = image.Rect(1, 1, 2, 2)

// painter paints shapes as triangles from one atlas of masks, so that a frame takes few draw calls.
type painter struct {
	atlas     *ebiten.Image
	places    map[*image.Alpha]image.Rectangle
	next      image.Point // the free place on the atlas's last shelf
	shelfEnd  int
	bitmaps   []*ebiten.Image
	target    *ebiten.Image
	vertices  []ebiten.Vertex
	triangles []uint32
}

func (p *painter) paint(screen *ebiten.Image, shapes []draw.Shape) {
	if p.atlas == nil {
		p.atlas = ebiten.NewImage(atlasSize, atlasSize)
		p.emptyAtlas()
	}
	p.target = screen
	bitmaps := 0
	for i := range shapes {
		switch shape := &shapes[i]; shape.Kind {
		case draw.FillShape:
			p.addBox(shape.Box, white, shape.Colour)
		case draw.StampShape:
			p.addBox(shape.Box, p.place(shape.Mask), shape.Colour)
		case draw.LineShape:
			p.addLine(shape)
		case draw.BitmapShape:
			p.flush()
			p.drawBitmap(bitmaps, shape)
			bitmaps++
		case draw.ClipShape:
			p.flush()
			p.target = part(screen, shape.Box)
		}
	}
	p.flush()
}

func part(whole *ebiten.Image, r image.Rectangle) *ebiten.Image {
	return whole.SubImage(r).(*ebiten.Image)
}

func (p *painter) flush() {
	if len(p.triangles) > 0 && !p.target.Bounds().Empty() {
		p.target.DrawTriangles32(p.vertices, p.triangles, p.atlas, nil)
	}
	p.vertices, p.triangles = p.vertices[:0], p.triangles[:0]
}

func (p *painter) emptyAtlas() {
	p.atlas.Clear()
	part(p.atlas, white.Inset(-1)).Fill(color.White)
	p.places, p.next, p.shelfEnd = map[*image.Alpha]image.Rectangle{}, image.Pt(4, 0), 4
}

// place returns where a mask is in the atlas, and puts it there if it is new.
func (p *painter) place(mask *image.Alpha) image.Rectangle {
	if r, placed := p.places[mask]; placed {
		return r
	}
	size := mask.Rect.Size()
	if p.next.X+size.X > atlasSize {
		p.next = image.Pt(0, p.shelfEnd)
	}
	if p.next.Y+size.Y > atlasSize {
		p.flush()
		p.emptyAtlas()
	}
	r := image.Rectangle{Min: p.next, Max: p.next.Add(size)}
	p.places[mask], p.next.X, p.shelfEnd = r, r.Max.X+1, max(p.shelfEnd, r.Max.Y+1)
	pixels := image.NewRGBA(mask.Rect)
	imagedraw.Draw(pixels, mask.Rect, mask, mask.Rect.Min, imagedraw.Src)
	part(p.atlas, r).WritePixels(pixels.Pix)
	return r
}

func vertex(x, y float32, source image.Point, c draw.Colour) ebiten.Vertex {
	return ebiten.Vertex{
		DstX: x, DstY: y, SrcX: float32(source.X), SrcY: float32(source.Y),
		ColorR: float32(c.R) / 0xff, ColorG: float32(c.G) / 0xff, ColorB: float32(c.B) / 0xff, ColorA: float32(c.A) / 0xff,
	}
}

// joinLast makes a quadrilateral of the last two pairs of vertices.
func (p *painter) joinLast() {
	first := uint32(len(p.vertices) - 4)
	p.triangles = append(p.triangles, first, first+1, first+2, first+1, first+3, first+2)
}

func (p *painter) addBox(box, source image.Rectangle, colour draw.Colour) {
	left, top, right, bottom := float32(box.Min.X), float32(box.Min.Y), float32(box.Max.X), float32(box.Max.Y)
	p.vertices = append(p.vertices,
		vertex(left, top, source.Min, colour), vertex(right, top, image.Pt(source.Max.X, source.Min.Y), colour),
		vertex(left, bottom, image.Pt(source.Min.X, source.Max.Y), colour), vertex(right, bottom, source.Max, colour))
	p.joinLast()
}

// addLine fades each edge out over a pixel.
func (p *painter) addLine(line *draw.Shape) {
	dx, dy := line.B[0]-line.A[0], line.B[1]-line.A[1]
	length, half := float32(math.Hypot(float64(dx), float64(dy))), max(line.Width/2, 0.5)
	for i, offset := range [...]float32{-half - 0.5, -half + 0.5, half - 0.5, half + 0.5} {
		colour := line.Colour
		if i == 0 || i == 3 {
			colour.A = 0
		}
		x, y := -dy*offset/length, dx*offset/length
		p.vertices = append(p.vertices,
			vertex(line.A[0]+x, line.A[1]+y, white.Min, colour), vertex(line.B[0]+x, line.B[1]+y, white.Min, colour))
		if i > 0 {
			p.joinLast()
		}
	}
}

// drawBitmap uploads the nth bitmap of a frame to an image that is kept for the next.
func (p *painter) drawBitmap(n int, shape *draw.Shape) {
	size := shape.Bitmap.Rect.Size()
	if n == len(p.bitmaps) {
		p.bitmaps = append(p.bitmaps, ebiten.NewImage(size.X, size.Y))
	}
	if room := p.bitmaps[n].Bounds(); !shape.Bitmap.Rect.In(room) {
		p.bitmaps[n].Deallocate()
		p.bitmaps[n] = ebiten.NewImage(max(size.X, room.Dx())+64, max(size.Y, room.Dy())+64)
	}
	source := part(p.bitmaps[n], shape.Bitmap.Rect)
	source.WritePixels(shape.Bitmap.Pix)
	var options ebiten.DrawImageOptions
	options.GeoM.Scale(float64(shape.Box.Dx())/float64(size.X), float64(shape.Box.Dy())/float64(size.Y))
	options.GeoM.Translate(float64(shape.Box.Min.X), float64(shape.Box.Min.Y))
	if !p.target.Bounds().Empty() {
		p.target.DrawImage(source, &options)
	}
}
