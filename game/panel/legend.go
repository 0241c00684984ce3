package panel

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"

	"astarlab/game/frame"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/world"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// legendKeys returns the keys, and a long and a short way to say what the labels are.
func (p *Board) legendKeys() (keys []draw.Key, labels, short string) {
	states := p.States()
	switch first, selected := states[0], p.App.Boards.Selected(); {
	case !p.App.Game.HasSearch():
		return append(p.gameKeys(first), draw.TerrainKeys(states...)...), "", ""
	case first.Overlay != draw.NoOverlay:
		return slices.Concat(p.boards[selected].OverlayKeys(states[selected]), draw.TerrainKeys(states...)), p.UI.Either("O: next overlay", ""), ""
	case first.HideF:
		return draw.Keys(states...), "g bottom left, h bottom right", ""
	}
	return draw.Keys(states...), draw.LabelsKey, "f on top, g left, h right"
}

// endsOf names the start and the first few goals.
func endsOf(w world.World) string {
	const most = 3
	start, _ := w.Ends()
	var goals []string
	for _, goal := range w.Goals()[:min(most, len(w.Goals()))] {
		goals = append(goals, w.NodeName(goal))
	}
	return cmp.Or(w.NodeName(start), "?") + " → " + cmp.Or(strings.Join(goals, " or "), "?") + words.If(len(w.Goals()) > most, " …")
}

// LegendHeight is for a legend that shares a room of some size with the board.
func (p *Board) LegendHeight(width, height float64) float64 {
	const heightPerRow = 260 // of the board, for each row that the terrains may take
	u := &p.UI
	keys, _, _ := p.legendKeys()
	plain := draw.LegendRows(&u.Canvas, slices.DeleteFunc(slices.Clone(keys), isTerrain), width)
	if !p.Dragging() { // else the first cell of a terrain would move the board under the brush
		p.terrainRows = min(draw.LegendRows(&u.Canvas, keys, width)-plain, max(1, int(height/heightPerRow)))
	}
	return float64(plain+p.terrainRows)*draw.LegendRow + 8
}

// DrawLegend names the colours and, where there is room, the labels and the map. It is drawn after the boards,
// which find the range of an overlay.
func (p *Board) DrawLegend(r draw.Rect) {
	u, s, place := &p.UI, p.App.Scene(), r.Inset(0, 4)
	rows := int(math.Round(place.H / draw.LegendRow))
	u.Overlay(func() {
		keys, labels, short := p.legendKeys()
		keys = draw.FitLegend(&u.Canvas, keys, place.W, rows)
		p.senseTerrains(keys, place)
		rest, size := draw.Legend(&u.Canvas, keys, place), s.Size()+"  ·  "+endsOf(p.App.Run().World)
		for _, notes := range [][]string{{labels, size}, {labels}, {short}, {size}} {
			if text := strings.Join(notes, "  ·  "); notes[0] != "" && u.Width(text, u.Theme.Note()) <= rest.W {
				u.Label(text, rest, u.Theme.Note(), draw.Right)
				return
			}
		}
	})
}

func isTerrain(key draw.Key) bool { return key.Terrain != pathfind.Wall }

// senseTerrains makes a button of each terrain in the legend.
func (p *Board) senseTerrains(keys []draw.Key, legend draw.Rect) {
	u := &p.UI
	for i, place := range draw.LayOutLegend(&u.Canvas, keys, legend.W) {
		if !isTerrain(keys[i]) || !p.Actions.Offers(frame.Terrains) {
			continue
		}
		place.X, place.Y = place.X+legend.X, place.Y+legend.Y
		place = place.Inset(-4, 0)
		t := u.SensePointer(ui.ID(fmt.Sprint("legend/", keys[i].Terrain, "/", keys[i].Name)), place)
		if t.Hovered || t.Held {
			u.Round(place, 4, u.Theme.Button)
		}
		u.Tip(t, place, words.If(keys[i].Colour.A != 0, draw.TerrainLine(p.App.Boards.Search(), keys[i].Terrain)+". ")+p.Click()+" to change names and costs.")
		if t.Clicked {
			u.Do(func() { p.EditTerrain(keys[i].Terrain) })
		}
	}
}
