package pathfind

import "math"

// CanOverestimate reports whether the heuristic, before its weight, can be above the true cost on some
// grid. Nothing is known of a HeuristicFunc, so it can.
func (o Options) CanOverestimate() bool {
	o = o.Resolved()
	switch {
	case o.HeuristicFunc != nil:
		return true
	case o.Algorithm.describe().anyAngle:
		return o.Heuristic == Manhattan || o.Heuristic == Octile || o.Heuristic == LandmarkHeuristic
	case o.Moves == FourWay:
		return false
	case o.Heuristic == Manhattan:
		return o.diagonalRatio() < 2
	case o.Heuristic == Euclidean:
		return o.diagonalRatio() < math.Sqrt2
	}
	return o.Heuristic == Octile && o.Moves == EightWayUnit && o.Lengths == Lengths{}
}

// diagonalRatio is the length of a diagonal move in straight moves.
func (o *Options) diagonalRatio() float64 {
	switch {
	case o.Lengths != Lengths{}:
		return o.Lengths.Diagonal / o.Lengths.Straight
	case o.Moves == EightWayUnit:
		return 1
	}
	return math.Sqrt2
}

func (o *Options) tightestHeuristic() Heuristic {
	switch {
	case o.Algorithm.describe().anyAngle:
		return Euclidean
	case o.Moves == FourWay:
		return Manhattan
	case o.Moves == EightWayUnit:
		return Chebyshev
	}
	return Octile
}

// aimHeuristic scales the heuristic to the grid as it is now. Manhattan, Chebyshev, octile and zero are
// all so much for each cell of the longer span, and so much for each of the shorter.
func (s *Searcher) aimHeuristic() {
	straight := onTerrain(s.straight, s.costs.lowest)
	s.perLong, s.perShort = straight, 0
	linear := s.options.Heuristic
	if linear == LandmarkHeuristic {
		linear = s.options.tightestHeuristic()
	}
	switch linear {
	case Manhattan:
		s.perShort = straight
	case Octile:
		s.perShort = onTerrain(s.octileDiagonal, s.costs.lowest) - straight
	case ZeroHeuristic:
		s.perLong = 0
	}
}

// estimate is h, unweighted: the least over a side's target and the other goals.
func (s *Searcher) estimate(side *frontier, cell Point) cost {
	if side.backward {
		return s.estimateTo(side.target, cell)
	}
	return leastOverGoals(s, side.target, func(to Point) cost { return s.estimateTo(cell, to) })
}

func (s *Searcher) estimateTo(from, to Point) cost {
	switch {
	case s.guide.holds:
		return max(s.linearEstimate(from, to), s.landmarkEstimate(from, to))
	case s.options.HeuristicFunc != nil:
		return s.askHeuristicFunc(from, to)
	case s.options.Heuristic == Euclidean:
		return s.lineCost(from, to)
	}
	return s.linearEstimate(from, to)
}

// roughEstimate is estimateTo in floating point, where no cell is too far.
func (s *Searcher) roughEstimate(from, to Point) float64 {
	dx, dy := math.Abs(float64(from.X)-float64(to.X)), math.Abs(float64(from.Y)-float64(to.Y))
	switch {
	case s.options.HeuristicFunc != nil:
		return s.toFloat(s.askHeuristicFunc(from, to))
	case s.options.Heuristic == Euclidean:
		return math.Hypot(dx, dy) * s.toFloat(onTerrain(s.straight, s.costs.lowest))
	}
	return max(dx, dy)*s.toFloat(s.perLong) + min(dx, dy)*s.toFloat(s.perShort)
}

// quickEstimate is estimate for a cell that the search has reached, where there is one goal and h is linear or that of landmarks.
func (s *Searcher) quickEstimate(side *frontier, cell Point, index int32) cost {
	h := s.linearEstimate(cell, side.target)
	if side.targetRow == nil {
		return h
	}
	from, to := &s.guide.table.rows[index], side.targetRow
	if side.backward {
		from, to = to, from
	}
	return max(h, s.guide.table.between(from, to))
}

func (s *Searcher) linearEstimate(from, to Point) cost {
	long, short := spans(from, to)
	return cost(long)*s.perLong + cost(short)*s.perShort
}

// lineCost is what a straight line costs over the cheapest terrain.
func (s *Searcher) lineCost(from, to Point) cost { return s.lineOver(from, to, s.costs.lowest) }

func (s *Searcher) lineOver(from, to Point, thousandths cost) cost {
	length := s.lineLength(from, to)
	return length/1000*thousandths + length%1000*thousandths/1000
}

func (s *Searcher) lineLength(from, to Point) cost {
	return cost(math.Round(math.Sqrt(float64(squaredDistance(from, to))) * float64(s.straight)))
}

func (s *Searcher) askHeuristicFunc(from, to Point) cost {
	const highest = 4e16 // leaves room for the largest weight
	h := s.options.HeuristicFunc(from, to)
	if s.isEdited() {
		s.err = ErrGridEdited
	}
	switch scaled := h * float64(s.unit); {
	case scaled > highest:
		return highest
	case h >= 0:
		return cost(math.Round(scaled))
	}
	s.err = badEstimate(from, h)
	return 0
}

func squaredDistance(p, q Point) int { return (p.X-q.X)*(p.X-q.X) + (p.Y-q.Y)*(p.Y-q.Y) }
