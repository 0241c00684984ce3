package panel

import (
	"math"

	"astarlab/game/frame"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
)

// TreeID is the search tree's.
const TreeID ui.ID = "Search tree"

// treePane shows the search tree. It keeps the current entry in view, until the person drags or zooms it.
type treePane struct {
	*frame.Frame
	tree    *draw.Tree
	shown   shownTree
	view    draw.TreeView // from the top centre of the pane
	isMoved bool
	grab    draw.Vec
	spread  float64 // the scale that a pinch has asked for, of which that of the view is a rounding
	dragged float64 // points, since the button went down
}

// shownTree is what the tree has been laid out for.
type shownTree struct {
	run        *timeline.Run
	generation int
	step       timeline.Step
	width      float64
}

// draw returns the node of the entry that is pointed at.
func (p *treePane) draw(r draw.Rect) (pointed world.Node) {
	u, run := &p.UI, p.App.Run()
	if run.Err() != nil {
		return world.Nowhere
	}
	now := shownTree{run, run.Generation(), p.Step, r.W}
	now.step.Relaxation = nil // Tried tells as much
	if now != p.shown {
		p.isMoved = p.isMoved && now.run == p.shown.run && now.generation == p.shown.generation
		p.shown, p.tree = now, draw.LayOutTree(&u.Canvas, run, p.Step, r.W/0.9)
	}
	p.footer(r.CutBottom(u.Side(listRow+2)).Inset(cardPadding-4, 0))
	top := draw.Vec{X: r.Centre().X, Y: r.Y}
	t := u.SensePointer(TreeID, r)
	u.TakeDrags(r, ui.AnyDrag)
	p.steer(t, top)
	p.pinch(r, top)
	if !p.isMoved {
		p.follow(r.W, r.H)
	}
	view := p.view
	view.Origin = draw.Vec{X: top.X + view.Origin.X, Y: top.Y + view.Origin.Y}
	u.Within(r, func() { p.tree.Draw(&u.Canvas, view) })
	for i, box := range p.tree.Boxes {
		if e, place := p.tree.Entries[i], view.Place(box); (t.Hovered || t.Clicked) && place.Contains(u.In.Pointer) {
			u.Tip(t, place, explain.TreeEntry(run, e))
			if t.Clicked && p.dragged < 4 {
				u.Do(func() { p.App.Player.Pause(); p.App.Player.Seek(e.Step) })
			}
			return e.Node
		}
	}
	return world.Nowhere
}

func (p *treePane) footer(r draw.Rect) {
	u := &p.UI
	if p.isMoved {
		follow := ui.Item{Label: "Follow", Tip: "Fit the tree, and keep the current entry in view.", Do: func() { p.isMoved = false }}
		u.Button(r.CutRight(u.ButtonWidth(follow, 8)), follow)
	}
	u.Label(explain.TreeKey(p.App.Run(), &p.tree.SearchTree), r, u.Theme.Note(), draw.Left)
}

// follow fits the tree while it can be read, and after that shows the part around the current entry.
func (p *treePane) follow(width, height float64) {
	const smallest, largest = 0.65, 1.25
	all := p.tree.Bounds
	scale := roundScale(min(max(min(width/all.W, height/all.H), smallest), largest))
	focus := draw.Vec{}
	for i, e := range p.tree.Entries {
		if e.OnPath {
			focus = p.tree.Boxes[i].Centre()
		}
	}
	window := draw.Around(focus, min(width/scale, all.W), min(height/scale, all.H)).KeptIn(all)
	p.view = draw.TreeView{Origin: draw.Vec{X: -window.Centre().X * scale, Y: -window.Y*scale + min(8, (height-window.H*scale)/2)}, Scale: scale}
}

// roundScale keeps the sizes of type few.
func roundScale(scale float64) float64 { return math.Floor(scale*20+1e-6) / 20 }

func (p *treePane) steer(t ui.Touch, top draw.Vec) {
	in, v := &p.UI.In, &p.view
	if t.Held && in.Left.Pressed {
		p.grab, p.dragged = in.Pointer, 0
	}
	if t.Held {
		by := draw.Vec{X: in.Pointer.X - p.grab.X, Y: in.Pointer.Y - p.grab.Y}
		v.Origin.X, v.Origin.Y, p.grab = v.Origin.X+by.X, v.Origin.Y+by.Y, in.Pointer
		p.dragged += math.Hypot(by.X, by.Y)
		p.isMoved = p.isMoved || p.dragged >= 4
	}
	if t.Hovered && in.Wheel != 0 {
		p.zoom(v.Scale+math.Copysign(0.1, in.Wheel), in.Pointer, top)
		in.Wheel = 0
	}
}

func (p *treePane) pinch(r draw.Rect, top draw.Vec) {
	pinch, v := p.UI.In.Pinch, &p.view
	if pinch.Factor == 0 || !p.UI.Reaches(pinch.At, r) {
		return
	}
	if roundScale(p.spread) != v.Scale {
		p.spread = v.Scale
	}
	p.spread *= pinch.Factor
	v.Origin.X, v.Origin.Y = v.Origin.X+pinch.By.X, v.Origin.Y+pinch.By.Y
	p.zoom(p.spread, pinch.At, top)
}

// zoom keeps what is at a place on the screen there.
func (p *treePane) zoom(scale float64, at, top draw.Vec) {
	v := &p.view
	scale, at = roundScale(min(max(scale, 0.1), 2)), draw.Vec{X: at.X - top.X, Y: at.Y - top.Y}
	v.Origin = draw.Vec{X: at.X - (at.X-v.Origin.X)*scale/v.Scale, Y: at.Y - (at.Y-v.Origin.Y)*scale/v.Scale}
	v.Scale, p.isMoved = scale, true
}
