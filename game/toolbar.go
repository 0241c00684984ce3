package game

import (
	"fmt"
	"slices"

	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// control is a button of the toolbar, or with a menu one that opens that.
type control struct {
	item       ui.Item
	menu       func() []ui.Item
	isSettings bool
	apart      bool // it begins a group
}

// tightest is the least padding of a button.
const tightest = 6

// toolbarControls gathers the tools and the edits in menus, if they do not fit the room.
func (w *window) toolbarControls(room float64) (left, right []control) {
	a := &w.actions
	newMap := a[newMapAction].Item
	newMap.Do = nil
	left = []control{
		{item: ui.Item{Label: "File"}, menu: w.fileMenu},
		{item: a[wallAction].Item, apart: true},
		{item: a[eraseAction].Item},
		{item: a[terrainAction].Item, menu: w.brushMenu},
		{item: a[startAction].Item},
		{item: a[goalAction].Item},
		{item: a[randomWallsAction].Item, apart: true},
		{item: newMap, menu: w.newMapMenu},
		{item: a[clearAction].Item},
		{item: a[undoAction].Item, apart: true},
		{item: a[redoAction].Item},
	}
	right = []control{
		{item: a[compareAction].Item, apart: true},
		{item: ui.Item{Label: "Learn", Tip: "Lessons, practice, and having your own run marked."}, menu: w.learnMenu},
		{item: ui.Item{Label: "View"}, menu: w.viewMenu},
		{item: a[helpAction].Item},
	}
	if w.isLow() && w.app.Exercise() == nil {
		name := algorithm.Of(w.app.Boards.Options().Algorithm).Name
		right = slices.Insert(right, 0, control{item: ui.Item{Label: name, Tip: "The settings of the search."}, isSettings: true, apart: true})
		right[1].apart = false
	}
	if w.widthOfControls(slices.Concat(left, right), tightest) > room {
		tool := ui.Item{Label: "Tool", Tip: "What a drag on the board does."}
		tools := a.items(wallAction, eraseAction, terrainAction, startAction, goalAction, whyAction)
		if i := slices.IndexFunc(tools, func(item ui.Item) bool { return item.On }); i >= 0 {
			tool.Label, tool.On = tools[i].Label, true
		}
		left = []control{left[0], {item: tool, menu: func() []ui.Item { return tools }}, {item: ui.Item{Label: "Edit"}, menu: func() []ui.Item {
			return a.items(undoAction, redoAction, divider, randomWallsAction, newMapAction, clearAction)
		}}}
	}
	return left, right
}

func (w *window) brushMenu() (items []ui.Item) {
	for cost := pathfind.Floor; cost <= pathfind.MaxTerrain; cost++ {
		items = append(items, ui.Item{
			Label: fmt.Sprintf("Cost %d", cost), Keys: fmt.Sprint(cost), On: cost == w.brush, Do: func() { w.brush = cost },
		})
	}
	return items
}

// toolbar tightens its buttons in a narrow window, and then takes more rows.
func (w *window) toolbar(r *draw.Rect) {
	u := &w.ui
	room := r.W - 2*margin
	left, right := w.toolbarControls(room)
	all := slices.Concat(left, right)
	padding := float64(ui.Padding)
	for padding > tightest && w.widthOfControls(all, padding) > room {
		padding--
	}
	var places []draw.Rect
	x, y := 0.0, r.Y+gap
	for i, c := range all {
		space, width := w.sizeOfControl(c, padding)
		if x > 0 {
			x += space
		}
		if i == len(left) {
			x = max(x, room-w.widthOfControls(right, padding))
		}
		if x+width > room+0.5 {
			x, y = 0, y+ui.RowHeight+6
		}
		places, x = append(places, draw.Rect{X: r.X + margin + x, Y: y, W: width, H: ui.RowHeight}), x+width
	}
	u.Fill(r.CutTop(y+ui.RowHeight+gap-r.Y), u.Theme.Panel)
	for i, c := range all {
		switch {
		case c.isSettings:
			w.moreButton(places[i], c.item, w.settingsIn(scene.Main, scene.Rare, scene.Textbook))
		case c.menu != nil:
			u.Menu(ui.ID(c.item.Label), places[i], c.item, c.menu)
		default:
			u.Button(places[i], c.item)
		}
	}
}

// sizeOfControl returns the space before a control, and its width.
func (w *window) sizeOfControl(c control, padding float64) (space, width float64) {
	space, width = padding/2, w.ui.ButtonWidth(c.item, padding)
	if c.apart {
		space = padding * 1.6
	}
	if c.menu != nil || c.isSettings {
		width = w.ui.DropWidth(c.item.Label, padding)
	}
	return space, width
}

func (w *window) widthOfControls(controls []control, padding float64) (total float64) {
	for i, c := range controls {
		space, width := w.sizeOfControl(c, padding)
		if total += width; i > 0 {
			total += space
		}
	}
	return total
}
