package tiled

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/klauspost/compress/zstd"

	"astarlab/internal/host/desktop"
	"astarlab/internal/world/oracle"
)

func read(text, folder string) (*Level, error) {
	if strings.HasPrefix(text, "{") {
		return ReadJSON(&desktop.Host{}, []byte(text), folder)
	}
	return ReadXML(&desktop.Host{}, strings.NewReader(text), folder)
}

// plain gives a level's rows separated by slashes, and its notes; or its error.
func plain(text, folder string, walls Walls) string {
	level, err := read(text, folder)
	if err != nil {
		return err.Error()
	}
	s, notes, err := level.Scene(walls)
	if err != nil {
		return err.Error()
	}
	return strings.Join(append([]string{strings.Join(s.Rows(nil), "/")}, notes...), "; ")
}

func tmx(inside string) string {
	return `<?xml version="1.0" encoding="UTF-8"?><map orientation="orthogonal" width="3" height="2" tilewidth="16" tileheight="8">` + inside + `</map>`
}

func tmj(inside string) string {
	return `{"orientation":"orthogonal","width":3,"height":2,"tilewidth":16,"tileheight":8,` + inside + `}`
}

func csvLayer(name, data string) string {
	return fmt.Sprintf(`<layer name=%q width="3" height="2"><data encoding="csv">%s</data></layer>`, name, data)
}

func packed(compression string, gids ...uint32) string {
	var data bytes.Buffer
	var w io.Writer = &data
	switch compression {
	case "zlib":
		w = zlib.NewWriter(w)
	case "gzip":
		w = gzip.NewWriter(w)
	case "zstd":
		w, _ = zstd.NewWriter(w) // only an option can fail
	}
	err := binary.Write(w, binary.LittleEndian, gids)
	if closer, isCompressed := w.(io.Closer); isCompressed {
		err = errors.Join(err, closer.Close())
	}
	if err != nil {
		panic(err)
	}
	return base64.StdEncoding.EncodeToString(data.Bytes())
}

func sameLevels() []string {
	levels := []string{
		tmx(csvLayer("Ground", "1,1,1,1,1,1") + csvLayer("COLLISIONS", "\n0,7,0,\n0,0,2147483655\n")),
		tmx(`<group name="Obstacles"><group name="x">` + csvLayer("Trees", "0,7,0,0,0,7") + `</group></group>`),
		tmx(`<layer name="wall"><data><tile/><tile gid="7"/><tile/><tile/><tile/><tile gid="7"/></data></layer>`),
		tmx(`<tileset firstgid="5"><tile id="2"><properties><property name="Solid" value="true"/></properties></tile>
			<tile id="3"><objectgroup><object width="3" height="3"/></objectgroup></tile>
			<tile id="4"><properties><property name="collides" value="false"/></properties></tile></tileset>` + csvLayer("All", "5,268435463,9,9,0,8")),
		strings.Replace(tmx(`<layer name="walls"><data encoding="csv"><chunk x="0" y="0" width="2" height="4">0,7,0,0,0,0,0,0</chunk>
			<chunk x="2" y="0" width="2" height="2">0,0,7,0</chunk></data></layer>`), "<map", `<map infinite="1"`, 1),
		tmj(`"layers":[{"type":"group","layers":[{"type":"tilelayer","name":"Walls","data":[0, 7, 0, 0, 0, 7]}]}]`),
		tmj(`"infinite":true,"layers":[{"type":"tilelayer","name":"Walls","chunks":[{"x":1,"y":0,"width":2,"height":2,"data":[7,0,0,7]}]}]`),
		tmj(`"tilesets":[{"firstgid":1,"tiles":[{"id":6,"properties":[{"name":"wall","type":"bool","value":true}]},
			{"id":7,"objectgroup":{"objects":[{"polygon":[{"x":0,"y":1}]}]}}]}],"layers":[{"type":"tilelayer","data":[1,7,1,1,1,8]}]`),
	}
	for _, compression := range []string{"", "zlib", "gzip", "zstd"} {
		data := packed(compression, 0, 7, 0, 0, 0, 7|3<<30)
		levels = append(levels,
			tmx(fmt.Sprintf("<layer name=\"walls\"><data encoding=\"base64\" compression=%q>\n   %s\n  </data></layer>", compression, data)),
			tmj(fmt.Sprintf(`"layers":[{"type":"tilelayer","name":"walls","encoding":"base64","compression":%q,"data":%q}]`, compression, data)))
	}
	return levels
}

