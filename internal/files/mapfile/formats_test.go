package mapfile

import (
	"bytes"
	"io"
	"runtime"
	"strings"
	"testing"
	"testing/iotest"

	"astarlab/internal/files/textgrid"
	"astarlab/pathfind"
)

var jsonGrids = []string{
	`["S.#", "..#", "#.G"]`,
	"\ufeff[\r\n  \"S #\",\r\n  \"  #\",\r\n  \"# G\"\r\n]\r\n",
	`[["S", 0, 1], [0.0, 0, 1.0], [1, 0, "G"]]`,
	`[["S", ".", "\u2588"], ["", " ", "#"], ["x", ".", "e"]]`,
	`{"version": 1, "map": ["S.#", "..#", "#.G"]}`,
	`{"Map": [[0,0,1],[0,0,1],[1,0,0]], "From": "0,0", "to": [2.0, "2"], "moves": 8, "weight": "2", "lengths": [10, 14], "order": ["N"], "VERSION": 1.0}`,
	"// mine\n[[\"S\", 0, 1], [0, 0, 1], [1, 0, \"G\"],]",
	`["S.#", "..#", "#.G",]`,
	"[Level one]\nS.#\n..#\n#.G",
}

func TestOneGridInJSON(t *testing.T) {
	for _, text := range jsonGrids {
		if got := plain(text, Hints{}); got != "S.#/..#/#.G" {
			t.Errorf("%s: %s", text, got)
		}
	}
}

func TestErrorsInOtherFormatsNameTheCause(t *testing.T) {
	for text, want := range map[string]string{
		`[]`:                           "no cells",
		`[[0,1],[0]]`:                  "row 2: a short row",
		`[[0,2]]`:                      "--zero",
		`[[0,null]]`:                   `row 1: unknown mark "null"`,
		`[[0,1],"01"]`:                 "row 2: the rows must all be",
		`[[0,1],[0,1]`:                 "cut short",
		`[[0]] [[1]]`:                  "a second array",
		`{"map": ["."]} 1`:             "more after the end",
		`{"map": [".",]}`:              "the JSON is damaged after byte",
		`{"walls": []}`:                "this JSON is no map",
		`{"version": 4, "map": ["."]}`: "version 4",
		`{"version": 2, "map": ["."], "first": 2}`:                  "count from 0 or from 1",
		`{"version": 3, "map": {}}`:                                 "version 3",
		`{"version": 1, "map": ["."], "wieght": 2}`:                 `unknown field "wieght"`,
		`{"version": 1, "map": ["."], "algo": "best"}`:              `"algo": "best" is not one of`,
		`{"version": 1, "map": ["."], "dynamic": 3}`:                `"dynamic" cannot be 3`,
		`{"version": 1, "map": ["."], "to": [4, 4]}`:                `"to": 4,4 is off the map`,
		`{"version": 1, "map": ["."], "compare": [{}, {}, {}, {}]}`: "the limit is 3",
		"[" + strings.Repeat("[0],", 9000) + "[0]]":                 "8,192",
		"\xff\xd8\xff\xe0":                                          "damaged",
		"PK\x03\x04":                                                "CSV",
		"\x89PNG\r\n":                                               "damaged",
		"version 1\n0\ta.map\t1\t1\t0\t0\t0\t0\t0":                  "scenario",
		"<?xml version=\"1.0\"?><svg/>":                             "<svg>",
	} {
		if got := plain(text, Hints{}); !strings.Contains(got, want) {
			t.Errorf("%.60q: got %.200q, want %q", text, got, want)
		}
	}
}

type endless string

func (e endless) Read(p []byte) (int, error) {
	n := 0
	for n+len(e) <= len(p) {
		n += copy(p[n:], e)
	}
	return n, nil
}

