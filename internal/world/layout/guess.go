package layout

import (
	"image"
	"math"
	"slices"
)

// isomap puts nodes as far apart as they are in hops, as well as a plane allows. A few landmarks are placed first,
// and each node goes by its hops to those (de Silva and Tenenbaum's landmark MDS).
func (p *plan) isomap() []point {
	landmarks, hops := p.landmarks()
	marks := p.placeLandmarks(landmarks, hops)
	var spreads point
	for _, mark := range marks {
		spreads = spreads.Add(image.Pt(mark.X*mark.X, mark.Y*mark.Y))
	}
	scaled := func(sum, spread int) int { return int(float64(sum) / float64(1+spread) * (grain * Unit / 2)) }
	at := make([]point, len(p.joined))
	for n := range at {
		for i, mark := range marks {
			at[n] = at[n].Sub(mark.Mul(hops[i][n] * hops[i][n]))
		}
		at[n] = image.Pt(scaled(at[n].X, spreads.X), scaled(at[n].Y, spreads.Y))
	}
	return at
}

// landmarks are each as far as can be from those before them.
func (p *plan) landmarks() (landmarks []int, hops [][]int) {
	const most = 16
	nearest := slices.Repeat([]int{math.MaxInt}, len(p.joined))
	for next := p.from; len(landmarks) < min(most, len(nearest)); next = slices.Index(nearest, slices.Max(nearest)) {
		from, _ := walk(p.joined, next)
		landmarks, hops = append(landmarks, next), append(hops, from)
		for n := range nearest {
			nearest[n] = min(nearest[n], from[n])
		}
	}
	return landmarks, hops
}

// grain is how finely a landmark is placed, in parts of a hop.
const grain = 16

// placeLandmarks hides how sums of floats differ from system to system. Distances are a little off at random, so that
// no two axes are equally good; each axis is turned to have the first landmark on its low side; and places are rounded.
func (p *plan) placeLandmarks(landmarks []int, hops [][]int) []point {
	marks, distances := make([]point, len(landmarks)), zeroMatrix(len(landmarks))
	for i := range landmarks {
		for j, other := range landmarks[:i] {
			distances[i][j] = float64((hops[i][other]*1024+256+p.random.IntN(128))*grain) / 1024
			distances[j][i] = distances[i][j]
		}
	}
	if len(marks) < 3 {
		return marks
	}
	axes := scaling(distances)
	for i := range marks {
		along := func(axis []float64) int { return int(math.Round(axis[i] * math.Copysign(1, -axis[0]))) }
		marks[i] = image.Pt(along(axes[0]), along(axes[1]))
	}
	return marks
}

// inLayers has a column for each number of hops from the start. It draws a tree without a crossing.
func (p *plan) inLayers() []point {
	hops, _ := walk(p.joined, p.from)
	at, isPlaced, rows := make([]point, len(hops)), make([]bool, len(hops)), 0
	var place func(n int)
	place = func(n int) {
		first := rows
		for _, next := range p.joined[n] {
			if hops[next] > hops[n] && !isPlaced[next] {
				place(next)
			}
		}
		rows = max(rows, first+1)
		at[n], isPlaced[n] = image.Pt(hops[n], first+rows).Mul(Unit), true
	}
	place(p.from)
	return at
}

// inRing is for a graph so dense that a node inside it would lie on an edge.
func (p *plan) inRing(size point) []point {
	_, order := walk(p.joined, p.from)
	if p.to != p.from {
		order = append(slices.DeleteFunc(order, func(n int) bool { return n == p.to }), p.to)
	}
	at := make([]point, len(order))
	for i, n := range order {
		steps := (i + 1) / 2 * (1 - i%2*2) // above and below in turn
		sin, cos := math.Sincos(2 * math.Pi * float64(steps) / float64(len(order)))
		at[n] = image.Pt(int(math.Round(-1000*cos)), int(math.Round(1000*sin)))
	}
	return stretch(at, size)
}

// scatter returns random places, but for the fixed nodes, which keep theirs.
func (t *tidier) scatter(at []point) []point {
	at = slices.Clone(at)
	for _, n := range t.free {
		at[n] = t.anywhere()
	}
	return at
}

func (t *tidier) anywhere() point {
	return t.board.Min.Add(image.Pt(t.random.IntN(t.board.Dx()+1), t.random.IntN(t.board.Dy()+1)))
}

// relax moves each node, again and again, to where the others would have it by their hops: stress majorization.
func (t *tidier) relax(at []point) []point {
	for range 24 {
		for _, n := range t.free {
			var sum point
			total := 1
			for other, pair := range t.pairs[n] {
				away := at[n].Sub(at[other])
				wanted := at[other].Add(away.Mul(pair.apart << 10 / (1 + length(away))).Div(1 << 10))
				sum, total = sum.Add(wanted.Mul(pair.weight)), total+pair.weight
			}
			at[n] = sum.Div(total)
		}
	}
	return at
}

// fit turns a drawing to run from left to right, and stretches it over the board.
func (t *tidier) fit(at []point) []point {
	way := at[t.to].Sub(at[t.from])
	for n, p := range at {
		at[n] = image.Pt(dot(way, p), cross(way, p)).Div(1 + length(way))
	}
	return stretch(at, t.board.Max)
}

func (t *tidier) confine(at []point) []point {
	for n, p := range at {
		at[n] = t.onBoard(p)
	}
	return at
}

func (t *tidier) onBoard(p point) point {
	return image.Pt(min(max(p.X, t.board.Min.X), t.board.Max.X), min(max(p.Y, t.board.Min.Y), t.board.Max.Y))
}
