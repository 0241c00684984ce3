package counterexample

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// misses goes by the oracle's cheapest cost.
func misses(rows []string, options pathfind.Options) bool {
	text := strings.Join(rows, "\n")
	if !strings.Contains(text, "S") || !strings.Contains(text, "G") {
		return false
	}
	s := scene.MustParse(text)
	result, _ := pathfind.Find(s.Grid, s.Start, s.Goal, options)
	return result.Found() && result.Cost > oracle.RulesOf(s.Grid, options).Costs(s.Start)[s.Goal]+1e-6
}

func TestCounterexamplesAreTrueAndCannotShrink(t *testing.T) {
	for _, options := range []pathfind.Options{
		{Heuristic: pathfind.Euclidean, Weight: new(2.0)}, {StopAtPush: true, Moves: pathfind.EightWay, Heuristic: pathfind.ZeroHeuristic},
		{Algorithm: pathfind.Greedy}, {Moves: pathfind.EightWay, Heuristic: pathfind.Manhattan}, {Weight: new(1.5)}, {Algorithm: pathfind.BFS},
		{Algorithm: pathfind.DFS}, {Algorithm: pathfind.IDS}, {Algorithm: pathfind.Greedy, Tree: true, GiveUp: 100},
	} {
		s, err := Find(options, nil)
		again, _ := Find(options, nil)
		rows := s.Rows(nil)
		if err != nil || !misses(rows, options) || max(len(rows), len(rows[0])) > 8 || !slices.Equal(rows, again.Rows(nil)) {
			t.Fatalf("%+v: %v, %v", options, rows, err)
		}
		if _, highest := s.Grid.CostRange(); highest > pathfind.Floor != (options.Algorithm == pathfind.BFS || options.Algorithm == pathfind.IDS) {
			t.Errorf("%+v: only BFS and IDS need terrain: %v", options, rows)
		}
		for y, row := range rows {
			for x := range row {
				lessWall, lessColumn := slices.Clone(rows), slices.Clone(rows)
				lessWall[y] = row[:x] + "." + row[x+1:]
				for i := range rows {
					lessColumn[i] = rows[i][:x] + rows[i][x+1:]
				}
				if row[x] == '#' && misses(lessWall, options) || misses(lessColumn, options) || misses(slices.Delete(slices.Clone(rows), y, y+1), options) {
					t.Fatalf("%+v: %v can shrink at %d,%d", options, rows, x, y)
				}
			}
		}
	}
}

func TestGuaranteedSettingsSayWhyThereIsNone(t *testing.T) {
	for _, options := range []pathfind.Options{{}, {Algorithm: pathfind.JPS}, {Algorithm: pathfind.Bidirectional}, {StopAtPush: true}, {Tree: true}, {Algorithm: pathfind.IDAStar}} {
		if _, err := Find(options, nil); !errors.Is(err, ErrNone) || !strings.Contains(err.Error(), "exists. ") {
			t.Errorf("%+v: %v", options, err)
		}
	}
	for seed := range 3000 {
		c := oracle.RandomCase(seed, pathfind.AStar)
		if rows := c.Scene().Rows(nil); isHarmlessStop(c.Options, c.Scene()) && misses(rows, c.Options) {
			t.Fatalf("stopping at the push does harm here: %v", c)
		}
		c = oracle.RandomCase(seed, pathfind.IDAStar)
		if stopsWithinLimit(c.Scene()) && misses(c.Scene().Rows(nil), c.Options) {
			t.Fatalf("stopping at the push does IDA* harm here: %v", c)
		}
	}
}
