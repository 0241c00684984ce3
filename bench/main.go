// Bench prints how many times faster than a textbook A* each searcher is, on Moving AI scenario files.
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

	"astarlab/internal/draw/table"
	"astarlab/internal/files/mapfile"
	"astarlab/pathfind"
)

// search returns the cost of the path that it finds.
type search func(start, goal pathfind.Point) float64

type contender struct {
	name    string
	prepare func(*pathfind.Grid) search
}

var contenders = []contender{
	{"textbook", textbook}, {"gonum", gonumAStar}, {"gruid", gruidAStar},
	{"astar", ours(pathfind.AStar)}, {"bidirectional", ours(pathfind.Bidirectional)}, {"jps", ours(pathfind.JPS)},
}

func ours(algorithm pathfind.Algorithm) func(*pathfind.Grid) search {
	return func(grid *pathfind.Grid) search {
		searcher := must(pathfind.NewSearcher(grid, pathfind.Options{Algorithm: algorithm, Moves: pathfind.EightWay}))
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
	names := strings.Split(*maps, ",")
	rows := [][]string{slices.Concat([]string{"times faster"}, names, []string{"geometric mean"})}
	logSums := make([]float64, len(contenders))
	for _, c := range contenders {
		rows = append(rows, []string{c.name})
	}
	for _, name := range names {
		times := race(filepath.Join(flag.Arg(0), name+".map"), *count)
		log.Printf("%s: the textbook took %v", name, times[0].Round(time.Millisecond))
		for i := range contenders {
			ratio := times[0].Seconds() / times[i].Seconds()
			rows[i+1], logSums[i] = append(rows[i+1], fmt.Sprintf("%.1f", ratio)), logSums[i]+math.Log(ratio)
		}
	}
	for i, sum := range logSums {
		rows[i+1] = append(rows[i+1], fmt.Sprintf("%.1f", math.Exp(sum/float64(len(names)))))
	}
	if err := table.Markdown(os.Stdout, slices.Values(rows)); err != nil {
		log.Fatal(err)
	}
}

// race times each contender on the same queries, and checks every cost. They take turns, a share of the
// queries at a time, so that a slow spell of the machine hits all alike.
func race(path string, count int) []time.Duration {
	const turns = 4
	grid, all := must(mapfile.Read(contents(path), mapfile.Hints{})).Scene.Grid, must(mapfile.ReadScenario(contents(path+".scen")))
	times, searches := make([]time.Duration, len(contenders)), make([]search, len(contenders))
	for i, c := range contenders {
		searches[i] = c.prepare(grid)
	}
	for turn := range turns {
		for i, search := range searches {
			runtime.GC() // so that none pays for the garbage of another
			began := time.Now()
			for n := turn; n < count; n += turns {
				q := all[(2*n+1)*len(all)/(2*count)]
				if cost := search(q.Start, q.Goal); math.Abs(cost-q.Cost) > 0.011 {
					log.Fatalf("%s finds the cost %v for line %d of %s.scen, not %v", contenders[i].name, cost, q.Line, path, q.Cost)
				}
			}
			times[i] += time.Since(began)
		}
	}
	return times
}

func contents(path string) io.Reader { return bytes.NewReader(must(os.ReadFile(path))) }
