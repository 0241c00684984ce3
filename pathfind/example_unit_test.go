package pathfind_test

import (
	"fmt"
	"log"
	"math"

	"astarlab/pathfind"
)

// check stands for a game's own handling of errors.
func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

// Two units share one grid. The cart takes the road, 2, since the water, 3, is a wall to it.
func ExampleCosts() {
	grid, start, goal := mustParse(`
		S333G
		22222`)
	cart, duck := pathfind.Costs{2: 0.5, 3: math.Inf(1)}, pathfind.Costs{3: 0.25}
	for _, costs := range []pathfind.Costs{cart, duck} {
		result, err := pathfind.Find(grid, start, goal, pathfind.Options{Costs: costs})
		fmt.Println(result.Path, result.Cost, err)
	}
	// Output:
	// [0,0 0,1 1,1 2,1 3,1 4,1 4,0] 3.5 <nil>
	// [0,0 1,0 2,0 3,0 4,0] 1.75 <nil>
}

func ExampleCosts_Of() {
	costs := pathfind.Costs{2: 0.5, 9: pathfind.MaxCost}
	fmt.Println(costs.Of(2), costs.Of(3), costs.Of(9), costs.Of(pathfind.Wall))
	// Output: 0.5 3 1000 +Inf
}

// A unit of 2×2 pays for the dearest of its four cells, and does not fit where one is a wall.
func ExampleCostAt() {
	grid, _, _ := mustParse(`
		....
		..5#`)
	for x := range 3 {
		fmt.Println(pathfind.CostAt(grid, pathfind.Point{X: x}, pathfind.Options{Unit: 2}))
	}
	// Output:
	// 1
	// 5
	// +Inf
}

// A guard sees across the water, 3, but cannot walk straight there.
func ExampleSees() {
	grid, guard, thief := mustParse(`
		S.3..
		.#3.G`)
	fmt.Println(pathfind.Sees(grid, guard, pathfind.Point{X: 2, Y: 1}, pathfind.Options{}))
	fmt.Println(pathfind.Sees(grid, guard, thief, pathfind.Options{}))
	fmt.Println(pathfind.Sees(grid, guard, thief, pathfind.Options{Costs: pathfind.Costs{3: math.Inf(1)}}))
	// Output:
	// false
	// true
	// false
}

func ExampleGrid_Count() {
	grid, _, _ := mustParse("S33#G")
	fmt.Println(grid.Count(pathfind.Floor), grid.Count(3), grid.Count(pathfind.Wall))
	// Output: 2 2 1
}

// A wide unit is named by its top left cell. This one is too wide for the upper gap.
func ExampleOptions_unit() {
	grid, start, goal := mustParse(`
		S...G.
		..##..
		......
		......`)
	for _, side := range []int{1, 2, pathfind.MaxUnit} {
		result, err := pathfind.Find(grid, start, goal, pathfind.Options{Unit: side})
		fmt.Println(result.Outcome, result.Cost, err)
	}
	// Output:
	// found 4 <nil>
	// found 8 <nil>
	// the start is on a wall 0 <nil>
}

// A door takes time to open, and a ledge can be jumped down but not climbed.
func ExampleOptions_stepCost() {
	grid, top, bottom := mustParse(`
		S..
		G..`)
	door := pathfind.Point{X: 2, Y: 0}
	options := pathfind.Options{StepCost: func(from, to pathfind.Point, usual float64) float64 {
		switch {
		case to == door:
			return usual + 3
		case to.Y < from.Y:
			return math.Inf(1)
		}
		return usual
	}}
	down, err := pathfind.Find(grid, top, bottom, options)
	fmt.Println(down.Path, down.Cost, err)
	up, err := pathfind.Find(grid, bottom, top, options)
	fmt.Println(up.Path, up.Cost, err)
	// Output:
	// [0,0 0,1] 1 <nil>
	// [0,1 1,1 2,1 2,0 1,0 0,0] 8 <nil>
}

func ExampleOptions_smooth() {
	grid, start, goal := mustParse(`
		S.........
		####......
		####......
		####.....G`)
	result, err := pathfind.Find(grid, start, goal, pathfind.Options{Moves: pathfind.EightWay, Smooth: true})
	fmt.Println(len(result.Path), "cells, by way of", result.Waypoints, err)
	// Output: 10 cells, by way of [0,0 3,0 9,3] <nil>
}

// A door off the path opens and shuts in each frame. Only the second search gets to its end.
func ExampleOptions_outlastEdits() {
	grid, start, goal := mustParse(`
		S.......G
		########.`)
	door := pathfind.Point{X: 0, Y: 1}
	for _, outlasts := range []bool{false, true} {
		searcher, err := pathfind.NewSearcher(grid, pathfind.Options{OutlastEdits: outlasts})
		check(err)
		check(searcher.Begin(start, goal))
		for !searcher.Run(2) {
			check(grid.Set(door, pathfind.Floor-grid.At(door)))
		}
		result, err := searcher.Result()
		fmt.Println(result.Cost, err)
	}
	// Output:
	// 0 the grid was edited during the search
	// 8 <nil>
}

// The player has clicked on a wall.
func ExampleOptions_nearest() {
	grid, start, _ := mustParse("S..##")
	result, err := pathfind.Find(grid, start, pathfind.Point{X: 4}, pathfind.Options{Nearest: true})
	fmt.Println(result.Outcome, result.Path, err)
	// Output: the goal is on a wall [0,0 1,0 2,0] <nil>
}
