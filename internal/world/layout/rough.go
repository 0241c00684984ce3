package layout

import (
	"image"
	"maps"
	"slices"

	"astarlab/internal/host"
)

// roughly lays out a large graph in time that grows only with its size. Nodes are apart, but may lie on edges.
func (p *plan) roughly() []point {
	if _, order := walk(p.Neighbours, p.from); len(order) == len(p.joined) && p.edges < len(order) {
		if tree := p.inLayers(); bounds(tree).Dx() < 2*bounds(tree).Dy() {
			return widen(tree)
		}
	}
	at := p.isomap()
	if at[p.from].X > at[p.to].X {
		for n := range at {
			at[n].X = -at[n].X
		}
	}
	at, taken := stretch(at, boardFor(2*len(at))), cells{}
	for n := range at {
		host.YieldAt(n)
		at[n] = p.claim(taken, at[n])
	}
	return at
}

// grow puts each node that is not fixed in the middle of its neighbours, or as near to that as there is room.
func (p *plan) grow(fixed map[int]point) []point {
	at, taken := make([]point, len(p.joined)), cells{}
	for n, place := range fixed {
		at[n], taken[cellOf(place)] = place, true
	}
	hops, order := walk(p.joined, slices.Sorted(maps.Keys(fixed))...)
	free := order[len(fixed):]
	for round := range 16 {
		for _, n := range free {
			var sum point
			count := 0
			for _, other := range p.joined[n] {
				if round > 0 || hops[other] < hops[n] {
					sum, count = sum.Add(at[other]), count+1
				}
			}
			at[n] = sum.Div(count)
		}
	}
	for _, n := range free {
		at[n] = p.claim(taken, at[n])
	}
	return at
}

// cells are those that hold a node. One is 1<<cellBits wide.
type cells map[point]bool

const cellBits = 6

func cellOf(at point) point {
	return image.Pt((at.X+1<<cellBits/2)>>cellBits, (at.Y+1<<cellBits/2)>>cellBits)
}

// claim takes an empty cell near a place, and returns its middle.
func (p *plan) claim(taken cells, at point) point {
	cell := cellOf(at)
	for reach := Unit / 2; taken[cell]; reach += reach / 4 {
		cell = cellOf(p.near(at, reach))
	}
	taken[cell] = true
	return cell.Mul(1 << cellBits)
}
