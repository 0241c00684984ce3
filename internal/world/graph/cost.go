package graph

import (
	"fmt"
	"math"

	"astarlab/internal/world/words"
)

// Cost is that of an edge, or an h, in millionths. So sums tie exactly.
type Cost int64

// One is the cost of an edge that states none. MaxCost is the most that an edge or an h can be.
const (
	One     Cost = 1_000_000
	MaxCost      = 1_000_000_000 * One
)

// CostOf refuses a number that is negative, too large, or has more than six decimals.
// What a program's own rounding has left, as in 0.30000000000000004, is no decimal.
func CostOf(n float64) (Cost, error) {
	c := Cost(math.Round(n * float64(One)))
	switch {
	case n < 0:
		return 0, fmt.Errorf("%v is negative", n)
	case !(n <= MaxCost.Float()):
		return 0, fmt.Errorf("%v is no number up to 1,000,000,000", n)
	case math.Abs(c.Float()-n) > 1e-15*max(1, n):
		return 0, fmt.Errorf("%v has more than six decimals", n)
	}
	return c, nil
}

// Float is the nearest float64.
func (c Cost) Float() float64 { return float64(c) / float64(One) }

func (c Cost) String() string { return words.Round(c.Float(), 6) }
