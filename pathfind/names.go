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

func (a Algorithm) String() string { return nameOf(a, algorithmNames) }

// MarshalText gives the name that String does.
func (a Algorithm) MarshalText() ([]byte, error) { return []byte(a.String()), nil }

// UnmarshalText reads a name in either letter case.
func (a *Algorithm) UnmarshalText(text []byte) error { return parseName(a, text, algorithmNames) }

func (m Moves) String() string { return nameOf(m, movesNames) }

// MarshalText gives the name that String does.
func (m Moves) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads a name in either letter case.
func (m *Moves) UnmarshalText(text []byte) error { return parseName(m, text, movesNames) }

func (c Corners) String() string { return nameOf(c, cornersNames) }

// MarshalText gives the name that String does.
func (c Corners) MarshalText() ([]byte, error) { return []byte(c.String()), nil }

// UnmarshalText reads a name in either letter case.
func (c *Corners) UnmarshalText(text []byte) error { return parseName(c, text, cornersNames) }

func (h Heuristic) String() string { return nameOf(h, heuristicNames) }

// MarshalText gives the name that String does.
func (h Heuristic) MarshalText() ([]byte, error) { return []byte(h.String()), nil }

// UnmarshalText reads a name in either letter case.
func (h *Heuristic) UnmarshalText(text []byte) error { return parseName(h, text, heuristicNames) }

func (t Ties) String() string { return nameOf(t, tiesNames) }

// MarshalText gives the name that String does.
func (t Ties) MarshalText() ([]byte, error) { return []byte(t.String()), nil }

// UnmarshalText reads a name in either letter case.
func (t *Ties) UnmarshalText(text []byte) error { return parseName(t, text, tiesNames) }

func (d Direction) String() string { return nameOf(d, directionNames) }

// MarshalText gives the name that String does.
func (d Direction) MarshalText() ([]byte, error) { return []byte(d.String()), nil }

// UnmarshalText reads a name in either letter case.
func (d *Direction) UnmarshalText(text []byte) error { return parseName(d, text, directionNames) }
