package game

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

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
		"read again":  func(h *hands) { h.drop(writeFile(t, "a.tmx", withWalls)); h.click("Change…", "Walls", "Open") },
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
