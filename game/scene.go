// Package game is the window. It is the only package that imports Ebitengine, and does so only in
// scene.go, scene_js.go, input.go and paint.go: the rest takes plain input, and gives shapes.
package game

import (
	"bytes"
	"cmp"
	"errors"
	"image"
	"image/png"
	"math"
	"os"
	"runtime"
	"slices"
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"astarlab/assets"
	"astarlab/internal/app"
	"astarlab/internal/draw/ui"
)

const firstWidth, firstHeight, leastWidth, leastHeight = 1280, 800, 640, 480

// Run shows an app until the person closes the window.
func Run(launch app.Launch) error {
	if runtime.GOOS == "linux" && os.Getenv("DISPLAY") == "" {
		return errors.New("there is no display, since DISPLAY is not set")
	}
	icon, err := png.Decode(bytes.NewReader(assets.Icon))
	if err != nil {
		return err
	}
	ebiten.SetWindowIcon([]image.Image{icon})
	ebiten.SetWindowSize(firstWidth, firstHeight)
	ebiten.SetWindowSizeLimits(leastWidth, leastHeight, -1, -1)
	ebiten.SetWindowResizingMode(ebiten.WindowResizingModeEnabled)
	ebiten.SetScreenClearedEveryFrame(false)
	ebiten.SetWindowClosingHandled(true)
	saveWhenDisplayIsLost(launch.Close)
	s := newDesktopLoop(launch)
	ebiten.SetWindowTitle(s.title)
	return ebiten.RunGameWithOptions(s, &ebiten.RunGameOptions{X11ClassName: "astarlab", X11InstanceName: "astarlab"})
}

// gameLoop is what a desktop and a page have in common as a game of Ebitengine's.
type gameLoop struct {
	window  *window
	painter painter
	screen  screen
	lock    *sync.Mutex

	lastUpdate time.Time
	updateTime time.Duration // of the frame that is still to paint, less its searching
	unpainted  bool
	painted    *ebiten.Image
	paintedAt  time.Time // when the screen was last up to date
	typing     bool      // a key has gone down or up since the last Draw
}

// elapsed is the time since it was last asked for. A long pause counts as a short one.
func (g *gameLoop) elapsed() time.Duration {
	now := time.Now()
	elapsed := min(now.Sub(cmp.Or(g.lastUpdate, now)), 250*time.Millisecond)
	g.lastUpdate, g.updateTime = now, 0
	return elapsed
}

// feed makes the shapes of a new frame, if the input or the time has changed anything.
func (g *gameLoop) feed(in ui.Input) {
	began := time.Now()
	if g.window.update(in, g.screen) {
		g.unpainted, g.updateTime = true, g.updateTime+time.Since(began)-g.window.App.SearchTime
	}
}

// desktopLoop takes its input from Ebitengine.
type desktopLoop struct {
	gameLoop
	events sequencer
	title  string
}

func newDesktopLoop(launch app.Launch) *desktopLoop {
	launch.Lock.Lock()
	defer launch.Lock.Unlock()
	w := newWindow(launch.App)
	if launch.Unread != nil {
		w.files.AskHowToRead(*launch.Unread, launch.App.Fail)
	}
	return &desktopLoop{gameLoop: gameLoop{window: w, lock: launch.Lock}, title: w.title()}
}

// Update reads the input of a tick, and hands it over an event at a time.
func (g *desktopLoop) Update() error {
	g.lock.Lock()
	defer g.lock.Unlock()
	if g.lastUpdate.IsZero() {
		fitMonitor()
	}
	if ebiten.IsWindowBeingClosed() {
		g.window.askToClose()
	}
	if g.window.closes {
		return ebiten.Termination
	}
	t := readTick(g.window.scale(g.screen))
	t.Elapsed = g.elapsed()
	g.typing = g.typing || t.modifierUp || slices.ContainsFunc(t.keys, func(k keyState) bool { return k.pressed || k.released })
	for _, in := range g.events.inputs(t) {
		g.feed(in)
	}
	if g.window.flipFullScreen {
		g.window.flipFullScreen = false
		ebiten.SetFullscreen(!ebiten.IsFullscreen())
	}
	if title := g.window.title(); title != g.title {
		g.title = title
		ebiten.SetWindowTitle(title)
	}
	return nil
}

// fitMonitor places the window before it is first shown.
func fitMonitor() {
	if width, height := ebiten.Monitor().Size(); width > 0 {
		r := firstBounds(width, height)
		ebiten.SetWindowSize(r.Dx(), r.Dy())
		ebiten.SetWindowPosition(r.Min.X, r.Min.Y)
	}
}

// firstBounds is the inside of the first window on a monitor, in points. Ebitengine does not tell the work area,
// so room is left above for a menu bar and the title bar, and below for a taskbar.
func firstBounds(monitorWidth, monitorHeight int) image.Rectangle {
	const side, bars = 20, 70
	width := max(leastWidth, min(firstWidth, monitorWidth-2*side))
	height := max(leastHeight, min(firstHeight, monitorHeight-2*bars))
	x, y := max(0, (monitorWidth-width)/2), max(bars, (monitorHeight-height)/3)
	return image.Rect(x, y, x+width, y+height)
}

// Draw paints the last frame, unless it is on the screen already. A resize brings a new, blank screen.
func (g *gameLoop) Draw(screen *ebiten.Image) {
	// Keys are read once a frame, and without a graphics card a painted frame is long enough to merge them.
	began := time.Now()
	if !g.unpainted {
		g.paintedAt = began
	}
	waits := g.typing && began.Sub(g.paintedAt) < 250*time.Millisecond
	g.typing = false
	if g.unpainted && !waits || screen != g.painted {
		g.painter.paint(screen, g.window.UI.Shapes)
		g.window.timings.add(g.updateTime, time.Since(began))
		g.unpainted, g.painted, g.paintedAt = false, screen, began
	}
}

// LayoutF makes the screen as large as the window is in device pixels, so that text is sharp.
func (g *desktopLoop) LayoutF(width, height float64) (float64, float64) {
	scale := ebiten.Monitor().DeviceScaleFactor()
	g.screen = screen{max(1, int(math.Round(width*scale))), max(1, int(math.Round(height*scale))), scale, false}
	return float64(g.screen.width), float64(g.screen.height)
}

// Layout is never called, since there is LayoutF.
func (g *gameLoop) Layout(width, height int) (int, int) { return width, height }
