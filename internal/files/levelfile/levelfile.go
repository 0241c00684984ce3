// Package levelfile holds what the readers of level editors' files have in common.
package levelfile

import (
	"errors"
	"fmt"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"astarlab/internal/host"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// WallLayerNames are the names of a layer that holds the walls.
var WallLayerNames = []string{"collision", "collisions", "wall", "walls", "obstacle", "obstacles"}

// ErrWallsUnknown is wrapped in the error for a level that has to be told its walls.
var ErrWallsUnknown = errors.New("nothing says which tiles are walls")

// IsOneOf compares names in any case, and without the spaces around them.
func IsOneOf(name string, names ...string) bool {
	return slices.ContainsFunc(names, func(other string) bool { return strings.EqualFold(strings.TrimSpace(name), strings.TrimSpace(other)) })
}

// Quoted returns names as a message gives them.
func Quoted(names []string) []string {
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = strconv.Quote(name)
	}
	return quoted
}

// AllOf lists names.
func AllOf(names []string) string { return strings.Join(Quoted(names), ", ") }

// SomeOf lists no more items than a person would read, and counts the rest.
func SomeOf(items []string) string {
	const most = 24
	return strings.Join(items[:min(len(items), most)], ", ") + words.If(len(items) > most, " and "+words.Thousands(len(items)-most)+" more")
}

// PathFrom returns the path of a file that another, in a folder, names.
func PathFrom(folder, source string) string {
	path := filepath.FromSlash(strings.ReplaceAll(source, `\`, "/"))
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(folder, path)
}

// IsFile reports whether there is a plain file at a path. A pipe might never end.
func IsFile(h host.Host, path string) bool {
	info, err := h.Stat(path)
	return err == nil && info.Mode().IsRegular()
}

// Marker is what an editor calls a thing that marks a cell.
type Marker struct{ One, Many string }

// SetEnds gives a scene the first of the starts, and the goals, that are on its map. The notes say what is left out.
func (m Marker) SetEnds(s *scene.Scene, starts, goals []pathfind.Point) (notes []string) {
	if cells := m.marked(s.Grid, "start", starts, 1, &notes); len(cells) > 0 {
		s.Start = cells[0]
	}
	if cells := m.marked(s.Grid, "goal", goals, scene.MaxGoals, &notes); len(cells) > 0 {
		s.Goal, s.OtherGoals = cells[0], append(s.OtherGoals, cells[1:]...)
	}
	return notes
}

// marked returns at most so many of the places.
func (m Marker) marked(grid *pathfind.Grid, what string, places []pathfind.Point, most int, notes *[]string) (cells []pathfind.Point) {
	if slices.ContainsFunc(places, func(place pathfind.Point) bool { return !grid.Contains(place) }) {
		*notes = append(*notes, map[bool]string{true: "the ", false: "an "}[len(places) == 1]+m.One+" that marks the "+what+" is off the map")
	}
	for _, cell := range places {
		switch {
		case !grid.Contains(cell) || slices.Contains(cells, cell):
		case len(cells) == most:
			*notes = append(*notes, fmt.Sprintf("%d %s mark a %s: the first %staken", len(places), m.Many, what, map[bool]string{true: "is ", false: fmt.Sprint(most, " are ")}[most == 1]))
			return cells
		default:
			cells = append(cells, cell)
		}
	}
	return cells
}
