package draw

import (
	"slices"

	"astarlab/internal/world/words"
)

// Key is an entry of a legend. One with no colour is a remark.
type Key struct {
	Name   string
	Colour Colour
}

// Keys returns the legend for some boards.
func Keys(boards ...BoardState) []Key {
	keys := []Key{
		{"Start", StartColour}, {"Goal", GoalColour}, {"Wall", WallColour}, {"Current", CurrentColour},
		{"Open", OpenColour}, {"Closed", ClosedColour}, {"Path", PathColour},
	}
	if boards[0].Scene.Graph != nil {
		keys = append(slices.Delete(keys, 2, 3), Key{"Edge from parent", parentColour})
	}
	var twoSides, cheapest, faulty bool
	for _, b := range boards {
		faulty = faulty || b.ShowsFaults()
		twoSides = twoSides || b.Run.Algorithm.TwoSided
		cheapest = cheapest || b.cheaperPath() != nil
	}
	if twoSides {
		keys = append(keys, Key{"Open from goal", OpenBackwardColour}, Key{"Closed from goal", ClosedBackwardColour})
	}
	if cheapest {
		keys = append(keys, Key{"Cheapest path", CheapestColour})
	}
	if faulty {
		keys = append(keys, Key{"h " + words.If(!boards[0].Scene.Graph.JudgeH().Admissible(), "too high, or ") + "inconsistent", overColour})
	}
	return keys
}

// LabelsKey says where the scores stand on a cell.
const LabelsKey = "f on top, g bottom left, h bottom right"

// legendRow is the height of a row of the legend.
const legendRow = 20

// LayOutLegend flows keys into rows of a width, and returns the room of each, measured from 0,0.
func LayOutLegend(c *Canvas, keys []Key, width float64) (places []Rect) {
	var x, y float64
	for _, key := range keys {
		w := 18 + c.Width(key.Name, c.Theme.Note())
		if x > 0 && x+w > width {
			x, y = 0, y+legendRow
		}
		places, x = append(places, Rect{x, y, w, legendRow}), x+w+13
	}
	return places
}

// Legend adds keys at the top of r, and returns the room that is left in their last row.
func Legend(c *Canvas, keys []Key, r Rect) (rest Rect) {
	for i, place := range LayOutLegend(c, keys, r.W) {
		place.X, place.Y = place.X+r.X, place.Y+r.Y
		rest = Rect{place.Right() + 13, place.Y, r.Right() - place.Right() - 13, place.H}
		swatch := Around(place.CutLeft(13).Centre(), 13, 13)
		if keys[i].Colour.A == 0 {
			place.X -= 18
		} else {
			c.Round(swatch, 3, keys[i].Colour)
			c.Outline(swatch, 3, 1, Faded(c.Theme.Dim, 0.5))
		}
		c.Text(keys[i].Name, Vec{place.X + 5, place.Centre().Y}, c.Theme.Note(), Left)
	}
	return rest
}
