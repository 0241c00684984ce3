package draw

import (
	"image"
	"image/draw"
	"math"
	"strings"
	"unicode/utf8"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gomono"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
)

// Font is one of the Go fonts.
type Font uint8

// The fonts.
const (
	Regular Font = iota
	Bold
	Mono
)

// Style is how a text looks. Its size is in points.
type Style struct {
	Font   Font
	Size   float64
	Colour Colour
}

// Leading is the distance from one line to the next.
func (s Style) Leading() float64 { return math.Round(s.Size * 1.36) }

// In returns the style in another colour.
func (s Style) In(colour Colour) Style {
	s.Colour = colour
	return s
}

// Body is the style of most text.
func (t *Theme) Body() Style { return Style{Regular, 13, t.Text} }

// Note is the style of what is said in passing.
func (t *Theme) Note() Style { return Style{Regular, 12, t.Dim} }

// Title is the style of the name of a card or a row.
func (t *Theme) Title() Style { return Style{Bold, 13, t.Text} }

// Heading is the style of a title.
func (t *Theme) Heading() Style { return Style{Bold, 14, t.Text} }

// Figures is the style of code, and of numbers in columns.
func (t *Theme) Figures() Style { return Style{Mono, 12.5, t.Text} }

// Align is where a text stands in its room: the share of the spare room that is on its left.
type Align float64

// The alignments.
const (
	Left   Align = 0
	Centre Align = 0.5
	Right  Align = 1
)

// phases is the number of places within a pixel at which a glyph can begin.
const phases = 3

type typefaceKey struct {
	font       Font
	halfPixels int
}

// typeface is a font at a size in pixels, with the glyphs drawn so far.
type typeface struct {
	face      font.Face
	capHeight float64
	ascii     [utf8.RuneSelf]*glyph
	others    map[rune]*glyph
}

type glyph struct {
	advance float64
	masks   [phases]*image.Alpha
}

func (c *Canvas) typeface(style Style) *typeface {
	key := typefaceKey{style.Font, max(2, int(style.Size*c.Scale*2))}
	if t := c.typefaces[key]; t != nil {
		return t
	}
	parsed, err := opentype.Parse([...][]byte{goregular.TTF, gobold.TTF, gomono.TTF}[style.Font])
	if err != nil {
		panic(err) // the fonts are built in
	}
	face, err := opentype.NewFace(parsed, &opentype.FaceOptions{Size: float64(key.halfPixels) / 2, DPI: 72})
	if err != nil {
		panic(err)
	}
	c.typefaces[key] = &typeface{face: face, capHeight: float64(key.halfPixels) / 2 * 0.72, others: map[rune]*glyph{}}
	return c.typefaces[key]
}

func (t *typeface) glyph(r rune) *glyph {
	if r < utf8.RuneSelf && t.ascii[r] != nil {
		return t.ascii[r]
	}
	g := t.others[r]
	if g == nil {
		advance, _ := t.face.GlyphAdvance(r)
		g = &glyph{advance: float64(advance) / 64}
		t.others[r] = g
		if r < utf8.RuneSelf {
			t.ascii[r] = g
		}
	}
	return g
}

func (t *typeface) mask(r rune, g *glyph, phase int) *image.Alpha {
	if g.masks[phase] == nil {
		bounds, source, from, _, _ := t.face.Glyph(fixed.Point26_6{X: fixed.Int26_6(phase * 64 / phases)}, r)
		g.masks[phase] = image.NewAlpha(bounds)
		if source != nil {
			draw.Draw(g.masks[phase], bounds, source, from, draw.Src)
		}
	}
	return g.masks[phase]
}

// Width measures a line of text.
func (c *Canvas) Width(text string, style Style) (width float64) {
	t := c.typeface(style)
	for _, r := range text {
		width += t.glyph(r).advance
	}
	return width / c.Scale
}

// Text adds a line of text whose capitals are centred on the height of at.
func (c *Canvas) Text(text string, at Vec, style Style, align Align) {
	if at.Y+style.Size < c.clip.Y || at.Y-style.Size > c.clip.Bottom() {
		return
	}
	if align != Left {
		at.X -= c.Width(text, style) * float64(align)
	}
	t := c.typeface(style)
	x, baseline := math.Round(at.X*c.Scale), int(math.Round(at.Y*c.Scale+t.capHeight/2))
	left := x
	for _, r := range text {
		g, place := t.glyph(r), math.Round(x*phases)
		whole := math.Floor(place / phases)
		c.stamp(t.mask(r, g, int(place-whole*phases)), image.Pt(int(whole), baseline), style.Colour)
		x += g.advance
	}
	if c.OnText != nil {
		c.OnText(text, Rect{left, float64(baseline) - t.capHeight, x - left, t.capHeight})
	}
}

// Label adds a line of text in a rectangle, and cuts it short with an ellipsis if it must.
func (c *Canvas) Label(text string, r Rect, style Style, align Align) {
	c.Text(c.shortened(text, style, r.W), Vec{r.X + r.W*float64(align), r.Centre().Y}, style, align)
}

func (c *Canvas) shortened(text string, style Style, width float64) string {
	if c.Width(text, style) > width+0.5 {
		return c.prefix(text, style, width-c.Width("…", style)) + "…"
	}
	return text
}

// prefix returns as much of a text as fits a width.
func (c *Canvas) prefix(text string, style Style, width float64) string {
	t, room := c.typeface(style), width*c.Scale
	for i, r := range text {
		room -= t.glyph(r).advance
		if room < -1e-6 {
			return text[:i]
		}
	}
	return text
}

// Wrap breaks a text into lines of a width: at its line ends, at spaces, and inside a word that is too long.
func (c *Canvas) Wrap(text string, style Style, width float64) (lines []string) {
	for paragraph := range strings.Lines(text) {
		rest := strings.TrimRight(paragraph, " \r\n")
		for first := true; first || rest != ""; first = false {
			line := c.prefix(rest, style, width)
			if line != rest {
				_, firstRune := utf8.DecodeRuneInString(rest)
				line = rest[:max(len(line), firstRune)]
				if space := strings.LastIndexByte(rest[:min(len(line)+1, len(rest))], ' '); space > 0 {
					line = rest[:space]
				}
			}
			lines, rest = append(lines, line), strings.TrimLeft(rest[len(line):], " ")
		}
	}
	return lines
}

// Height measures a wrapped text.
func (c *Canvas) Height(text string, style Style, width float64) float64 {
	return float64(len(c.Wrap(text, style, width))) * style.Leading()
}

// Paragraph adds a wrapped text at the top of r, and cuts what it takes off r.
func (c *Canvas) Paragraph(text string, r *Rect, style Style) {
	for _, line := range c.Wrap(text, style, r.W) {
		c.Text(line, Vec{r.X, r.Y + style.Leading()/2}, style, Left)
		r.Y, r.H = r.Y+style.Leading(), max(0, r.H-style.Leading())
	}
}
