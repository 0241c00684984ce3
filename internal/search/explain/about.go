package explain

import "astarlab/pathfind"

// AboutAlgorithm says in a line what an algorithm does.
func AboutAlgorithm(a pathfind.Algorithm) string {
	return [...]string{
		"Takes out the cell with the lowest f = g + h.",
		"Takes out the cell with the lowest g. Always cheapest, but blind to where the goal is.",
		"Breadth-first search: finds the fewest moves, whatever they cost.",
		"Takes out the cell with the lowest h. Quick, but often not the cheapest.",
		"A* from the start and from the goal in turn, until no meeting can be cheaper.",
		"Jump point search: A* that skips along open lines, and opens only the cells where a path may turn.",
		"A* with straight lines at any angle.",
	}[a]
}

// AboutHeuristic says in a line how a heuristic guesses.
func AboutHeuristic(h pathfind.Heuristic) string {
	return [...]string{
		"The tightest guess that never overestimates with these moves.",
		"Columns plus rows to go. Exact on an empty map with 4-way moves.",
		"The length of the straight line.",
		"Columns or rows to go, whichever is more. Exact on an empty map where a diagonal costs 1.",
		"Diagonals of √2 as far as they help, and then straight on. Exact on an empty map with 8-way moves.",
		"No guess at all, which makes A* Dijkstra.",
	}[h]
}

// AboutMoves says in a line which moves there are.
func AboutMoves(m pathfind.Moves) string {
	return [...]string{"", "Up, down, left and right.", "Diagonals too, of length √2.", "Diagonals too, of length 1."}[m]
}