func TestOneLevelHoweverItIsSaved(t *testing.T) {
	for _, text := range sameLevels() {
		if got := plain(text, ".", Walls{}); got != ".#./..#" {
			t.Errorf("%s\ngave %s", text, got)
		}
	}
}

func TestFlagsObjectsAndTileSets(t *testing.T) {
	folder := t.TempDir()
	for name, text := range map[string]string{
		"a.tsx": `<tileset objectalignment="center"><tile id="0"><properties><property name="cost" value="4"/></properties></tile><tile id="1" type="wall"/></tileset>`,
		"b.tsj": `{"tiles":[{"id":0,"properties":[{"name":"Cost","value":9.0}]},{"id":1,"properties":[{"name":"cost","value":12}]}]}`,
	} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	two, open := tmx(csvLayer("Ground", "1,2,3,1,1,1")+csvLayer("Walls", "0,0,0,2,5,0")), csvLayer("walls", "0,0,0,0,0,0")
	sets := `<tileset firstgid="1" source="a.tsx"/><tileset firstgid="10" source="b.tsj"/>`
	for _, c := range []struct {
		text  string
		walls Walls
		want  string
	}{
		{two, Walls{WallLayer: []string{"ground"}}, "###/###"},
		{two, Walls{WallTiles: TileIDs{{2, 3}}}, ".##/#.."},
		{two, Walls{WallLayer: []string{"Walls"}, WallTiles: TileIDs{{2, 3}}}, ".../#.."},
		{two, Walls{WallLayer: []string{"Walls"}, WallTiles: TileIDs{{3, 3}}, Either: true}, "..#/##."},
		{two, Walls{WallLayer: []string{"Walls"}, WallTiles: TileIDs{{3, 3}}}, ".../...; the level has no walls"},
		{two, Walls{WallLayer: []string{"Roof"}}, `--wall-layer: there is no layer "Roof"; its tile layers are "Ground", "Walls"`},
		{tmx(sets + csvLayer("Ground", "1,2,1,0,0,0") + csvLayer("Top", "0,10,10,0,0,0")), Walls{}, "4#9/..."},
		{tmx(sets + csvLayer("Ground", "11,0,0,0,0,0")), Walls{}, "2../...; the terrains and their costs are 1=1, 2=12"},
		{tmx(`<tileset firstgid="1" source="gone.tsx"/>` + open), Walls{}, ".../...; the tile set gone.tsx is missing"},
		{tmx(open + `<objectgroup><object name="Start" x="20" y="9"/><object class="EXIT" x="20" y="0" width="40" height="6"/><object name="start here"/></objectgroup>`), Walls{}, "..G/.S."},
		{tmx(open + `<group offsetx="16"><objectgroup><object type="goal" gid="3" x="0" y="8" width="16" height="8"/></objectgroup></group>`), Walls{}, ".G./..."},
		{tmx(sets + open + `<objectgroup><object name="goal" gid="1" x="15" y="9" width="16" height="8"/></objectgroup>`), Walls{}, ".../G.."},
		{tmx(open + `<objectgroup><object name="goal" x="17" y="1" width="20" height="10" rotation="90"/><object name="start"><polygon points="32,0 48,0 40,6"/></object></objectgroup>`), Walls{}, "..S/G.."},
		{tmj(`"infinite":true,"layers":[{"type":"tilelayer","name":"Walls","chunks":[{"x":-16,"y":-1,"width":3,"height":2,"data":[0,7,0,0,0,7]}]}]`), Walls{}, "#./.#; the map is infinite: its top left cell is its tile -15,-1"},
		{tmx(csvLayer("Ground", "1,1,1,1,1,1") + `<objectgroup name="Collision"/>`), Walls{}, `nothing says which tiles are walls: give --wall-layer NAME or --wall-tiles IDS; its tile layers are "Ground"; its object layers are "Collision"`},
		{tmx(csvLayer("walls", "1,1")), Walls{}, `layer "walls": it holds 2 tiles, but says 3×2`},
		{tmx(`<layer name="walls"><data encoding="base64" compression="zstd">AAAA</data></layer>`), Walls{}, `layer "walls": its data is damaged`},
		{tmx(`<layer name="walls"><data encoding="base64" compression="zlib">` + packed("zlib", make([]uint32, 1<<20)...) + `</data></layer>`), Walls{}, `layer "walls": it holds more tiles than`},
		{tmx(strings.Repeat(`<layer width="4096" height="4096"/>`, 5)), Walls{}, "its layers together are past the limit of 256 MiB"},
		{`<map width="9000" height="1"/>`, Walls{}, "a map of 9000×1 is past the limit"},
	} {
		if got := plain(c.text, folder, c.walls); !strings.HasPrefix(got, c.want) {
			t.Errorf("%.400s\ngave %s, want %s", c.text, got, c.want)
		}
	}
}

