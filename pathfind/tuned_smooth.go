package pathfind

import (
	"math"
	"sort"
)

// smoother pulls a path straight. A waypoint is a place in the path, and a leg joins two.
type smoother struct {
	*Searcher
	path  []Point
	rates []float64 // of the move into each cell of the path
}

// waypoints returns the ends of a path, and the cells of it at which straight walking turns.
func (s *Searcher) waypoints(path []Point) []Point {
	m := smoother{s, path, make([]float64, len(path))}
	for i := 1; i < len(path); i++ {
		d := path[i-1].Toward(path[i])
		m.rates[i] = s.rate(Point{path[i].X - steps[d].X, path[i].Y - steps[d].Y}, d) // Theta's cells are far apart, on even ground
	}
	places := []int{0}
	for last := 0; last < len(path)-1; places = append(places, last) {
		last = m.farFrom(last)
	}
	m.tighten(places)
	var cells []Point
	for _, i := range m.withoutSkippable(places) {
		cells = append(cells, path[i])
	}
	return cells
}

// rate is what a move costs for its length. It is rounded, so that a diagonal's equals a straight move's.
func (s *Searcher) rate(from Point, d Direction) float64 {
	rate := float64(s.walker.thousandths[s.terrainNow(from.Step(d))])
	if s.options.StepCost != nil {
		return math.Round(rate * s.surcharge(from, d) * 1e3)
	}
	return rate
}

// surcharge is how many times the usual cost StepCost asks for a move. It knows nothing of a diagonal that the unit cannot make,
// so a line through such a corner pays for the dearest of the straight moves around it.
func (s *Searcher) surcharge(from Point, d Direction) float64 {
	if s.allowed.has(d) {
		usual := s.entering(s.terrainNow(from.Step(d)), d)
		price, _ := s.askStepCost(from, from.Step(d), usual) // a value that is no cost forbids the step
		return float64(price) / float64(usual)
	}
	most := 1.0
	vertical, horizontal := d.parts()
	for _, way := range [...][2]Direction{{vertical, horizontal}, {horizontal, vertical}} {
		if beside := from.Step(way[0]); s.terrainNow(beside) != Wall {
			most = max(most, s.surcharge(from, way[0]), s.surcharge(beside, way[1]))
		}
	}
	return most
}

// isLeg reports whether a straight line can take the place of a part of the path.
func (m *smoother) isLeg(from, to int) bool {
	switch {
	case to == from+1:
		return true
	case m.isCurrent() && m.costs.isUniform() && m.options.StepCost == nil: // walls alone decide
		return m.sees(m.path[from], m.path[to])
	}
	cell, dearest, looked := m.path[from], 0.0, from // the path is looked at only as far as need be
	for l := lineOf(cell, m.path[to]); cell != m.path[to]; {
		d := l.next()
		if !m.isClearNow(cell, d, m.options.Corners) {
			return false
		}
		for rate := m.rate(cell, d); rate > dearest; dearest = max(dearest, m.rates[looked]) {
			if looked++; looked > to {
				return false
			}
		}
		cell = cell.Step(d)
	}
	return true
}

// farFrom returns a place that a leg leads to, and whose next none does. It doubles the leg and then halves the step.
func (m *smoother) farFrom(from int) int {
	reach, rest := 1, len(m.path)-1-from
	for reach < rest && m.isLeg(from, from+min(2*reach, rest)) {
		reach = min(2*reach, rest)
	}
	far := from + reach
	return far + sort.Search(min(reach, rest-reach), func(i int) bool { return !m.isLeg(from, far+i+1) })
}

// tighten moves each waypoint to where its two legs are shortest, which is mostly at the corner that they go round.
func (m *smoother) tighten(places []int) {
	for i := 1; i+1 < len(places); i++ {
		before, after := places[i-1], places[i+1]
		length := func(via int) float64 {
			return math.Sqrt(float64(squaredDistance(m.path[before], m.path[via]))) + math.Sqrt(float64(squaredDistance(m.path[via], m.path[after])))
		}
		for via := before + 1; via < after; via++ {
			if length(via) < length(places[i])-1e-9 && m.isLeg(via, after) && m.isLeg(before, via) {
				places[i] = via
			}
		}
	}
}

// withoutSkippable drops, in place, each waypoint whose neighbours a leg joins, and each run of a few that a leg passes by.
func (m *smoother) withoutSkippable(places []int) []int {
	const longestRun = 16
	kept := places[:1]
	for _, place := range places[1:] {
		for back := 2; back <= min(len(kept), longestRun+1); back++ {
			if m.isLeg(kept[len(kept)-back], place) {
				kept, back = kept[:len(kept)-back+1], 1
			}
		}
		kept = append(kept, place)
	}
	return kept
}
