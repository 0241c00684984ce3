package panel

import (
	"errors"
	"fmt"
	"slices"

	"astarlab/game/frame"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/world"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

var shapes = [...]ui.Item{
	app.Freehand:        {Label: "Freehand", Icon: draw.PencilIcon},
	app.StraightLine:    {Label: "Line", Icon: draw.LineIcon, Tip: "Drag from one end to the other."},
	app.Rectangle:       {Label: "Rectangle", Icon: draw.FrameIcon, Tip: "Drag from corner to corner."},
	app.FilledRectangle: {Label: "Filled rectangle", Icon: draw.BlockIcon, Tip: "Drag from corner to corner."},
	app.Fill:            {Label: "Fill", Icon: draw.BucketIcon, Tip: "Paint a cell, and all of its kind that are joined to it."},
}

var brushSizes = []int{1, 2, 3, 5, 9, 15}

// span is a line or a rectangle that has been begun, by the mouse or by the keys.
type span struct {
	from, to pathfind.Point
	erases   bool // whatever the tool is
}

// brushControl shows the shape, and has the menu of shapes and sizes.
func (p *Toolbar) brushControl() control {
	brush, next := p.App.Editor.Brush, p.Actions.Item(frame.NextShape)
	size := max(1, brush.Size)
	tip := shapes[brush.Shape].Label + words.If(brush.Shape.HasSize(), ", "+words.Count(size, "cell")+" wide") + ". The shape and the size for Wall, Erase and Terrain."
	return control{item: ui.Item{Label: "Brush", Icon: shapes[brush.Shape].Icon, Tip: tip, Keys: next.Keys, Disabled: next.Disabled}, menu: func() (items []ui.Item) {
		for i, item := range shapes {
			shape := app.Shape(i)
			item.On, item.Do = shape == brush.Shape, func() { p.Board.setBrush(app.Brush{Shape: shape, Size: size}) }
			item.Tip += words.If(shape != app.Freehand && shape != app.Fill, p.UI.Either(" Esc cancels.", ""))
			item.Keys = words.If(shape == shapeAfter(brush.Shape), next.Keys)
			items = append(items, item)
		}
		items = append(items, ui.Item{})
		at := slices.Index(brushSizes, size)
		keys := map[int]string{at - 1: p.Actions.Item(frame.NarrowerBrush).Keys, at + 1: p.Actions.Item(frame.WiderBrush).Keys}
		for i, n := range brushSizes {
			items = append(items, ui.Item{
				Label: fmt.Sprintf("%d×%d", n, n), Keys: keys[i], On: n == size, Disabled: words.If(!brush.Shape.HasSize(), "This shape has no use for a size."),
				Do: func() { p.Board.setBrush(app.Brush{Shape: brush.Shape, Size: n}) },
			})
		}
		return items
	}}
}

func shapeAfter(shape app.Shape) app.Shape { return (shape + 1) % app.Shape(len(shapes)) }

// setBrush also picks a tool that paints, if the present one does not.
func (p *Board) setBrush(brush app.Brush) {
	p.App.Editor.Brush = brush
	if !p.Tool.paints() {
		p.Tool = WallTool
	}
}

// NextShape goes round the shapes.
func (p *Board) NextShape() {
	brush := p.App.Editor.Brush
	brush.Shape = shapeAfter(brush.Shape)
	p.setBrush(brush)
}

// ResizeBrush goes so many sizes up.
func (p *Board) ResizeBrush(by int) {
	brush := p.App.Editor.Brush
	brush.Size = brushSizes[min(max(slices.Index(brushSizes, max(1, brush.Size))+by, 0), len(brushSizes)-1)]
	p.setBrush(brush)
}

// paint is what the tool puts on cells.
func (p *Board) paint(erases bool) pathfind.Terrain {
	switch {
	case erases || p.Tool == EraseTool:
		return app.Eraser
	case p.Tool == TerrainTool:
		return p.Terrain
	}
	return pathfind.Wall
}

// pressBrush begins to paint. Begun on a wall the wall tool erases, but a line or a rectangle may well start from one.
func (p *Board) pressBrush(cell pathfind.Point, erases bool) stroke {
	e, grid := &p.App.Editor, p.App.Scene().Grid
	shape, isOnWall := e.Brush.Shape, grid.Contains(cell) && grid.At(cell) == pathfind.Wall
	if why := p.App.Scene().WhyNotTerrain(p.Terrain); why != "" && p.Tool == TerrainTool && !erases {
		p.refuse(errors.New(why))
		return stroke{}
	}
	if shape.IsSpanned() {
		own := &span{cell, cell, erases}
		p.span = own
		return stroke{
			move: func(v draw.View, _, to draw.Vec) { own.to = v.CellAt(inView(v, to)) },
			release: func(draw.View, draw.Vec) {
				if p.span == own {
					p.finishSpan()
				}
			},
		}
	}
	paint := p.paint(erases || isOnWall && p.Tool == WallTool)
	if shape == app.Fill && isOnWall && paint > pathfind.Floor && paint != app.Eraser {
		p.refuse(errors.New("terrain does not cover walls: erase them first"))
		return stroke{}
	}
	e.Paint(cell, cell, paint)
	return cellStroke(func(from, to pathfind.Point) {
		if shape == app.Freehand && e.Brush.Shape == shape {
			e.Paint(from, to, paint)
		}
	})
}

func (p *Board) finishSpan() {
	if p.dropIdleSpan(); p.span != nil {
		p.App.Editor.Paint(p.span.from, p.span.to, p.paint(p.span.erases))
	}
	p.span = nil
}

// dropIdleSpan forgets one that the tool or the shape no longer suits.
func (p *Board) dropIdleSpan() {
	if p.span != nil && (!p.isEditing() || !p.App.Editor.Brush.Shape.IsSpanned() || !p.Tool.paints() && !p.span.erases) {
		p.span = nil
	}
}

// TakeEscape cancels a line or a rectangle, ahead of all else that Esc does.
func (p *Board) TakeEscape() {
	if p.span != nil && p.UI.TakeFirst("Escape") {
		p.span = nil
	}
}

// drawBrush shows the line or the rectangle in hand, and what a wide brush covers.
func (p *Board) drawBrush(v draw.View) {
	c, brush := &p.UI.Canvas, p.App.Editor.Brush
	if v.Grid == nil || !p.isEditing() {
		return
	}
	if p.span != nil {
		colour := draw.Faded(draw.GoalColour, 0.4)
		if paint := p.paint(p.span.erases); paint == pathfind.Wall {
			colour = draw.Faded(draw.Mix(draw.WallColour, draw.GoalColour, 0.25), 0.75)
		}
		c.Within(v.Shown(), func() {
			for block := range brush.Blocks(v.Grid, p.span.from, p.span.to) {
				r := v.BlockOf(block)
				c.Fill(draw.Around(r.Centre(), max(r.W, 1), max(r.H, 1)), colour)
			}
		})
	}
	if tip := brush.Tip(p.App.Scene().Cell(max(0, p.Hovered))); p.Hovered != world.Nowhere && p.Tool.paints() && tip.Dx() > 1 {
		c.Outline(v.BlockOf(tip).Intersect(v.Shown()).Inset(-1, -1), 4, 2, draw.GoalColour)
	}
}
