package game

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/world/mapgen"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

const emptyKind = "empty"

var mapKinds = slices.Concat([]string{emptyKind}, mapgen.Kinds)

// newMapForm is what the New map dialog holds.
type newMapForm struct {
	kind, width, height, seed string
	problem                   string
}

func (w *window) newMapMenu() (items []ui.Item) {
	for _, kind := range mapKinds {
		items = append(items, ui.Item{Label: words.Capital(kind) + "…", Do: func() { w.askNewMap(kind) }})
	}
	return items
}

func (w *window) askNewMap(kind string) {
	u, form, grid := &w.ui, &w.newMap, w.app.Scene().Grid
	*form = newMapForm{kind: kind, width: strconv.Itoa(grid.Width()), height: strconv.Itoa(grid.Height()), seed: w.randomSeed()}
	create := func() {
		dialog, given := u.TopLayer(), *form
		w.app.Generate(given.generate, func(err error) { form.problem = words.Sentence(w.finish(dialog, err)) })
	}
	u.Dialog("New map", 480, func(r *draw.Rect) {
		var kinds []ui.Item
		for _, kind := range mapKinds {
			kinds = append(kinds, ui.Item{Label: words.Capital(kind), On: kind == form.kind, Do: func() { form.kind = kind }})
		}
		u.Buttons(r, kinds...)
		r.CutTop(14)
		row := r.CutTop(18 + ui.RowHeight)
		w.formField(row.CutLeft(110), "Width", &form.width, "", create)
		w.formField(row.CutLeft(110), "Height", &form.height, "", create)
		w.formField(row.CutLeft(140), "Seed", &form.seed, words.If(form.kind == emptyKind, "An empty map needs no seed."), create)
		w.formEnd(r, form.problem, "Up to 8,192 cells a side. The same seed always gives the same map.", ui.Item{Label: "Create", On: true, Do: create})
	})
	u.Focus("Width")
}

func (f *newMapForm) generate() (scene.Scene, error) {
	var numbers []int
	for _, text := range []string{f.width, f.height, f.seed} {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || n < 0 {
			return scene.Scene{}, fmt.Errorf("%q is not a whole number", text)
		}
		numbers = append(numbers, n)
	}
	if f.kind == emptyKind {
		return mapgen.Empty(numbers[0], numbers[1])
	}
	return mapgen.Generate(f.kind, numbers[0], numbers[1], uint64(numbers[2]))
}
