package scene

import (
	"fmt"
	"slices"
	"strings"
	"sync"

	"astarlab/internal/world"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// knownLandmarks keeps the table of a world, of its snapshots, and of the same place under other options.
// Only a fresh table is used, so a run depends on the scene alone and not on the edits that led to it.
type knownLandmarks struct {
	sync.Mutex
	table     *pathfind.Landmarks
	isAwaited bool
}

// UsesLandmarks reports whether the first board's search has a table to prepare.
func (s Scene) UsesLandmarks() bool {
	o := &s.Options
	return o.Heuristic == pathfind.LandmarkHeuristic && o.HeuristicFunc == nil && o.Resolved().Heuristic == o.Heuristic && s.Grid != nil && o.Check(s.Grid) == nil
}

// WorldWith is World for a grid whose landmarks are made elsewhere. With none, h is only the distance, and nothing keeps a frame waiting.
func (s Scene) WorldWith(table *pathfind.Landmarks) world.World {
	return gridWorld{s, &knownH{}, &knownLandmarks{table: table, isAwaited: table == nil}}
}

// table is nil where the search has no use for one.
func (s gridWorld) table(progress world.Progress) (table *pathfind.Landmarks, err error) {
	if !s.UsesLandmarks() {
		return nil, nil
	}
	known := s.landmarks
	known.Lock()
	defer known.Unlock()
	switch {
	case known.isAwaited:
		return &pathfind.Landmarks{}, nil // which holds on no grid
	case !known.table.IsFresh(s.Grid, s.Options):
		known.table, err = pathfind.NewLandmarks(s.Grid, s.Options, progress)
	}
	return known.table, err
}

// Prepare makes the landmarks, if h needs them.
func (s gridWorld) Prepare(progress world.Progress) error {
	_, err := s.table(progress)
	return err
}

// Landmarks are those of the start's region.
func (s gridWorld) Landmarks() []world.Node {
	table, _ := s.table(nil)
	return s.nodes(table.Of(s.Start))
}

// LandmarkName is that of the ith of a world's Landmarks.
func LandmarkName(i int) string { return fmt.Sprint("L", i+1) }

// boundOf is what the best landmark tells of the way between a cell and the end that it aims at. That is the start for the backward half of a search.
func (s gridWorld) boundOf(from, to world.Node) (bound pathfind.LandmarkBound, name string, found bool) {
	table, _ := s.table(nil)
	a, b := s.Cell(from), s.Cell(to)
	if !s.IsGoal(b) {
		a, b = b, a
	}
	bound, found = table.Bound(a, b)
	if i := slices.Index(table.Of(s.Start), bound.Landmark); i >= 0 {
		return bound, LandmarkName(i), found
	}
	return bound, s.Name(bound.Landmark), found // of another region, so it is not on the board
}

// withLandmarks sets the sum of a distance beside that of the best landmark.
func (s gridWorld) withLandmarks(distance string, from, to world.Node) string {
	bound, name, found := s.boundOf(from, to)
	if !found {
		return distance
	}
	return fmt.Sprintf("max(%s, %s−%s by %s)", distance, words.Full(bound.Far), words.Full(bound.Near), name)
}

// WhyH tells what the numbers of the best landmark are, toward one goal.
func (s gridWorld) WhyH(from, to world.Node) string {
	bound, name, found := s.boundOf(from, to)
	if !found || len(s.OtherGoals) > 0 {
		return ""
	}
	first, last := s.NodeName(from), "the goal"
	if !s.IsGoal(s.Cell(to)) {
		first, last = "the start", first
	}
	far, near, costs := words.Full(bound.Far), words.Full(bound.Near), "truly costs"
	if bound.IsRounded {
		costs = "costs about"
	}
	if bound.IsBehind {
		return fmt.Sprintf("From landmark %s it %s %s to %s, and %s to %s.", name, costs, far, last, near, first)
	}
	return fmt.Sprintf("To landmark %s it %s %s from %s, and %s from %s.", name, costs, far, first, near, last)
}

// landmarksInWords follows the sentence on the distance.
func (s gridWorld) landmarksInWords() string {
	var names []string
	for _, n := range s.Landmarks() {
		names = append(names, s.NodeName(n))
	}
	return words.If(len(names) > 0, " Raise it to cost(cell, L) − cost(goal, L) or cost(L, goal) − cost(L, cell) where that is more, for the true costs and any landmark L: "+
		strings.Join(names, "; ")+".")
}
