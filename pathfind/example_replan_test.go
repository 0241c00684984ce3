package pathfind_test

import (
	"fmt"

	"astarlab/pathfind"
)

// A scout in the fog plans on a grid of what it knows, and learns of a wall only from beside it.
func ExampleReplanner() {
	level, at, goal := mustParse(`
		S.#.G
		.....`)
	known, err := pathfind.NewGrid(level.Width(), level.Height())
	check(err)
	planner, err := pathfind.NewReplanner(known, pathfind.Options{})
	check(err)
	trail := []pathfind.Point{at}
	for ; at != goal; trail = append(trail, at) {
		for d := range pathfind.NoDirection {
			if cell := at.Step(d); level.Contains(cell) {
				check(known.Set(cell, level.At(cell)))
			}
		}
		plan, err := planner.Find(at, goal)
		check(err)
		if !plan.Found() {
			break
		}
		at = plan.Path[1]
	}
	fmt.Println(trail)
	// Output: [0,0 1,0 1,1 2,1 3,1 3,0 4,0]
}

// It goes by a unit's moves and costs, and can smooth its plans.
func ExampleNewReplanner() {
	grid, start, goal := mustParse(`
		S....
		....G`)
	planner, err := pathfind.NewReplanner(grid, pathfind.Options{Costs: pathfind.Costs{pathfind.Floor: 2}, Smooth: true})
	check(err)
	plan, err := planner.Find(start, goal)
	fmt.Println(plan.Cost, plan.Waypoints, err)
	// Output: 10 [0,0 4,1] <nil>
}

// A plan that still holds takes no expansion, and a wall beside the unit takes few.
func ExampleReplanner_Find() {
	grid, err := pathfind.NewGrid(100, 3)
	check(err)
	planner, err := pathfind.NewReplanner(grid, pathfind.Options{Moves: pathfind.EightWay})
	check(err)
	for x := range 3 {
		if x == 2 {
			check(grid.Set(pathfind.Point{X: 4, Y: 1}, pathfind.Wall))
		}
		plan, err := planner.Find(pathfind.Point{X: x, Y: 1}, pathfind.Point{X: 99, Y: 1})
		fmt.Printf("%.1f after %d expansions %v\n", plan.Cost, plan.Expanded, err)
	}
	// Output:
	// 99.0 after 100 expansions <nil>
	// 98.0 after 0 expansions <nil>
	// 97.8 after 7 expansions <nil>
}

// Begin in each frame takes in that frame's edits, and loses none of the work so far.
func ExampleReplanner_Begin() {
	grid, start, goal := mustParse(`
		S.......G
		#########`)
	planner, err := pathfind.NewReplanner(grid, pathfind.Options{})
	check(err)
	frames, door := 0, pathfind.Point{X: 4, Y: 1}
	for done := false; !done; frames++ {
		check(grid.Set(door, pathfind.Floor-grid.At(door)))
		check(planner.Begin(start, goal))
		done = planner.Run(3)
	}
	plan, err := planner.Result()
	fmt.Println(frames, "frames for a cost of", plan.Cost, err)
	// Output: 3 frames for a cost of 8 <nil>
}

func ExampleReplanner_Run() {
	grid, start, goal := mustParse("S.....G")
	planner, err := pathfind.NewReplanner(grid, pathfind.Options{})
	check(err)
	check(planner.Begin(start, goal))
	fmt.Println(planner.Run(4), planner.Run(4))
	// Output: false true
}

// A result is checked against the grid as it is now.
func ExampleReplanner_Result() {
	grid, start, goal := mustParse("S.G")
	planner, err := pathfind.NewReplanner(grid, pathfind.Options{})
	check(err)
	check(planner.Begin(start, goal))
	planner.Run(100)
	plan, err := planner.Result()
	fmt.Println(plan.Path, err)
	check(grid.Set(plan.Path[1], pathfind.Wall))
	plan, err = planner.Result()
	fmt.Println(plan.Path, err)
	// Output:
	// [0,0 1,0 2,0] <nil>
	// [] the grid was edited during the search
}

// It searches from the goal toward the unit.
func ExampleReplanner_Observe() {
	grid, start, goal := mustParse("S..G..")
	planner, err := pathfind.NewReplanner(grid, pathfind.Options{})
	check(err)
	var touched []pathfind.Point
	planner.Observe(func(cell pathfind.Point) { touched = append(touched, cell) })
	_, err = planner.Find(start, goal)
	fmt.Println(touched, err)
	// Output: [3,0 2,0 1,0 0,0] <nil>
}
