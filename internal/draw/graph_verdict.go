package draw

import (
	"cmp"
	"fmt"
	"iter"
	"slices"

	"astarlab/internal/world"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/words"
)

// faultInk is for words on the floor, which is light under every theme.
var faultInk = Light.Bad

// ShowsFaults reports whether the board marks where h overestimates or is inconsistent, and there is such a place.
func (s *BoardState) ShowsFaults() bool {
	g := s.Scene.Graph
	return g != nil && !s.HideVerdict && s.usesH() && len(g.Goals()) > 0 && !g.JudgeH().Consistent()
}

func (s *BoardState) usesH() bool { return s.Run.Algorithm.UsesH() }

// excess is by how much the h of a node is above its true cost.
func excess(g *graph.Graph, n world.Node) float64 {
	if g.JudgeH().Admissible() {
		return 0
	}
	return g.Nodes()[n].H.Float() - g.TrueCosts()[n]
}

// steepArc returns the arc of a link along which h falls by more than its cost, if it has one.
func steepArc(g *graph.Graph, l *Link) (steep graph.Arc, isSteep bool) {
	steep = l.Arc
	if l.BothWays && g.Drop(steep) < 0 {
		steep.From, steep.To = steep.To, steep.From
	}
	return steep, g.Drop(steep) > steep.Cost
}

// inequalities are those of the worst faults in view, as many as find room. They take none from other labels.
func (d *Diagram) inequalities(c *Canvas) []Label {
	if d.hasFaults {
		return d.faults
	}
	d.hasFaults = true
	type fault struct {
		by    float64
		texts [2]string // in full, and in short
		spots func(size Vec) iter.Seq[spot]
	}
	g := d.graph
	var overestimates, drops []fault
	for _, n := range d.Nodes {
		if by := excess(g, n); by > 0 {
			h, truth := g.Nodes()[n].H, words.Round(g.TrueCosts()[n], 6)
			texts := [2]string{fmt.Sprintf("h %v > true cost %s", h, truth), fmt.Sprintf("%v > %s", h, truth)}
			overestimates = append(overestimates, fault{by, texts, func(size Vec) iter.Seq[spot] { return d.aroundTile(n, size) }})
		}
	}
	for i := range d.Links {
		if a, isSteep := steepArc(g, &d.Links[i]); isSteep {
			sum := fmt.Sprintf("%v − %v > %v", g.Nodes()[a.From].H, g.Nodes()[a.To].H, a.Cost)
			texts := [2]string{"h drops " + sum, sum}
			drops = append(drops, fault{(g.Drop(a) - a.Cost).Float(), texts, func(size Vec) iter.Seq[spot] { return d.alongLink(i, size, false) }})
		}
	}
	const mostOfAKind = 4 // more would bury the graph
	style := Style{Font: Bold, Size: min(d.textSize(), 12)}
	for _, faults := range [...][]fault{overestimates, drops} {
		slices.SortStableFunc(faults, func(a, b fault) int { return cmp.Compare(b.by, a.by) })
		for most := len(d.faults) + mostOfAKind; len(faults) > 0 && len(d.faults) < most; faults = faults[1:] {
			for i, text := range faults[0].texts {
				spots := faults[0].spots(Vec{c.Width(text, style) + 10, style.Size + 6})
				box := d.take(betterThan(onOtherLine+float64(i*(most-len(d.faults))/mostOfAKind)*onOtherLine, spots))
				if !box.Empty() {
					d.faults = append(d.faults, Label{text, box, style.Size})
					break
				}
			}
		}
	}
	return d.faults
}

func betterThan(penalty float64, spots iter.Seq[spot]) iter.Seq[spot] {
	return func(yield func(spot) bool) {
		for s := range spots {
			if s.penalty < penalty && !yield(s) {
				return
			}
		}
	}
}

// steepLinks underlays the links along which h is inconsistent.
func (d *graphDrawing) steepLinks() {
	for i := range d.Links {
		if _, isSteep := steepArc(d.graph, &d.Links[i]); isSteep {
			d.stroke(d.Links[i].Line, d.boldWidth()+7, Mix(FloorColour, overColour, 0.55))
		}
	}
}

// faultMarks rings the nodes whose h overestimates, and writes the inequalities.
func (d *graphDrawing) faultMarks() {
	for _, n := range d.Nodes {
		if excess(d.graph, n) > 0 {
			d.Outline(d.tileOf(n).Inset(-3.5, -3.5), d.Radius()+3.5, 3, overColour)
		}
	}
	for _, l := range d.inequalities(d.Canvas) {
		d.Round(l.Box, 4, Mix(White, overColour, 0.16))
		d.Outline(l.Box, 4, 1, overColour)
		d.Text(l.Text, l.Box.Centre(), Style{Bold, l.Size, faultInk}, Centre)
	}
}
