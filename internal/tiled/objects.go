package tiled

import (
	"fmt"
	"image"
	"math"
	"slices"
	"strings"
)

// offset is in pixels.
type offset struct{ x, y float64 }

func (l *Level) takeObjects(d *document, group *layer, by offset) {
	if isOneOf(group.Name, wallLayerNames...) {
		l.shapeLayers = append(l.shapeLayers, group.Name)
	}
	for i := range group.Objects {
		o := &group.Objects[i]
		if o.GID &^= flipBits; o.class == (class{}) {
			o.class = l.kinds[o.GID].class
		}
		marks := &l.start
		if isOneOf(o.Name, "goal", "exit") || o.is("goal", "exit") {
			marks = &l.goal
		} else if !isOneOf(o.Name, "start") && !o.is("start") {
			continue
		}
		centre := l.centreOf(o)
		*marks = append(*marks, image.Pt(tileAt(centre.x+by.x, d.TileWidth), tileAt(centre.y+by.y, d.TileHeight)))
	}
}

func tileAt(pixels, tileSize float64) int {
	const farAway = 1 << 30
	if n := math.Floor(pixels / tileSize); math.Abs(n) < farAway {
		return int(n)
	}
	return farAway
}

// centreOf turns an object about the point by which it is placed: its top left corner, unless it shows a tile.
func (l *Level) centreOf(o *object) offset {
	centre := offset{o.Width / 2, o.Height / 2}
	if o.GID != 0 {
		alignment := l.alignmentOf(o.GID)
		side := func(near, far string) float64 {
			switch {
			case strings.Contains(alignment, near):
				return 1
			case strings.Contains(alignment, far):
				return -1
			}
			return 0
		}
		centre = offset{centre.x * side("left", "right"), centre.y * side("top", "bottom")}
	}
	var xs, ys []float64
	for corner := range strings.FieldsSeq(string(o.Polygon.Points + o.Polyline.Points)) {
		var x, y float64
		if _, err := fmt.Sscanf(corner, "%g,%g", &x, &y); err == nil {
			xs, ys = append(xs, x), append(ys, y)
		}
	}
	if len(xs) > 0 {
		centre = offset{(slices.Min(xs) + slices.Max(xs)) / 2, (slices.Min(ys) + slices.Max(ys)) / 2}
	}
	sin, cos := math.Sincos(o.Rotation * math.Pi / 180)
	return offset{o.X + centre.x*cos - centre.y*sin, o.Y + centre.x*sin + centre.y*cos}
}
