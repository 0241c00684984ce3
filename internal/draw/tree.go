package draw

import (
	"strconv"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/words"
)

// The measures of a search tree at full size, in points.
const (
	treeBoxHeight = 34
	treeLevel     = 58
	treeGap       = 9
	treeWidestBox = 110
	treePadding   = 5
)

// Tree is a search tree laid out at full size: a box an entry, with its node's name over its score.
type Tree struct {
	timeline.SearchTree
	Boxes  []Rect
	Bounds Rect

	run    *timeline.Run
	step   timeline.Step
	scores []string
}

func treeName(scale float64, ink Colour) Style  { return Style{Bold, 12 * scale, ink} }
func treeScore(scale float64, ink Colour) Style { return Style{Regular, 11.5 * scale, ink} }

// LayOutTree writes f as its sum if the tree then fits a width, and else alone.
func LayOutTree(c *Canvas, run *timeline.Run, step timeline.Step, width float64) *Tree {
	t := &Tree{SearchTree: run.TreeAt(step), run: run, step: step}
	hasSums := run.Algorithm.Key == algorithm.F && *run.Options.Weight == 1
	t.layOut(c, hasSums)
	if hasSums && t.Bounds.W > width {
		t.layOut(c, false)
	}
	return t
}

func (t *Tree) layOut(c *Canvas, hasSums bool) {
	var widths []float64
	t.scores, t.Boxes = nil, nil
	for _, e := range t.Entries {
		score := words.Number(e.F)
		if hasSums {
			score += "=" + words.Number(e.G) + "+" + words.Number(e.H)
		}
		text := max(min(c.Width(t.run.Name(e.Node), treeName(1, Ink)), treeWidestBox), c.Width(score, treeScore(1, Ink)))
		t.scores, widths = append(t.scores, score), append(widths, max(text+2*treePadding, treeBoxHeight))
	}
	var left, right, bottom float64
	for i, centre := range tidyTree(&t.SearchTree, widths, treeGap) {
		box := Around(Vec{centre.X, centre.Y*treeLevel + treeBoxHeight/2}, widths[i], treeBoxHeight)
		t.Boxes, left, right, bottom = append(t.Boxes, box), min(left, box.X), max(right, box.Right()), max(bottom, box.Bottom())
	}
	t.Bounds = Rect{left, 0, right - left, bottom}.Inset(-treeGap, -treeGap)
}

// TreeView puts a point of a tree at Origin + Scale·point.
type TreeView struct {
	Origin Vec
	Scale  float64
}

// Place is that of a box on the screen.
func (v TreeView) Place(box Rect) Rect {
	return Rect{v.Origin.X + box.X*v.Scale, v.Origin.Y + box.Y*v.Scale, box.W * v.Scale, box.H * v.Scale}
}

// Draw has the board's colours. A number on an entry is the step that expanded it.
func (t *Tree) Draw(c *Canvas, v TreeView) {
	for i, parent := range t.Entries {
		from := v.Place(t.Boxes[i])
		if e := &t.Entries[i]; !t.Whole && i == 0 && e.ParentID >= 0 {
			c.Dashes(Vec{from.Centre().X, from.Y - treeLevel*v.Scale}, from.Centre(), 2, 4, c.Theme.Dim)
		}
		for _, child := range parent.Children {
			to := v.Place(t.Boxes[child])
			t.drawEdge(c, &t.Entries[child], Vec{from.Centre().X, from.Bottom()}, Vec{to.Centre().X, to.Y})
		}
	}
	for i := range t.Entries {
		if box := v.Place(t.Boxes[i]); !box.Inset(-treeLevel, -treeLevel).Intersect(c.Clip()).Empty() {
			t.drawEntry(c, i, box, v.Scale)
		}
	}
}

func (t *Tree) showsPath() bool { return t.step.Moment.Traced > 0 && t.run.Result().Found() }

func (t *Tree) drawEdge(c *Canvas, to *timeline.TreeEntry, a, b Vec) {
	switch {
	case to.OnPath && t.showsPath():
		c.Line(a, b, 3, c.Theme.Accent)
	case to.OnPath && t.Current >= 0:
		c.Line(a, b, 2.5, CurrentColour)
	case to.Fate == timeline.PastLimit:
		c.Dashes(a, b, 1, 3, c.Theme.Dim)
	default:
		c.Line(a, b, 1.25, c.Theme.Dim)
	}
}

func (t *Tree) drawEntry(c *Canvas, i int, box Rect, scale float64) {
	const smallestRead = 0.55
	e, corner := &t.Entries[i], 6*scale
	fill, ink := t.coloursOf(i, c.Theme)
	c.Round(box, corner, fill)
	switch {
	case i == t.Current:
		c.Outline(box.Inset(-2, -2), corner+2, 2, c.Theme.Text)
	case t.run.EndsAt(e.Entry):
		c.Outline(box.Inset(-2, -2), corner+2, 2.5, GoalColour)
	case e.Fate == timeline.PastLimit:
		c.Outline(box, corner, 1, c.Theme.Line)
	}
	if t.step.Tried != world.Nowhere && t.step.Tried == e.Node && t.Current >= 0 && e.ParentID == t.Entries[t.Current].ID {
		c.Outline(box.Inset(-2, -2), corner+2, 2, CurrentColour)
	}
	if scale < smallestRead {
		return
	}
	inner := box.Inset(1, 2*scale)
	c.Label(t.run.Name(e.Node), inner.CutTop(inner.H/2), treeName(scale, ink), Centre)
	c.Label(t.scores[i], inner, treeScore(scale, ink), Centre)
	switch e.Fate {
	case timeline.Replaced:
		c.Line(Vec{box.X + 3, inner.Centre().Y}, Vec{box.Right() - 3, inner.Centre().Y}, 1, ink)
	case timeline.Expanded:
		number, style := strconv.Itoa(e.Step), Style{Bold, 10 * scale, c.Theme.Text}
		badge := Rect{box.X - 4*scale, box.Y - 11*scale, c.Width(number, style) + 8*scale, 14 * scale}
		c.Round(badge, badge.H/2, c.Theme.Line)
		c.Text(number, badge.Centre(), style, Centre)
	default:
	}
}

func (t *Tree) coloursOf(i int, theme *Theme) (fill, ink Colour) {
	switch e := &t.Entries[i]; {
	case i == t.Current:
		return CurrentColour, Ink
	case e.OnPath && t.showsPath():
		return PathColour, White
	case e.Fate == timeline.Replaced:
		return theme.Button, theme.Dim
	case e.Fate == timeline.PastLimit:
		return theme.Panel, theme.Dim
	case e.Fate == timeline.Expanded && e.Backward:
		return ClosedBackwardColour, Ink
	case e.Fate == timeline.Expanded:
		return ClosedColour, Ink
	case e.Backward:
		return OpenBackwardColour, Ink
	}
	return OpenColour, Ink
}
