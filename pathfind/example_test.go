package pathfind_test

import (
	"context"
	"fmt"
	"log"
	"math"
	"strings"
	"sync"

	"astarlab/pathfind"
)

func Example() {
	grid, marks, err := pathfind.ParseGrid("S#G\n...")
	if err != nil {
		log.Fatal(err)
	}
	result, err := pathfind.Find(grid, marks['S'], marks['G'], pathfind.Options{})
	fmt.Println(result.Path, result.Cost, err)
	// Output: [0,0 0,1 1,1 2,1 2,0] 4 <nil>
}

func ExampleNewGrid() {
	grid, err := pathfind.NewGrid(4, 2)
	if err != nil {
		log.Fatal(err)
	}
	if err := grid.Set(pathfind.Point{X: 1, Y: 0}, 9); err != nil { // a swamp
		log.Fatal(err)
	}
	result, err := pathfind.Find(grid, pathfind.Point{}, pathfind.Point{X: 3}, pathfind.Options{Moves: pathfind.EightWay})
	fmt.Printf("%.2f %v\n", result.Cost, err)
	// Output: 3.83 <nil>
}

func mustParse(text string) (grid *pathfind.Grid, start, goal pathfind.Point) {
	grid, marks, err := pathfind.ParseGrid(text)
	if err != nil {
		log.Fatal(err)
	}
	return grid, marks['S'], marks['G']
}

// A searcher is kept, and sees each edit of its grid at the next search.
func ExampleSearcher() {
	grid, start, goal := mustParse("S.#..\n.....\n..#.G")
	searcher, err := pathfind.NewSearcher(grid, pathfind.Options{})
	if err != nil {
		log.Fatal(err)
	}
	for _, door := range []pathfind.Terrain{pathfind.Floor, pathfind.Wall} {
		if err := grid.Set(pathfind.Point{X: 2, Y: 1}, door); err != nil {
			log.Fatal(err)
		}
		result, err := searcher.Find(start, goal)
		fmt.Println(result.Outcome, result.Cost, err)
	}
	// Output:
	// found 6 <nil>
	// the goal cannot be reached 0 <nil>
}

// A long search is spread over frames.
func ExampleSearcher_Run() {
	grid, start, goal := mustParse("S........................G")
	searcher, err := pathfind.NewSearcher(grid, pathfind.Options{})
	if err == nil {
		err = searcher.Begin(start, goal)
	}
	if err != nil {
		log.Fatal(err)
	}
	frames := 1
	for !searcher.Run(10) {
		frames++ // draw the frame here
	}
	result, err := searcher.Result()
	fmt.Println(frames, "frames for", result.Expanded, "expansions", err)
	// Output: 3 frames for 26 expansions <nil>
}

// Goroutines share a grid, and each has a searcher of its own.
func ExampleSearcher_goroutines() {
	grid, _, goal := mustParse("....\n.#..\n...G")
	costs := make([]float64, grid.Width())
	var workers sync.WaitGroup
	for x := range costs {
		workers.Go(func() {
			searcher, err := pathfind.NewSearcher(grid, pathfind.Options{})
			if err != nil {
				log.Fatal(err)
			}
			result, _ := searcher.Find(pathfind.Point{X: x}, goal)
			costs[x] = result.Cost
		})
	}
	workers.Wait()
	fmt.Println(costs)
	// Output: [5 4 3 2]
}

// This heuristic knows that every path has to pass one gate.
func ExampleOptions_heuristicFunc() {
	grid, start, goal := mustParse("S...#G\n....#.\n....#.\n......")
	gate := pathfind.Point{X: 4, Y: 3}
	distance := func(a, b pathfind.Point) float64 { return math.Abs(float64(a.X-b.X)) + math.Abs(float64(a.Y-b.Y)) }
	result, err := pathfind.Find(grid, start, goal, pathfind.Options{HeuristicFunc: func(cell, goal pathfind.Point) float64 {
		if cell.X < gate.X {
			return distance(cell, gate) + distance(gate, goal)
		}
		return distance(cell, goal)
	}})
	fmt.Println(result.Cost, result.Expanded, err)
	// Output: 11 12 <nil>
}

// A connector in a diagram goes round the boxes, and a cost for each turn keeps its bends few.
func ExampleOptions_connector() {
	grid, start, goal := mustParse(`
		S.........
		..##......
		..##..##..
		##....##..
		##......G.`)
	result, err := pathfind.Find(grid, start, goal, pathfind.Options{TurnCost: 5})
	if err != nil {
		log.Fatal(err)
	}
	for i, path := 1, result.Path; i+1 < len(path); i++ {
		if path[i-1].Toward(path[i]) != path[i].Toward(path[i+1]) {
			fmt.Println("a bend at", path[i])
		}
	}
	// Output: a bend at 8,0
}

// The nodes are the rooms of a floor plan, and the edges its doors.
func ExampleFindInGraph() {
	centres := map[string][2]float64{"hall": {0, 0}, "kitchen": {4, 3}, "lounge": {0, 5}, "garden": {4, 8}}
	doors := map[string][]string{"hall": {"kitchen", "lounge"}, "kitchen": {"hall"}, "lounge": {"hall", "garden"}, "garden": {"lounge"}}
	distance := func(a, b string) float64 { return math.Hypot(centres[a][0]-centres[b][0], centres[a][1]-centres[b][1]) }
	plan := pathfind.Graph[string]{Heuristic: distance, Neighbors: func(room string) (edges []pathfind.Edge[string]) {
		for _, next := range doors[room] {
			edges = append(edges, pathfind.Edge[string]{To: next, Cost: distance(room, next)})
		}
		return edges
	}}
	result, err := pathfind.FindInGraph(plan, "kitchen", "garden")
	fmt.Println(result.Path, result.Cost, err)
	// Output: [kitchen hall lounge garden] 15 <nil>
}

