package ldtk_test

import (
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/host"
	"astarlab/internal/world/oracle"
	"astarlab/pathfind"
)

// grid is an IntGrid layer. Its rows are digits, separated by slashes.
func grid(name string, size int, rows string) string {
	cells := strings.Split(strings.ReplaceAll(rows, "/", ""), "")
	height := strings.Count(rows, "/") + 1
	return fmt.Sprintf(`{"__identifier":%q,"__type":"IntGrid","__cWid":%d,"__cHei":%d,"__gridSize":%d,"intGridCsv":[%s]}`, name, len(cells)/height, height, size, strings.Join(cells, ","))
}

func entities(size int, all ...string) string {
	return fmt.Sprintf(`{"__identifier":"Things","__type":"Entities","__gridSize":%d,"intGridCsv":[],"entityInstances":[%s]}`, size, strings.Join(all, ","))
}

func entity(name string, x, y int) string {
	return fmt.Sprintf(`{"__identifier":%q,"__grid":[%d,%d]}`, name, x, y)
}

// with adds keys to an object, which beat its own.
func with(object, keys string) string { return strings.TrimSuffix(object, "}") + "," + keys + "}" }

func level(name string, layers ...string) string {
	return fmt.Sprintf(`{"identifier":%q,"layerInstances":[%s]}`, name, strings.Join(layers, ","))
}

func outside(name string) string {
	return fmt.Sprintf(`{"identifier":%q,"layerInstances":null,"externalRelPath":"game/%s.ldtkl"}`, name, name)
}

const defs = `"defs":{"layers":[
	{"identifier":"Map","intGridValues":[{"value":1,"identifier":"rock"},{"value":3,"identifier":"Water"},{"value":2,"identifier":"ladder"},{"value":4,"identifier":null},{"value":5,"identifier":"space"}]},
	{"identifier":"Soil","intGridValues":[{"value":1,"identifier":"mud"}]}]}`

func project(levels ...string) string {
	return `{"__header__":{"app":"LDtk"},"jsonVersion":"1.5.3",` + defs + `,"levels":[` + strings.Join(levels, ",") + `],"worlds":[]}`
}

var (
	ends  = entities(16, entity("Door", 1, 1), entity("Player", 0, 0), entity("Exit", 3, 1))
	cave  = level("Cave", ends, grid("Map", 16, "0120/0300"))
	field = level("Field", grid("Map", 16, "01"))
	both  = project(level("A", grid("Map", 16, "0120"), grid("Soil", 16, "1110")))
	twins = with(project(), `"worlds":[{"identifier":"Up","levels":[`+cave+`]},{"identifier":"Down","levels":[`+field+","+level("Cave", grid("Map", 16, "11"))+`]}]`)
)

