package app

import (
	"testing"
	"time"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/host"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

func TestOnlyTheMarkOfTheLatestSceneIsShown(t *testing.T) {
	w := appOf("S.G/...")
	w.Mark(Marked{Answer: "0,0 1,0 2,0"})
	first := w.marked.job
	w.Editor.Paint(at(1, 0), at(1, 0), pathfind.Wall)
	if known, running := w.Marked().State(); known || !running || first.Running() {
		t.Fatal("the first job should have given way to a second", known, running)
	}
	w.Jobs.Wait()
	if m := w.Marked(); m.Right || m.Step != 2 || settled(w).Player.Step() != 1 {
		t.Errorf("at step %d: %s", w.Player.Step(), m.Text())
	}
}

func TestAnEditDuringASaveStaysUnsaved(t *testing.T) {
	w, path := openText(t, "S..G", newFolder())
	w.Editor.Paint(at(1, 0), at(1, 0), 2)
	w.Files.Save(func(err error) { must(t, err) })
	w.Editor.Paint(at(2, 0), at(2, 0), 3)
	w.Jobs.Wait()
	checkFile(t, w, path, "S2.G\n")
	if !w.Editor.Unsaved() {
		t.Error("the second edit counts as saved")
	}
	w.Files.Save(func(err error) { must(t, err) })
	must(t, saveNow(w)) // it does not take the first for another program's change
	checkFile(t, w, path, "S23G\n")
}

func TestAnExportOutlivesAnEditButNotEsc(t *testing.T) {
	for _, isStopped := range []bool{false, true} {
		w, gate := appOf("S.G"), make(chan struct{})
		must(t, w.Files.Export("out.txt", func(s scene.Scene, _ world.Progress) ([]byte, string, error) {
			<-gate
			return []byte(s.Grid.String()), "", nil
		}))
		job := w.Jobs.all[0]
		w.Editor.Paint(at(1, 0), at(1, 0), pathfind.Wall)
		w.Advance(time.Second)
		if isStopped {
			w.Jobs.StopShown()
		}
		close(gate)
		<-job.done
		checkFile(t, w, "out.txt", words.If(!isStopped, "...\n"))
	}
}

// gatedHost writes nothing until its gate is opened.
type gatedHost struct {
	host.Host
	gate chan struct{}
}

func (h gatedHost) Write(path string, data []byte) error {
	<-h.gate
	return h.Host.Write(path, data)
}

func TestSavesAndAnOpeningKeepTheirOrderAndHoldNothingUp(t *testing.T) {
	folder := newFolder()
	w, path := openText(t, "S..G", folder)
	gated := gatedHost{folder.Host, make(chan struct{})}
	w.Files.autosave.folder.Host = gated
	for x := range 2 {
		w.Editor.Paint(at(1+x, 0), at(1+x, 0), 2)
		w.Files.Save(func(err error) { must(t, err) })
	}
	w.OpenAny(mapfile.Input{Path: path}, func(err error) { must(t, err) })
	w.Advance(time.Second)
	close(gated.gate)
	w.Jobs.Wait()
	checkMap(t, w, "S22G")
	must(t, w.Close())
	checkKept(t, folder, "")
}

func TestAClickLeavesATableAloneUntilItIsMarked(t *testing.T) {
	w := appOf("S.G")
	w.Mark(Marked{Answer: "x,y,g,h\n0,0,0,2\n1,0,1,1"})
	w.TakeFromAnswer()
	w.AddToAnswer(0)
	w.Jobs.Wait()
	w.AddToAnswer(2)
	if got := w.Marked().Answer; got != "0,0  1,0  2,0" {
		t.Errorf("%q", got)
	}
}
