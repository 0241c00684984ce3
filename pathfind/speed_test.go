package pathfind_test

import (
	"fmt"
	"runtime"
	"testing"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/world/oracle"
	. "astarlab/pathfind"
)

// fastest are the settings whose speed is promised.
var fastest = []struct {
	name    string
	options Options
}{
	{"astar", Options{Moves: EightWay}},
	{"astar+landmarks", Options{Moves: EightWay, Heuristic: LandmarkHeuristic}},
	{"jps", Options{Algorithm: JPS}},
	{"jps+prune", Options{Algorithm: JPS, Prune: true}},
	{"jps+prune+landmarks", Options{Algorithm: JPS, Prune: true, Heuristic: LandmarkHeuristic}},
	{"bidirectional", Options{Algorithm: Bidirectional, Moves: EightWay}},
}

func scenario(tb testing.TB, name string) (*Grid, []mapfile.Query) {
	tb.Helper()
	path := "movingai/" + name + ".map"
	file, err := mapfile.Read(oracle.SharedFile(tb, path), mapfile.Hints{})
	if err != nil {
		tb.Fatal(err)
	}
	queries, err := mapfile.ReadScenario(oracle.SharedFile(tb, path+".scen"))
	if err != nil {
		tb.Fatal(err)
	}
	return file.Scene.Grid, queries
}

// The bench command runs every row; this runs a spread of them.
func TestPublishedCosts(t *testing.T) {
	for _, name := range []string{"arena", "den520d", "brc000d", "AR0011SR", "brc202d", "maze512-8-0", "random512-10-0", "16room_000", "Cauldron"} {
		grid, queries := scenario(t, name)
		for _, setting := range fastest {
			s := searcher(t, grid, setting.options)
			for i := 0; i < len(queries); i += len(queries) / 20 {
				if q := queries[i]; !q.IsAnsweredBy(find(t, s, q.Start, q.Goal)) {
					t.Errorf("%v is wrong on line %d of %s", setting.name, q.Line, name)
				}
			}
		}
	}
}

func TestAReusedSearcherAllocatesOnlyThePath(t *testing.T) {
	grid := empty(t, 60, 60)
	for y := range 59 {
		if err := grid.Set(Point{30, y}, Wall); err != nil {
			t.Fatal(err)
		}
	}
	for _, algorithm := range Tuned {
		s := searcher(t, grid, Options{Algorithm: algorithm, Moves: EightWay})
		if n := testing.AllocsPerRun(5, func() { _, _ = s.Find(Point{}, Point{59, 0}) }); n != 1 {
			t.Errorf("%v allocates %v times", algorithm, n)
		}
	}
}

func BenchmarkSpeedSet(b *testing.B) {
	for _, setting := range fastest {
		for _, name := range []string{"brc202d", "maze512-8-0", "random512-10-0", "16room_000"} {
			b.Run(fmt.Sprint(setting.name, "/", name), func(b *testing.B) {
				grid, queries := scenario(b, name)
				s, expanded := searcher(b, grid, setting.options), 0
				for b.Loop() {
					for i := 0; i < len(queries); i += len(queries) / 50 {
						expanded += find(b, s, queries[i].Start, queries[i].Goal).Expanded
					}
				}
				b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(expanded), "ns/expansion")
			})
		}
	}
}

// Each pair should take the same time on both maps. The edit is one cell, drawn and erased.
func BenchmarkSmallAgainstHuge(b *testing.B) {
	for _, side := range []int{64, 4096} {
		grid := empty(b, side, side)
		for _, setting := range fastest {
			b.Run(fmt.Sprint(setting.name, "/", side), func(b *testing.B) {
				var before, after runtime.MemStats
				runtime.GC()
				runtime.ReadMemStats(&before)
				s := searcher(b, grid, setting.options)
				for b.Loop() {
					_, _ = s.Find(Point{20, 20}, Point{30, 25})
				}
				runtime.GC()
				runtime.ReadMemStats(&after)
				runtime.KeepAlive(s)
				b.ReportMetric((float64(after.HeapAlloc)-float64(before.HeapAlloc))/float64(side*side), "bytes/cell")
			})
		}
		b.Run(fmt.Sprint("edit/", side), func(b *testing.B) {
			for b.Loop() {
				_, _ = grid.Set(Point{9, 9}, Wall), grid.Set(Point{9, 9}, Floor)
			}
		})
	}
}
