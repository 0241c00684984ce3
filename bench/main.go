// Bench prints how many times faster than a textbook A* each searcher is, on Moving AI scenario files, and what its tables cost.
//
//	go run . FOLDER
package main

import (
	"bytes"
	"flag"
	"fmt"
	"io"
	"log"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"time"

	"astarlab/internal/app/scenario"
	"astarlab/internal/draw/table"
	"astarlab/internal/files/mapfile"
	"astarlab/pathfind"
)

// search returns the cost of the path that it finds.
type search func(start, goal pathfind.Point) float64

type contender struct {
	name    string
	prepare func(*pathfind.Grid) search
	without string // the contender that it would be with no tables, if it has any
}

var contenders = []contender{
	{name: "textbook", prepare: textbook}, {name: "gonum", prepare: gonumAStar}, {name: "gruid", prepare: gruidAStar},
	{name: "astar", prepare: ours(pathfind.Options{})},
	{name: "astar, landmarks", prepare: ours(pathfind.Options{Heuristic: pathfind.LandmarkHeuristic}), without: "astar"},
	{name: "bidirectional", prepare: ours(pathfind.Options{Algorithm: pathfind.Bidirectional})},
	{name: "jps", prepare: ours(pathfind.Options{Algorithm: pathfind.JPS})},
	{name: "jps, prune", prepare: ours(pathfind.Options{Algorithm: pathfind.JPS, Prune: true})},
	{
		name: "jps, prune, landmarks", without: "jps, prune",
		prepare: ours(pathfind.Options{Algorithm: pathfind.JPS, Prune: true, Heuristic: pathfind.LandmarkHeuristic}),
	},
}

func ours(options pathfind.Options) func(*pathfind.Grid) search {
	options.Moves = pathfind.EightWay
	return func(grid *pathfind.Grid) search {
		searcher := must(pathfind.NewSearcher(grid, options))
		return func(start, goal pathfind.Point) float64 { return must(searcher.Find(start, goal)).Cost }
	}
}

func must[T any](value T, err error) T {
	if err != nil {
		log.Fatal(err)
	}
	return value
}

func main() {
	maps := flag.String("maps", "brc202d,maze512-8-0,random512-10-0,16room_000", "the maps, each with a .map and a .map.scen file")
	count := flag.Int("queries", 100, "the queries of each map, spread evenly over its scenario file")
	log.SetFlags(0)
	flag.Parse()
	if flag.NArg() != 1 || *count < 1 {
		log.Fatal("usage: go run . [-maps A,B] [-queries N] FOLDER")
	}
	var races []race
	for name := range strings.SplitSeq(*maps, ",") {
		races = append(races, run(filepath.Join(flag.Arg(0), name), *count))
		log.Printf("%s: the textbook took %v", name, races[len(races)-1].times[0].Round(time.Millisecond))
	}
	for _, rows := range [][][]string{speeds(races), preparations(races)} {
		if err := table.Markdown(os.Stdout, slices.Values(rows)); err != nil {
			log.Fatal(err)
		}
		fmt.Println()
	}
}

// race is what each contender took on one map.
type race struct {
	name           string
	cells, queries int
	times          []time.Duration
	costs          []scenario.Cost
}

// run times each contender on the same queries, and checks every cost. They take turns, a share of the
// queries at a time, so that a slow spell of the machine hits all alike.
func run(path string, count int) race {
	const turns = 4
	grid, all := must(mapfile.Read(contents(path+".map"), mapfile.Hints{})).Scene.Grid, must(mapfile.ReadScenario(contents(path+".map.scen")))
	r := race{name: filepath.Base(path), cells: grid.Width() * grid.Height(), queries: count, times: make([]time.Duration, len(contenders))}
	searches := make([]search, len(contenders))
	for i, c := range contenders {
		r.costs = append(r.costs, scenario.Measure(func() { searches[i] = c.prepare(grid) }))
	}
	for turn := range turns {
		for i, search := range searches {
			runtime.GC() // so that none pays for the garbage of another
			began := time.Now()
			for n := turn; n < count; n += turns {
				q := all[(2*n+1)*len(all)/(2*count)]
				if cost := search(q.Start, q.Goal); math.Abs(cost-q.Cost) > 0.011 {
					log.Fatalf("%s finds the cost %v for line %d of %s.map.scen, not %v", contenders[i].name, cost, q.Line, path, q.Cost)
				}
			}
			r.times[i] += time.Since(began)
		}
	}
	return r
}

func heading(first string, races []race) []string {
	row := []string{first}
	for _, r := range races {
		row = append(row, r.name)
	}
	return row
}

func speeds(races []race) [][]string {
	rows := [][]string{append(heading("times faster", races), "geometric mean")}
	for i, c := range contenders {
		row, logSum := []string{c.name}, 0.0
		for _, r := range races {
			ratio := r.times[0].Seconds() / r.times[i].Seconds()
			row, logSum = append(row, fmt.Sprintf("%.1f", ratio)), logSum+math.Log(ratio)
		}
		rows = append(rows, append(row, fmt.Sprintf("%.1f", math.Exp(logSum/float64(len(races))))))
	}
	return rows
}

// preparations gives what the tables of each contender add to its time and memory, and the query by which they have paid.
func preparations(races []race) [][]string {
	rows := [][]string{heading("tables", races)}
	for i, c := range contenders {
		other := slices.IndexFunc(contenders, func(other contender) bool { return other.name == c.without })
		if other < 0 {
			continue
		}
		took, memory, paid := []string{c.name + ": ms to prepare"}, []string{"bytes a cell"}, []string{"paid by query"}
		for _, r := range races {
			cost, by := r.costs[i], "never"
			if query, pays := cost.PaidAt((r.times[other] - r.times[i]) / time.Duration(r.queries)); pays {
				by = fmt.Sprint(query)
			}
			took, paid = append(took, fmt.Sprint(cost.Preparing.Milliseconds())), append(paid, by)
			memory = append(memory, fmt.Sprintf("%.1f", float64(cost.Bytes-r.costs[other].Bytes)/float64(r.cells)))
		}
		rows = append(rows, took, memory, paid)
	}
	return rows
}

func contents(path string) io.Reader { return bytes.NewReader(must(os.ReadFile(path))) }
