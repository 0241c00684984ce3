package worksheet

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"astarlab/internal/draw"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

// diagram is a graph as the window places it, in SVG units that are the window's points.
type diagram struct {
	Width, Height, Millimetres float64
	Path, Lines, Heads         []string // lists of points
	Boxes                      []box
	Lists                      []edgeList
}

// box is a node, or a label beside a node or on an edge.
type box struct {
	draw.Rect
	Radius float64
	Class  string
	Texts  []text
}

type text struct {
	draw.Vec
	Text   string
	Size   float64
	IsBold bool
}

// edgeList gives what a drawing cannot: the order of a node's edges.
type edgeList struct{ Node, H, Edges string }

func diagramOf(s scene.Scene, run *timeline.Run, isKey bool) *diagram {
	const widest, millimetresAPoint = 172, 0.21
	var c draw.Canvas
	c.Begin(1, 1, 1, &draw.Light) // so that text can be measured
	room := draw.RoomFor(s.Graph, draw.Vec{X: 1000, Y: 620})
	v := new(draw.Camera).View(&c, draw.Rect{W: room.X, H: room.Y}, s)
	d := &diagram{Width: room.X, Height: room.Y, Millimetres: min(widest, room.X*millimetresAPoint)}
	for i := range v.Diagram.Links {
		d.addLink(v.Diagram, &v.Diagram.Links[i])
	}
	for i := 1; isKey && i < len(run.Result().Path); i++ {
		d.Path = append(d.Path, points(v.Diagram.Way(run.Result().Path[i-1], run.Result().Path[i])...))
	}
	for _, n := range v.Diagram.Nodes {
		d.addNode(&c, v, run, n, isKey)
		list := edgeList{Node: s.Graph.Name(n), H: words.If(run.Algorithm.UsesH(), s.Graph.Nodes()[n].H.String())}
		var edges []string
		for _, a := range s.Graph.Out(n) {
			edges = append(edges, fmt.Sprintf("%s (%v)", s.Graph.Name(a.To), a.Cost))
		}
		list.Edges = cmp.Or(strings.Join(edges, ", "), "none")
		d.Lists = append(d.Lists, list)
	}
	return d
}

func (d *diagram) addLink(on *draw.Diagram, l *draw.Link) {
	d.Lines = append(d.Lines, points(l.Line...))
	if !l.BothWays {
		middle, ahead := on.Head(l)
		corner := func(along, aside float64) draw.Vec {
			along, aside = along*on.HeadLength(), aside*on.HeadLength()
			return draw.Vec{X: middle.X + along*ahead.X - aside*ahead.Y, Y: middle.Y + along*ahead.Y + aside*ahead.X}
		}
		d.Heads = append(d.Heads, points(corner(0.5, 0), corner(-0.5, 0.4), corner(-0.5, -0.4)))
	}
	d.addLabel(l.Label, false)
}

func (d *diagram) addLabel(l draw.Label, isBold bool) {
	if !l.Box.Empty() {
		d.Boxes = append(d.Boxes, box{rounded(l.Box), 4, "label", []text{textAt(l.Box, 0.5, 0.5, l.Text, l.Size, isBold)}})
	}
}

func (d *diagram) addNode(c *draw.Canvas, v draw.View, run *timeline.Run, n world.Node, isKey bool) {
	tile := v.NodeRect(n)
	b := box{Rect: rounded(tile), Radius: tenths(v.Diagram.Radius()), Class: words.If(n == run.Start, "start ") + words.If(run.IsGoal(n), "goal ")}
	write := func(x, y, width float64, score string, isBold bool) {
		size := min(tile.H*0.26, width*tile.W/c.Width(score, draw.Style{Font: draw.Bold, Size: 20})*20)
		b.Texts = append(b.Texts, textAt(tile, x, y, score, size, isBold))
	}
	if size := v.Diagram.NameSize(c, n); size > 0 {
		b.Texts = append(b.Texts, textAt(tile, 0.5, 0.5, run.Name(n), size, true))
	}
	switch e, reached := run.Best(n, run.At(run.Expansions())); {
	case reached && isKey:
		write(0.5, 0.2, 0.8, words.Number(e.F), true)
		write(0.27, 0.8, 0.4, words.Number(e.G), false)
		write(0.73, 0.8, 0.4, words.Number(e.H), false)
		b.Class += words.If(e.Closed, "closed")
	case run.Algorithm.UsesH():
		write(0.5, 0.8, 0.85, "h = "+v.Graph.Nodes()[n].H.String(), false)
	}
	d.Boxes = append(d.Boxes, b)
	d.addLabel(v.Diagram.Names[n], true)
}

// textAt is centred at shares of the width and the height of r.
func textAt(r draw.Rect, x, y float64, s string, size float64, isBold bool) text {
	return text{draw.Vec{X: tenths(r.X + x*r.W), Y: tenths(r.Y + y*r.H)}, s, tenths(size), isBold}
}

func tenths(n float64) float64 { return math.Round(n*10) / 10 }

func rounded(r draw.Rect) draw.Rect {
	return draw.Rect{X: tenths(r.X), Y: tenths(r.Y), W: tenths(r.W), H: tenths(r.H)}
}

func points(all ...draw.Vec) (list string) {
	for _, p := range all {
		list += fmt.Sprintf("%.1f,%.1f ", p.X, p.Y)
	}
	return list
}
