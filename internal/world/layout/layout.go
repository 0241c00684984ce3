// Package layout chooses where the nodes of a graph are drawn. It makes a few guesses, and tidies the best of them.
// All but the first guess is in whole numbers, so a graph is laid out alike on every system.
package layout

import (
	"image"
	"math"
	"math/rand/v2"
	"slices"

	"astarlab/internal/host"
)

// Unit is the room that a node would like between itself and the next.
const Unit = 100

// None stands for no node.
const None = -1

type point = image.Point

// Graph has nodes from 0, of which there is at least one.
type Graph struct {
	Neighbours [][]int // whichever way the edge goes; each once, and not the node itself
	Start      int
	Goals      []int
}

// Places fills a board of about 8:5, with the start on the left and the goals on the right.
func Places(g Graph) []image.Point {
	p := newPlan(g)
	if nodes := len(g.Neighbours); nodes > 6 && 3*p.edges > nodes*(nodes-1) {
		return p.inRing(boardFor(max(nodes, nodes*nodes/25)))
	}
	if p.isLarge() {
		return p.roughly()
	}
	t, at := newTidier(p, nil), p.isomap()
	guesses := [][]point{t.fit(t.relax(at)), stretch(p.inLayers(), t.board.Max), p.inRing(t.board.Max)}
	for range t.guesses() {
		guesses = append(guesses, t.fit(t.relax(t.scatter(at))))
	}
	return widen(p.upright(t.best(guesses)))
}

// Among keeps the fixed nodes, of which there is at least one, where they are, and lays out the rest around them.
func Among(g Graph, fixed map[int]image.Point) []image.Point {
	p := newPlan(g)
	at := p.grow(fixed)
	if p.isLarge() {
		return at
	}
	t := newTidier(p, fixed)
	guesses := [][]point{at}
	for range t.guesses() {
		guesses = append(guesses, t.confine(t.relax(t.scatter(at))))
	}
	return t.best(guesses)
}

// Hops counts the edges from a node to each other. A graph's parts count as if one edge joined each to the next.
func Hops(g Graph, from int) []int {
	hops, _ := walk(newPlan(g).joined, from)
	return hops
}

// plan is a graph in one part, with a way across it.
type plan struct {
	Graph
	joined   [][]int // Neighbours, and a link from each part to the next
	from, to int     // the start and the first goal, or what stands in for them
	edges    int
	random   *rand.Rand
}

func newPlan(g Graph) *plan {
	p := &plan{Graph: g, joined: slices.Clone(g.Neighbours), from: max(0, g.Start), random: rand.New(rand.NewPCG(1, 2))}
	hops := unreached(len(p.joined))
	last := lastOf(spread(p.joined, hops, p.from))
	for n := range hops {
		p.edges += len(g.Neighbours[n])
		if hops[n] == None {
			next := lastOf(spread(p.joined, hops, n))
			p.joined[last], p.joined[n] = append(slices.Clip(p.joined[last]), n), append(slices.Clip(p.joined[n]), last)
			last = next
		}
	}
	p.edges /= 2
	farthestFrom := func(n int) int {
		_, order := walk(p.joined, n)
		return lastOf(order)
	}
	p.to = farthestFrom(p.from)
	if len(g.Goals) > 0 && g.Goals[0] != g.Start {
		p.to = g.Goals[0]
	}
	if g.Start == None {
		p.from = farthestFrom(p.to)
	}
	return p
}

// isLarge reports whether it would take too long to compare each node and edge with each.
func (p *plan) isLarge() bool { return len(p.joined) > 120 || p.edges > 320 }

// boardFor is the size of a board of 8:5 on which so many nodes have room.
func boardFor(nodes int) point {
	width := root(nodes*Unit*Unit*2) - Unit/4
	return image.Pt(width, width*5/8)
}

// walk is a breadth-first search. It returns the hops to each node, or None, and the nodes in the order in which it met them.
func walk(neighbours [][]int, from ...int) (hops, order []int) {
	hops = unreached(len(neighbours))
	return hops, spread(neighbours, hops, from...)
}

// spread is walk through only the nodes whose hops are still None.
func spread(neighbours [][]int, hops []int, from ...int) (order []int) {
	for _, n := range from {
		hops[n], order = 0, append(order, n)
	}
	for i := 0; i < len(order); i++ {
		host.YieldAt(i + 1)
		for _, n := range neighbours[order[i]] {
			if hops[n] == None {
				hops[n], order = hops[order[i]]+1, append(order, n)
			}
		}
	}
	return order
}

func unreached(nodes int) []int { return slices.Repeat([]int{None}, nodes) }

func lastOf(nodes []int) int { return nodes[len(nodes)-1] }

// upright has the neighbour of the start that is listed first above the last, as a book would.
func (p *plan) upright(at []point) []point {
	if next := p.Neighbours[p.from]; len(next) > 1 && at[next[0]].Y > at[lastOf(next)].Y {
		box := bounds(at)
		for n := range at {
			at[n].Y = box.Min.Y + box.Max.Y - at[n].Y
		}
	}
	return at
}

// widen stretches a drawing that is narrower than 8:5.
func widen(at []point) []point {
	size := bounds(at).Size()
	return stretch(at, image.Pt(max(size.X, size.Y*8/5), size.Y))
}

// stretch fills the box from 0, 0 to a size. A drawing that is all but a line stays one.
func stretch(at []point, size point) []point {
	box := bounds(at)
	for n, p := range at {
		p = p.Sub(box.Min)
		at[n] = image.Pt(p.X*size.X/max(1, box.Dx()), (2*p.Y-box.Dy())*size.Y/max(Unit, box.Dy())/2+size.Y/2)
	}
	return at
}

// near returns a random place, at most so far from another along each axis.
func (p *plan) near(at point, reach int) point {
	return at.Add(image.Pt(p.random.IntN(2*reach+1)-reach, p.random.IntN(2*reach+1)-reach))
}

// bounds has points on its Max too.
func bounds(at []point) image.Rectangle {
	box := image.Rectangle{Min: at[0], Max: at[0]}
	for _, p := range at {
		box.Min, box.Max = image.Pt(min(box.Min.X, p.X), min(box.Min.Y, p.Y)), image.Pt(max(box.Max.X, p.X), max(box.Max.Y, p.Y))
	}
	return box
}

func dot(a, b point) int { return a.X*b.X + a.Y*b.Y }

func cross(a, b point) int { return a.X*b.Y - a.Y*b.X }

// root is rounded alike everywhere.
func root(n int) int { return int(math.Sqrt(float64(n))) }

func length(p point) int { return root(dot(p, p)) }
