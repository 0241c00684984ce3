package pathfind_test

import (
	"fmt"

	"astarlab/pathfind"
)

const trap = `
	..........
	.#######..
	...S...#.G
	.#######..
	..........`

// The table knows that the way east is a dead end.
func ExampleNewLandmarks() {
	grid, start, goal := mustParse(trap)
	table, err := pathfind.NewLandmarks(grid, pathfind.Options{}, nil)
	check(err)
	for _, options := range []pathfind.Options{{}, {Heuristic: pathfind.LandmarkHeuristic, Landmarks: table}} {
		result, err := pathfind.Find(grid, start, goal, options)
		check(err)
		fmt.Println(options.Heuristic, result.Cost, result.Expanded)
	}
	// Output:
	// auto 16 21
	// landmarks 16 17
}

func ExampleLandmarks_Holds() {
	grid, _, _ := mustParse(trap)
	table, err := pathfind.NewLandmarks(grid, pathfind.Options{}, nil)
	check(err)
	check(grid.Set(pathfind.Point{X: 4, Y: 0}, pathfind.Wall))
	fmt.Println("after a new wall:", table.Holds(grid, pathfind.Options{}))
	check(grid.Set(pathfind.Point{X: 7, Y: 2}, pathfind.Floor))
	fmt.Println("after a short cut:", table.Holds(grid, pathfind.Options{}))
	// Output:
	// after a new wall: true
	// after a short cut: false
}

// A table that was made on a clone, in another goroutine perhaps, is as good as one made on the grid.
func ExampleLandmarks_IsFresh() {
	grid, _, _ := mustParse(trap)
	table, err := pathfind.NewLandmarks(grid.Clone(), pathfind.Options{}, nil)
	check(err)
	fmt.Println(table.IsFresh(grid, pathfind.Options{}), table.IsFresh(grid, pathfind.Options{Moves: pathfind.EightWay}))
	// Output: true false
}

func ExampleLandmarks_Of() {
	grid, start, _ := mustParse("S..#..G")
	table, err := pathfind.NewLandmarks(grid, pathfind.Options{}, nil)
	check(err)
	fmt.Println(table.Of(start))
	// Output: [2,0 0,0 1,0]
}

func ExampleLandmarks_Bound() {
	grid, start, goal := mustParse(trap)
	table, err := pathfind.NewLandmarks(grid, pathfind.Options{}, nil)
	check(err)
	bound, _ := table.Bound(start, goal)
	fmt.Printf("%+v\n", bound)
	// Output: {Landmark:6,2 Far:19 Near:3 IsBehind:true IsRounded:false}
}

// A gap that a small unit passes keeps a wide one out.
func ExampleNewRegions() {
	grid, start, goal := mustParse(`
		S.#G.
		.....`)
	for _, width := range []int{1, 2} {
		regions, err := pathfind.NewRegions(grid, pathfind.Options{Unit: width})
		check(err)
		fmt.Println(regions.Connected(start, goal))
	}
	// Output:
	// true
	// false
}

func ExampleRegions_Connected() {
	grid, start, goal := mustParse("S.#.G")
	regions, err := pathfind.NewRegions(grid, pathfind.Options{})
	check(err)
	fmt.Println(regions.Connected(start, goal))
	check(grid.Set(pathfind.Point{X: 2}, pathfind.Floor))
	fmt.Println(regions.Connected(start, goal))
	// Output:
	// false
	// true
}

func ExampleRegions_Of() {
	grid, start, goal := mustParse("S.#.G")
	regions, err := pathfind.NewRegions(grid, pathfind.Options{})
	check(err)
	fmt.Println(regions.Of(start), regions.Of(pathfind.Point{X: 2}), regions.Of(goal))
	// Output: 1 0 2
}

func ExampleRegions_Count() {
	grid, _, _ := mustParse("S#.#G")
	regions, err := pathfind.NewRegions(grid, pathfind.Options{})
	check(err)
	fmt.Println(regions.Count())
	// Output: 3
}
