package dialog

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"astarlab/game/frame"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/explain"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// Terrains is the dialog of the names of the terrains, and of what they cost the selected board's unit.
type Terrains struct {
	*frame.Frame
	names, costs [pathfind.MaxTerrain + 1]string
	Problem      string
}

func terrainNameID(t pathfind.Terrain) ui.ID { return ui.ID(fmt.Sprint("Name ", t)) }

// Show opens it at a terrain.
func (d *Terrains) Show(first pathfind.Terrain) {
	u, costs := &d.UI, d.App.Boards.Options().Costs
	*d = Terrains{Frame: d.Frame, names: d.App.Scene().TerrainNames}
	for t := pathfind.Floor; t <= pathfind.MaxTerrain; t++ {
		d.costs[t] = scene.CostText(costs.Of(t))
	}
	u.Dialog("Terrains", 400, func(r *draw.Rect) {
		const keyWidth, costWidth = 50, 90
		head := r.CutTop(18)
		u.Label("Key", head.CutLeft(keyWidth), u.Theme.Note(), draw.Left)
		u.Label("Cost", head.CutRight(costWidth), u.Theme.Note(), draw.Left)
		u.Label("Name", head, u.Theme.Note(), draw.Left)
		for t := pathfind.Floor; t <= pathfind.MaxTerrain; t++ {
			row, digit := r.CutTop(u.RowHeight()+4).Inset(0, 2), strconv.Itoa(int(t))
			u.Label(digit, row.CutLeft(16), u.Theme.Body(), draw.Left)
			swatch := row.CutLeft(keyWidth - 16)
			if cost, err := d.costOf(t); err == nil {
				draw.TerrainSwatch(&u.Canvas, draw.Rect{X: swatch.X, Y: swatch.Y + 3, W: 22, H: 22}, cost)
			}
			cost := row.CutRight(costWidth)
			row.CutRight(8)
			u.Field(terrainNameID(t), row, ui.Field{Text: d.names[t], Hint: words.If(t == pathfind.Floor, "Floor"), Changed: func(text string) { d.names[t] = text }, Enter: d.apply})
			u.Field(ui.ID("Cost "+digit), cost, ui.Field{Text: d.costs[t], Hint: digit, Changed: func(text string) { d.costs[t] = text }, Enter: d.apply})
		}
		hint := "A cost is 0.001 to 1000, or wall." + words.If(len(d.App.Boards.Runs()) > 1, " These are the selected board's; the names are for all.")
		formEnd(d.Frame, r, d.Problem, hint, ui.Item{Label: "Apply", On: true, Do: d.apply})
	})
	u.Focus(terrainNameID(first))
}

// costOf reads a field as the setting does. An empty one stands for the digit.
func (d *Terrains) costOf(t pathfind.Terrain) (float64, error) {
	return scene.ParseCost(cmp.Or(strings.TrimSpace(d.costs[t]), strconv.Itoa(int(t))))
}

func (d *Terrains) apply() {
	s, err := d.typed()
	if err != nil {
		d.Problem = words.Sentence(err.Error())
		return
	}
	d.App.Editor.SetTerrains(s.TerrainNames, s.Options.Costs)
	d.UI.CloseAll()
}

// typed is the selected board's search with what is in the fields, unless they are what it would refuse.
func (d *Terrains) typed() (s scene.Scene, err error) {
	s = d.App.Boards.Search()
	for t := pathfind.Floor; t <= pathfind.MaxTerrain; t++ {
		s.TerrainNames[t] = strings.TrimSpace(d.names[t])
		if s.Options.Costs[t], err = d.costOf(t); err != nil {
			return s, fmt.Errorf("terrain %d: %w", t, err)
		}
		if s.Options.Costs[t] == float64(t) {
			s.Options.Costs[t] = 0
		}
	}
	if err = s.World().Check(); err != nil && d.App.Run().Err() == nil {
		return s, errors.New(explain.Reason(err))
	}
	return s, nil
}
