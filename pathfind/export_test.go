package pathfind

// Algorithms are all those of the table. Stepwise are those that go from the start, a neighbour at a time.
var Algorithms, Stepwise = func() (all, stepwise []Algorithm) {
	for a, d := range algorithms {
		all = append(all, Algorithm(a))
		if d.ownSuccessors == nil && !d.fromBothEnds {
			stepwise = append(stepwise, Algorithm(a))
		}
	}
	return all, stepwise
}()

// SkipPushesTo has the searcher go on as if it had made so many pushes in its life.
func (s *Searcher) SkipPushesTo(pushes uint32) { s.nextMark = 2 * pushes }
