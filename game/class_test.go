package game

import (
	"io/fs"
	"slices"
	"strings"
	"testing"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/store"
	"astarlab/internal/host"
	"astarlab/internal/teach/homework"
	"astarlab/internal/world/scene"
)

const quiz = "...G./.###./.S.#./.#..."

func classDisk(t *testing.T, files map[string]string) store.Folder {
	memory := &host.Memory{}
	for path, text := range files {
		if err := memory.Write(path, []byte(text)); err != nil {
			t.Fatal(err)
		}
	}
	return store.Folder{Host: memory}
}

func (h *hands) checkShows(wants ...string) {
	h.t.Helper()
	var all []string
	for _, line := range h.read() {
		all = append(all, line.text)
	}
	for _, want := range wants {
		if !strings.Contains(strings.Join(all, " "), want) {
			h.t.Errorf("%q is not among %q", want, all)
		}
	}
}

func TestADroppedFolderIsATableAndARowLeadsToItsMistake(t *testing.T) {
	folder := classDisk(t, map[string]string{
		"answers/Ann.txt": "1,2 2,2 0,2 0,1 0,0 1,0 2,0 3,0", "answers/Bo.txt": "1,2 2,2 0,2 0,0 1,0 2,0 3,0", "answers/Cy.pdf": "%PDF-1",
	})
	h := openIn(t, folder, quiz)
	h.drop("answers")
	h.checkShows("3 students: 1 right, 1 wrong, 1 unreadable.", "Bo wrong 0.88 4 0,0 was not in the open set yet", "1 × taking out what is not open")

	h.click("Student 2")
	if m := h.App.Marked(); h.UI.HasLayers() || m == nil || m.Step != 4 || h.App.Player.Step() != 3 {
		t.Fatalf("the board is at step %d of %+v", h.App.Player.Step(), m)
	}
	h.click("Next")
	h.checkShows("Cy: unreadable", "not plain text")

	h.click("The class", "They give paths")
	h.checkShows("2 wrong")
	h.click("They give paths", "Save as CSV…")
	h.press("Enter")
	if text, err := fs.ReadFile(folder.Host, "map-marks.csv"); err != nil || !strings.Contains(string(text), "\nBo,wrong,0.88,4,Bo.txt,") {
		t.Errorf("%v: %s", err, text)
	}
}

func TestHomeworkAndItsAnswersMayBeDroppedInAnyOrder(t *testing.T) {
	files := map[string]string{"in/ann.txt": "0,0 1,0 2,0", "in/bo.txt": "0,0 0,2"}
	for name, rows := range map[string]string{"Ann": "S.G", "Bo": "S\n.\nG", "Cy": "SG"} {
		saved, _ := mapfile.EncodeScene(scene.MustParse(rows), nil)
		files["set/"+name+homework.SceneEnding], files["set/"+name+homework.SheetEnding] = string(saved), ""
	}
	for _, drops := range [][][]string{{{"set"}, {"in"}}, {{"in"}, {"set"}}, {{"in", "set"}}, {{"set/Cy.json"}, {"in"}}} {
		h := openIn(t, classDisk(t, files), quiz)
		for _, h.in.Dropped = range drops {
			h.settle()
		}
		h.checkShows("3 students: 1 right, 1 wrong, 1 missing.")
		own := strings.Join(h.App.Scene().Rows(nil), "/")
		h.click("Student 2")
		h.checkMap("S/./G")
		h.click("Path", "Order of expansion") // marking again keeps the student's map
		h.checkMap("S/./G")
		h.click("Stop marking")
		h.checkMap(own)
	}
}

func TestTheClassCanBeChosenFromTheMenu(t *testing.T) {
	h := openIn(t, classDisk(t, map[string]string{"answers/Ann.txt": "1,2"}), quiz)
	h.click("Learn", "Learn/Mark a class…", "file/answers", "file/Ann.txt")
	h.checkShows("Ann.txt is no folder.")
	h.press("Up", "Up")
	h.click("Use this folder")
	if !slices.Contains(h.UI.Shown(), "Student 1") {
		t.Errorf("there is only %q", h.UI.Shown())
	}
}
