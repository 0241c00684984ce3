package frame

import (
	"cmp"
	"runtime"
	"slices"
	"strings"

	"astarlab/internal/draw/ui"
)

// ID names an action.
type ID uint8

// The actions. Divider stands for a line between those of a menu.
const (
	Divider ID = iota
	Play
	Forward
	Back
	First
	Last
	Faster
	Slower
	ByLine
	Walk
	Wall
	Erase
	Terrain
	Node
	Edge
	Start
	Goal
	AddGoal
	NextShape
	WiderBrush
	NarrowerBrush
	Terrains
	Resize
	Cursor
	Random
	NewMap
	NewGraph
	Clear
	Undo
	Redo
	Open
	Save
	SaveAs
	Paste
	CopyMap
	CopySteps
	CopyLink
	Practice
	Mark
	Why
	Break
	Hide
	Compare
	Game
	Fit
	ZoomIn
	ZoomOut
	Follow
	Overlay
	Tree
	Heap
	Fold
	Theme
	Larger
	Smaller
	NormalSize
	FullScreen
	Timings
	Help
)

// Action is something that a person can do from anywhere in the window.
type Action struct {
	ui.Item
	ID        ID
	Section   string // of the help sheet
	Shortcuts []ui.Key
}

// Actions is the table that gives the shortcuts, the buttons, their tooltips and the help sheet.
type Actions []Action

// Add puts one at the end. A bar is a reason for which the action is not to be had now; the first that is not empty counts.
func (all *Actions) Add(section string, id ID, keys []string, item ui.Item, bars ...string) {
	a := Action{Item: item, ID: id, Section: section}
	for _, key := range keys {
		a.Shortcuts = append(a.Shortcuts, ui.Key(key))
	}
	a.Keys = keyNames(a.Shortcuts)
	if bar := cmp.Or(bars...); bar != "" {
		a.Disabled, a.On = bar, false
	}
	*all = append(*all, a)
}

// Item returns an action as a button or a line of a menu.
func (all Actions) Item(id ID) ui.Item {
	if id == Divider {
		return ui.Item{}
	}
	return all[slices.IndexFunc(all, func(a Action) bool { return a.ID == id })].Item
}

// Offers reports whether the world on the board has an action, and it is to be had now.
func (all Actions) Offers(id ID) bool {
	return slices.ContainsFunc(all, func(a Action) bool { return a.ID == id && a.Disabled == "" })
}

// Items returns several.
func (all Actions) Items(ids ...ID) (items []ui.Item) {
	for _, id := range ids {
		items = append(items, all.Item(id))
	}
	return items
}

// keyNames writes keys as they are printed on the keyboard.
func keyNames(keys []ui.Key) string {
	var names []string
	for _, key := range keys {
		if !strings.HasSuffix(string(key), "=") { // it only spares the Shift that + needs
			names = append(names, printedKeys.Replace(string(key)))
		}
	}
	if OnMac {
		return strings.ReplaceAll(strings.Join(names, " or "), "Ctrl", "Cmd")
	}
	return strings.Join(names, " or ")
}

var printedKeys = strings.NewReplacer("Right", "→", "Left", "←", "-", "−", ".", "Full stop", ",", "Comma")

// OnMac is whether Cmd stands for Ctrl. A page learns it as it starts.
var OnMac = runtime.GOOS == "darwin"
