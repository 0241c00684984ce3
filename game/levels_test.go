package game

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"astarlab/internal/app"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/store"
	"astarlab/internal/files/tiled"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

const twoLevels = `{"defs": {"layers": [{"identifier": "Rock", "intGridValues": [{"value": 1, "identifier": "stone"}]},
		{"identifier": "Soil", "intGridValues": [{"value": 1, "identifier": "mud"}, {"value": 2, "identifier": "water"}]}]},
	"levels": [{"identifier": "Gone", "layerInstances": null, "externalRelPath": "game/Gone.ldtkl"},
		{"identifier": "Cave", "layerInstances": [
			{"__identifier": "Rock", "__type": "IntGrid", "__cWid": 5, "__cHei": 1, "intGridCsv": [1,0,0,0,0]},
			{"__identifier": "Soil", "__type": "IntGrid", "__cWid": 5, "__cHei": 1, "intGridCsv": [0,1,2,0,0]}]}]}`

func TestAProgrammerChoosesALevelOfAProject(t *testing.T) {
	h := openRows(t, room)
	check := func(want string) {
		t.Helper()
		if got := h.App.Scene().Grid.String(); got != want+"\n" {
			t.Errorf("the map is %s, want %s", got, want)
		}
	}
	h.drop(writeFile(t, "game.ldtk", twoLevels))
	h.click("Level", "Level/Cave", "Soil", "Value Soil/2", "Value Soil/2/Cost 5", "Rock", "Open")
	if check("##5.."); h.App.Scene().TerrainNames[5] != "water" {
		t.Errorf("the terrains are called %q", h.App.Scene().TerrainNames)
	}
	h.click("Change…", "Soil", "Rock", "Open") // with no layer it stays open
	check("##5..")
	h.click("Rock", "Open")
	check("#....")
}

func TestEachOfManyValuesCanBeChosen(t *testing.T) {
	h := openRows(t, room)
	h.pasteText(`{"identifier": "A", "layerInstances": [{"__identifier": "Map", "__type": "IntGrid", "__cWid": 13, "__cHei": 1, "intGridCsv": [0,0,1,2,3,4,5,6,7,8,9,10,11]}]}`)
	h.click("Change…", "More values", "Value Map/11", "Value Map/11/Cost 7", "Previous values", "Value Map/1", "Value Map/1/Floor", "Open")
	if got := h.App.Scene().Grid.String(); got != "...#########7\n" {
		t.Error(got)
	}
}

const marsh = `<map width="4" height="1"><tileset firstgid="1">
	<tile id="0" class="road"><properties><property name="cost" value="0.5"/></properties></tile>
	<tile id="1"><properties><property name="cost" value="250"/></properties></tile></tileset>
	<layer name="Ground"><data encoding="csv">0,1,2,0</data></layer><layer name="Trees"><data encoding="csv">0,0,0,0</data></layer></map>`

func TestTheCostsOfALevelSurviveEveryWayIn(t *testing.T) {
	withWalls := strings.Replace(marsh, "Trees", "Walls", 1)
	for name, open := range map[string]func(h *hands){
		"dropped":     func(h *hands) { h.drop(writeFile(t, "a.tmx", withWalls)) },
		"pasted":      func(h *hands) { h.pasteText(withWalls) },
		"the preview": func(h *hands) { h.drop(writeFile(t, "a.tmx", marsh)); h.click("Trees", "Open") },
		"read again":  func(h *hands) { h.drop(writeFile(t, "a.tmx", withWalls)); h.click("Change…", "Open") },
	} {
		h := openRows(t, room)
		open(h)
		if s := h.App.Scene(); h.App.Boards.Options().Costs != (pathfind.Costs{2: 0.5, 3: 250}) || s.Grid.String() != ".23.\n" || s.TerrainNames[2] != "road" {
			t.Errorf("%s: %s has the costs %v and the names %q", name, s.Grid, s.Options.Costs, s.TerrainNames)
		}
	}
}

func TestATextGridIsOnlyACopyOfALevelWithCosts(t *testing.T) {
	h, path := openRows(t, room), filepath.Join(t.TempDir(), "copy.txt")
	h.pasteText(strings.Replace(marsh, "Trees", "Walls", 1))
	h.press("Ctrl+S")
	h.typeText(path)
	h.press("Enter")
	if _, err := os.Stat(path); err != nil || !h.App.Editor.Unsaved() || !strings.Contains(h.App.Notice.Text, "2=0.5,3=250") {
		t.Errorf("%v; unsaved is %v, and the notice %q", err, h.App.Editor.Unsaved(), h.App.Notice.Text)
	}
}

// The tile 2 is solid, and so is a shape over the last cell.
const yard = `<map width="6" height="1" tilewidth="8" tileheight="8"><tileset firstgid="1"><tile id="1" class="solid"/></tileset>
	<layer name="Ground"><data encoding="csv">1,1,2,1,1,1</data></layer>
	<group name="Walls"><layer name="Fence"><data encoding="csv">0,0,0,1,3,0</data></layer></group>
	<objectgroup name="Things"><object class="solid" x="40" y="0" width="8" height="8"/></objectgroup></map>`

func TestReadingALevelAgainBeginsWithTheWallsThatItHas(t *testing.T) {
	const marked, onlyThese = "Tiles and shapes that the level marks as walls", "Of the ticked layers, only these tiles"
	both := tiled.Walls{WallLayer: []string{"fence"}, WallTiles: tiled.TileIDs{{1, 1}}}
	for _, c := range []struct {
		flags  tiled.Walls
		clicks []ui.ID
		want   string
	}{
		{tiled.Walls{}, nil, "..####"},
		{tiled.Walls{}, []ui.ID{"Walls"}, "..#..#"},
		{tiled.Walls{}, []ui.ID{marked}, "...##."},
		{tiled.Walls{}, []ui.ID{marked, "Walls"}, "......"},
		{both, nil, "...#.."},
		{both, []ui.ID{onlyThese}, "##.###"},
	} {
		disk := memoryWith(yard, "yard.tmx")
		file, err := mapfile.Open(disk, "yard.tmx", mapfile.Hints{Walls: c.flags})
		if err != nil {
			t.Fatal(err)
		}
		h := handsOn(t, app.Opened("yard.tmx", file, store.Folder{Host: disk}))
		for _, clicks := range [][]ui.ID{c.clicks, nil} {
			h.click(slices.Concat([]ui.ID{"File", "File/Read again with choices…"}, clicks, []ui.ID{"Open"})...)
			if got := h.App.Scene().Grid.String(); got != c.want+"\n" {
				t.Errorf("with %+v, after %q: %s, want %s", c.flags, clicks, got, c.want)
			}
		}
	}
}

func TestReadingAgainKeepsTheFlags(t *testing.T) {
	disk, in := memoryWith(strings.Replace(marsh, "Trees", "Walls", 1), "a.tmx"), mapfile.Input{Path: "a.tmx"}
	in.Settings = scene.Settings{Algo: new(pathfind.Greedy), Costs: &scene.Costs{3: 8}, Smooth: new(true)}
	file, err := in.Read(disk)
	if err != nil {
		t.Fatal(err)
	}
	h := handsOn(t, app.Opened("a.tmx", file, store.Folder{Host: disk}))
	h.click("Change…", "Open", "Change…", "Open")
	if o := h.App.Boards.Options(); o.Algorithm != pathfind.Greedy || o.Costs != (pathfind.Costs{2: 0.5, 3: 8}) || !o.Smooth {
		t.Errorf("%+v", o)
	}
}
