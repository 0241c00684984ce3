package panel

import (
	"errors"
	"slices"
	"strings"

	"astarlab/game/frame"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/graphfile"
	"astarlab/internal/world"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/words"
)

// The fields of a card.
const (
	nameField ui.ID = "Node/Name"
	hField    ui.ID = "Node/h"
	costField ui.ID = "Edge/Cost"
)

// card lies on the board beside a node or an edge, and edits that. It holds up nothing else: a click outside it
// keeps what was typed, closes it, and does what it always does.
type card struct {
	*frame.Frame
	board    int
	graph    *graph.Graph // as the card left it. Any other edit closes the card
	node     world.Node   // or else world.Nowhere, and the arc counts
	arc      graph.Arc
	bothWays bool

	problem string
	isOver  bool
	then    ui.ID     // gets the keyboard afterwards
	place   draw.Rect // where it was last drawn
}

// isOpen may be asked of nil.
func (c *card) isOpen() bool { return c != nil && !c.isOver && c.graph == c.App.Scene().Graph }

// covers is the place of an open card.
func (c *card) covers() draw.Rect {
	if !c.isOpen() {
		return draw.Rect{}
	}
	return c.place
}

func (c *card) close() {
	c.isOver = true
	c.UI.Focus(c.then)
}

// draw keeps it in some bounds, and off the rectangle that it is about.
func (c *card) draw(about, bounds draw.Rect) {
	const width, padding = 236, 10
	u, body := &c.UI, c.edgeBody
	if c.node != world.Nowhere {
		body = c.nodeBody
	}
	if !u.HasLayers() && slices.Contains(u.In.Keys, "Escape") { // a field has to see it too
		u.Do(c.close)
	}
	box := draw.Rect{X: about.Centre().X - width/2, Y: about.Bottom() + 6, W: width, H: u.Measure(width-2*padding, body) + 2*padding}
	if box.Bottom() > bounds.Bottom() {
		box.Y = about.Y - 6 - box.H
	}
	c.place = box.KeptIn(bounds)
	u.Float(c.place)
	body(new(c.place.Inset(padding, padding)))
}

func (c *card) nodeBody(r *draw.Rect) {
	g, editor := c.graph, &c.App.Editor
	n, row := g.Nodes()[c.node], r.CutTop(18+c.UI.RowHeight())
	c.field(hField, row.CutRight(84), "h", n.H.String(), c.setH)
	row.CutRight(8)
	c.field(nameField, row, "Name", n.Name, c.rename)
	c.buttons(r, "Node",
		ui.Item{Label: "Start", Tip: "Make it the start.", On: g.Start() == c.node, Do: c.edit(func() error { editor.StartAt(c.node); return nil })},
		ui.Item{Label: "Goal", Tip: "There can be several.", On: slices.Contains(g.Goals(), c.node), Do: c.edit(func() error { return editor.ToggleGoal(c.node) })},
		c.deleteButton(func() *graph.Graph { return c.graph.WithoutNode(c.node) }))
}

func (c *card) edgeBody(r *draw.Rect) {
	way := " → "
	if c.bothWays {
		way = " – "
	}
	c.field(costField, r.CutTop(18+c.UI.RowHeight()), "Cost of "+c.graph.Name(c.arc.From)+way+c.graph.Name(c.arc.To), c.arc.Cost.String(), c.setCost)
	_, hasReverse := c.graph.Cost(c.arc.To, c.arc.From)
	c.buttons(r, "Edge",
		ui.Item{Label: "Both ways", On: c.bothWays, Disabled: words.If(c.arc.From == c.arc.To, "It is a loop."), Do: c.edit(c.toggleWays)},
		ui.Item{Label: "Reverse", Disabled: words.If(hasReverse, "There is a way back already."), Do: c.edit(c.reverse)},
		c.deleteButton(func() *graph.Graph { return c.graph.WithoutArcs(arcsOf(c.arc, c.bothWays)...) }))
}

func arcsOf(a graph.Arc, bothWays bool) []graph.Arc {
	if bothWays {
		return []graph.Arc{a, a.Reverse()}
	}
	return []graph.Arc{a}
}

// field closes the card at Enter, unless what was typed is refused.
func (c *card) field(id ui.ID, r draw.Rect, caption, text string, set func(string) error) {
	u := &c.UI
	u.Label(caption, r.CutTop(18), u.Theme.Note(), draw.Left)
	refused := false
	u.Field(id, r, ui.Field{
		Text: text,
		Commit: func(typed string) {
			c.edit(func() error { return set(typed) })()
			refused = c.problem != ""
		},
		Enter: func() {
			if !refused {
				c.close()
			}
		},
	})
}

func (c *card) buttons(r *draw.Rect, id ui.ID, items ...ui.Item) {
	const space = 6
	u := &c.UI
	r.CutTop(8)
	row := r.CutTop(u.RowHeight())
	spare := row.W - space*float64(len(items)-1)
	for _, item := range items {
		spare -= u.ButtonWidth(item, 0)
	}
	for _, item := range items {
		u.ButtonWithID(id+"/"+ui.ID(item.Label), row.CutLeft(u.ButtonWidth(item, 0)+spare/float64(len(items))), item)
		row.CutLeft(space)
	}
	if c.problem != "" {
		r.CutTop(6)
		u.Paragraph(c.problem, r, u.Theme.Note().In(u.Theme.Bad))
	}
}

func (c *card) deleteButton(without func() *graph.Graph) ui.Item {
	return ui.Item{Label: "Delete", Do: c.edit(func() error {
		c.App.Editor.SetGraph(without())
		c.close()
		return nil
	})}
}

// edit returns an action that is a step of undo of its own. Its error shows on the card or, if that has closed, as a notice.
func (c *card) edit(do func() error) func() {
	return func() {
		if c.graph != c.App.Scene().Graph {
			return
		}
		c.App.Editor.EndGesture()
		err := do()
		c.graph, c.problem = c.App.Scene().Graph, ""
		if err != nil {
			c.problem = words.Sentence(err.Error())
		}
		if err != nil && c.isOver {
			c.App.Fail(errors.New("Nothing was changed. " + c.problem))
		}
	}
}

func (c *card) rename(typed string) error {
	name := strings.TrimSpace(typed)
	if name == c.graph.Name(c.node) {
		return nil
	}
	g, err := c.graph.Renamed(c.node, name)
	if err == nil {
		c.App.Editor.SetGraph(g)
		c.node = g.Named(name)
	}
	return err
}

func (c *card) setH(typed string) error {
	h, err := graphfile.ParseCost(typed)
	if err != nil {
		return errors.New("h is a number from 0 up, and " + err.Error())
	}
	c.App.Editor.SetGraph(c.graph.WithH(c.node, h))
	return nil
}

func (c *card) setCost(typed string) error {
	cost, err := graphfile.ParseCost(typed)
	if err != nil {
		return errors.New("a cost is a number from 0 up, and " + err.Error())
	}
	c.arc.Cost = cost
	return c.App.Editor.SetArcs(arcsOf(c.arc, c.bothWays)...)
}

func (c *card) toggleWays() error {
	if c.bothWays {
		c.App.Editor.SetGraph(c.graph.WithoutArcs(c.arc.Reverse()))
		c.bothWays = false
		return nil
	}
	err := c.App.Editor.SetArcs(c.arc.Reverse())
	c.bothWays = err == nil
	return err
}

func (c *card) reverse() error {
	g, err := c.graph.WithoutArcs(c.arc).WithArcs(c.arc.Reverse())
	if err == nil {
		c.App.Editor.SetGraph(g)
		c.arc = c.arc.Reverse()
	}
	return err
}
