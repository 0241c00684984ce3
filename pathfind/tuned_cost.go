package pathfind

import (
	"math"
	"math/bits"
)

// cost is in fixed point, which makes ties exact.
type cost int64

// 665,857 / 470,832 is √2 to twelve digits. The factor of 1000 keeps a weight of three decimals exact.
const (
	unitLength     cost = 470_832_000
	diagonalLength cost = 665_857_000
)

// dearestPath leaves room for h.
const dearestPath cost = 8e18

// prices are the numbers of the options in fixed point.
type prices struct {
	unit           cost // what the API calls 1
	straight       cost
	diagonal       cost
	octileDiagonal cost
	turn           cost
	weight         cost // in thousandths
}

func newPrices(o *Options) prices {
	p := prices{unit: unitLength, straight: unitLength, diagonal: diagonalLength}
	if o.Lengths != (Lengths{}) {
		// A multiple of a million holds three decimals of length times three of weight.
		p.unit = 1e6 * cost(max(1, 470/max(1, o.Lengths.Straight)))
		p.straight, p.diagonal = p.fromFloat(o.Lengths.Straight), p.fromFloat(o.Lengths.Diagonal)
	}
	p.octileDiagonal = p.diagonal
	if o.Moves == EightWayUnit {
		p.diagonal = p.straight
	}
	p.turn = p.fromFloat(o.TurnCost)
	p.weight = cost(math.Round(*o.Weight * 1000))
	return p
}

func (p *prices) fromFloat(n float64) cost { return cost(math.Round(n * float64(p.unit))) }

func (p *prices) toFloat(c cost) float64 { return float64(c) / float64(p.unit) }

func (p *prices) length(d Direction) cost {
	if d.isDiagonal() {
		return p.diagonal
	}
	return p.straight
}

// onTerrain is what a move costs on terrain of so many thousandths. It is exact, since a length is a multiple of 1000.
func onTerrain(length, thousandths cost) cost { return length / 1000 * thousandths }

// scale is c·numerator/denominator, with no overflow in between.
func scale(c, numerator, denominator cost) cost {
	high, low := bits.Mul64(uint64(c), uint64(numerator))
	quotient, _ := bits.Div64(high, low, uint64(denominator))
	return cost(quotient)
}
