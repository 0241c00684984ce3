package draw

import (
	"slices"

	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// Key is an entry of a legend. One with no colour is a remark.
type Key struct {
	Name   string
	Colour Colour
	edge   Colour // of the swatch, if that is what tells it apart

	Terrain pathfind.Terrain // if it is about one
	cost    float64
	given   string // the terrain's name in full
}

var mapKeys = []Key{{Name: "Start", Colour: StartColour}, {Name: "Goal", Colour: GoalColour}, {Name: "Wall", Colour: WallColour}}

// Keys returns the legend for some boards.
func Keys(boards ...BoardState) []Key {
	closed := "Closed"
	if slices.ContainsFunc(boards, func(b BoardState) bool { return b.Run != nil && b.Run.IsTree }) { // which closes nothing
		closed = "Expanded"
	}
	keys := slices.Concat(mapKeys, []Key{
		{Name: "Current", Colour: CurrentColour}, {Name: "Open", Colour: OpenColour}, {Name: closed, Colour: ClosedColour}, {Name: "Path", Colour: PathColour},
	})
	if boards[0].Scene.Graph != nil {
		keys = append(slices.Delete(keys, 2, 3), Key{Name: "Edge from parent", Colour: parentColour})
	}
	var twoSides, cheapest, faulty bool
	for _, b := range boards {
		faulty = faulty || b.ShowsFaults()
		twoSides = twoSides || b.Run.Algorithm.TwoSided
		cheapest = cheapest || b.cheaperPath() != nil
	}
	if twoSides {
		keys = append(keys, Key{Name: "Open from goal", Colour: OpenBackwardColour}, Key{Name: "Closed from goal", Colour: ClosedBackwardColour})
	}
	if cheapest {
		keys = append(keys, Key{Name: "Cheapest path", Colour: CheapestColour})
	}
	if faulty {
		keys = append(keys, Key{Name: "h " + words.If(!boards[0].Scene.Graph.JudgeH().Admissible(), "too high, or ") + "inconsistent", Colour: overColour})
	}
	return slices.Concat(keys, landmarkKeys(boards), unitKeys(boards), TerrainKeys(boards...))
}

// TerrainKeys has each terrain on the map, once for each cost that the boards give it. Floor is left out while it is plain floor.
func TerrainKeys(boards ...BoardState) (keys []Key) {
	s := boards[0].Scene
	for t := pathfind.Floor; s.Grid != nil && t <= pathfind.MaxTerrain; t++ {
		for _, b := range boards {
			cost, name := b.costs().Of(t), s.TerrainNames[t]
			key := Key{Name: terrainLabel(name, t, cost, longestName), Colour: groundColour(FloorColour, cost), Terrain: t, cost: cost, given: name}
			if s.Grid.Count(t) > 0 && (t != pathfind.Floor || cost != 1 || name != "") && !slices.Contains(keys, key) {
				keys = append(keys, key)
			}
		}
	}
	return keys
}

// FitLegend makes the terrains, which come last, fit so many rows: it shortens their names, drops those, and at last counts some in one key.
// The other keys stay as they are.
func FitLegend(c *Canvas, keys []Key, width float64, rows int) []Key {
	first := slices.IndexFunc(keys, func(key Key) bool { return key.Terrain != pathfind.Wall })
	fits := func(keys []Key) bool { return LegendRows(c, keys, width) <= rows }
	if first < 0 || fits(keys) {
		return keys
	}
	keys = slices.Clone(keys)
	for _, letters := range []int{12, 6, 0} {
		for i, key := range keys[first:] {
			keys[first+i].Name = terrainLabel(words.If(letters > 0, key.given), key.Terrain, key.cost, letters)
		}
		if fits(keys) {
			return keys
		}
	}
	for shown := len(keys) - 1; shown >= first; shown-- {
		rest := Key{Name: "+" + words.Count(len(keys)-shown, "terrain"), Terrain: keys[shown].Terrain}
		if fewer := append(slices.Clone(keys[:shown]), rest); fits(fewer) {
			return fewer
		}
	}
	return keys[:first]
}

// LegendRows is how many the keys take.
func LegendRows(c *Canvas, keys []Key, width float64) int {
	return int(LayOutLegend(c, keys, width)[len(keys)-1].Bottom() / LegendRow)
}

// LabelsKey says where the scores stand on a cell.
const LabelsKey = "f on top, g bottom left, h bottom right"

// LegendRow is the height of a row of the legend.
const LegendRow = 20

// LayOutLegend flows keys into rows of a width, and returns the room of each, measured from 0,0.
func LayOutLegend(c *Canvas, keys []Key, width float64) (places []Rect) {
	var x, y float64
	for _, key := range keys {
		w := 18 + c.Width(key.Name, c.Theme.Note())
		if x > 0 && x+w > width {
			x, y = 0, y+LegendRow
		}
		places, x = append(places, Rect{x, y, w, LegendRow}), x+w+13
	}
	return places
}

// Legend adds keys at the top of r, and returns the room that is left in their last row.
func Legend(c *Canvas, keys []Key, r Rect) (rest Rect) {
	for i, place := range LayOutLegend(c, keys, r.W) {
		place.X, place.Y = place.X+r.X, place.Y+r.Y
		rest = Rect{place.Right() + 13, place.Y, r.Right() - place.Right() - 13, place.H}
		swatch := Around(place.CutLeft(13).Centre(), 13, 13)
		switch {
		case keys[i].Colour.A == 0:
			place.X -= 18
		case keys[i].Terrain != pathfind.Wall:
			TerrainSwatch(c, swatch, keys[i].cost)
		case keys[i].edge.A > 0:
			c.Round(swatch, 3, keys[i].Colour)
			c.Outline(swatch, 3, 2, keys[i].edge)
		default:
			c.Round(swatch, 3, keys[i].Colour)
			c.Outline(swatch, 3, 1, Faded(c.Theme.Dim, 0.5))
		}
		c.Text(keys[i].Name, Vec{place.X + 5, place.Centre().Y}, c.Theme.Note(), Left)
	}
	return rest
}
