package game

import (
	"math"
	"sync"
	"syscall/js"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"astarlab/game/frame"
	"astarlab/internal/app"
	"astarlab/internal/files/store"
	"astarlab/internal/host"
	"astarlab/internal/host/browser"
)

// pageLoop takes its input from the browser's own events, which come in order, and may ask for a keyboard or the clipboard.
type pageLoop struct {
	gameLoop
	page     *page
	host     *browser.Host
	document *document
	queue    []func()
}

// RunPage shows the window in the page, for as long as that is open.
func RunPage() error {
	h, d := &browser.Host{}, newDocument()
	frame.OnMac = d.isMac()
	width, height := d.size()
	p := newPage(store.Folder{Host: h, Path: browser.Storage}, d.fragment(), width, height)
	if err := browser.CheckStorage(); err != nil && !p.window.Embedded {
		p.window.App.Notice = app.Notice{Text: "Save your work yourself, since " + err.Error() + ": a reload would lose it.", IsError: true}
	}
	g := &pageLoop{gameLoop: gameLoop{window: p.window, lock: &sync.Mutex{}}, page: p, host: h, document: d}
	p.feed = g.feed
	d.fit()
	g.LayoutF(width*d.density(), height*d.density())
	g.listen()
	js.Global().Set("astarlabPlaces", js.FuncOf(func(js.Value, []js.Value) any { return places(p.window) }))
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetTPS(ebiten.SyncWithFPS)
	return ebiten.RunGameWithOptions(g, &ebiten.RunGameOptions{DisableHiDPI: true})
}

// later is for the next frame.
func (g *pageLoop) later(event func()) { g.queue = append(g.queue, event) }

// now is for an event that the browser should not wait a frame for. A listener must not block, and a frame may.
func (g *pageLoop) now(event func()) {
	g.later(event)
	go g.work(func() {})
}

// work takes the events, does what it is given, and brings the document up to date.
func (g *pageLoop) work(then func()) {
	g.lock.Lock()
	defer g.lock.Unlock()
	host.Hold()
	for g.later(then); len(g.queue) > 0; {
		event := g.queue[0]
		g.queue = g.queue[1:]
		event()
	}
	g.document.show(g.page)
}

// Update makes the frame for the time that has passed.
func (g *pageLoop) Update() error {
	elapsed := g.elapsed()
	g.work(func() {
		g.page.touches.advance(clock(js.Global().Get("performance").Call("now")), elapsed)
		g.page.frame(elapsed)
	})
	return nil
}

// clock takes a browser's milliseconds.
func clock(ms js.Value) time.Duration { return time.Duration(ms.Float() * float64(time.Millisecond)) }

// Draw waits for an event's frame to be whole.
func (g *pageLoop) Draw(screen *ebiten.Image) {
	g.lock.Lock()
	defer g.lock.Unlock()
	g.gameLoop.Draw(screen)
	if !g.page.isOpening || g.window.App.Jobs.Shown() != nil {
		g.document.uncover()
	}
}

// LayoutF is given device pixels: see index.html.
func (g *pageLoop) LayoutF(width, height float64) (float64, float64) {
	g.screen = screen{max(1, int(math.Round(width))), max(1, int(math.Round(height))), g.document.density(), g.document.isTouched()}
	return float64(g.screen.width), float64(g.screen.height)
}
