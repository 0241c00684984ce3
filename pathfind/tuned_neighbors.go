package pathfind

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"math/bits"
)

// move is a direction on one grid, under one set of options.
type move struct {
	length cost
	offset int32 // from the index of a cell to that of its neighbour
}

// legalFrom returns the directions in which the moves, the walls and the corner rule let one leave a cell.
func (s *Searcher) legalFrom(cell Point) directionSet { return s.legalAt(int32(s.grid.index(cell))) }

func (s *Searcher) legalAt(index int32) directionSet {
	return s.legal[s.grid.blocked[index]] & s.allowed
}

// neighbors returns the cells one move from current.
func (s *Searcher) neighbors(side *frontier, current *visit) []visit {
	legal, heading := s.legalFrom(current.cell), s.headingOf(current.state)
	found := s.scratch[:0]
	for _, d := range s.options.Order {
		if !legal.has(d) {
			continue
		}
		cell := current.cell.Step(d)
		from, to := current.cell, cell
		if side.backward { // the path will make this move the other way
			from, to = to, from
		}
		price := s.entering(s.grid.terrain[s.grid.index(to)], d)
		if s.options.StepCost != nil {
			price = s.stepCostAfter(current.g, from, to, price)
		}
		switch {
		case price == impassable:
			continue
		case s.countsMoves:
			price = s.unit
		default:
			price += s.turning(heading, d)
		}
		found = append(found, visit{cell, current.g + price, s.stateOf(cell, d), current.state, current.moves + 1})
	}
	return found
}

// entering is the usual cost of a move into a terrain.
func (s *Searcher) entering(t Terrain, d Direction) cost {
	if d.isDiagonal() {
		return s.diagonalInto[t%16]
	}
	return s.straightInto[t%16]
}

// turning is what a move in direction d costs more after a move in direction heading.
func (s *Searcher) turning(heading, d Direction) cost {
	if heading == d || heading == NoDirection {
		return 0
	}
	return s.turn
}

// stepCostAfter is askStepCost within a search, which an error ends.
func (s *Searcher) stepCostAfter(g cost, from, to Point, usual cost) cost {
	price, err := s.askStepCost(from, to, usual)
	if price != impassable && g+price > dearestPath/2 {
		price, err = impassable, errors.New("the values of StepCost add up to more than can be counted exactly")
	}
	if err != nil || s.isEdited() {
		s.err = cmp.Or(s.err, s.editError(), err)
	}
	return price
}

// askStepCost gives impassable with an error.
func (s *Searcher) askStepCost(from, to Point, usual cost) (cost, error) {
	least, most := s.toFloat(usual), 1e6*s.toFloat(s.straight)
	switch n := s.options.StepCost(from, to, least); {
	case math.IsInf(n, 1):
		return impassable, nil
	case n >= least*(1-1e-9) && n <= most: // the caller's √2 is a hair below ours
		return max(usual, s.fromFloat(n)), nil
	default:
		return impassable, fmt.Errorf("StepCost gives %v from %v to %v, but must give the usual %v or more, up to %v, or +Inf", n, from, to, least, most)
	}
}

// hasPlainMoves reports whether the successors are the neighbours in the default order, and terrain alone prices them.
func (s *Searcher) hasPlainMoves() bool {
	return s.options.StepCost == nil && !s.hasHeadings && s.ownSuccessors == nil && s.hasDefaultOrder
}

// cheaperOnTerrain is neighbors under plain moves, less those that have a way as cheap already.
func (s *Searcher) cheaperOnTerrain(side *frontier, current *visit) []visit {
	state, terrain, records := current.state, s.grid.terrain, side.records
	var n uint
	for legal := uint(s.legalAt(state)); legal != 0; legal &= legal - 1 {
		d := Direction(bits.TrailingZeros(legal) & 7)
		neighbor := state + s.moves[d].offset
		entered := neighbor
		if side.backward {
			entered = state
		}
		g := current.g + s.entering(terrain[entered], d)
		if r := &records[neighbor]; !s.isSeen(r) || g < r.g {
			s.scratch[n&7] = visit{Point{current.cell.X + steps[d].X, current.cell.Y + steps[d].Y}, g, neighbor, state, current.moves + 1}
			n++
		}
	}
	return s.scratch[:n]
}

// cheaperNeighbors is cheaperOnTerrain on even ground, where a move costs the same everywhere.
func (s *Searcher) cheaperNeighbors(side *frontier, current *visit) []visit {
	var n uint
	for cheaper := s.cheaperAround(side, current.state, current.g); cheaper != 0; cheaper, n = cheaper&(cheaper-1), n+1 {
		d, next := bits.TrailingZeros(cheaper)&7, &s.scratch[n&7]
		next.cell = Point{current.cell.X + steps[d].X, current.cell.Y + steps[d].Y}
		next.g, next.state, next.parent, next.moves = current.g+s.moves[d].length, current.state+s.moves[d].offset, current.state, current.moves+1
	}
	return s.scratch[:n]
}

// cheaperAround returns the directions of those neighbours, a bit each. It tests all eight: a branch would be guessed wrong too often.
func (s *Searcher) cheaperAround(side *frontier, state int32, g cost) uint {
	width, first, rows := s.grid.width, s.firstMark, side.withMargin[state:]
	above, beside, below := rows[:3], rows[width:][:3], rows[2*width:][:3]
	straight, diagonal := g+s.moves[South].length, g+s.moves[SouthEast].length
	return uint(s.legalAt(state)) & (above[0].isDearer(diagonal, first)<<NorthWest | above[1].isDearer(straight, first)<<North |
		above[2].isDearer(diagonal, first)<<NorthEast | beside[0].isDearer(straight, first)<<West | beside[2].isDearer(straight, first)<<East |
		below[0].isDearer(diagonal, first)<<SouthWest | below[1].isDearer(straight, first)<<South | below[2].isDearer(diagonal, first)<<SouthEast)
}
