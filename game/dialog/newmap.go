package dialog

import (
	"cmp"
	"slices"
	"strconv"

	"astarlab/game/frame"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/world/mapgen"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

const emptyKind = "empty"

var mapKinds = slices.Concat([]string{emptyKind}, mapgen.Kinds, []string{mapgen.GraphKind})

// NewMap is the dialog that makes an empty or a generated map.
type NewMap struct {
	*frame.Frame
	kind, width, height, nodes, seed string
	Problem                          string
}

// Menu has a line for each kind of map.
func (d *NewMap) Menu() (items []ui.Item) {
	for _, kind := range mapKinds {
		items = append(items, ui.Item{Label: words.Capital(kind) + "…", Do: func() { d.ask(kind) }})
	}
	return items
}

// Show opens it on the kind that was last chosen.
func (d *NewMap) Show() { d.ask(cmp.Or(d.kind, emptyKind)) }

func (d *NewMap) ask(kind string) {
	u, width, height := &d.UI, mapgen.DefaultWidth, mapgen.DefaultHeight
	if grid := d.App.Scene().Grid; grid != nil {
		width, height = grid.Width(), grid.Height()
	}
	*d = NewMap{
		Frame: d.Frame, kind: kind, seed: d.RandomSeed(),
		width: strconv.Itoa(width), height: strconv.Itoa(height), nodes: strconv.Itoa(mapgen.DefaultNodes),
	}
	var dialog *ui.Dialog
	create := func() {
		given := *d
		stopAtClosing(d.Frame, dialog)
		d.App.Generate(given.generate, func(err error) { d.Problem = words.Sentence(finish(d.Frame, dialog, err)) })
	}
	dialog = u.Dialog("New map", 540, func(r *draw.Rect) {
		var kinds []ui.Item
		for _, kind := range mapKinds {
			kinds = append(kinds, ui.Item{Label: words.Capital(kind), On: kind == d.kind, Do: func() { d.kind = kind }})
		}
		u.Buttons(r, kinds...)
		r.CutTop(14)
		row := r.CutTop(18 + u.RowHeight())
		note := "Up to 8,192 cells a side."
		if d.kind == mapgen.GraphKind {
			note = "An exercise, with costs and a table of h."
			Field(u, row.CutLeft(110), "Nodes", &d.nodes, "", create)
		} else {
			Field(u, row.CutLeft(110), "Width", &d.width, "", create)
			Field(u, row.CutLeft(110), "Height", &d.height, "", create)
		}
		Field(u, row.CutLeft(140), "Seed", &d.seed, words.If(d.kind == emptyKind, "An empty map needs no seed."), create)
		formEnd(d.Frame, r, d.Problem, note+" The same seed always gives the same map.", ui.Item{Label: "Create", On: true, Do: create})
	})
	u.Focus(map[bool]ui.ID{true: "Nodes", false: "Width"}[kind == mapgen.GraphKind])
}

func (d *NewMap) generate() (scene.Scene, error) {
	texts := []string{d.width, d.height, d.seed}
	if d.kind == mapgen.GraphKind {
		texts = []string{d.nodes, d.seed}
	}
	numbers, err := wholeNumbers(texts...)
	if err != nil {
		return scene.Scene{}, err
	}
	switch d.kind {
	case emptyKind:
		return mapgen.Empty(numbers[0], numbers[1])
	case mapgen.GraphKind:
		g, err := mapgen.Graph(numbers[0], uint64(numbers[1]))
		return scene.OfGraph(g), err
	}
	return mapgen.Generate(d.kind, numbers[0], numbers[1], uint64(numbers[2]))
}
