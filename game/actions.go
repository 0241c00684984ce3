package game

import (
	"runtime"
	"slices"
	"strconv"
	"strings"

	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

type actionID uint8

// The actions, in the order of the help sheet.
const (
	playAction actionID = iota
	forwardAction
	backAction
	firstAction
	lastAction
	fasterAction
	slowerAction
	byLineAction
	walkAction

	wallAction
	eraseAction
	terrainAction
	startAction
	goalAction
	cursorAction
	randomWallsAction
	newMapAction
	clearAction
	undoAction
	redoAction

	openAction
	saveAction
	saveAsAction
	pasteAction
	copyMapAction
	copyStepsAction

	practiceAction
	markAction
	whyAction
	breakAction
	hideAction

	compareAction
	fitAction
	zoomInAction
	zoomOutAction
	overlayAction
	foldAction
	themeAction
	largerAction
	smallerAction
	normalSizeAction
	fullScreenAction
	timingsAction
	helpAction
	actionCount
)

// action is something that a person can do. One table gives the keys, the buttons, the tooltips and the help sheet.
type action struct {
	ui.Item
	keys []ui.Key
}

type actions [actionCount]action

// divider stands for a line between the actions of a menu.
const divider = actionCount

func (a *actions) items(ids ...actionID) []ui.Item {
	items := make([]ui.Item, len(ids))
	for i, id := range ids {
		if id != divider {
			items[i] = a[id].Item
		}
	}
	return items
}

func (w *window) makeActions() (all actions) {
	add := func(id actionID, keys string, item ui.Item) {
		all[id].Item = item
		for key := range strings.FieldsSeq(keys) {
			all[id].keys = append(all[id].keys, ui.Key(key))
		}
		all[id].Keys = keyNames(all[id].keys)
	}
	w.playbackActions(add)
	w.editingActions(add)
	w.fileActions(add)
	w.clipboardActions(add)
	w.learningActions(add)
	w.viewActions(add)
	disable := func(first, last actionID, reason string) {
		for id := first; id <= last; id++ {
			all[id].Disabled, all[id].On = reason, false
		}
	}
	if w.app.Marked() != nil {
		disable(wallAction, goalAction, "While your run is marked, a click adds a cell to it.")
	}
	if w.app.Exercise() != nil {
		const reason = "Not during an exercise."
		disable(wallAction, goalAction, reason)
		disable(randomWallsAction, redoAction, reason)
		disable(breakAction, compareAction, reason)
	}
	if w.app.IsAsking() {
		const reason = "That would give the answer away."
		disable(playAction, walkAction, reason)
		disable(copyStepsAction, copyStepsAction, reason)
		disable(whyAction, whyAction, reason)
		disable(overlayAction, overlayAction, reason)
	}
	return all
}

type addAction func(id actionID, keys string, item ui.Item)

func (w *window) playbackActions(add addAction) {
	b := w.app
	play := ui.Item{Label: "Play or pause", Icon: draw.PlayIcon, On: true, Do: b.Player.TogglePlay}
	if b.Player.Playing() {
		play.Icon = draw.PauseIcon
	}
	add(playAction, "Space", play)
	add(forwardAction, "Right PgDn", ui.Item{Label: "Step forward", Icon: draw.ForwardIcon, Do: b.Player.Forward})
	add(backAction, "Left PgUp", ui.Item{Label: "Step back", Icon: draw.BackIcon, Do: b.Player.Back})
	add(firstAction, "Home", ui.Item{Label: "First step", Icon: draw.FirstIcon, Do: b.Player.First})
	add(lastAction, "End", ui.Item{Label: "Last step", Icon: draw.LastIcon, Do: b.Player.Last})
	add(fasterAction, "+ =", ui.Item{Label: "Faster", Do: func() { w.setRateLevel(w.rateLevel() + 1) }})
	add(slowerAction, "-", ui.Item{Label: "Slower", Do: func() { w.setRateLevel(w.rateLevel() - 1) }})
	add(byLineAction, "L", ui.Item{Label: "Step by line or by cell", Do: func() { b.Player.SetByLine(!b.Player.ByLine()) }})
	walk := ui.Item{Label: "Walk", Tip: "Send the agent along the path. Block its way, and it finds another.", Do: b.Player.Walk}
	if state := b.Agent.Pose.State; state == app.Walking || state == app.Planning {
		walk.On, walk.Do = true, b.Agent.Dismiss
	}
	add(walkAction, "W", walk)
}

func (w *window) editingActions(add addAction) {
	b := w.app
	pick := func(t tool, label, tip string) ui.Item {
		return ui.Item{Label: label, Tip: tip, On: w.tool == t, Do: func() { w.tool = t }}
	}
	add(wallAction, "D", pick(wallTool, "Wall", "Drag to draw walls. Begun on a wall, the drag erases."))
	add(eraseAction, "E", pick(eraseTool, "Erase", "Drag to erase. The right button does so with any tool."))
	terrain := pick(terrainTool, "Terrain", "Paint ground that costs more to enter. The keys 1 to 9 pick the cost.")
	for _, o := range b.Scene().Boards() {
		if algorithm.Of(o.Algorithm).NeedsUniformTerrain() {
			terrain.Disabled = algorithm.Of(o.Algorithm).Name + " needs uniform terrain."
		}
	}
	add(terrainAction, "T", terrain)
	add(startAction, "S", pick(startTool, "Start", "Click to place the start. It can be dragged with any tool."))
	add(goalAction, "G", pick(goalTool, "Goal", "Click to place the goal. It can be dragged with any tool."))
	add(cursorAction, "K", ui.Item{Label: "Draw with the keys", Tip: "Put a cursor on the board.", Do: func() { w.ui.Focus(boardID) }})
	add(randomWallsAction, "R", ui.Item{
		Label: "Random walls", Tip: "Scatter walls. The start and the goal stay connected.", Do: func() { b.RandomWalls(w.random.Uint64()) },
	})
	add(newMapAction, "Ctrl+N", ui.Item{Label: "New map", Tip: "An empty or generated map, of any size.", Do: func() { w.askNewMap(w.newMap.kind) }})
	add(clearAction, "Ctrl+L", ui.Item{Label: "Clear", Tip: "Remove all walls and terrain.", Do: b.Editor.Clear})
	add(undoAction, "Ctrl+Z", ui.Item{Label: "Undo", Tip: "Take back the last edit.", Disabled: words.If(!b.Editor.CanUndo(), "Nothing to undo."), Do: b.Editor.Undo})
	add(redoAction, "Ctrl+Y Ctrl+Shift+Z", ui.Item{Label: "Redo", Tip: "Make the edit again.", Disabled: words.If(!b.Editor.CanRedo(), "Nothing to redo."), Do: b.Editor.Redo})
}

// keyNames writes keys as they are printed on the keyboard.
func keyNames(keys []ui.Key) string {
	var names []string
	for _, key := range keys {
		if !strings.HasSuffix(string(key), "=") { // it only spares the Shift that + needs
			names = append(names, printedKeys.Replace(string(key)))
		}
	}
	return strings.Join(names, " or ")
}

var printedKeys = func() *strings.Replacer {
	command := "Ctrl"
	if runtime.GOOS == "darwin" {
		command = "Cmd"
	}
	return strings.NewReplacer("Right", "→", "Left", "←", "-", "−", "Ctrl", command)
}()

// takeShortcuts gives the keys that no widget took to the actions, in the order in which they were pressed.
func (w *window) takeShortcuts() {
	for _, key := range slices.Clone(w.ui.In.Keys) {
		for id := range w.actions {
			if a := &w.actions[id]; slices.Contains(a.keys, key) && a.Disabled == "" && w.ui.Take(key) {
				w.ui.Do(a.Do)
			}
		}
		if cost, err := strconv.Atoi(string(key)); err == nil && cost > 0 && w.actions[terrainAction].Disabled == "" && w.ui.Take(key) {
			w.ui.Do(func() { w.tool, w.brush = terrainTool, pathfind.Terrain(cost) })
		}
	}
}
