package pathfind_test

import (
	"fmt"
	"math"

	"astarlab/pathfind"
)

// A crowd follows a field and a hero keeps a plan, while a gate shuts in their way.
func Example_gameLoop() {
	grid, marks, err := pathfind.ParseGrid(`
		S222222G
		...9#...
		...9#...
		........`)
	check(err)
	hero, goal, gate := marks['S'], marks['G'], pathfind.Point{X: 4, Y: 0}
	crowd := []pathfind.Point{{X: 0, Y: 1}, {X: 1, Y: 2}}

	walker := pathfind.Options{Moves: pathfind.EightWay, OutlastEdits: true}
	walker.Costs = pathfind.Costs{2: 0.5, 9: math.Inf(1)} // a road, and water
	planner, err := pathfind.NewReplanner(grid, walker)
	check(err)
	field, err := pathfind.NewField(grid, walker) // the crowd follows this one
	check(err)
	spare, err := pathfind.NewField(grid, walker) // while this one fills
	check(err)

	isOutdated, isFilling := true, false
	for frame := 1; frame <= 15; frame++ {
		if frame == 3 {
			check(grid.Set(gate, pathfind.Wall))
			isOutdated = true
		}
		if isOutdated && !isFilling {
			check(spare.Begin(goal))
			isOutdated, isFilling = false, true
		}
		if isFilling {
			done, err := spare.Run(20) // cells in a frame
			check(err)
			if done {
				field, spare, isFilling = spare, field, false
			}
		}
		for i, at := range crowd {
			crowd[i], _ = field.Next(at) // with no step that is clear, it waits
		}
		plan, err := planner.Find(hero, goal) // mends the last frame's plan
		check(err)
		if len(plan.Path) > 1 {
			hero = plan.Path[1]
		}
		if frame%5 == 0 {
			fmt.Println(hero, crowd)
		}
	}
	// Output:
	// 2,3 [2,2 2,2]
	// 5,1 [5,2 5,2]
	// 7,0 [7,0 7,0]
}