// read opens a file among others, under flags such as "level=A wall-layer=B".
func read(t *testing.T, path, flags string, files map[string]string) (mapfile.File, error) {
	t.Helper()
	h, hints := &host.Memory{}, mapfile.Hints{}
	for name, text := range files {
		if err := h.Write(name, []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	for flag := range strings.FieldsSeq(flags) {
		switch name, value, _ := strings.Cut(flag, "="); name {
		case "level":
			hints.Level = value
		case "wall-layer":
			hints.Walls.WallLayer = append(hints.Walls.WallLayer, value)
		default:
			if err := hints.Marks.UnmarshalText([]byte(value)); err != nil {
				t.Fatal(err)
			}
		}
	}
	return mapfile.Open(h, path, hints)
}

// plain gives the rows separated by slashes, and the notes; or the error.
func plain(file mapfile.File, err error) string {
	if err != nil {
		return err.Error()
	}
	return strings.Join(append([]string{strings.Join(file.Scene.Rows(nil), "/")}, file.Notes...), "; ")
}

// matches takes "…" for any text, and the end for it too.
func matches(got, want string) bool {
	for i, part := range strings.Split(want, "…") {
		before, after, isThere := strings.Cut(got, part)
		if !isThere || i == 0 && before != "" {
			return false
		}
		got = after
	}
	return true
}

var oldCave = `{"jsonVersion":"0.6.2","defs":{"layers":[{"identifier":"Map","intGridValues":[{"identifier":"rock"},{"identifier":"ladder"},{"identifier":"Water"}]}]},"levels":[` +
	level("Cave", ends, `{"__identifier":"Map","__type":"IntGrid","__cWid":4,"__cHei":2,"__gridSize":16,"intGrid":[{"coordId":5,"v":2},{"coordId":1,"v":0},{"coordId":2,"v":1}]}`) + "]}"

func TestOneLevelHoweverItIsSaved(t *testing.T) {
	const want = `S#../.5.G; read level "Cave" as 4×2, from the layer "Map"; 0 is floor, 1 (rock) is a wall, 2 (ladder) is floor, 3 (Water) is terrain 5 (--marks changes that)`
	apart := map[string]string{"game.ldtk": project(outside("Cave")), "game/Cave.ldtkl": "\ufeff" + cave}
	for name, c := range map[string]struct {
		path  string
		files map[string]string
	}{
		"minified":        {"a", map[string]string{"a": project(cave)}},
		"as on Windows":   {"a", map[string]string{"a": "\ufeff" + strings.NewReplacer(",", ",\r\n\t", "[", "[\r\n", "]", " ]").Replace(project(cave))}},
		"in a world":      {"a", map[string]string{"a": with(project(), `"worlds":[{"identifier":"World","levels":[`+cave+`]}]`)}},
		"before 0.8":      {"a", map[string]string{"a": oldCave}},
		"in both forms":   {"a", map[string]string{"a": project(level("Cave", ends, with(grid("Map", 16, "0120/0300"), `"intGrid":[]`)))}},
		"in its own file": {"game.ldtk", apart},
		"from that file":  {"game/Cave.ldtkl", apart},
	} {
		file, err := read(t, c.path, "marks=LADDER=floor,water=5", c.files)
		if got := plain(file, err); got != want || file.Scene.TerrainNames != [10]string{5: "Water"} || len(file.Beside()) != len(c.files)-1 {
			t.Errorf("%s: got %s, with the names %q and the files %q", name, got, file.Scene.TerrainNames, file.Beside())
		}
	}
}

var cases = []struct{ text, flags, want string }{
	{project(cave, field), "", `S##./.#.G; read level "Cave"…; the other level is "Field" (--level chooses it)`},
	{project(cave, field), "level=FIELD", `.#; read level "Field"…; the other level is "Cave"`},
	{project(field, level("field", grid("Map", 16, "10"))), "level=field", `#.;`},
	{project(cave, field), "level=Sky", `a: --level: there is no level "Sky"; it has "Cave", "Field"`},
	{project(slices.Repeat([]string{field}, 30)...), "", `.#;…"Field" and 5 more (--level chooses one)`},
	{project(), "", "a: this LDtk project has no levels"},
	{twins, "", `S##./.#.G; read level "Up/Cave"…the other levels are "Down/Field", "Down/Cave"`},
	{twins, "level=field", `.#;`},
	{twins, "level=down/cave", `##;`},
	{twins, "level=Cave", `a: --level: several levels are called "Cave": give one of "Up/Cave", "Down/Cave"`},
	{project(outside("Gone"), field), "", `a: level "Gone": its file "game/Gone.ldtkl" is missing…--level chooses another: "Field"`},
	{project(outside("Gone"), field), "level=Field", `.#;`},
	{cave, "marks=2=floor,7=5", `S#../.#.G; read level "Cave"…; the values have no names`},
	{cave, "marks=ladder=floor", `a: --marks: there is no value "ladder" on "Map"; there are 0, 1, 2, 3; the values have no names`},

	{both, "", `a: nothing says which tiles are walls: give --wall-layer NAME; its IntGrid layers are "Map", "Soil"`},
	{both, "wall-layer=soil", `###.; read level "A" as 4×1, from the layer "Soil" and not "Map"`},
	{both, "wall-layer=Roof", `a: --wall-layer: there is no layer "Roof"; its IntGrid layers are "Map", "Soil"`},
	{project(cave), "wall-layer=Things", `a: --wall-layer: "Things" is of the type "Entities", not IntGrid`},
	{project(level("A", ends)), "", `a: level "A" has no IntGrid layer`},
	{project(level("A", grid("Map", 16, "100"), grid("COLLISIONS", 16, "010"), grid("Wall", 16, "001"))), "", `.##;…COLLISIONS/1 is a wall, Wall/1 is a wall`},
	{both, "wall-layer=Soil wall-layer=Map marks=mud=4,ladder=floor", `4#..;`},
	{project(level("A", grid("Map", 16, "2"), grid("Soil", 16, "1"))), "wall-layer=Soil wall-layer=Map marks=mud=4,ladder=floor", `.;…Map/2 (ladder) is floor, Soil/1 (mud) is terrain 4`},
	{both, "wall-layer=Soil wall-layer=Map marks=Map/1=7,2=2", `###.;`},
	{both, "wall-layer=Soil wall-layer=Map marks=1=7,0=wall", `77##;`},
	{project(level("A", grid("Walls", 32, "10"), with(grid("Obstacles", 16, "0000/0001"), `"__pxTotalOffsetX":-16,"__pxTotalOffsetY":0`))), "", `.##./.###;…the map has that of "Obstacles"`},

	{project(cave), "marks=3=9,2=1,4=2,space=3", `S#../.9.G;`},
	{project(cave), "marks=0=wall,1=floor", `#.##/####;…the start is on a wall, the value 0; the goal is on a wall`},
	{project(cave), "marks=ladder=start,water=goal", `.#S./.G..;…2 (ladder) is the start, 3 (Water) is a goal`},
	{project(cave), "marks=lava=wall", `a: --marks: there is no value "lava" on "Map"; there are 0, 1 (rock), 2 (ladder), 3 (Water), 4, 5 (space)`},
	{project(cave), "marks=6=wall", `a: --marks: there is no value "6"`},
	{project(cave), "marks=water=5,3=floor", `a: --marks: 3 (Water) cannot be both floor and 5`},
	{both, "wall-layer=Map marks=mud=5", `a: --marks: there is no value "mud"…the layer "Soil" has it`},

	{project(level("A", entities(16, entity("playerstart", 1, 0), entity("Start", 0, 0), entity("GOAL", 2, 0), entity("Exit", 3, 0), entity("Goalie", 4, 0)), grid("Map", 16, "00000"))), "", `.SGG.;…2 entities mark a start: the first is taken`},
	{project(level("A", entities(16, entity("Player", -1, 0), entity("Goal", 1, 0)), grid("Map", 16, "01"))), "", `.#;…the entity that marks the start is off the map; the goal is on a wall, the value 1 (rock)`},
	{project(level("A", entities(8, entity("Player", 3, 1), entity("Goal", 4, 2)), grid("Map", 16, "000/000"))), "", `.S./..G;…"Things" has another grid than the map`},
	{project(level("A", entities(32, with(entity("Player", 0, 0), `"px":[0,0],"__pivot":[0,0]`), with(entity("Goal", 1, 0), `"px":[64,32],"__pivot":[1,1]`)), grid("Map", 16, "0000/0000"))), "", `S.../...G;`},
	{project(level("A", with(entities(16, entity("Player", 0, 0)), `"pxOffsetX":1,"__pxTotalOffsetX":30,"__pxTotalOffsetY":0`), with(grid("Map", 16, "000/000"), `"pxOffsetY":-16`))), "", `.../..S;`},
	{project(level("A", entities(16, `{"__identifier":"Start"}`), grid("Map", 16, "0"))), "", `a: level "A": layer "Things": the entity "Start" has no __grid`},

	{project(level("A", with(grid("Map", 16, "010"), `"__cHei":2`))), "", `a: level "A": layer "Map": its intGridCsv has a length of 3, but 3×2 needs 6`},
	{project(level("A", with(grid("Map", 16, "0"), `"intGridCsv":[]`))), "", `a: …a length of 0, but 1×1 needs 1`},
	{project(level("A", with(grid("Map", 16, "01"), `"intGridCsv":[0,1.5]`))), "", `a: …"1.5" in its intGridCsv is no whole number`},
	{project(level("A", with(grid("Map", 16, "0"), `"__cWid":9000`))), "", `a: …a map of 9000×1 is past the limit`},
	{project(level("A", with(grid("Map", 16, "0"), `"__cWid":5000,"__cHei":5000`))), "", `a: …16,777,216`},
	{project(level("A", with(grid("Map", 16, "0"), `"__cWid":"wide"`))), "", `a: level "A": not as LDtk saves it: …__cWid`},
	{strings.Replace(oldCave, `"coordId":5`, `"coordId":8`, 1), "", `a: …the coordId 8 of its intGrid is outside its 4×2 cells`},
	{project(cave)[:500], "", `a: …cut short`},
	{`{"identifier":"A","neighbourLevels":[],"layers":["Map.png"],"width":64,"height":64}`, "", `a: is of LDtk's simple export`},
}

func TestChoicesAndFaults(t *testing.T) {
	for _, c := range cases {
		if got := plain(read(t, "a", c.flags, map[string]string{"a": c.text})); !matches(got, c.want) {
			t.Errorf("%s\nunder %q gave %s\nwant %s", c.text, c.flags, got, c.want)
		}
	}
}

func TestTerrainNames(t *testing.T) {
	for flags, want := range map[string][10]string{
		"marks=ladder=5,water=5":            {5: "ladder/Water"},
		"marks=ladder=floor,4=2":            {},
		"marks=0=wall,ladder=floor,space=3": {1: "ladder", 3: "space"},
	} {
		if file, err := read(t, "a", flags, map[string]string{"a": project(cave)}); err != nil || file.Scene.TerrainNames != want {
			t.Errorf("%s: got %q, %v", flags, file.Scene.TerrainNames, err)
		}
	}
}

func TestRealLevels(t *testing.T) {
	for _, c := range []struct{ file, level, want string }{
		{"AutoLayers_2_stamps", "Stamps", "17×16 82 -1,-1"},
		{"Entities", "Entities_demo", "51×29 1069 4,22"},
		{"Typical_TopDown_example", "World_Level_0", "32×16 200 10,10"},
		{"Typical_TopDown_example", "World_Level_1", "16×16 90 -1,-1"},
		{"Typical_TopDown_example", "World_Level_2", "16×16 73 -1,-1"},
	} {
		text, err := os.ReadFile(oracle.SharedMap(t, "ldtk/"+c.file+".ldtk"))
		if err != nil {
			t.Fatal(err)
		}
		file, err := read(t, "a", "level="+c.level, map[string]string{"a": string(text)})
		if err != nil {
			t.Fatal(err)
		}
		if s := file.Scene; fmt.Sprintf("%s %d %v", s.Size(), strings.Count(s.Grid.String(), "#"), s.Start) != c.want {
			t.Errorf("%s %s: got %s, want %s", c.file, c.level, plain(file, nil), c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	f.Add(oldCave)
	for _, c := range cases {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		file, err := read(t, "a", "marks=2=5", map[string]string{"a": text})
		if err != nil || file.LDtk == nil {
			return
		}
		s := file.Scene
		if first := file.LDtk.Values[file.LDtk.ValueAt(pathfind.Point{})]; first.Meaning.Terrain() != s.Grid.At(pathfind.Point{}) || s.Start.X >= 0 && !s.Grid.Contains(s.Start) {
			t.Errorf("the first cell has the value %v, and the start is at %v", first, s.Start)
		}
		if _, err := mapfile.EncodeScene(s, nil); err != nil {
			t.Error(err)
		}
	})
}
