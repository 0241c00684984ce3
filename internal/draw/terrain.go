package draw

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// This file is how a terrain looks and what it is called. Both go by what it costs the board's unit.

func (s *BoardState) costs() pathfind.Costs { return s.Run.World.SearchOptions().Costs }

func isBlocked(cost float64) bool { return math.IsInf(cost, 1) }

// dearness runs from 2 to 9 with the cost, and on to 13 at the highest.
func dearness(cost float64) float64 {
	if cost > 9 {
		return 9 + 2*math.Log10(cost/9)
	}
	return max(2, cost)
}

// groundColour is that of a state, on terrain of a cost.
func groundColour(state Colour, cost float64) Colour {
	switch {
	case isBlocked(cost):
		return Mix(state, blockedColour, 0.9)
	case cost > 1:
		return Mix(state, earth, (dearness(cost)-1)*0.045)
	case cost < 1:
		return Mix(state, roadColour, 0.38-0.16*cost)
	}
	return state
}

// roadRadius is a share of the side of a cell.
const roadRadius = 0.22

// terrainMark tells the kinds apart by shape, under any colour: dear ground has a dark edge, cheap ground a round one,
// and what stops the unit is hatched.
func (c *Canvas) terrainMark(cell Rect, cost float64) {
	switch {
	case isBlocked(cost):
		c.Icon(hatchIcon, cell.Centre(), cell.W, Faded(White, 0.45))
	case cost > 1:
		c.Outline(cell, 0, cell.W*(0.03+dearness(cost)*0.005), Faded(earth, min(0.9, 0.25+dearness(cost)*0.06)))
	case cost < 1:
		c.Outline(cell, cell.W*roadRadius, cell.W*0.045, Faded(Mix(roadColour, Ink, 0.3), 0.85))
	}
}

// TerrainSwatch adds a cell of a cost, as the board has it.
func TerrainSwatch(c *Canvas, r Rect, cost float64) {
	radius := 0.0
	if cost < 1 {
		radius = r.W * roadRadius
	}
	c.Round(r, radius, groundColour(FloorColour, cost))
	c.terrainMark(r, cost)
	if cost == 1 {
		c.Outline(r, 0, 1, Faded(c.Theme.Dim, 0.5))
	}
}

// shortName is a name on one line, cut short after so many characters.
func shortName(name string, most int) string {
	var letters []rune // the first is a space
	for word := range strings.FieldsFuncSeq(name, func(r rune) bool { return unicode.IsSpace(r) || unicode.IsControl(r) }) {
		for _, r := range " " + word {
			if len(letters) > most {
				return strings.TrimSpace(string(letters)) + "…"
			}
			letters = append(letters, r)
		}
	}
	return strings.TrimSpace(string(letters))
}

// terrainLabel is such as "Mud ×3". With no name it has the digit, unless that is the cost.
func terrainLabel(name string, t pathfind.Terrain, cost float64, mostLetters int) string {
	name = shortName(name, mostLetters)
	switch digit := strconv.Itoa(int(t)); {
	case name == "" && cost == float64(t):
		return "×" + digit
	case name == "":
		name = digit + ":"
	case isBlocked(cost):
		name += ":"
	}
	return name + " " + words.If(!isBlocked(cost), "×") + scene.CostText(cost)
}

// longestName is in characters.
const longestName = 24

// TerrainLine names a terrain of a scene in a menu, with its cost.
func TerrainLine(s scene.Scene, t pathfind.Terrain) string {
	name, cost := shortName(s.TerrainNames[t], longestName), s.Options.Costs.Of(t)
	switch {
	case name == "" && isBlocked(cost):
		return "A wall to this unit"
	case name == "":
		return "Cost " + scene.CostText(cost)
	case isBlocked(cost):
		return name + ", a wall to this unit"
	}
	return name + ", cost " + scene.CostText(cost)
}
