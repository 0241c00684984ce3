// Package panel holds the parts of the window. Each owns its state, and is handed what it shows.
package panel

import (
	"cmp"
	"slices"

	"astarlab/game/frame"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/search/timeline"
	"astarlab/internal/teach/lesson"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Board is the map with the searches on it, and the editor that the mouse and the keys work.
type Board struct {
	*frame.Frame
	Tool        Tool
	Terrain     pathfind.Terrain // that TerrainTool paints
	BothWays    bool             // a new edge goes
	Overlay     draw.Overlay
	Arrows      bool // of a flow field are shown
	Camera      draw.Camera
	Ask         func(world.Node)       // hears of the node that WhyTool picks
	EditTerrain func(pathfind.Terrain) // hears of a click on one in the legend

	Views      []draw.View // one a board, as they were last drawn
	Hovered    world.Node  // under the pointer or the cursor
	UsesCursor bool        // the keys, not the mouse, were the last to work it

	boards    [scene.MaxBoards]draw.Board
	heatRange draw.Range // of the overlay on all boards, as they were last drawn
	drag      *drag
	span      *span
	card      *card
	cursor    world.Node
	marks     Marks
	shown     shownMap
	scene     scene.Scene // that the cursor is a node of

	closeUp     *timeline.Moment // that was last kept in view, while the camera follows the search
	terrainRows int              // that the legend has for terrains alone
}

// Marks are the nodes that other panels are about, or world.Nowhere.
type Marks struct{ Pointed, Asked world.Node }

// NoMarks is for a board with no panels.
var NoMarks = Marks{world.Nowhere, world.Nowhere}

// shownMap is what the view has been set for.
type shownMap struct {
	size     string // of a grid
	graph    int    // see Editor.MapNumber
	openings int
	page     *lesson.Page
	exercise *app.Exercise
}

// Follow sets the view for a new map, or a new page of a lesson. It reports whether nodes that were known before are no longer.
func (p *Board) Follow() (isNew bool) {
	s, before, earlier := p.App.Scene(), p.shown, p.scene
	p.scene, p.shown = s, shownMap{graph: p.App.Editor.MapNumber(), openings: p.App.Openings, page: p.Page(), exercise: p.App.Exercise()}
	if s.Grid != nil {
		p.shown.size, p.shown.graph = s.Size(), 0
	}
	if p.shown.page != before.page {
		p.followPage(cmp.Or(before.page, &lesson.Page{}), cmp.Or(p.shown.page, &lesson.Page{}))
	}
	if s.Grid == nil && p.Overlay.NeedsGrid() {
		p.Overlay = draw.NoOverlay
	}
	if !p.hasTool(p.Tool) {
		p.Tool = p.firstTool()
	}
	switch {
	case p.shown != before || (s.Graph == nil) != (earlier.Graph == nil):
		p.Camera, p.cursor, p.span = draw.Camera{}, world.Nowhere, nil
	case sameNodes(s, earlier):
		return false
	default:
		p.cursor = s.Graph.Named(earlier.Graph.Name(p.cursor))
	}
	if start, _ := s.World().Ends(); p.cursor == world.Nowhere && s.World().Nodes() > 0 {
		p.cursor = max(0, start)
	}
	return true
}

func (p *Board) followPage(before, now *lesson.Page) {
	p.Overlay = now.Overlay
	if before.Game != lesson.NoGame || now.Game != lesson.NoGame {
		p.Tool = toolOf(p.App.Game.Kind)
	}
}

// States are what each board shows.
func (p *Board) States() (all []draw.BoardState) {
	for board, run := range p.App.Boards.Runs() {
		state := draw.BoardState{Scene: p.App.Boards.Scene(), Run: run, Step: p.App.Player.Shown(board), Overlay: p.Overlay, HideCheapest: p.Hidden, HideVerdict: p.HidesAnswers()}
		if p.Overlay == draw.ErrorOverlay && p.App.Game.HasSearch() && p.movesAsSelected(run) {
			state.TrueCosts = p.App.TrueCosts()
		}
		if p.Overlay == draw.RegionsOverlay && p.App.Game.HasSearch() {
			state.Regions = p.App.Boards.Regions(board)
		}
		if len(p.App.Boards.Runs()) > 1 {
			state.HeatRange = p.heatRange
		}
		if e := p.App.Exercise(); p.App.IsAsking() {
			state.Overlay, state.HideF, state.Unscored = draw.NoOverlay, e.Hard, e.Unscored
		}
		all = append(all, state)
	}
	return all
}

// movesAsSelected reports whether a run has the true costs of the selected one.
func (p *Board) movesAsSelected(run *timeline.Run) bool {
	a, b := &run.Options, &p.App.Run().Options
	return a.Moves == b.Moves && a.Corners == b.Corners && a.TurnCost == b.TurnCost && a.Lengths == b.Lengths && a.Costs == b.Costs && max(1, a.Unit) == max(1, b.Unit)
}

// Draw draws each board, and gives the mouse to the one that it is over.
func (p *Board) Draw(r draw.Rect, marks Marks) {
	p.marks = marks
	u, s := &p.UI, p.App.Scene()
	states := p.States()
	slots := p.boardSlots(r, len(states))
	p.placeViews(slots)
	if agent := p.App.Pose(); p.Camera.Follows && agent.State != app.Away {
		v := p.Views[p.App.Boards.Selected()]
		at, _ := p.placeOfAgent(v, agent)
		p.Camera.Follow(v, at, p.Dragging(), u.In.Elapsed.Seconds())
		p.placeViews(slots)
	}
	p.followFingers()
	wasDragging := p.Dragging()
	over, isOver := p.pointAtBoards(p.fitButton(), p.card.covers())
	var part draw.Part
	p.Hovered = world.Nowhere
	if isOver {
		p.Hovered, part = p.Views[over].At(u.In.Pointer)
	}
	hasKeys := p.steerCursor(r)
	if hasKeys {
		over, isOver, p.Hovered, part = p.App.Boards.Selected(), false, p.cursor, draw.Part{}
	}
	if !hasKeys && !wasDragging {
		p.span = nil
	}
	p.dropIdleSpan()
	for i, v := range p.Views {
		u.Unmagnified(v, float64(p.Percent())/100, func(v draw.View) { p.drawBoard(i, v, states[i]) })
		if slots[i].hasRulers() {
			draw.Rulers(&u.Canvas, v, s, p.Hovered)
		}
		u.Within(v.Area.Inset(-4, -4), func() { p.drawMarks(i, isOver && i == over, part) })
		if len(slots) > 1 {
			p.boardCaption(i, slots[i])
		}
	}
	p.shareHeatRange()
	if !p.Dragging() && p.span == nil && !p.card.isOpen() && !p.App.IsAsking() {
		p.explain(states[over], p.Views[over], part)
	}
	p.drawCard(r)
}

// shareHeatRange has the boards drawn again if their overlays were not on one scale.
func (p *Board) shareHeatRange() {
	var all draw.Range
	for i := range p.Views {
		all = all.With(p.boards[i].HeatRange())
	}
	if all != p.heatRange && len(p.Views) > 1 {
		p.UI.Do(func() { p.heatRange = all })
	}
}

func (p *Board) placeViews(slots []slot) {
	s := p.App.Scene()
	p.Views = p.Views[:0]
	for _, slot := range slots {
		area := slot.board
		if slot.hasRulers() {
			area.CutLeft(draw.RulerRoom(s).X)
			area.CutTop(draw.RulerRoom(s).Y)
		}
		p.Views = append(p.Views, p.Camera.View(&p.UI.Canvas, area, s))
	}
}

// ways draws the path to what the person points at, and the one that they have had marked.
func (p *Board) ways(board int, v draw.View, state draw.BoardState) {
	c := &p.UI.Canvas
	for _, n := range []world.Node{p.Hovered, p.marks.Pointed} {
		if entry, reached := state.Best(n); reached && !p.Dragging() {
			draw.WayTo(c, v, state, entry.Entry, max(2.5, v.CellSize*0.1), draw.Faded(draw.GoalColour, 0.5))
		}
	}
	if m := p.App.Marked(); m != nil && m.IsPath && board == p.App.Boards.Selected() {
		onMap := m.Nodes
		if off := slices.Index(onMap, world.Nowhere); off >= 0 {
			onMap = onMap[:off]
		}
		draw.Polyline(c, v, onMap, max(2.5, v.CellSize*0.08), draw.CurrentColour)
	}
}

// drawMarks draws what the person points at or drags, and the agent.
func (p *Board) drawMarks(board int, hasPointer bool, part draw.Part) {
	c, v, pointer := &p.UI.Canvas, p.Views[board], p.UI.In.Pointer
	p.drawBrush(v)
	draw.MarkNode(c, v, p.Hovered, draw.GoalColour)
	draw.MarkNode(c, v, p.marks.Pointed, draw.GoalColour)
	draw.MarkNode(c, v, p.marks.Asked, draw.CheapestColour)
	switch {
	case !hasPointer:
	case p.Dragging() && p.drag.draw != nil && sameNodes(p.drag.scene, p.App.Scene()):
		p.drag.draw(v, pointer)
	case !p.Dragging() && p.isEditing() && p.Tool != WhyTool && part.Kind != draw.NodePart:
		draw.MarkPart(c, v, part, draw.GoalColour)
	}
	if board == p.App.Boards.Selected() && p.App.Boards.Options().HeuristicName != "" && p.App.Game.HasSearch() && !p.HidesAnswers() && p.App.JudgedH().Verdict != nil {
		draw.MarkWitness(c, v, p.App.Run().World, p.App.JudgedH().Verdict)
	}
	if marked := p.App.Marked(); marked != nil && board == p.App.Boards.Selected() {
		p.drawMistake(v, marked)
	}
	p.drawAgent(board)
}

// drawMistake crosses out the person's first wrong node.
func (p *Board) drawMistake(v draw.View, m *app.Marked) {
	c := &p.UI.Canvas
	if !m.Right && m.Step >= 1 && m.Step <= len(m.Nodes) && m.Nodes[m.Step-1] != world.Nowhere {
		wrong := m.Nodes[m.Step-1]
		draw.MarkNode(c, v, wrong, draw.Light.Bad)
		at := v.NodeCentre(wrong)
		if tile := v.NodeRect(wrong); v.Graph != nil { // the middle has its name
			at = draw.Vec{X: tile.Right(), Y: tile.Y}
			c.Disc(at, max(7, v.CellSize*0.22), draw.White)
		}
		c.Icon(draw.CrossIcon, at, max(10, v.CellSize*0.34), draw.Light.Bad)
	}
}
