package draw

import (
	"image"
	"math"

	"golang.org/x/image/vector"
)

// Icon is a small picture in one colour.
type Icon uint8

// The icons.
const (
	NoIcon Icon = iota
	DiscIcon
	ArrowIcon
	FlagIcon
	PlayIcon
	PauseIcon
	ForwardIcon
	BackIcon
	FirstIcon
	LastIcon
	MenuIcon
	TickIcon
	CrossIcon
	NotchIcon
	HeadIcon
	PencilIcon
	LineIcon
	FrameIcon
	BlockIcon
	BucketIcon
	hatchIcon
)

// A polygon is x, y, x, y and so on, in a square from -1 to 1.
type polygon []float64

func bar(left, right float64) polygon { return polygon{left, -.85, right, -.85, right, .85, left, .85} }

var icons = [...][]polygon{
	DiscIcon:    {circle()},
	ArrowIcon:   {{-.6, -.62, .75, 0, -.6, .62}},
	FlagIcon:    {{-.6, -.95, -.42, -.95, -.42, .95, -.6, .95}, {-.42, -.95, .8, -.48, -.42, 0}},
	PlayIcon:    {{-.65, -.95, .95, 0, -.65, .95}},
	PauseIcon:   {bar(-.72, -.2), bar(.2, .72)},
	ForwardIcon: {{-.45, -.85, .55, 0, -.45, .85, -.7, .58, 0, 0, -.7, -.58}},
	BackIcon:    {{.45, -.85, -.55, 0, .45, .85, .7, .58, 0, 0, .7, -.58}},
	FirstIcon:   {bar(-.85, -.55), {.8, -.8, .8, .8, -.45, 0}},
	LastIcon:    {bar(.55, .85), {-.8, -.8, .45, 0, -.8, .8}},
	MenuIcon:    {{-.9, -.45, .9, -.45, 0, .6}},
	TickIcon:    {{-.95, .1, -.68, -.17, -.3, .22, .68, -.78, .95, -.5, -.3, .78}},
	CrossIcon:   {{-.8, -.58, -.58, -.8, 0, -.22, .58, -.8, .8, -.58, .22, 0, .8, .58, .58, .8, 0, .22, -.58, .8, -.8, .58, -.22, 0}},
	NotchIcon:   {{-1, -1, 1, -1, 1, 1}},
	HeadIcon:    {{-.75, -.58, .75, 0, -.75, .58}},
	PencilIcon:  {{-.95, .95, -.8, .3, -.3, .8}, {-.68, .18, .25, -.75, .75, -.25, -.18, .68}, {.35, -.85, .5, -1, 1, -.5, .85, -.35}},
	LineIcon:    {{-.95, .72, .72, -.95, .95, -.72, -.72, .95}},
	FrameIcon:   {bar(-1, -.72), bar(.72, 1), {-.72, -.85, .72, -.85, .72, -.57, -.72, -.57}, {-.72, .57, .72, .57, .72, .85, -.72, .85}},
	BlockIcon:   {bar(-1, 1)},
	BucketIcon:  {{-1, .1, -.15, -.75, .6, 0, -.25, .85}, {-.6, -.85, -.45, -1, -.17, -.73, -.32, -.58}, {.75, .2, 1, .7, .9, .92, .6, .92, .5, .7}},
	hatchIcon:   {{-1, -.1, -.1, -1, .1, -1, -1, .1}, {-1, .9, .9, -1, 1, -1, 1, -.9, -.9, 1, -1, 1}, {-.1, 1, 1, -.1, 1, .1, .1, 1}, {-1, -1, -.9, -1, -1, -.9}, {1, 1, .9, 1, 1, .9}},
}

func circle() (p polygon) {
	for i := range 64 {
		sin, cos := math.Sincos(float64(i) * math.Pi / 32)
		p = append(p, cos, sin)
	}
	return p
}

// turns is the number of angles at which an icon can stand.
const turns = 48

// maskKey names an icon, or with NoIcon the corner of a round rectangle. A corner's turn is its quarter.
type maskKey struct {
	icon                  Icon
	size, turn, thickness int
}

// Icon adds an icon of a size.
func (c *Canvas) Icon(icon Icon, centre Vec, size float64, colour Colour) {
	c.turnedIcon(icon, centre, size, 0, colour)
}

// turnedIcon adds an icon that is turned clockwise by an angle in radians.
func (c *Canvas) turnedIcon(icon Icon, centre Vec, size, angle float64, colour Colour) {
	key := maskKey{icon: icon, size: max(1, c.pixels(size)), turn: (int(math.Round(angle*turns/(2*math.Pi)))%turns + turns) % turns}
	half := float64(key.size) / c.Scale / 2
	c.stamp(c.mask(key), image.Pt(c.pixels(centre.X-half), c.pixels(centre.Y-half)), colour)
}

func (c *Canvas) mask(key maskKey) *image.Alpha {
	mask := c.masks[key]
	if mask == nil {
		mask = image.NewAlpha(image.Rect(0, 0, key.size, key.size))
		if key.icon == NoIcon {
			drawCorner(mask, key)
		} else {
			drawIcon(mask, key)
		}
		c.masks[key] = mask
	}
	return mask
}

func drawIcon(mask *image.Alpha, key maskKey) {
	raster, half := vector.NewRasterizer(key.size, key.size), float64(key.size)/2
	sin, cos := math.Sincos(float64(key.turn) * 2 * math.Pi / turns)
	for _, p := range icons[key.icon] {
		to := raster.MoveTo
		for i := 0; i < len(p); i, to = i+2, raster.LineTo {
			to(float32(half+half*(p[i]*cos-p[i+1]*sin)), float32(half+half*(p[i]*sin+p[i+1]*cos)))
		}
		raster.ClosePath()
	}
	raster.Draw(mask, mask.Rect, image.Opaque, image.Point{})
}

func drawCorner(mask *image.Alpha, key maskKey) {
	radius := float64(key.size)
	centre := Vec{radius * float64(1-key.turn%2), radius * float64(1-key.turn/2)}
	for i := range mask.Pix {
		depth := radius - math.Hypot(float64(i%key.size)+0.5-centre.X, float64(i/key.size)+0.5-centre.Y)
		cover := min(max(depth+0.5, 0), 1)
		if key.thickness > 0 {
			cover -= min(max(depth-float64(key.thickness)+0.5, 0), 1)
		}
		mask.Pix[i] = uint8(cover * 0xff)
	}
}
