package drive

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestOpenSaveAndExport(tt *testing.T) {
	t := newTab(tt, laptop).open(site)
	path := t.file("my level.txt", strings.ReplaceAll(walled, "/", "\r\n"))
	t.choose(func() { t.click("File", "File/Open…") }, path)
	t.waitUntil(`document.title == "my level.txt – astarlab"`)
	t.checkRows(walled)

	t.click("File", "File/Save as…")
	t.typeText("week 3")
	t.press("Enter")
	if got, want := t.command("solve", t.downloaded("week 3.json")), t.command("solve", path); !strings.HasPrefix(got, want[:strings.Index(want, "Cost")+12]) {
		t.Errorf("the download gives\n%s\nwant\n%s", got, want)
	}

	for _, export := range []struct{ item, name, holds string }{
		{"This step as a picture", "week 3.png", "PNG"}, {"Animated GIF", "week 3.gif", "GIF89a"}, {"Every step on one sheet", "week 3-steps.png", "PNG"},
		{"Steps table as CSV", "week 3-steps.csv", "5,2"}, {"Steps table as Markdown", "week 3-steps.md", "| 5,2"},
		{"Worksheet", "week 3.html", "<table"}, {"Worksheet with answers", "week 3-key.html", "<table"},
	} {
		t.click("File", "File/Export", "File/"+export.item)
		data, err := os.ReadFile(t.downloaded(export.name))
		if t.must(err); !strings.Contains(string(data), export.holds) {
			t.Errorf("%s lacks %q", export.name, export.holds)
		}
	}
}

func TestDropALevelWithItsTileSet(tt *testing.T) {
	t := newTab(tt, laptop).open(site)
	t.drop(t.file("notes.txt", "no map at all, but words"))
	t.hear("notice", "notes.txt")
	t.drop(t.file("tiles.tsx", `<tileset name="t" tilewidth="8" tileheight="8" tilecount="2"><tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile></tileset>`),
		t.file("level.tmx", `<map orientation="orthogonal" width="3" height="2" tilewidth="8" tileheight="8"><tileset firstgid="1" source="../art/tiles.tsx"/>
<layer name="Ground" width="3" height="2"><data encoding="csv">1,2,1,1,1,1</data></layer></map>`))
	t.waitUntil(`document.title.includes("level.tmx")`)
	if got := strings.NewReplacer("S", ".", "G", ".").Replace(t.rows()); got != ".#./..." {
		t.Errorf("the walls are %s", got)
	}
}

func TestDropAFolderOfAnswers(tt *testing.T) {
	t := newTab(tt, laptop).open(site)
	t.drop(t.file("quiz.txt", "S.G"))
	t.waitUntil(`document.title.includes("quiz.txt")`)
	folder := tt.TempDir()
	t.must(os.Mkdir(filepath.Join(folder, "Bo"), 0o700))
	for i := range 120 { // the browser lists a hundred at a time
		t.must(os.WriteFile(filepath.Join(folder, fmt.Sprint("student ", i, ".txt")), []byte("0,0 1,0 2,0"), 0o600))
	}
	t.must(os.WriteFile(filepath.Join(folder, "Bo", "answer.txt"), []byte("0,0 2,0"), 0o600))
	for _, hand := range []func(){
		func() { t.drop(folder) },
		func() {
			t.click("Learn", "Learn/Mark a class…")
			t.choose(func() { t.click("Answers: " + filepath.Base(folder)) }, folder)
		},
	} {
		hand()
		t.click("Student 1", "The class")
		t.shoot("class")
		t.click("Save as CSV")
		t.press("Escape")
	}
	data, err := os.ReadFile(t.downloaded("map-marks.csv"))
	if t.must(err); strings.Count(string(data), ",right,1,") != 120 || !strings.Contains(string(data), "\nBo,wrong,0.67,2,Bo/answer.txt,") {
		t.Errorf("the marks are\n%s", data)
	}
}
