package layout

import (
	"cmp"
	"image"
	"maps"
	"math"
	"slices"

	"astarlab/internal/host"
)

// tidier moves one node at a time to where the drawing is charged less.
type tidier struct {
	*plan
	board image.Rectangle
	free  []int
	lines [][2]int // the edges
	pairs [][]pair
}

// pair is how one node would like to lie from another.
type pair struct {
	apart, weight int
	right         int // how much it wants to be on the right or, if that is negative, on the left
}

func newTidier(p *plan, fixed map[int]point) *tidier {
	t, nodes := &tidier{plan: p}, len(p.joined)
	size := boardFor(nodes)
	t.board.Max = size
	hops, _ := walk(p.joined, p.from)
	hop := min(max(size.X/max(1, slices.Max(hops)), Unit*11/10), Unit*15/10)
	if len(fixed) > 0 {
		box := bounds(slices.Collect(maps.Values(fixed)))
		margin := image.Pt(max(Unit, size.X-box.Dx()), max(Unit, size.Y-box.Dy())).Div(2)
		t.board, hop = image.Rectangle{Min: box.Min.Sub(margin), Max: box.Max.Add(margin)}, Unit*11/10
	}
	stages := p.stages()
	for n := range nodes {
		if _, isFixed := fixed[n]; !isFixed {
			t.free = append(t.free, n)
		}
		hops, _ := walk(p.joined, n)
		pairs := make([]pair, nodes)
		for other, h := range hops {
			if other != n {
				pairs[other] = pair{apart: min(h*hop, t.board.Dx()), weight: max(1, perStress/(h*h))}
			}
			if len(fixed) == 0 && stages[n] != None && stages[other] != None {
				d := stages[n] - stages[other]
				pairs[other].right = d * d * d
			}
		}
		t.pairs = append(t.pairs, pairs)
		for _, other := range p.Neighbours[n] {
			if other < n {
				t.lines = append(t.lines, [2]int{other, n})
			}
		}
	}
	return t
}

// stages are 0 for the start, 2 for a goal, None for a node that lies behind a goal, and 1 for any other.
func (p *plan) stages() []int {
	stages := slices.Repeat([]int{1}, len(p.joined))
	if p.Start != None {
		_, part := walk(p.Neighbours, p.Start)
		hops := unreached(len(stages))
		for _, goal := range p.Goals {
			hops[goal] = 0
		}
		spread(p.Neighbours, hops, p.Start)
		for _, n := range part {
			stages[n] = min(1, hops[n])
		}
	}
	for _, goal := range p.Goals {
		stages[goal] = 2
	}
	return stages
}

// guesses is how many to make at random.
func (t *tidier) guesses() int { return min(24, 12_000/(square(len(t.pairs))+square(t.edges)/8)) }

// best tidies the guesses in rounds, and after each goes on with the better ones. Each round is as much work.
func (t *tidier) best(guesses [][]point) []point {
	const work = 1_100_000 // in comparisons of a node or an edge with another
	nodes := len(t.pairs)
	moves := min(80*nodes*len(t.free), work/(nodes+3*t.edges+2*t.edges*t.edges/nodes))
	for _, kept := range []int{12, 4} {
		guesses = t.ranked(guesses)[:min(kept, len(guesses))]
		for _, at := range guesses {
			t.tidy(at, t.free, moves/len(guesses), 2*Unit)
		}
	}
	at := t.untangle(t.ranked(guesses)[0], 2*moves)
	t.tidy(at, t.free, moves, Unit)
	t.straighten(at)
	return at
}

// untangle throws both ends of a crossed edge elsewhere, with what hangs on them, since no move of one node may undo the crossing.
func (t *tidier) untangle(at []point, moves int) []point {
	for least := t.total(at); moves > 0; {
		crossed := slices.DeleteFunc(slices.Clone(t.lines), func(e [2]int) bool { return t.crossings(at, e[0], e[1]) == 0 })
		if len(crossed) == 0 {
			break
		}
		e, other, to := crossed[t.random.IntN(len(crossed))], slices.Clone(at), t.anywhere()
		thrown := slices.DeleteFunc(slices.Clone(t.free), func(n int) bool {
			return n != e[0] && n != e[1] && (len(t.Neighbours[n]) > 2 || !slices.Contains(t.Neighbours[n], e[0]) && !slices.Contains(t.Neighbours[n], e[1]))
		})
		for _, n := range thrown {
			other[n] = t.onBoard(t.near(to, Unit))
		}
		t.tidy(other, thrown, 24*len(thrown), 2*Unit)
		t.tidy(other, t.free, 12*len(t.free), Unit)
		if charge := t.total(other); charge < least {
			at, least = other, charge
		}
		moves -= 24*len(thrown) + 12*len(t.free)
	}
	return at
}

// straighten makes an edge level or upright where it nearly is, and that costs little.
func (t *tidier) straighten(at []point) {
	const nearly, little = Unit / 6, perCrossing / 50
	hops, order := walk(t.joined, t.from)
	for _, n := range order {
		for _, other := range t.Neighbours[n] {
			for _, to := range []point{{X: at[n].X, Y: at[other].Y}, {X: at[other].X, Y: at[n].Y}} {
				if was := at[n]; hops[other] <= hops[n] && length(to.Sub(was)) < nearly && slices.Contains(t.free, n) {
					before := t.charge(at, n, math.MaxInt)
					at[n] = to
					if t.charge(at, n, math.MaxInt) > before+little {
						at[n] = was
					}
				}
			}
		}
	}
}

func (t *tidier) ranked(guesses [][]point) [][]point {
	charges := map[*point]int{}
	for _, at := range guesses {
		charges[&at[0]] = t.total(at)
	}
	slices.SortStableFunc(guesses, func(a, b []point) int { return cmp.Compare(charges[&a[0]], charges[&b[0]]) })
	return guesses
}

// tidy tries ever shorter moves, and now and then a jump to beside a neighbour, which can undo a crossing.
func (t *tidier) tidy(at []point, nodes []int, moves, reach int) {
	host.Yield()
	const tries = 6
	for i := 0; i < moves; i += tries {
		n := nodes[i/tries%len(nodes)]
		best, least := at[n], t.charge(at, n, math.MaxInt)
		for try := range tries {
			to := t.near(best, 2+reach*(moves-i)/moves/(1+try))
			if next := t.joined[n]; try == 0 && len(next) > 0 {
				to = t.near(at[next[t.random.IntN(len(next))]], Unit*3/2)
			}
			at[n] = t.onBoard(to)
			if charge := t.charge(at, n, least); charge < least {
				best, least = at[n], charge
			}
		}
		at[n] = best
	}
}
