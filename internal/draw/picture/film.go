package picture

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"image"
	"image/color"
	"image/gif"
	"maps"
	"slices"

	"astarlab/internal/draw"
	"astarlab/internal/host"
)

// film gathers the frames of a GIF. Each holds only the pixels that differ from the last.
type film struct {
	gif.GIF
	counts  map[uint32]int // of the colours in the samples
	palette color.Palette  // its first entry is transparent
	indexOf map[uint32]uint8
	last    []uint8
}

func pixelAt(pixels []uint8, i int) uint32 { return binary.LittleEndian.Uint32(pixels[4*i:]) }

func colourOf(pixel uint32) color.RGBA {
	return color.RGBA{R: uint8(pixel), G: uint8(pixel >> 8), B: uint8(pixel >> 16), A: 0xff}
}

// sample counts the colours of a typical frame, of which the most common make the palette.
func (f *film) sample(frame *image.RGBA) {
	if f.counts == nil {
		f.counts = map[uint32]int{}
	}
	for i := range len(frame.Pix) / 4 {
		f.counts[pixelAt(frame.Pix, i)]++
	}
}

// choosePalette passes over a rare colour that is close to one chosen, which leaves room for the edges of letters.
func (f *film) choosePalette() {
	const exact, size, near = 48, 256, 6 * 6
	f.palette, f.indexOf = color.Palette{color.Transparent, color.RGBA(draw.CurrentColour)}, map[uint32]uint8{}
	byCount := func(a, b uint32) int { return cmp.Or(f.counts[b]-f.counts[a], cmp.Compare(a, b)) }
	for _, pixel := range slices.SortedFunc(maps.Keys(f.counts), byCount) {
		c := colourOf(pixel)
		other := f.palette[1:].Convert(c).(color.RGBA)
		r, g, b := int(c.R)-int(other.R), int(c.G)-int(other.G), int(c.B)-int(other.B)
		if len(f.palette) < exact || len(f.palette) < size && r*r+g*g+b*b > 3*near {
			f.palette = append(f.palette, c)
		}
	}
}

// add shows a frame for so many hundredths of a second.
func (f *film) add(frame *image.RGBA, delay int) {
	if f.last == nil {
		f.choosePalette()
		f.last = make([]uint8, len(frame.Pix))
		f.Config = image.Config{ColorModel: f.palette, Width: frame.Rect.Dx(), Height: frame.Rect.Dy()}
	}
	whole, changed := image.NewPaletted(frame.Rect, f.palette), image.Rectangle{}
	for i := range whole.Pix {
		pixel := pixelAt(frame.Pix, i)
		if pixel == pixelAt(f.last, i) {
			continue
		}
		if f.indexOf[pixel] == 0 {
			f.indexOf[pixel] = uint8(1 + f.palette[1:].Index(colourOf(pixel)))
		}
		x, y := i%whole.Stride, i/whole.Stride
		whole.Pix[i], changed = f.indexOf[pixel], changed.Union(image.Rect(x, y, x+1, y+1))
	}
	if changed.Empty() {
		f.hold(delay)
		return
	}
	part := image.NewPaletted(changed, f.palette)
	for y := changed.Min.Y; y < changed.Max.Y; y++ {
		copy(part.Pix[part.PixOffset(changed.Min.X, y):][:part.Stride], whole.Pix[whole.PixOffset(changed.Min.X, y):])
	}
	copy(f.last, frame.Pix)
	f.Image, f.Delay, f.Disposal = append(f.Image, part), append(f.Delay, delay), append(f.Disposal, gif.DisposalNone)
}

// hold keeps the last frame longer.
func (f *film) hold(delay int) { f.Delay[len(f.Delay)-1] += delay }

func (f *film) encode() ([]byte, error) {
	var data bytes.Buffer
	err := gif.EncodeAll(host.Yielding(&data), &f.GIF)
	return data.Bytes(), err
}
