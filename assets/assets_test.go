package assets_test

import (
	"bytes"
	"testing"

	"astarlab/assets"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func TestTheGraphsAmongTheExamplesAreWhatTheySay(t *testing.T) {
	for _, want := range []struct {
		name, size      string
		found, cheapest float64
		isConsistent    bool
	}{
		{"romania", "20 nodes, 23 edges", 418, 418, true},
		{"admissible-but-inconsistent", "6 nodes, 7 edges", 11, 9, false},
	} {
		text, _ := assets.Maps.ReadFile("maps/" + want.name + ".graph")
		file, err := mapfile.Read(bytes.NewReader(text), mapfile.Hints{})
		if err != nil || len(file.Notes) > 0 {
			t.Fatal(want.name, err, file.Notes)
		}
		g := file.Scene.Graph
		search, _ := file.Scene.World().Begin(nil, nil)
		result, _ := world.Finish(search)
		if g.Size() != want.size || result.Cost != want.found || oracle.TrueCosts(g)[g.Start()] != want.cheapest {
			t.Errorf("%s has %s: %+v", want.name, g.Size(), result)
		}
		if v, d := g.JudgeH(), oracle.Measure(g); !v.Admissible() || v.Consistent() != want.isConsistent || d.Crossings > 0 || d.EdgeGap < 70 {
			t.Errorf("%s: %+v, %+v", want.name, v, d)
		}
	}
}

// A first map has no terrain, since JPS and Theta* would refuse it.
func TestAFirstMapTellsTheSearchesApartAndRefusesNone(t *testing.T) {
	for _, text := range []string{assets.FirstMap, assets.FirstSmallMap} {
		s, found := scene.MustParse(text), map[pathfind.Algorithm]pathfind.Result{}
		for _, d := range algorithm.All {
			result, err := pathfind.Find(s.Grid, s.Start, s.Goal, pathfind.Options{Algorithm: d.Algorithm})
			if err != nil {
				t.Errorf("%s: %v", d.Name, err)
			}
			found[d.Algorithm] = result
		}
		star, greedy := found[pathfind.AStar], found[pathfind.Greedy]
		for _, blind := range []pathfind.Algorithm{pathfind.Dijkstra, pathfind.BFS} {
			if r := found[blind]; r.Cost != star.Cost || r.Expanded < 2*star.Expanded {
				t.Errorf("%v expands %d for a cost of %v, and A* %d for %v, on\n%s", blind, r.Expanded, r.Cost, star.Expanded, star.Cost, text)
			}
		}
		if greedy.Cost < 1.3*star.Cost || greedy.Expanded >= star.Expanded {
			t.Errorf("greedy expands %d for a cost of %v, and A* %d for %v, on\n%s", greedy.Expanded, greedy.Cost, star.Expanded, star.Cost, text)
		}
	}
}
