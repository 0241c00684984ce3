package draw

import (
	"cmp"
	"fmt"
	"iter"
	"slices"
	"unicode/utf8"

	"astarlab/internal/world"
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

// overestimate spares an admissible h the search for the true costs.
func (d *Diagram) overestimate(n world.Node) (_ world.Overestimate, isOver bool) {
	if d.graph.JudgeH().Admissible() {
		return world.Overestimate{}, false
	}
	return d.graph.Overestimate(n)
}

// inconsistency is that of either way of a link.
func (d *Diagram) inconsistency(l *Link) (_ world.Drop, isSteep bool) {
	if l.BothWays && d.graph.Drop(l.Arc) < 0 {
		return d.graph.Inconsistency(l.Reverse())
	}
	return d.graph.Inconsistency(l.Arc)
}

// inequalities are those of the worst faults in view, as many as find room. They take none from other labels.
func (d *Diagram) inequalities(c *Canvas) []Label {
	if d.isJudged {
		return d.faults
	}
	d.isJudged = true
	type fault struct {
		by    float64
		texts []string // from the fullest to the shortest
		spots func(size Vec) iter.Seq[spot]
	}
	g := d.graph
	isShort := func(n world.Node) bool { return utf8.RuneCountInString(g.Name(n)) <= 3 }
	var overestimates, drops []fault
	for _, n := range d.Nodes {
		if o, isOver := d.overestimate(n); isOver {
			h, truth := g.Nodes()[n].H, words.Round(o.TrueCost, 6)
			named := "h" + words.If(isShort(n), "("+g.Name(n)+") =")
			texts := []string{fmt.Sprintf("%s %v > true cost %s", named, h, truth), fmt.Sprintf("%s %v > %s", named, h, truth)}
			overestimates = append(overestimates, fault{o.H - o.TrueCost, texts, func(size Vec) iter.Seq[spot] { return d.aroundTile(n, size) }})
		}
	}
	for i := range d.Links {
		if a, isSteep := d.inconsistency(&d.Links[i]); isSteep {
			sum := fmt.Sprintf("%v − %v > %v", g.Nodes()[a.From].H, g.Nodes()[a.To].H, d.Links[i].Cost)
			texts := []string{"h drops " + sum, sum}
			if isShort(a.From) && isShort(a.To) {
				texts = []string{fmt.Sprintf("h(%s) − h(%s) = %s", g.Name(a.From), g.Name(a.To), sum), g.Name(a.From) + "→" + g.Name(a.To) + ": " + sum}
			}
			drops = append(drops, fault{a.By - a.Cost, texts, func(size Vec) iter.Seq[spot] { return d.alongLink(i, size, false) }})
		}
	}
	const mostOfAKind = 4 // more would bury the graph
	style := Style{Font: Bold, Size: min(d.textSize(), 12)}
	for _, faults := range [...][]fault{overestimates, drops} {
		slices.SortStableFunc(faults, func(a, b fault) int { return cmp.Compare(b.by, a.by) })
		for most := len(d.faults) + mostOfAKind; len(faults) > 0 && len(d.faults) < most; faults = faults[1:] {
			for i, text := range faults[0].texts {
				spots := faults[0].spots(Vec{c.Width(text, style) + 10, style.Size + 6})
				box := d.take(betterThan(float64(i+1)*onOtherLine, spots))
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
		if _, isSteep := d.inconsistency(&d.Links[i]); isSteep {
			d.stroke(d.Links[i].Line, d.boldWidth()+7, Mix(FloorColour, overColour, 0.55))
		}
	}
}

// faultMarks rings the nodes whose h overestimates, and writes the inequalities.
func (d *graphDrawing) faultMarks() {
	for _, n := range d.Nodes {
		if _, isOver := d.overestimate(n); isOver {
			d.Outline(d.tileOf(n).Inset(-3.5, -3.5), d.Radius()+3.5, 3, overColour)
		}
	}
	for _, l := range d.inequalities(d.Canvas) {
		d.inequality(l)
	}
}

func (c *Canvas) inequality(l Label) {
	c.Round(l.Box, 4, Mix(White, overColour, 0.16))
	c.Outline(l.Box, 4, 1, overColour)
	c.Text(l.Text, l.Box.Centre(), Style{Bold, l.Size, faultInk}, Centre)
}

// MarkWitness marks the first place on a grid at which h is at fault, if there is one. The overlay of its error shows the rest.
func MarkWitness(c *Canvas, v View, w world.World, verdict *world.HVerdict) {
	var about Rect
	var text string
	switch {
	case !verdict.Admissible():
		o := verdict.Overestimates[0]
		about, text = markRect(v, o.Node), fmt.Sprintf("h %s > true cost %s", words.Number(o.H), words.Number(o.TrueCost))
	case !verdict.Consistent():
		d := verdict.Drops[0]
		from, to := markRect(v, d.From), markRect(v, d.To)
		about = spanning(Vec{min(from.X, to.X), min(from.Y, to.Y)}, Vec{max(from.Right(), to.Right()), max(from.Bottom(), to.Bottom())})
		text = fmt.Sprintf("h drops %s − %s > %s", words.Number(d.FromH), words.Number(d.ToH), words.Number(d.Cost))
	}
	if !about.overlaps(v.Area) {
		return
	}
	c.Outline(about.Inset(-1, -1), 4, 3, overColour)
	style := Style{Font: Bold, Size: 12}
	start, _ := w.Ends()
	box := beside(v, about, Vec{c.Width(text, style) + 10, 18}, append([]world.Node{start}, w.Goals()...))
	c.inequality(Label{text, box, style.Size})
}

// beside finds a label room above a place or else below, right or left of it, where it hides neither that nor some nodes.
func beside(v View, about Rect, size Vec, shown []world.Node) Rect {
	var boxes []Rect
	for _, side := range [...]Vec{{0, -1}, {0, 1}, {1, 0}, {-1, 0}} {
		offset := Vec{side.X * ((about.W+size.X)/2 + 3), side.Y * ((about.H+size.Y)/2 + 3)}
		boxes = append(boxes, Around(about.Centre().plus(offset), size.X, size.Y).KeptIn(v.Area))
	}
	isFree := func(box Rect) bool {
		return !box.overlaps(about) && !slices.ContainsFunc(shown, func(n world.Node) bool { return box.overlaps(v.NodeRect(n)) })
	}
	return boxes[max(0, slices.IndexFunc(boxes, isFree))]
}
