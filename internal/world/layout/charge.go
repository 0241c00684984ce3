package layout

import "math"

// What a drawing is charged for its faults. A length that is wrong is charged by its square.
const (
	edgeGap = Unit * 6 / 10 // the room that a node would like from an edge that is not its own

	perStress   = 64  // two neighbours nearer or farther than a hop; less for nodes more hops apart
	perTilt     = 8   // the start above or below the goal
	perCrowding = 600 // two nodes nearer than Unit
	perGrazing  = 1000
	perBackward = 10_000 // not squared: a node left of the start, or right of a goal
	perCrossing = 5_000_000
)

// charge sums the faults that a node and its edges have a part in. It may stop once they come to enough.
func (t *tidier) charge(at []point, n, enough int) (sum int) {
	p := at[n]
	for other, pair := range t.pairs[n] {
		if other != n {
			away := p.Sub(at[other])
			d := length(away)
			sum += pair.weight*square(d-pair.apart) + lacking(perCrowding, d, Unit)
			sum += perBackward * max(0, abs(pair.right)*Unit/2-pair.right*away.X)
			if min(n, other) == min(t.from, t.to) && max(n, other) == max(t.from, t.to) {
				sum += perTilt * square(away.Y)
			}
		}
	}
	for _, next := range t.Neighbours[n] {
		if sum >= enough {
			return sum
		}
		q := at[next]
		for other, r := range at {
			if other != n && other != next {
				sum += grazing(r, p, q)
			}
		}
		sum += perCrossing * t.crossings(at, n, next)
	}
	for _, e := range t.lines {
		if e[0] != n && e[1] != n {
			sum += grazing(p, at[e[0]], at[e[1]])
		}
	}
	return sum
}

func (t *tidier) crossings(at []point, a, b int) (count int) {
	for _, e := range t.lines {
		if crosses(at[a], at[b], at[e[0]], at[e[1]]) {
			count++
		}
	}
	return count
}

func (t *tidier) total(at []point) (sum int) {
	for n := range at {
		sum += t.charge(at, n, math.MaxInt)
	}
	return sum
}

func square(n int) int { return n * n }

func abs(n int) int { return max(n, -n) }

// grazing charges a node that lies beside the edge from a to b. Beyond its ends it is crowding that counts.
func grazing(p, a, b point) int {
	edge, to := b.Sub(a), p.Sub(a)
	off := abs(cross(edge, to))
	if off >= edgeGap*(abs(edge.X)+abs(edge.Y)) || dot(edge, to) <= 0 || dot(edge, to) >= dot(edge, edge) {
		return 0
	}
	return lacking(perGrazing, off/length(edge), edgeGap)
}

// lacking charges a gap that is less than it should be, and steeply as it closes.
func lacking(price, gap, wanted int) int {
	if gap >= wanted {
		return 0
	}
	return price * square(wanted-gap) * wanted / (1 + gap)
}

func crosses(a, b, p, q point) bool { return parts(a, b, p, q) && parts(p, q, a, b) }

// parts reports whether the line through a and b has p on one side and q on the other.
func parts(a, b, p, q point) bool {
	first, second := cross(b.Sub(a), p.Sub(a)), cross(b.Sub(a), q.Sub(a))
	return first^second < 0 && first != 0 && second != 0
}
