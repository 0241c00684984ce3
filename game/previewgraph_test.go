package game

import (
	"astarlab/internal/files/mapfile"
	"cmp"
	"os"
	"strings"
	"testing"
)

func TestThePreviewAsksWhetherDigitsAreEdgesAndWhichWayTheyGo(t *testing.T) {
	h := openRows(t, room)
	h.drop(writeFile(t, "roads.txt", "0 1 3\n1 2 4\n0 2 9"))
	h.click("Edges go both ways", "Open")
	h.checkGraph("0=0 1=0 2=0 0-1:3 1-2:4 0-2:9 from 0 to 2")
	h.click("Change…", "Edges go one way, as listed", "Open")
	h.checkGraph("0=0 1=0 2=0 0>1:3 1>2:4 0>2:9 from 0 to 2")
}

func TestAFileThatHasSinceBecomeASceneWithAGraphIsNotPreviewed(t *testing.T) {
	h, path := openRows(t, room), writeFile(t, "roads.txt", "S A 3\nA G 4")
	h.drop(path)
	saved, err := mapfile.EncodeScene(h.App.Scene(), nil)
	if err = cmp.Or(err, os.WriteFile(path, saved, 0o600)); err != nil {
		t.Fatal(err)
	}
	h.click("Change…")
	if !strings.Contains(h.App.Notice.Text, "only one way") {
		t.Errorf("the notice is %q", h.App.Notice.Text)
	}
}
