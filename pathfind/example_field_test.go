package pathfind_test

import (
	"fmt"
	"math"
	"slices"

	"astarlab/pathfind"
)

// One search steers any number of units.
func ExampleField() {
	grid, _, goal := mustParse(`
		.#G
		...`)
	field, err := pathfind.NewField(grid, pathfind.Options{})
	check(err)
	check(field.Fill(goal))
	units := []pathfind.Point{{X: 0, Y: 0}, {X: 1, Y: 1}}
	for range 4 {
		for i, at := range units {
			units[i], _ = field.Next(at)
		}
		fmt.Println(units)
	}
	// Output:
	// [0,1 2,1]
	// [1,1 2,0]
	// [2,1 2,0]
	// [2,0 2,0]
}

// Each kind of unit has a field of its own, on one grid.
func ExampleNewField() {
	grid, start, goal := mustParse(`
		S3G
		...`)
	for _, water := range []float64{0.5, math.Inf(1)} {
		field, err := pathfind.NewField(grid, pathfind.Options{Costs: pathfind.Costs{3: water}})
		check(err)
		check(field.Fill(goal))
		fmt.Println(field.Next(start))
	}
	// Output:
	// 1,0 true
	// 0,1 true
}

// Each cell leads to the nearer of two exits.
func ExampleField_Fill() {
	grid, west, east := mustParse("S....G")
	field, err := pathfind.NewField(grid, pathfind.Options{})
	check(err)
	check(field.Fill(west, east))
	fmt.Println(field.Next(pathfind.Point{X: 2}))
	fmt.Println(field.Next(pathfind.Point{X: 3}))
	// Output:
	// 1,0 true
	// 4,0 true
}

// Begin empties the field. The cells nearest to the goal are the first to have their cost again.
func ExampleField_Begin() {
	grid, _, goal := mustParse("G.......")
	field, err := pathfind.NewField(grid, pathfind.Options{})
	check(err)
	check(field.Begin(goal))
	fmt.Println(slices.Collect(field.Cells()))
	done, err := field.Run(3)
	fmt.Println(slices.Collect(field.Cells()), done, err)
	// Output:
	// []
	// [0,0 1,0 2,0] false <nil>
}

// A large field is spread over frames.
func ExampleField_Run() {
	grid, err := pathfind.NewGrid(100, 100)
	check(err)
	field, err := pathfind.NewField(grid, pathfind.Options{})
	check(err)
	check(field.Begin(pathfind.Point{X: 50, Y: 50}))
	frames := 0
	for done := false; !done; frames++ {
		done, err = field.Run(3000)
		check(err)
	}
	fmt.Println(frames, "frames")
	// Output: 4 frames
}

func ExampleField_Cost() {
	grid, start, goal := mustParse("S5G#.")
	field, err := pathfind.NewField(grid, pathfind.Options{})
	check(err)
	check(field.Fill(goal))
	fmt.Println(field.Cost(start))
	fmt.Println(field.Cost(pathfind.Point{X: 4}))
	// Output:
	// 6 true
	// +Inf false
}

// The next step goes round the swamp, though the swamp is the neighbour nearest to the goal. Once a wall is in its way, there is none.
func ExampleField_Next() {
	grid, start, goal := mustParse(`
		S9G
		...`)
	field, err := pathfind.NewField(grid, pathfind.Options{})
	check(err)
	check(field.Fill(goal))
	fmt.Println(field.Next(start))
	check(grid.Set(pathfind.Point{X: 0, Y: 1}, pathfind.Wall))
	fmt.Println(field.Next(start))
	// Output:
	// 0,1 true
	// 0,0 false
}

// These are the cells that a unit can get to in a turn, with 3 points to spend.
func ExampleField_Cells() {
	grid, unit, _ := mustParse("..9S2...")
	field, err := pathfind.NewField(grid, pathfind.Options{})
	check(err)
	field.Outward, field.Within = true, 3
	check(field.Fill(unit))
	for cell := range field.Cells() {
		cost, _ := field.Cost(cell)
		fmt.Println(cell, "for", cost)
	}
	// Output:
	// 3,0 for 0
	// 4,0 for 2
	// 5,0 for 3
}
