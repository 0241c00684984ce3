package explain

import (
	"astarlab/internal/world/algorithm"
	"astarlab/pathfind"
)

// Notes returns a line for each setting that is not at its default, and that the search has no use for.
func Notes(o pathfind.Options) (notes []string) {
	for _, setting := range []struct {
		name  string
		isSet bool
	}{
		{"corners", o.Corners != pathfind.CutNever}, {"heuristic", o.Heuristic != pathfind.AutoHeuristic},
		{"weight", algorithm.Weight(o) != 1}, {"dynamic", o.Dynamic}, {"reopen", o.Reopen},
		{"ties", o.Ties != pathfind.LowH}, {"turn-cost", o.TurnCost != 0},
	} {
		if why := algorithm.Ignored(o, setting.name); setting.isSet && why != "" {
			notes = append(notes, "--"+setting.name+" is not used: "+why)
		}
	}
	return notes
}
