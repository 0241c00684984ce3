package app

import (
	"strings"
	"testing"

	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

func TestTheOldestMapsLeaveTheHistoryWithTheirEdits(t *testing.T) {
	w := New(scene.MustParse("S2.G"))
	w.Editor.cellLimit = 8 // two maps, however many edits they have
	for _, row := range []string{"S3.G", "S4.G", "S5.G", "S6.G"} {
		w.NewMap(scene.MustParse(row))
		w.Editor.Paint(at(2, 0), at(2, 0), pathfind.Wall)
	}
	var undone []string
	for w.Editor.CanUndo() {
		w.Editor.Undo()
		undone = append(undone, w.Scene().Rows(nil)[0])
	}
	if got := strings.Join(undone, " "); got != "S6.G S5#G S5.G S4#G S4.G" {
		t.Error(got)
	}
}
