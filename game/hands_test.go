package game

import (
	"slices"
	"strings"
	"testing"
	"time"

	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/store"
	"astarlab/internal/host"
	"astarlab/internal/host/desktop"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// hands plays gestures on a window that has no display.
type hands struct {
	*window
	t      testing.TB
	screen screen
	in     ui.Input
}

func handsOn(t testing.TB, a *app.App) *hands {
	h := &hands{window: newWindow(a), t: t, screen: screen{1280, 800, 1, false}}
	h.settle()
	return h
}

// realDisk has the files of the system, and a clipboard of its own.
type realDisk struct {
	desktop.Host
	clipboard host.Memory
}

func (d *realDisk) ReadClipboard() (string, error)   { return d.clipboard.ReadClipboard() }
func (d *realDisk) WriteClipboard(text string) error { return d.clipboard.WriteClipboard(text) }

func openRows(t testing.TB, rows string) *hands {
	return openIn(t, store.Folder{Host: &realDisk{}}, rows)
}

func openIn(t testing.TB, folder store.Folder, rows string) *hands {
	return handsOn(t, app.Opened("", mapfile.File{Scene: scene.MustParse(strings.ReplaceAll(rows, "/", "\n"))}, folder))
}

// memoryWith returns a host whose files hold a text.
func memoryWith(text string, paths ...string) *host.Memory {
	memory := &host.Memory{}
	for _, path := range paths {
		_ = memory.Write(path, []byte(text)) // nothing is in the way
	}
	return memory
}

// tick sends the input, less what lasts only one tick afterwards.
func (h *hands) tick() bool {
	h.in.Elapsed = 16 * time.Millisecond
	drew := h.update(h.in, h.screen)
	h.in = h.in.Lasting()
	return drew
}

// settle sends the input, and waits for its effects to show.
func (h *hands) settle() {
	for ticks := 0; ticks < 3 || h.isBusy(); ticks++ {
		h.tick()
		h.App.Jobs.Wait()
	}
}

func (h *hands) isBusy() bool {
	return h.App.Game.Flow.IsBusy() || h.App.Game.HasSearch() && slices.ContainsFunc(h.App.Boards.Runs(), (*timeline.Run).Busy)
}

func (h *hands) press(keys ...ui.Key) {
	for _, key := range keys {
		h.in.Keys = []ui.Key{key}
		h.settle()
	}
}

func (h *hands) typeText(text string) {
	h.in.Text = text
	h.settle()
}

func (h *hands) dragWith(button *ui.Button, places ...draw.Vec) {
	*button = ui.Button{Down: true, Pressed: true}
	for _, h.in.Pointer = range places {
		h.tick()
	}
	button.Down = false
	h.settle()
}

func (h *hands) dragOver(places ...draw.Vec) { h.dragWith(&h.in.Left, places...) }

func (h *hands) cell(x, y int) draw.Vec { return h.board.Views[0].CentreOf(pathfind.Point{X: x, Y: y}) }

func (h *hands) place(id ui.ID) draw.Rect {
	h.t.Helper()
	r, shown := h.UI.Place(id)
	if !shown {
		h.t.Fatalf("there is no %q on the screen", id)
	}
	return r
}

func (h *hands) click(ids ...ui.ID) {
	h.t.Helper()
	for _, id := range ids {
		h.dragOver(h.place(id).Centre())
	}
}

func (h *hands) checkMap(want string) {
	h.t.Helper()
	if got := strings.Join(h.App.Scene().Rows(nil), "/"); got != want {
		h.t.Fatalf("the map is %s, want %s", got, want)
	}
}

// written is a line of text on the screen. Its box is in points.
type written struct {
	text string
	box  draw.Rect
}

// read returns the text of a new frame, in the order in which it is drawn.
func (h *hands) read() (lines []written) {
	h.UI.OnText = func(text string, box draw.Rect) {
		if scale := h.UI.Scale; text != "" && !h.UI.Clip().Empty() {
			lines = append(lines, written{text, draw.Rect{X: box.X / scale, Y: box.Y / scale, W: box.W / scale, H: box.H / scale}})
		}
	}
	h.lastScreen = screen{}
	h.tick()
	h.UI.OnText = nil
	return lines
}

// pointAt waits there until a tooltip is due.
func (h *hands) pointAt(at draw.Vec) {
	h.in.Pointer = at
	for range 32 {
		h.tick()
	}
}
