package main

import (
	"container/heap"
	"math"

	"astarlab/pathfind"
)

type point = pathfind.Point

// floor is the map as the rivals see it: a flag for each cell, inside a border of walls.
type floor struct {
	free   []bool
	stride int
}

func floorOf(grid *pathfind.Grid) *floor {
	f := &floor{stride: grid.Width() + 2}
	for y := -1; y <= grid.Height(); y++ {
		for x := -1; x <= grid.Width(); x++ {
			f.free = append(f.free, grid.At(point{X: x, Y: y}) != pathfind.Wall)
		}
	}
	return f
}

var steps = [8]point{{Y: 1}, {Y: -1}, {X: 1}, {X: -1}, {X: 1, Y: 1}, {X: -1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: -1}}

// allows reports whether a step from x,y enters floor and cuts no corner.
func (f *floor) allows(x, y int, step point) bool {
	at := (y+1)*f.stride + x + 1
	return f.free[at+step.Y*f.stride+step.X] && f.free[at+step.X] && f.free[at+step.Y*f.stride]
}

func octile(a, b point) float64 {
	dx, dy := max(a.X-b.X, b.X-a.X), max(a.Y-b.Y, b.Y-a.Y)
	return float64(max(dx, dy)) + (math.Sqrt2-1)*float64(min(dx, dy))
}

type item struct {
	cell point
	f    float64
}

type queue []item

func (q queue) Len() int           { return len(q) }
func (q queue) Less(i, j int) bool { return q[i].f < q[j].f }
func (q queue) Swap(i, j int)      { q[i], q[j] = q[j], q[i] }
func (q *queue) Push(x any)        { *q = append(*q, x.(item)) }

func (q *queue) Pop() any {
	last := (*q)[len(*q)-1]
	*q = (*q)[:len(*q)-1]
	return last
}

// textbook is A* as it is usually first written in Go: with maps and container/heap.
func textbook(grid *pathfind.Grid) search {
	floor := floorOf(grid)
	return func(start, goal point) (cost float64) {
		open := &queue{{start, octile(start, goal)}}
		costSoFar, cameFrom, closed := map[point]float64{start: 0}, map[point]point{}, map[point]bool{}
		for open.Len() > 0 {
			current := heap.Pop(open).(item).cell
			if current == goal {
				for ; current != start; current = cameFrom[current] {
					cost += octile(current, cameFrom[current])
				}
				break
			}
			if closed[current] {
				continue
			}
			closed[current] = true
			g := costSoFar[current]
			for _, step := range steps {
				next := point{X: current.X + step.X, Y: current.Y + step.Y}
				if !floor.allows(current.X, current.Y, step) || closed[next] {
					continue
				}
				newCost := g + octile(current, next)
				if old, seen := costSoFar[next]; !seen || newCost < old {
					costSoFar[next], cameFrom[next] = newCost, current
					heap.Push(open, item{next, newCost + octile(next, goal)})
				}
			}
		}
		return cost
	}
}
