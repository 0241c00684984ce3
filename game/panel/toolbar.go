package panel

import (
	"fmt"
	"slices"

	"astarlab/game/frame"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// Toolbar is the row at the top.
type Toolbar struct {
	*frame.Frame
	Board                     *Board
	File, NewMap, Learn, View func() []ui.Item // the menus
}

// control is a button of the toolbar, or with a menu one that opens that.
type control struct {
	item       ui.Item
	menu       func() []ui.Item
	isSettings bool
	apart      bool // it begins a group
}

// tightest is the least padding of a button.
const tightest = 6

// toolbarControls gathers the edits in a menu, then the tools, and then the rest under View, if they do not fit the room.
func (p *Toolbar) toolbarControls(room float64, hasAddGoal bool) (left, right []control) {
	a := p.Actions
	newMap := a.Item(frame.NewMap)
	newMap.Do = nil
	withEdits := func(edits ...control) []control {
		return slices.Concat([]control{{item: ui.Item{Label: "File"}, menu: p.File}}, p.toolControls(hasAddGoal), edits,
			[]control{{item: a.Item(frame.Undo), apart: true}, {item: a.Item(frame.Redo)}})
	}
	left = withEdits(control{item: a.Item(frame.Random), apart: true}, control{item: newMap, menu: p.NewMap}, control{item: a.Item(frame.Clear)})
	right = p.rightControls()
	isTooWide := func() bool { return p.widthOfControls(slices.Concat(left, right), tightest) > room }
	if isTooWide() {
		left = withEdits(control{item: newMap, apart: true, menu: func() []ui.Item {
			return append(p.NewMap(), a.Items(frame.Divider, frame.Random, frame.Clear)...)
		}})
	}
	if isTooWide() {
		tool := ui.Item{Label: "Tool", Tip: "What a drag on the board does."}
		tools := a.Items(append(p.tools(), frame.AddGoal, frame.Why)...)
		if i := slices.IndexFunc(tools, func(item ui.Item) bool { return item.On }); i >= 0 {
			tool.Label, tool.On = tools[i].Label, true
		}
		switch p.Board.Tool {
		case TerrainTool:
			tools = slices.Concat(tools, []ui.Item{{}}, p.terrainMenu())
		case EdgeTool:
			tools = slices.Concat(tools, []ui.Item{{}}, p.edgeMenu())
		case WhyTool:
			tool.Label = "Why?"
		}
		left = []control{left[0], {item: tool, menu: func() []ui.Item { return tools }}}
		edits := []frame.ID{frame.Undo, frame.Redo, frame.Divider, frame.Random, frame.NewMap, frame.NewGraph, frame.Clear}
		if !p.OnGraph() {
			left, edits = append(left, p.brushControl()), append(edits, frame.Resize, frame.Terrains)
		}
		left = append(left, control{item: ui.Item{Label: "Edit"}, menu: func() []ui.Item { return a.Items(edits...) }})
	}
	if isTooWide() {
		right = p.rightControls(frame.Game, frame.Help)
	}
	if isTooWide() && p.Stacked {
		right = p.rightControls(frame.Compare, frame.Game, frame.Help)
	}
	return left, right
}

// rightControls has some actions at the top of View, in place of their buttons.
func (p *Toolbar) rightControls(inView ...frame.ID) (controls []control) {
	buttons := func(ids ...frame.ID) {
		for _, id := range ids {
			if !slices.Contains(inView, id) {
				controls = append(controls, control{item: p.Actions.Item(id)})
			}
		}
	}
	view := p.View
	if len(inView) > 0 {
		view = func() []ui.Item { return slices.Concat(p.Actions.Items(inView...), []ui.Item{{}}, p.View()) }
	}
	if p.IsLow() && p.App.Exercise() == nil && p.App.Game.Kind == app.NoGame {
		name := algorithm.Of(p.App.Boards.Options().Algorithm).Name
		controls = append(controls, control{item: ui.Item{Label: name, Tip: "The settings of the search."}, isSettings: true})
	}
	buttons(frame.Compare, frame.Game)
	controls = append(controls, control{item: ui.Item{Label: "Learn", Tip: "Lessons, practice, and having your own run marked."}, menu: p.Learn},
		control{item: ui.Item{Label: "View"}, menu: view})
	buttons(frame.Help)
	controls[0].apart = true
	return controls
}

// tools are those of the world on the board.
func (p *Toolbar) tools() []frame.ID {
	if p.OnGraph() {
		return []frame.ID{frame.Node, frame.Edge, frame.Erase, frame.Start, frame.Goal}
	}
	return []frame.ID{frame.Wall, frame.Erase, frame.Terrain, frame.Start, frame.Goal}
}

// offersAddGoal holds only for someone who is placing goals.
func (p *Toolbar) offersAddGoal() bool {
	return p.Board.Tool == GoalTool && !p.Board.sends() || p.Board.Tool == AddGoalTool
}

func (p *Toolbar) toolControls(hasAddGoal bool) (controls []control) {
	ids, menus := p.tools(), map[frame.ID]func() []ui.Item{frame.Terrain: p.terrainMenu, frame.Edge: p.edgeMenu}
	if hasAddGoal {
		ids = append(ids, frame.AddGoal)
	}
	for i, id := range ids {
		controls = append(controls, control{item: p.Actions.Item(id), menu: menus[id], apart: i == 0})
		if id == frame.Terrain {
			controls = append(controls, p.brushControl())
		}
	}
	return controls
}

func (p *Toolbar) edgeMenu() []ui.Item {
	return []ui.Item{
		{Label: "One way", On: !p.Board.BothWays, Do: func() { p.Board.BothWays = false }},
		{Label: "Both ways", On: p.Board.BothWays, Do: func() { p.Board.BothWays = true }},
	}
}

func (p *Toolbar) terrainMenu() (items []ui.Item) {
	for t := pathfind.Floor; t <= pathfind.MaxTerrain; t++ {
		items = append(items, ui.Item{
			Label: draw.TerrainLine(p.App.Boards.Search(), t), Keys: fmt.Sprint(t), On: t == p.Board.Terrain, Do: func() { p.Board.Terrain = t },
			Disabled: words.Sentence(p.App.Scene().WhyNotTerrain(t)),
		})
	}
	return append(items, p.Actions.Items(frame.Divider, frame.Terrains)...)
}

// Draw tightens its buttons in a narrow window, and then takes more rows.
func (p *Toolbar) Draw(r *draw.Rect, margin float64) {
	u := &p.UI
	room := r.W - 2*margin
	left, right := p.toolbarControls(room, p.offersAddGoal())
	all, other := slices.Concat(left, right), slices.Concat(p.toolbarControls(room, !p.offersAddGoal()))
	padding := float64(ui.Padding)
	// The padding suits both, so that Goal stays under the pointer when + Goal appears.
	for padding > tightest && max(p.widthOfControls(all, padding), p.widthOfControls(other, padding)) > room {
		padding--
	}
	var places []draw.Rect
	gap := min(Gap, margin-2)
	x, y := 0.0, r.Y+gap
	for i, c := range all {
		space, width := p.sizeOfControl(c, padding)
		if x > 0 {
			x += space
		}
		if i == len(left) {
			x = max(x, room-p.widthOfControls(right, padding))
		}
		if x+width > room+0.5 {
			x, y = 0, y+u.RowHeight()+6
		}
		places, x = append(places, draw.Rect{X: r.X + margin + x, Y: y, W: width, H: u.RowHeight()}), x+width
	}
	u.Fill(r.CutTop(y+u.RowHeight()+gap-r.Y), u.Theme.Panel)
	for i, c := range all {
		switch {
		case c.isSettings:
			settings := Settings{p.Frame}
			settings.moreButton(places[i], c.item, settings.in(scene.Main, scene.Rare, scene.Textbook, scene.Game))
		case c.menu != nil:
			u.Menu(ui.ID(c.item.Label), places[i], c.item, c.menu)
		default:
			u.Button(places[i], c.item)
		}
	}
}

// sizeOfControl returns the space before a control, and its width.
func (p *Toolbar) sizeOfControl(c control, padding float64) (space, width float64) {
	space, width = padding/2, p.UI.ButtonWidth(c.item, padding)
	if c.apart {
		space = padding * 1.6
	}
	if c.item.Icon != draw.NoIcon {
		width = ui.IconDropWidth(padding)
	} else if c.menu != nil || c.isSettings {
		width = p.UI.DropWidth(c.item.Label, padding)
	}
	return space, p.UI.Side(width)
}

func (p *Toolbar) widthOfControls(controls []control, padding float64) (total float64) {
	for i, c := range controls {
		space, width := p.sizeOfControl(c, padding)
		total += width
		if i > 0 {
			total += space
		}
	}
	return total
}
