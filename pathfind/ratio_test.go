package pathfind_test

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"astarlab/internal/world/fog"
	"astarlab/internal/world/oracle"
	. "astarlab/pathfind"
)

// job does one of several pieces of work, and returns how many expansions that took.
type job func(piece int) (expanded int)

// race reports how many times the time and the expansions of a baseline a job takes. The two take turns, and
// each piece counts at its quickest, so that a slow spell of the machine misleads little.
func race(b *testing.B, pieces int, baseline, other job) {
	b.Helper()
	quickest := slices.Repeat([][2]time.Duration{{time.Hour, time.Hour}}, pieces)
	var expanded, seconds [2]float64
	for b.Loop() {
		for piece := range pieces {
			for i, do := range []job{baseline, other} {
				began := time.Now()
				expanded[i] += float64(do(piece))
				quickest[piece][i] = min(quickest[piece][i], time.Since(began))
			}
		}
	}
	for _, times := range quickest {
		seconds[0], seconds[1] = seconds[0]+times[0].Seconds(), seconds[1]+times[1].Seconds()
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(seconds[1]/seconds[0], "x-time")
	b.ReportMetric(expanded[1]/expanded[0], "x-expanded")
	b.ReportMetric(seconds[1]/float64(pieces)*1e6, "µs/piece")
}

// country is 512×512, with a road every 32 cells and patches of 8×8 between.
func country(b *testing.B, road, grass, swamp, water Terrain) *Grid {
	b.Helper()
	grid := empty(b, 512, 512)
	for i := range 512 * 512 {
		cell, terrain := Point{i % 512, i / 512}, road
		if cell.X%32 > 1 && cell.Y%32 > 1 {
			terrain = []Terrain{grass, grass, grass, swamp, water}[rand.NewPCG(uint64(cell.X/8), uint64(cell.Y/8)).Uint64()%5]
		}
		must(b, grid.Set(cell, terrain))
	}
	return grid
}

// The baseline is terrain that costs its digit. The unit's costs are half of those, so both searches expand the same cells.
func BenchmarkOwnCostsAgainstPlainTerrain(b *testing.B) {
	ends := func(piece int) (start, goal Point) {
		return Point{piece * 32, 0}, Point{480 - piece*32, 288 + piece%7*32}
	}
	kept := func(grid *Grid, options Options) job {
		options.Moves = EightWay
		s := searcher(b, grid, options)
		return func(piece int) int { start, goal := ends(piece); return find(b, s, start, goal).Expanded }
	}
	dropped := func(grid *Grid, options Options) job {
		return func(piece int) int { return kept(grid, options)(piece) }
	}
	plain, dry, wet := country(b, 1, 2, 6, Wall), country(b, 2, 1, 3, Wall), country(b, 2, 1, 3, 9)
	road, roadAndWater := Options{Costs: Costs{2: 0.5}}, Options{Costs: Costs{2: 0.5, 9: math.Inf(1)}}
	for _, c := range []struct {
		name            string
		baseline, other job
	}{
		{"road", kept(plain, Options{}), kept(dry, road)},
		{"water", kept(plain, Options{}), kept(wet, roadAndWater)},
		{"water with a new searcher", dropped(plain, Options{}), dropped(wet, roadAndWater)},
		{"wide", kept(plain, Options{}), kept(plain, Options{Unit: 2})},
		{"step cost", kept(plain, Options{}), kept(plain, Options{StepCost: func(_, _ Point, usual float64) float64 { return usual }})},
		{"road against floor alone", kept(country(b, 1, 1, 1, Wall), Options{}), kept(dry, road)},
	} {
		b.Run(c.name, func(b *testing.B) { race(b, 16, c.baseline, c.other) })
	}
}

// The baseline is a map of 64×64, and the other has 4096×4096 cells.
func BenchmarkRangeOnAHugeMapAgainstASmallOne(b *testing.B) {
	fill := func(side int) job {
		f := field(b, empty(b, side, side), Options{Moves: EightWay})
		f.Outward, f.Within = true, 10
		return func(int) (cells int) {
			must(b, f.Fill(Point{side / 2, side / 2}))
			for range f.Cells() {
				cells++
			}
			return cells
		}
	}
	race(b, 1, fill(64), fill(4096))
}

func BenchmarkAFieldFilledAgain(b *testing.B) {
	f := field(b, country(b, 2, 1, 3, 9), Options{Moves: EightWay, Costs: Costs{2: 0.5, 9: math.Inf(1)}})
	must(b, f.Fill(Point{256, 256}))
	b.ReportAllocs()
	for b.Loop() {
		must(b, f.Fill(Point{256, 256}))
	}
}

// The baseline is the path to the cell at which the way to the wall ends.
func BenchmarkNearestAgainstAPathAsLong(b *testing.B) {
	grid, _ := scenario(b, "Cauldron")
	s := searcher(b, grid, Options{Moves: EightWay, Nearest: true})
	to := func(goal Point) job {
		return func(int) int { return find(b, s, Point{794, 930}, goal).Expanded }
	}
	race(b, 1, to(Point{792, 930}), to(Point{791, 930}))
}

// The baseline is an agent that searches anew. Each walks rows 750, 800 … 1450, counted from 0, at a sight of 3.
func BenchmarkRepairAgainstFreshInTheFog(b *testing.B) {
	grid, queries := scenario(b, "maze512-8-0")
	expanded := map[fog.Method]int{}
	walk := func(method fog.Method) job {
		return func(piece int) int {
			q := queries[750+50*piece]
			w, err := fog.New(oracle.Case{Grid: grid, Start: q.Start, Goal: q.Goal, Options: Options{Moves: EightWay}}.Scene(), 3, method)
			must(b, err)
			must(b, w.Finish())
			expanded[method] += w.Work[method].Total
			return w.Work[method].Total
		}
	}
	race(b, 15, walk(fog.Fresh), walk(fog.Repair))
	for method, n := range expanded {
		b.ReportMetric(float64(n)/float64(b.N), string(method)+"-expanded")
	}
}