func TestHugeInputIsRefusedBeforeItsMemoryIsTaken(t *testing.T) {
	then := func(start string, rest endless) io.Reader { return io.MultiReader(strings.NewReader(start), rest) }
	for name, c := range map[string]struct {
		input io.Reader
		cell  *int
		want  string
	}{
		"a picture past the cells": {strings.NewReader(claiming(60_000, 60_000)), nil, "8,192"},
		"a picture past the bytes": {strings.NewReader(claiming(60_000, 60_000)), new(100), "256 MiB"},
		"a picture that lies":      {strings.NewReader(claiming(8000, 2000)), nil, "8000×2000, is damaged"},
		"endless rows":             {endless("..\n"), nil, "8,192"},
		"an endless row":           {endless("."), nil, "8,192"},
		"endless JSON rows":        {then("[", `"..",`), nil, "8,192"},
		"an endless JSON row":      {then("[[", "0,"), nil, "8,192"},
		"a Tiled level":            {then(`<map width="5000" height="5000"><layer><data>`, "0,"), nil, "16,777,216"},
		"a Tiled level in JSON":    {then(`{"height": 9000, "layers": [{"data": [`, "0,"), nil, "8,192"},
		"a failing disk":           {iotest.ErrReader(io.ErrNoProgress), nil, io.ErrNoProgress.Error()},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Read(c.input, Hints{Cell: c.cell})
		runtime.ReadMemStats(&after)
		if taken := (after.TotalAlloc - before.TotalAlloc) >> 20; err == nil || !strings.Contains(err.Error(), c.want) || taken > 100 {
			t.Errorf("%s: %v, after %d MiB", name, err, taken)
		}
	}
}

func TestScenarioRows(t *testing.T) {
	queries, err := ReadScenario(strings.NewReader("\ufeffVersion 1.0\r\n\r\n3 maps/my map.map 4 5 0 1 2 3 2,41\r\n0\ta.map\t4\t5\t0\t1\t2\t3\t0\n"))
	want := Query{3, "maps/my map.map", 4, 5, pathfind.Point{Y: 1}, pathfind.Point{X: 2, Y: 3}, 2.41}
	if err != nil || len(queries) != 2 || queries[0] != want {
		t.Fatal(queries, err)
	}
	found := func(cost float64) pathfind.Result { return pathfind.Result{Outcome: pathfind.Found, Cost: cost} }
	if !want.IsAnsweredBy(found(2.4142)) || want.IsAnsweredBy(found(2.43)) || queries[1].IsAnsweredBy(found(0)) || !queries[1].IsAnsweredBy(pathfind.Result{}) {
		t.Error("a cost is misjudged")
	}
}

func FuzzRead(f *testing.F) {
	for _, data := range samePictures() {
		f.Add([]byte(data), "")
	}
	for _, text := range append(jsonGrids, "Title\nS;;#\n1;2,0;G", "S #\n# G", "0 1\n1 0", "type octile\nheight 1\nwidth 2\nmap\n.@", claiming(1, 1)) {
		f.Add([]byte(text), "")
	}
	f.Add([]byte(`{"levels":[{"layerInstances":[{"__type":"IntGrid","__cWid":2,"__cHei":1,"intGridCsv":[0,1],"entityInstances":[{"__identifier":"Exit","__grid":[0,0]}]}]}]}`), "")
	f.Add([]byte(`<map width="2" height="1"><tileset firstgid="1"><tile class="road"><properties><property name="cost" value="0.5"/></properties></tile>
		<tile id="1" class="wall"/></tileset><layer><data encoding="csv">1,2</data></layer></map>`), "")
	f.Fuzz(func(t *testing.T, data []byte, zero string) {
		file, err := Read(bytes.NewReader(data), Hints{Hints: textgrid.Hints{Zero: map[string]string{"f": "floor", "w": "wall"}[zero]}})
		if err != nil || file.Scene.World().Nodes() > 1<<16 {
			return
		}
		saved, err := EncodeScene(file.Scene, nil)
		if err != nil {
			t.Fatal(err)
		}
		if back, err := Read(bytes.NewReader(saved), Hints{}); err != nil || difference(file.Scene, back.Scene) != "" {
			t.Fatalf("saved as %s, it does not come back: %v", saved, err)
		}
	})
}

func FuzzReadScenario(f *testing.F) {
	f.Add("version 1\n0\ta.map\t4\t5\t0\t1\t2\t3\t2.5\n")
	f.Fuzz(func(t *testing.T, text string) {
		if queries, err := ReadScenario(strings.NewReader(text)); err == nil && !(queries[0].Cost >= 0) {
			t.Error(queries[0])
		}
	})
}
