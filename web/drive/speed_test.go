package drive

import (
	"fmt"
	"math/rand/v2"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"
)

// timed keeps how long each frame's callback ran, and each task of over 50 ms.
const timed = `window.frames_ = []; window.tasks = [0];
const request = requestAnimationFrame;
window.requestAnimationFrame = callback => request(now => { const began = performance.now(); callback(now); frames_.push(performance.now() - began) });
new PerformanceObserver(list => tasks.push(...list.getEntries().map(e => e.duration))).observe({type: "longtask"})`

func (t *tab) generated(kind string, side int, ending string) (path string) {
	path = filepath.Join(t.TempDir(), kind+ending)
	t.command("generate", kind, "--size", fmt.Sprintf("%dx%d", side, side), "-o", path)
	return path
}

func (t *tab) load(path string) {
	t.drop(path)
	t.waitUntil(fmt.Sprintf("document.title.includes(%q)", filepath.Base(path)))
}

// BenchmarkPlaying times all that a frame does on the page's thread: the update, the shapes, and the calls to WebGL.
func BenchmarkPlaying(b *testing.B) {
	for _, c := range []struct {
		name, kind string
		device     device
		keys       []string
	}{
		{"maze", "maze", laptop, nil}, {"terrain", "terrain", laptop, nil}, {"phone", "maze", phone, nil},
		{"close", "maze", laptop, slices.Repeat([]string{"z"}, 7)}, {"four boards", "maze", laptop, []string{"c"}},
	} {
		b.Run(c.name, func(b *testing.B) {
			t := newTab(b, c.device)
			t.before(timed)
			t.open(site).load(t.generated(c.kind, 256, ".txt"))
			t.press(c.keys...)
			t.press("+", "+", "+", "+", "+", " ")
			time.Sleep(time.Second)
			eval[int](t, "frames_.length = 0")
			t.waitUntil("frames_.length >= 200")
			frames := eval[[]float64](t, "frames_.slice(0, 200)")
			if sentence := t.text("sentence"); !strings.HasPrefix(sentence, "Took out") {
				b.Fatalf("it is not playing: %s", sentence)
			}
			t.shoot("playing " + c.name)
			slices.Sort(frames)
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(frames[100], "ms-median")
			b.ReportMetric(frames[197], "ms-99%")
		})
	}
}

// BenchmarkLongWork gives the longest time for which the page did not answer, or 0 if that was under 50 ms, beside the time that the work took.
func BenchmarkLongWork(b *testing.B) {
	type work struct {
		name string
		kind string // of the map that it begins on
		side int
		do   func(t *tab)
		end  string // the condition for it
	}
	const solved, stored, loaded = `sentence.textContent.includes("cost")`, `Object.keys(localStorage).some(key => /autosave.(?!saved)/.test(key)) || notice.textContent.includes("autosave")`, "true"
	says := func(text string) string { return fmt.Sprintf("notice.textContent.includes(%q)", text) }
	keys := func(keys ...string) func(*tab) { return func(t *tab) { t.press(keys...) } }
	clicks := func(ids ...string) func(*tab) { return func(t *tab) { t.click(ids...) } }
	all := []work{
		{"search", "maze", 2048, keys("End"), solved},
		{"edit", "maze", 2048, func(t *tab) { t.drag(t.cell(500, 500), t.cell(900, 900)) }, stored},
		{"save", "maze", 2048, clicks("File", "File/Save"), says("maze")},
		{"link", "maze", 2048, keys("Shift+L"), says("link")},
		{"picture", "maze", 1024, clicks("File", "File/Export", "File/This step as a picture"), says(".png")},
		{"GIF", "maze", 256, clicks("File", "File/Export", "File/Animated GIF"), says(".gif")},
		{"sheet", "maze", 21, clicks("File", "File/Export", "File/Every step on one sheet"), says(".png")},
		{"table", "maze", 256, clicks("File", "File/Export", "File/Steps table as CSV"), says(".csv")},
		{"landmarks", "maze", 1024, func(t *tab) { t.click("Heuristic", "Heuristic/Landmarks", "Last step") }, solved},
		{"overlays", "maze", 1024, clicks("View", "View/Overlay", "View/Regions", "View", "View/Overlay", "View/Error of the heuristic", "Last step"), solved},
		{"games", "rooms", 1024, func(t *tab) {
			for _, id := range []string{"Game", "tab/Crowd", "tab/Fog", "tab/Range"} {
				t.click(id)
				time.Sleep(2 * time.Second)
			}
		}, loaded},
		{"break it", "maze", 21, keys("b"), says(" ")},
		{"random walls", "maze", 2048, keys("r"), stored},
		{"layout", "", 0, func(t *tab) { t.load(t.file("roads.graph", roads(20_000))) }, loaded},
	}
	for _, ending := range []string{".txt", ".json", ".png", ".csv"} {
		all = append(all, work{"open" + ending, "", 0, func(t *tab) { t.load(t.generated("maze", 2048, ending)) }, loaded})
	}
	for _, kind := range []string{"Maze", "Caves", "Rooms", "Terrain"} {
		all = append(all, work{"new " + kind, "", 0, func(t *tab) {
			t.click("New map", "New map/"+kind+"…")
			t.typeText("2048")
			t.press("Tab")
			t.typeText("2048")
			t.press("Enter")
		}, `astarlabPlaces()["0,0"].W < 1`})
	}
	for _, w := range all {
		b.Run(w.name, func(b *testing.B) {
			t := newTab(b, laptop)
			t.before(timed)
			if t.open(site); w.kind != "" {
				t.load(t.generated(w.kind, w.side, ".txt"))
				t.press("Escape")
			}
			eval[[]int](t, "tasks = [0]")
			began := time.Now()
			w.do(t)
			t.waitUntil(w.end)
			t.settle()
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(time.Since(began).Seconds(), "s")
			b.ReportMetric(eval[float64](t, "Math.max(...tasks)"), "ms-longest")
		})
	}
}

// roads is a connected graph with no places.
func roads(nodes int) string {
	var text strings.Builder
	random := rand.New(rand.NewPCG(1, 0))
	for n := 1; n < nodes; n++ {
		fmt.Fprintf(&text, "n%d -- n%d %d\nn%d -- n%d %d\n", n, n-1, 1+random.IntN(9), n+1, max(0, n-100), 1+random.IntN(9))
	}
	return text.String()
}
