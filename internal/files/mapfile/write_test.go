package mapfile

import (
	"bytes"
	"flag"
	"os"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"astarlab/internal/host/desktop"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// testdata/version1.json must open whole in every later version.
func TestVersion1Scene(t *testing.T) {
	file, err := Open(&desktop.Host{}, "testdata/version1.json", Hints{})
	if err != nil {
		t.Fatal(err)
	}
	want := scene.MustParse(".#.9\n2...")
	want.Start, want.Goal, want.Coords = pathfind.Point{Y: 1}, pathfind.Point{X: 3}, scene.RowCol
	want = want.WithBoards(pathfind.Options{
		Moves: pathfind.EightWay, Corners: pathfind.CutOne, Heuristic: pathfind.Chebyshev, Weight: new(1.25), Dynamic: true, Reopen: true,
		Ties: pathfind.Reading, TurnCost: 0.5, Nearest: true, StopAtPush: true, Order: []pathfind.Direction{pathfind.North, pathfind.East},
		Lengths: pathfind.Lengths{Straight: 10, Diagonal: 14},
	}, pathfind.Options{Algorithm: pathfind.Greedy})
	if diff := difference(want, file.Scene); diff != "" {
		t.Error(diff)
	}
	written, err := EncodeScene(file.Scene, file.Source)
	original, _ := os.ReadFile("testdata/version1.json")
	if diff := cmp.Diff(string(original), string(written)); diff != "" || err != nil {
		t.Error(diff, err)
	}
}

func TestASceneIsOfVersion2OnlyWhereItMustBe(t *testing.T) {
	for notation, isNew := range map[scene.Notation]bool{{}: false, {Coords: scene.RowCol}: false, {Coords: scene.XYUp}: true, {First: 1}: true} {
		s := scene.MustParse("S.\n.G")
		s.Notation, s.Rivals = notation, []pathfind.Options{{}}
		data, err := EncodeScene(s, nil)
		text := string(data)
		if err != nil || strings.Contains(text, `"version": 2`) != isNew || strings.Contains(text, `"first"`) != isNew || !strings.Contains(text, `"to": [1, 1]`) {
			t.Errorf("%+v: %s, %v", notation, text, err)
		}
	}
}

func difference(a, b scene.Scene) string {
	plain := func(s scene.Scene) (boards []scene.Settings) {
		for _, o := range s.Boards() {
			boards = append(boards, s.WithBoards(o).Settings())
		}
		return boards
	}
	mapA, _ := PlainText(a).Encode(scene.Scene{Grid: a.Grid, Graph: a.Graph, Start: scene.Nowhere, Goal: scene.Nowhere})
	mapB, _ := PlainText(b).Encode(scene.Scene{Grid: b.Grid, Graph: b.Graph, Start: scene.Nowhere, Goal: scene.Nowhere})
	return cmp.Diff(string(mapA), string(mapB)) + cmp.Diff(plain(a), plain(b), cmp.AllowUnexported(scene.Place{}))
}

// What a format does not say that it loses comes back exactly.
func TestWriteThenReadIsTheIdentity(t *testing.T) {
	for seed := range 600 {
		s := oracle.AnyCase(seed).Scene()
		if seed%3 == 0 {
			s.Coords, s.Rivals = scene.RowCol, []pathfind.Options{oracle.RandomCase(seed+1, pathfind.BFS).Options}
		}
		if seed%5 == 0 {
			s.Notation = scene.Notation{Coords: scene.AllCoords[seed%3].Value, First: seed % 2}
		}
		for _, ending := range []string{".json", ".txt", ".CSV", ".map", ".png"} {
			target, _ := TargetOf(ending)
			target.Layout.ZerosAndOnes = seed%2 == 0
			data, err := target.Encode(s)
			if err != nil {
				t.Fatal(err)
			}
			file, err := Read(bytes.NewReader(data), Hints{})
			if err != nil {
				t.Fatalf("seed %d, %s: %v\n%s", seed, ending, err, data)
			}
			back, lost := file.Scene, target.Lost(s)
			walls := strings.NewReplacer("2", ".", "3", ".", "4", ".", "5", ".", "6", ".", "7", ".", "8", ".", "9", ".")
			if walls.Replace(back.Grid.String()) != walls.Replace(s.Grid.String()) || ending == ".json" && (lost != "" || difference(s, back) != "") ||
				(back.Grid.String() != s.Grid.String()) != strings.Contains(lost, "terrain") ||
				(back.Start != s.Start) != strings.Contains(lost, "the start") || (back.Goal != s.Goal) != strings.Contains(lost, "the goal") {
				t.Fatalf("seed %d, %s, %q: %s", seed, ending, lost, difference(s, back))
			}
		}
	}
}

func TestAnyTextGridIsWrittenBackAsItWas(t *testing.T) {
	if seed := flag.Lookup("rapid.seed").Value; seed.String() == "0" {
		_ = seed.Set("1") // the same cases in every run, unless the flag asks for others
	}
	rapid.Check(t, func(t *rapid.T) {
		width, separator := rapid.IntRange(2, 6).Draw(t, "width"), rapid.SampledFrom([]string{"", " ", ",", ";", "\t"}).Draw(t, "separator")
		cells := rapid.SampledFrom([][]string{{".", "#", "2", "9"}, {"0", "1"}}).Draw(t, "cells")
		text := rapid.SampledFrom([]string{"", "Level one\n", "Gr\xf6\xdfe, 3\n"}).Draw(t, "title")
		text += strings.Repeat(cells[0]+separator, width-1) + "S\n"
		for _, row := range rapid.SliceOfN(rapid.SliceOfN(rapid.SampledFrom(cells), width, width), 0, 5).Draw(t, "rows") {
			text += strings.Join(row, separator) + "\n"
		}
		text += rapid.SampledFrom([]string{"", "the end\n"}).Draw(t, "footer")
		file, err := Read(strings.NewReader(text), Hints{})
		if err != nil {
			t.Fatal(err)
		}
		if written, _ := (Target{file.Format, *file.Text.Layout}).Encode(file.Scene); string(written) != text {
			t.Fatalf("%q came back as %q", text, written)
		}
	})
}
