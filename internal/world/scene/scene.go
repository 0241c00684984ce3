// Package scene is the document: a map, a start, a goal and the settings of the search.
package scene

import (
	"fmt"
	"slices"
	"strings"

	"astarlab/internal/world"
	"astarlab/internal/world/graph"
	"astarlab/pathfind"
)

// Nowhere stands for a cell that is not given.
var Nowhere = pathfind.Point{X: -1, Y: -1}

// Scene is all that a search needs. It has a grid or else a graph, which copies share.
type Scene struct {
	Grid        *pathfind.Grid
	Covered     *Covered       // goes with the grid
	Start, Goal pathfind.Point // Nowhere if the file marks none
	OtherGoals  []pathfind.Point

	Graph *graph.Graph // with its own start and goals

	Options pathfind.Options
	Rivals  []pathfind.Options // the searches to show beside the first, on the same map
	Notation
	TerrainNames TerrainNames
}

// MaxBoards is how many searches can stand side by side.
const MaxBoards = 4

// Boards returns the options of each search, the scene's own first.
func (s Scene) Boards() []pathfind.Options { return append([]pathfind.Options{s.Options}, s.Rivals...) }

// WidestUnit returns the options of the first board whose unit is as wide as any.
func (s Scene) WidestUnit() pathfind.Options {
	return slices.MaxFunc(s.Boards(), func(a, b pathfind.Options) int { return max(1, a.Unit) - max(1, b.Unit) })
}

// WithBoards returns the scene with these searches, of which there is at least one.
func (s Scene) WithBoards(boards ...pathfind.Options) Scene {
	s.Options, s.Rivals = boards[0], boards[1:]
	return s
}

// MovesAndCosts is plain A* under those of the first board: what a field or a walk in the fog goes by.
func (s Scene) MovesAndCosts() pathfind.Options {
	o := s.Options.Exhaustive()
	o.Algorithm, o.Ties = pathfind.AStar, pathfind.LowH
	return o
}

// MovesAndCostsFlags are the settings that it keeps.
var MovesAndCostsFlags = []string{"moves", "corners", "turn-cost", "lengths", "costs", "unit"}

// Of returns a scene with default settings, and no start or goal.
func Of(grid *pathfind.Grid) Scene { return Scene{Grid: grid, Start: Nowhere, Goal: Nowhere} }

// OfGraph returns a scene with default settings.
func OfGraph(g *graph.Graph) Scene { return Scene{Graph: g, Start: Nowhere, Goal: Nowhere} }

// World is what the first board searches. After an edit of the grid, ask for it anew.
func (s Scene) World() world.World {
	if s.Graph != nil {
		return graph.World{Graph: s.Graph, Options: s.Options}
	}
	return gridWorld{s, &knownH{}, &knownLandmarks{}}
}

// Snapshot returns the scene with a grid of its own, which later edits leave alone. A graph never changes.
func (s Scene) Snapshot() Scene {
	if s.Grid != nil {
		s.Grid, s.Covered = s.Grid.Clone(), s.Covered.clone()
	}
	return s
}

// MustParse reads the plain text form of a map that is part of the program.
func MustParse(text string) Scene {
	grid, marks, err := pathfind.ParseGrid(text)
	if err != nil {
		panic(err)
	}
	s := Of(grid)
	if start, marked := marks['S']; marked {
		s.Start = start
	}
	if goal, marked := marks['G']; marked {
		s.Goal = goal
	}
	return s
}

// Put sets a cell that is known to be on the map to terrain that is known to be valid. A wall covers what was there.
func (s Scene) Put(cell pathfind.Point, terrain pathfind.Terrain) {
	s.Covered.put(s.Grid, cell, terrain) // short, so that it is inlined and the scene is not copied for each cell
}

// Size writes the map's size: a grid's width first.
func (s Scene) Size() string {
	if s.Graph != nil {
		return s.Graph.Size()
	}
	return fmt.Sprintf("%d×%d", s.Grid.Width(), s.Grid.Height())
}

// Rows returns the plain text form, with the cells of a path as '*', and the start and the goals where they are floor.
func (s Scene) Rows(path []pathfind.Point) []string {
	text := []byte(s.Grid.String())
	mark := func(cell pathfind.Point, letter byte) { text[cell.Y*(s.Grid.Width()+1)+cell.X] = letter }
	for _, cell := range path {
		mark(cell, '*')
	}
	for _, goal := range s.Goals() {
		if s.Grid.At(goal) == pathfind.Floor || len(path) > 0 && s.Grid.At(goal) != pathfind.Wall {
			mark(goal, 'G')
		}
	}
	if s.Grid.At(s.Start) == pathfind.Floor || len(path) > 0 {
		mark(s.Start, 'S')
	}
	return strings.Split(string(text[:len(text)-1]), "\n")
}
