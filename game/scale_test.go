package game

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"strings"
	"testing"
	"time"

	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/files/graphfile"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/store"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/mapgen"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// hardCase is Dijkstra's search on the last query of Cauldron, a map of 1024×1024.
func hardCase(b *testing.B) scene.Scene {
	path := "movingai/Cauldron.map"
	file, err := mapfile.Read(oracle.SharedFile(b, path), mapfile.Hints{})
	if err != nil {
		b.Fatal(err)
	}
	queries, err := mapfile.ReadScenario(oracle.SharedFile(b, path+".scen"))
	if err != nil {
		b.Fatal(err)
	}
	s := file.Scene
	s.Start, s.Goal, s.Options.Algorithm = queries[len(queries)-1].Start, queries[len(queries)-1].Goal, pathfind.Dijkstra
	return s
}

// frames reports the time in update, less the search's own slices. Painting is not in it: F3 shows that.
func (h *hands) frames(b *testing.B, input func(frame int)) {
	var times []time.Duration
	for frame := 0; b.Loop(); frame++ {
		input(frame)
		began := time.Now()
		h.tick()
		times = append(times, time.Since(began)-h.App.SearchTime)
	}
	b.ReportMetric(percentile(times, 50), "median-ms")
	b.ReportMetric(percentile(times, 99), "p99-ms")
	b.ReportMetric(percentile(times, 100), "worst-ms")
}

func BenchmarkCauldron(b *testing.B) {
	run := func(name string, input func(h *hands, frame int)) {
		b.Run(name, func(b *testing.B) {
			h := handsOn(b, app.New(hardCase(b)))
			h.App.Player.Seek(h.App.Boards.LastStep() / 2)
			h.in.Pointer = h.board.Views[0].Area.Centre()
			h.settle()
			h.frames(b, func(frame int) { input(h, frame) })
		})
	}
	swing := func(frame int) float64 { return float64(max(frame%40, 40-frame%40)) - 20 }
	run("play", func(h *hands, _ int) {
		if h.App.Player.SetRate(50_000); !h.App.Player.Playing() {
			h.App.Player.TogglePlay()
		}
	})
	run("play-close-up", func(h *hands, frame int) {
		if h.App.Player.SetRate(1000); frame == 0 {
			h.App.Player.TogglePlay()
			h.board.Camera.Zoom(h.board.Views[0], h.board.Views[0].CentreOf(h.App.Scene().Start), 60)
		}
	})
	run("zoom", func(h *hands, frame int) { h.in.Wheel = float64(1 - frame/20%2*2) })
	run("pan", func(h *hands, frame int) {
		if frame < 16 {
			h.in.Wheel = 1
		} else {
			h.in.Middle, h.in.Pointer = ui.Button{Down: true, Pressed: frame == 16}, draw.Vec{X: 300 + 10*swing(frame), Y: 300}
		}
	})
	var goal draw.Vec
	run("drag-goal", func(h *hands, frame int) {
		if frame == 0 {
			h.App.Player.Last()
			goal = h.board.Views[0].CentreOf(h.App.Scene().Goal)
		}
		h.in.Left, h.in.Pointer = ui.Button{Down: true, Pressed: frame == 0}, draw.Vec{X: goal.X + float64(frame/25%5), Y: goal.Y}
	})
	random := rand.New(rand.NewPCG(1, 1))
	run("jump", func(h *hands, frame int) {
		h.App.Player.Seek([]int{0, h.App.Boards.LastStep(), random.IntN(h.App.Boards.LastStep())}[frame%3])
		h.in.Pointer.X += float64(frame%2*2 - 1)
	})
}

func BenchmarkHugeMaze(b *testing.B) {
	s, err := mapgen.Generate("maze", 4096, 4096, 1)
	if err != nil {
		b.Fatal(err)
	}
	h, random := handsOn(b, app.New(s)), rand.New(rand.NewPCG(1, 1))
	h.frames(b, func(frame int) {
		h.App.Player.Seek(random.IntN(h.App.Boards.LastStep()))
		h.in.Pointer.X = float64(frame % 2)
	})
	var memory runtime.MemStats
	runtime.ReadMemStats(&memory)
	b.ReportMetric(float64(memory.Sys>>20), "MiB")
}

