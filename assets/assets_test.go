package assets_test

import (
	"bytes"
	"testing"

	"astarlab/assets"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/world"
	"astarlab/internal/world/oracle"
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