func TestToggledIDs(t *testing.T) {
	var ids TileIDs
	if err := ids.UnmarshalText([]byte("1, 4-9")); err != nil {
		t.Fatal(err)
	}
	if got := ids.Toggled(1).Toggled(5).Toggled(20).String(); got != "4,6-9,20" {
		t.Error(got)
	}
}

func TestRealLevels(t *testing.T) {
	for _, c := range []struct {
		file  string
		walls Walls
		want  string
	}{
		{"orthogonal-outside.tmx", Walls{WallLayer: []string{"Fringe"}}, "45×31 190"},
		{"island.tmx", Walls{WallLayer: []string{"Over"}}, "58×47 69 49,29 22,14"},
		{"desert.tmx", Walls{WallTiles: TileIDs{{34, 34}}}, "40×40 143"},
		{"csvmap.tmx", Walls{WallLayer: []string{"Kachelebene 1"}}, "100×100 107"},
		{"flipped.tmx", Walls{WallTiles: TileIDs{{46, 46}}}, "4×1 4"},
		{"hexagonal-mini.tmx", Walls{}, "the map is hexagonal"},
	} {
		text, err := os.ReadFile(oracle.SharedMap(t, "tiled/"+c.file))
		if err != nil {
			t.Fatal(err)
		}
		level, err := read(string(text), t.TempDir())
		got := fmt.Sprint(err)
		if err == nil {
			s, _, err := level.Scene(c.walls)
			if err != nil {
				t.Fatal(err)
			}
			got = fmt.Sprintln(s.Size(), strings.Count(s.Grid.String(), "#"), s.Start, s.Goal)
		}
		if !strings.HasPrefix(got, c.want) {
			t.Errorf("%s: got %s, want %s", c.file, got, c.want)
		}
	}
}

func FuzzRead(f *testing.F) {
	for _, text := range sameLevels() {
		f.Add(text)
	}
	f.Add(tmx(`<layer name="walls"/><objectgroup><object name="goal" gid="1" rotation="9"><polygon points="1,2"/></object></objectgroup>`))
	for _, c := range placings {
		f.Add(square(c.inside))
	}
	f.Fuzz(func(t *testing.T, text string) {
		if lower := strings.ToLower(text); strings.Contains(lower, "source") || strings.Contains(lower, "template") {
			t.Skip("it names a file elsewhere")
		}
		level, err := read(text, ".")
		if err != nil || level.bounds.Dx()*level.bounds.Dy() > 1<<16 {
			return
		}
		if s, _, err := level.Scene(Walls{}); err == nil && s.Start.X >= 0 && !s.Grid.Contains(s.Start) {
			t.Error("the start is off the map")
		}
	})
}