// BenchmarkJobs reports the longest tick beside the time of a whole job, up to the first frame of its result.
func BenchmarkJobs(b *testing.B) {
	run := func(name string, side int, begin func(h *hands, s scene.Scene)) {
		b.Run(name, func(b *testing.B) {
			s, _ := mapgen.Generate("maze", side, side, 1)
			var longest time.Duration
			for b.Loop() {
				b.StopTimer()
				h := openIn(b, store.Folder{Host: memoryWith(strings.Join(s.Rows(nil), "\n"), "maze.txt")}, room)
				begin(h, s)
				b.StartTimer()
				for ticks, began := 0, time.Now(); ticks < 12 || h.App.Jobs.Shown() != nil; ticks, began = ticks+1, time.Now() {
					h.tick()
					longest = max(longest, time.Since(began))
					time.Sleep(16*time.Millisecond - time.Since(began))
				}
			}
			b.ReportMetric(longest.Seconds()*1000, "worst-ms")
		})
	}
	run("open-4096", 4096, func(h *hands, _ scene.Scene) { h.in.Dropped = []string{"maze.txt"} })
	run("mark-1024", 1024, func(h *hands, s scene.Scene) {
		h.drop("maze.txt")
		result, _ := pathfind.Find(s.Grid, s.Start, s.Goal, s.Options)
		h.App.Mark(app.Marked{Answer: fmt.Sprint(result.Path[:len(result.Path)-1], result.Path[0]), AsPath: true})
	})
}

// BenchmarkRoads opens a graph at the limit of nodes, and then pans and edits it.
func BenchmarkRoads(b *testing.B) {
	roads := oracle.Roads(graph.MaxNodes, 1)
	b.Run("open", func(b *testing.B) {
		var longest time.Duration
		for b.Loop() {
			h := openIn(b, store.Folder{Host: memoryWith(string(graphfile.Text(roads)), "roads.graph")}, room)
			h.in.Dropped = []string{"roads.graph"}
			for began := time.Now(); !h.OnGraph() || h.App.Run().Busy(); began = time.Now() {
				h.tick()
				longest = max(longest, time.Since(began))
				time.Sleep(16*time.Millisecond - time.Since(began))
			}
		}
		b.ReportMetric(longest.Seconds()*1000, "worst-ms")
	})
	run := func(name string, zoom float64, input func(h *hands, frame int)) {
		b.Run(name, func(b *testing.B) {
			h := openGraph(b, roads)
			h.App.Player.Last()
			h.board.Camera.Zoom(h.board.Views[0], h.board.Views[0].Area.Centre(), zoom)
			h.settle()
			h.frames(b, func(frame int) { input(h, frame) })
		})
	}
	pan := func(h *hands, frame int) {
		h.in.Middle, h.in.Pointer = ui.Button{Down: true, Pressed: frame == 0}, draw.Vec{X: 300 + float64(frame%40), Y: 300}
	}
	run("pan", 1, pan)
	run("pan-close-up", 50, pan)
	run("drag-node", 1, func(h *hands, frame int) {
		h.in.Left, h.in.Pointer = ui.Button{Down: true, Pressed: frame == 0}, draw.Vec{X: 400 + float64(frame%40), Y: 300}
	})
	run("delete-node", 1, func(h *hands, frame int) {
		h.in.Right, h.in.Pointer = ui.Button{Pressed: true}, draw.Vec{X: 300 + float64(frame%200), Y: 300}
	})
}

// BenchmarkCrowd is 500 agents and the field's arrows on a map of 256×256. Its frames include the filling of the field.
func BenchmarkCrowd(b *testing.B) {
	run := func(name string, input func(h *hands, frame int)) {
		b.Run(name, func(b *testing.B) {
			s, err := mapgen.Generate("caves", 256, 256, 1)
			if err != nil {
				b.Fatal(err)
			}
			s.Options.Moves = pathfind.EightWay
			h := handsOn(b, app.New(s))
			h.click("Game", "tab/Crowd", "Arrows")
			h.frames(b, func(frame int) { input(h, frame) })
		})
	}
	run("walk", func(*hands, int) {})
	run("draw-walls", func(h *hands, frame int) {
		h.in.Left, h.in.Pointer = ui.Button{Down: frame%50 < 49, Pressed: frame%50 == 0}, h.cell(20+4*(frame%50), 20+frame/50%200)
	})
	var goal pathfind.Point
	run("drag-goal", func(h *hands, frame int) {
		if frame == 0 {
			goal = h.App.Scene().Goal
		}
		h.in.Left, h.in.Pointer = ui.Button{Down: true, Pressed: frame == 0}, h.cell((goal.X+frame)%256, goal.Y)
	})
}
