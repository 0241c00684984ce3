package pathfind

import (
	"fmt"
	"strings"
)

// The names under which the options are typed and saved, in the order of their constants.
var (
	algorithmNames = []string{"astar", "dijkstra", "bfs", "greedy", "bidirectional", "jps", "theta"}
	movesNames     = []string{"auto", "4", "8", "8-unit"}
	cornersNames   = []string{"never", "one", "always"}
	heuristicNames = []string{"auto", "manhattan", "euclidean", "chebyshev", "octile", "zero"}
	tiesNames      = []string{"low-h", "fifo", "lifo", "reading"}
	directionNames = []string{"S", "N", "E", "W", "SE", "SW", "NE", "NW"}
)

func nameOf[T ~uint8](value T, names []string) string {
	if int(value) < len(names) {
		return names[value]
	}
	return fmt.Sprintf("unknown(%d)", uint8(value))
}

func parseName[T ~uint8](value *T, text []byte, names []string) error {
	for i, name := range names {
		if strings.EqualFold(name, strings.TrimSpace(string(text))) {
			*value = T(i)
			return nil
		}
	}
	return fmt.Errorf("%q is not one of %s", text, strings.Join(names, ", "))
}
