package game

import (
	"io/fs"
	"strings"
	"testing"

	"astarlab/internal/draw/ui"
	"astarlab/internal/files/store"
	"astarlab/internal/host"
)

// slowHost has files that give one byte, and then nothing until its gate is opened.
type slowHost struct {
	host.Host
	gate  chan struct{}
	ended chan int // hears how many reads each file had, when it is closed
}

type slowFile struct {
	fs.File
	host  *slowHost
	reads int
}

func (h *slowHost) Open(path string) (fs.File, error) {
	f, err := h.Host.Open(path)
	if err != nil {
		return nil, err
	}
	return &slowFile{File: f, host: h}, nil
}

func (f *slowFile) Read(p []byte) (int, error) {
	f.reads++
	if f.reads == 2 {
		<-f.host.gate
	}
	return f.File.Read(p[:1])
}

func (f *slowFile) Close() error {
	f.host.ended <- f.reads
	return f.File.Close()
}

// beginSlowOpening returns once the window shows that a tenth of the file has been read.
func beginSlowOpening(t *testing.T) (*hands, *slowHost) {
	slow := &slowHost{memoryWith("S###\n...G\n", "slow.txt"), make(chan struct{}), make(chan int, 8)}
	h := openIn(t, store.Folder{Host: slow}, room)
	h.in.Dropped = []string{"slow.txt"}
	for h.App.Jobs.Shown() == nil || h.App.Jobs.Shown().Share() == 0 {
		h.tick()
	}
	if status := h.JobStatus(); !strings.HasPrefix(status, "Opening slow.txt…  10%") || !strings.HasSuffix(status, "Esc stops it.") {
		t.Fatal(status)
	}
	return h, slow
}

// tap is press, without waiting for jobs.
func (h *hands) tap(key ui.Key) {
	h.in.Keys = []ui.Key{key}
	h.tick()
	h.tick()
}

func TestTheWindowAnswersWhileAFileOpens(t *testing.T) {
	h, slow := beginSlowOpening(t)
	h.tap("Right")
	if h.App.Player.Step() != 1 {
		t.Error("the key was not taken")
	}
	h.checkMap(room)
	close(slow.gate)
	h.settle()
	h.checkMap("S###/...G")
}

func TestEscOrAnEditStopsAnOpening(t *testing.T) {
	for key, want := range map[ui.Key]string{
		"Escape": "Stopped opening slow.txt.", "C": "Stopped opening slow.txt, since the map or a setting has changed.",
	} {
		h, slow := beginSlowOpening(t)
		h.tap(key)
		close(slow.gate)
		if reads := <-slow.ended; reads != 2 {
			t.Errorf("%s: the file was read %d times", key, reads)
		}
		h.settle()
		h.checkMap(room)
		if h.App.Notice.Text != want {
			t.Errorf("%s: the notice is %q", key, h.App.Notice.Text)
		}
	}
}

func TestTheLatestOpeningWinsAndClosingWaitsForNone(t *testing.T) {
	h, slow := beginSlowOpening(t)
	h.files.OpenPasted("S#.G")
	close(slow.gate)
	<-slow.ended
	h.settle()
	h.checkMap("S#.G")

	h, slow = beginSlowOpening(t)
	defer close(slow.gate)
	h.askToClose()
	if !h.closes {
		t.Error("it did not close")
	}
}

func TestADialogIsNotLeftOverAnotherMap(t *testing.T) {
	h, slow := beginSlowOpening(t)
	h.tap("Ctrl+Shift+S")
	if !h.UI.HasLayers() {
		t.Fatal("Save as is not open")
	}
	close(slow.gate)
	h.settle()
	h.checkMap("S###/...G")
	if h.UI.HasLayers() {
		t.Error("Save as would now save another map")
	}
}

func TestClosingADialogStopsItsOwnJobAlone(t *testing.T) {
	for _, isOwn := range []bool{false, true} {
		h, slow := beginSlowOpening(t)
		h.tap("Ctrl+O")
		if isOwn {
			h.in.Text = "slow.txt"
			h.tap("")
			h.tap("Enter")
		}
		h.in.Pointer, h.in.Left = h.place("Close").Centre(), ui.Button{Pressed: true}
		h.tick()
		close(slow.gate)
		h.settle()
		h.checkMap(map[bool]string{true: room, false: "S###/...G"}[isOwn])
	}
}

func TestAClickOnTheBoardLeavesThePanelFolded(t *testing.T) {
	h := openRows(t, worked)
	h.press("M", "Escape", "P", "H")
	h.dragOver(h.cell(1, 2))
	if h.App.Marked().Answer != "1,2" || !h.Folded || !h.Hidden {
		t.Error(h.App.Marked().Answer, h.Folded, h.Hidden)
	}
}
