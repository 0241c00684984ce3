package draw

import (
	"math"
	"slices"

	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// The start's region and the goal's have colours of their own, so that those two are never alike by chance.
var (
	startRegionColour = Mix(StartColour, White, 0.62)
	goalRegionColour  = Mix(GoalColour, White, 0.66)
	regionColours     = [...]Colour{rgb(0xffe29e), rgb(0xa9c4e8), rgb(0xc9b3e6), rgb(0xd9c5a8), rgb(0xc9cdd6)}
)

// regionColourer returns the colour for the number of each region.
func (s *BoardState) regionColourer() func(region float64) Colour {
	start, goals := float64(s.Regions.Of(s.Scene.Start)), []float64{}
	for _, goal := range s.Scene.Goals() {
		goals = append(goals, float64(s.Regions.Of(goal)))
	}
	return func(region float64) Colour {
		switch {
		case math.IsNaN(region):
			return Colour{}
		case region == start:
			return startRegionColour
		case slices.Contains(goals, region):
			return goalRegionColour
		}
		return regionColours[int(region)%len(regionColours)]
	}
}

// regionKeys are the legend of the overlay of regions, which says whether there is a path.
func regionKeys(s BoardState) []Key {
	if s.Regions == nil {
		return mapKeys
	}
	keys := append(slices.Clone(mapKeys), Key{Name: "Start's region", Colour: startRegionColour})
	isConnected := func(goal pathfind.Point) bool { return s.Regions.Connected(s.Scene.Start, goal) }
	if slices.ContainsFunc(s.Scene.Goals(), func(goal pathfind.Point) bool { return !isConnected(goal) && s.Regions.Of(goal) != 0 }) {
		keys = append(keys, Key{Name: "Goal's region", Colour: goalRegionColour})
	}
	answer := "there is no path"
	if slices.ContainsFunc(s.Scene.Goals(), isConnected) {
		answer = "there is a path"
	}
	return append(keys, Key{Name: words.Count(s.Regions.Count(), "region") + ": " + answer})
}
