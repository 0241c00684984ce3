package explain

import (
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Useless says why the search has no use for a setting, which is named as its flag is. It is empty if it has.
func Useless(o pathfind.Options, setting string) string {
	name, algorithm := AlgorithmName(o.Algorithm), o.Algorithm
	isBlind := algorithm == pathfind.Dijkstra || algorithm == pathfind.BFS
	isWeight := setting == "weight" || setting == "dynamic"
	switch {
	case isBlind && setting == "heuristic":
		return name + " uses no heuristic"
	case isBlind && isWeight:
		return name + " has no heuristic to weigh"
	case algorithm == pathfind.Greedy && isWeight:
		return "greedy search orders by h alone, so a weight changes nothing"
	case algorithm == pathfind.Bidirectional && setting == "dynamic":
		return "bidirectional search has no weight above 1 to let fall"
	case (isBlind || algorithm == pathfind.Bidirectional) && setting == "reopen":
		return name + " never finds a cheaper way to a closed cell"
	case algorithm == pathfind.BFS && setting == "ties":
		return "BFS is always first in, first out"
	case algorithm == pathfind.BFS && setting == "turn-cost":
		return "BFS counts only moves: its turns are charged, but it does not avoid them"
	case setting == "corners" && algorithm != pathfind.Theta && o.Resolved().Moves == pathfind.FourWay:
		return "4-way moves have no diagonals to cut a corner with"
	}
	return ""
}

// Notes returns a line for each setting that is not at its default, and that the search has no use for.
func Notes(o pathfind.Options) (notes []string) {
	for _, setting := range []struct {
		name  string
		isSet bool
	}{
		{"corners", o.Corners != pathfind.CutNever}, {"heuristic", o.Heuristic != pathfind.AutoHeuristic},
		{"weight", scene.Weight(o) != 1}, {"dynamic", o.Dynamic}, {"reopen", o.Reopen},
		{"ties", o.Ties != pathfind.LowH}, {"turn-cost", o.TurnCost != 0},
	} {
		if why := Useless(o, setting.name); setting.isSet && why != "" {
			notes = append(notes, "--"+setting.name+" is not used: "+why)
		}
	}
	return notes
}
