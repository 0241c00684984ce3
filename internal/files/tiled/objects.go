package tiled

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"strings"

	"astarlab/internal/files/levelfile"
)

// figure is an object with all that it takes from its template and its tile.
type figure struct {
	shape
	kind
	gid             uint32
	isStart, isGoal bool
	at              pixels   // the point by which it is placed, and about which it turns
	sin, cos        float64  // of its rotation
	corners         []pixels // from that point, before it turns
}

func orZero[T string | uint32 | float64](p *T) T { return *cmp.Or(p, new(T)) }

func (o *object) isPoint() bool {
	return bool(o.Point) || o.Template+o.Polygon.Points+o.Polyline.Points == "" && orZero(o.Width) == 0 && orZero(o.Height) == 0
}

// templateAt returns the object of a template, with the id that its tile has in this level.
func (l *Level) templateAt(folder, source string) (object, error) {
	path := levelfile.PathFrom(folder, source)
	if o, isRead := l.templates[path]; isRead {
		return o, nil
	}
	t, err := readBeside[template](l, "template", folder, source)
	if gid := orZero(t.Object.GID) &^ flipBits; err == nil && gid != 0 && t.TileSet.Source != "" {
		own := t.TileSet
		if i := slices.IndexFunc(l.sets, func(set tileSet) bool { return set.Source == levelfile.PathFrom(filepath.Dir(path), own.Source) }); i >= 0 {
			own = l.sets[i]
		} else {
			own.FirstGID = 1<<27 + uint32(len(l.sets))<<16 // far above the ids that a level uses
			err = l.takeTileSet(own, filepath.Dir(path))
		}
		t.Object.GID = new(gid - t.TileSet.FirstGID + own.FirstGID)
	}
	l.templates[path] = t.Object
	return t.Object, err
}

func (l *Level) figureOf(o *object, folder string) (f figure, err error) {
	var base object
	if o.Template != "" {
		if base, err = l.templateAt(folder, o.Template); err != nil {
			return f, err
		}
	}
	f = figure{shape: cmp.Or(o.shape, base.shape), gid: orZero(cmp.Or(o.GID, base.GID)) &^ flipBits, at: pixels{o.X, o.Y}}
	f.sin, f.cos = math.Sincos(orZero(cmp.Or(o.Rotation, base.Rotation)) * math.Pi / 180)
	if f.gid != 0 {
		f.kind = l.kinds[f.gid]
	}
	f.class = cmp.Or(o.class, base.class, f.class)
	f.isWall = f.isWall || f.is(wallMarks...)
	f.kind = f.with(base.Properties).with(o.Properties)
	f.cost = "" // that of an object is more likely its price than terrain
	name := orZero(cmp.Or(o.Name, base.Name))
	f.isGoal = levelfile.IsOneOf(name, "goal", "exit") || f.is("goal", "exit")
	f.isStart = !f.isGoal && (levelfile.IsOneOf(name, "start") || f.is("start"))
	for text := range strings.FieldsSeq(f.Polygon.Points + f.Polyline.Points) {
		var corner pixels
		if _, err := fmt.Sscanf(text, "%g,%g", &corner.X, &corner.Y); err != nil {
			return f, fmt.Errorf("%.20q is no corner of a polygon", text)
		}
		f.corners = append(f.corners, corner)
	}
	if f.corners == nil {
		f.corners = l.boxOf(f.gid, pixels{orZero(cmp.Or(o.Width, base.Width)), orZero(cmp.Or(o.Height, base.Height))})
	}
	return f, nil
}

// boxOf places a shape by its top left corner, and a tile as its set says: by default, by its bottom left.
func (l *Level) boxOf(gid uint32, size pixels) []pixels {
	var corner pixels
	if gid != 0 {
		own, set := l.sizeOf(gid), l.setOf(gid)
		size = pixels{cmp.Or(size.X, own.X), cmp.Or(size.Y, own.Y)}
		alignment := set.ObjectAlignment
		if levelfile.IsOneOf(alignment, "", "unspecified") {
			alignment = "bottomleft"
		}
		part := func(near, far string) float64 {
			switch {
			case strings.Contains(alignment, near):
				return 0
			case strings.Contains(alignment, far):
				return 1
			}
			return 0.5
		}
		corner = pixels{size.X * (set.TileOffset.X/own.X - part("left", "right")), size.Y * (set.TileOffset.Y/own.Y - part("top", "bottom"))}
	}
	return []pixels{corner, corner.plus(pixels{X: size.X}), corner.plus(size), corner.plus(pixels{Y: size.Y})}
}

// placed returns where a point of the figure lies in its layer. It is rounded, so that a right angle is exact.
func (f *figure) placed(p pixels) pixels {
	round := func(n float64) float64 { return math.Round(n*1e6) / 1e6 }
	return pixels{round(f.at.X + p.X*f.cos - p.Y*f.sin), round(f.at.Y + p.X*f.sin + p.Y*f.cos)}
}

func (f *figure) centre() pixels {
	low, high := boundsOf(f.corners)
	return f.placed(pixels{(low.X + high.X) / 2, (low.Y + high.Y) / 2})
}

func boundsOf(points []pixels) (low, high pixels) {
	low, high = points[0], points[0]
	for _, p := range points {
		low, high = pixels{min(low.X, p.X), min(low.Y, p.Y)}, pixels{max(high.X, p.X), max(high.Y, p.Y)}
	}
	return low, high
}

// hasArea is false for a point, a line, a text, and an object that marks the start or the goal.
func (f *figure) hasArea() bool {
	low, high := boundsOf(f.corners)
	return !bool(f.Point || f.Text) && f.Polyline.Points == "" && !f.isStart && !f.isGoal && high.X > low.X && high.Y > low.Y
}

// isInsideCurve is for a point inside the box of an ellipse or a capsule.
func (f *figure) isInsideCurve(p pixels) bool {
	p = p.minus(f.at)
	half := pixels{f.corners[2].X / 2, f.corners[2].Y / 2}
	p = pixels{p.X*f.cos + p.Y*f.sin, p.Y*f.cos - p.X*f.sin}.minus(half)
	if f.Ellipse {
		return math.Hypot(p.X/half.X, p.Y/half.Y) <= 1
	}
	radius := min(half.X, half.Y)
	return math.Hypot(max(0, math.Abs(p.X)-half.X+radius), max(0, math.Abs(p.Y)-half.Y+radius)) <= radius
}
