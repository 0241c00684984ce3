package mapfile

import (
	"strings"
	"testing"

	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func TestOnlyAWallOverTerrainIsSavedAsUnder(t *testing.T) {
	s, cell := scene.MustParse("S...\n#.7.\n...G").Snapshot(), pathfind.Point{X: 2, Y: 1}
	text := func() string {
		data, _ := EncodeScene(s, nil)
		return strings.Join(strings.Fields(string(data)), "")
	}
	s.Put(cell, pathfind.Wall)
	file, err := Read(strings.NewReader(text()), Hints{})
	if !strings.HasPrefix(text(), `{"version":2`) || !strings.HasSuffix(text(), `"under":["","..7"]}`) || err != nil || file.Scene.Ground(cell) != 7 || file.Scene.Grid.At(cell) != pathfind.Wall {
		t.Errorf("%s: %v", text(), err)
	}
	if s.Put(cell, s.Ground(cell)); !strings.HasPrefix(text(), `{"version":1`) || strings.Contains(text(), "under") {
		t.Error(text())
	}
}

func TestUnderMustAgreeWithTheMap(t *testing.T) {
	for under, want := range map[string]string{
		`["3"]`: "0,0, where the map has no wall", `["...3"]`: "3,0, where", `["", ".3"]`: "1,1, where", `[".0"]`: "digits 1 to 9", `[".é"]`: "'é' at 1,0", `".3"`: `"under" cannot be`,
	} {
		_, err := Read(strings.NewReader(`{"version": 2, "map": ["S#G"], "under": `+under+`}`), Hints{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: %v", under, err)
		}
	}
}