// The goal is pushed twice: the search goes on until it is expanded, and so finds the cheaper way.
func ExampleGraphSearch() {
	edges := map[string][]pathfind.Edge[string]{"S": {{To: "G", Cost: 5}, {To: "A", Cost: 1}}, "A": {{To: "G", Cost: 2}}}
	h := map[string]float64{"S": 2, "A": 1}
	search := pathfind.GraphSearch[string]{
		Graph: pathfind.Graph[string]{
			Neighbors: func(node string) []pathfind.Edge[string] { return edges[node] },
			Heuristic: func(node, _ string) float64 { return h[node] },
		},
		Observer: func(e pathfind.GraphEvent[string]) {
			if e.Kind == pathfind.Pushed {
				fmt.Println(e.Node, "from", e.Parent, "at", e.G, "+", e.H, "=", e.F)
			}
		},
	}
	err := search.Begin("S", "G")
	if err != nil {
		log.Fatal(err)
	}
	for search.Step() {
		fmt.Println("a step is done")
	}
	result, err := search.Result()
	fmt.Println(result.Path, result.Cost, result.Expanded, err)
	// Output:
	// S from S at 0 + 2 = 2
	// G from S at 5 + 0 = 5
	// A from S at 1 + 1 = 2
	// a step is done
	// G from A at 3 + 0 = 3
	// a step is done
	// [S A G] 3 3 <nil>
}

func ExampleCostsTo() {
	grid, _, goal := mustParse(".#G\n.5.")
	costs, err := pathfind.CostsTo(grid, goal, pathfind.Options{})
	fmt.Println(costs[:3], costs[3:], err)
	// Output: [8 +Inf 0] [7 2 1] <nil>
}

// A context stops the work on a large map.
func ExampleCostsToWith() {
	grid, err := pathfind.NewGrid(500, 500)
	if err != nil {
		log.Fatal(err)
	}
	ctx, cancel := context.WithCancel(context.Background())
	progress := func(float64) error { return ctx.Err() }
	costs, err := pathfind.CostsToWith(grid, pathfind.Point{X: 3, Y: 4}, pathfind.Options{}, progress)
	fmt.Println(costs[0], err)
	cancel()
	costs, err = pathfind.CostsToWith(grid, pathfind.Point{X: 3, Y: 4}, pathfind.Options{}, progress)
	fmt.Println(costs, err)
	// Output:
	// 7 <nil>
	// [] context canceled
}

func ExampleSearcher_BeginAny() {
	grid, start, goal := mustParse("..S....G")
	searcher, err := pathfind.NewSearcher(grid, pathfind.Options{})
	if err != nil {
		log.Fatal(err)
	}
	err = searcher.BeginAny(start, goal, pathfind.Point{X: 0, Y: 0})
	if err != nil {
		log.Fatal(err)
	}
	for !searcher.Run(100) {
		fmt.Println("the next frame")
	}
	result, err := searcher.Result()
	fmt.Println(result.Path, result.Cost, err)
	// Output: [2,0 1,0 0,0] 2 <nil>
}

// Each round of IDA* goes as far as the least f that the last one cut off.
func ExampleGraphSearch_deepening() {
	edges := map[string][]pathfind.Edge[string]{"S": {{To: "G", Cost: 5}, {To: "A", Cost: 1}}, "A": {{To: "H", Cost: 2}}}
	search := pathfind.GraphSearch[string]{
		Graph:   pathfind.Graph[string]{Neighbors: func(node string) []pathfind.Edge[string] { return edges[node] }},
		Options: pathfind.Options{Algorithm: pathfind.IDAStar, Ties: pathfind.ByName},
		IsGoal:  func(node string) bool { return node == "H" },
		Compare: strings.Compare,
	}
	for goesOn := search.Begin("S", "G") == nil; goesOn; {
		goesOn = search.Step()
	}
	result, err := search.Result()
	fmt.Println(result.Path, result.Cost, result.Limits, err)
	// Output: [S A H] 3 [0 1 3] <nil>
}

// A person, or a test, can look at what is next and take out another open node in its place.
func ExampleGraphSearch_Expand() {
	edges := map[string][]pathfind.Edge[string]{"S": {{To: "A", Cost: 1}, {To: "G", Cost: 5}}, "A": {{To: "G", Cost: 2}}}
	search := pathfind.GraphSearch[string]{Graph: pathfind.Graph[string]{Neighbors: func(node string) []pathfind.Edge[string] { return edges[node] }}}
	err := search.Begin("S", "G")
	if err != nil {
		log.Fatal(err)
	}
	search.Step()
	next, _ := search.Peek()
	goal, _ := search.Open("G")
	fmt.Println(next.Node, "is next, and leads to G at", search.Successors(next)[0].G, "in place of", goal.G)
	err = search.Expand("G")
	result, _ := search.Result()
	fmt.Println(result.Path, result.Cost, err)
	// Output:
	// A is next, and leads to G at 3 in place of 5
	// [S G] 5 <nil>
}
