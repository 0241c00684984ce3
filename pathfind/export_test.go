package pathfind

// Algorithms are all those of the table. Tuned are those that the plain loop is not needed for.
// Stepwise are those of them that go from the start, a neighbour at a time.
var Algorithms, Tuned, Stepwise = func() (all, tuned, stepwise []Algorithm) {
	for a, d := range algorithms {
		all = append(all, Algorithm(a))
		if !d.depthFirst {
			tuned = append(tuned, Algorithm(a))
		}
		if d.ownSuccessors == nil && !d.fromBothEnds && !d.depthFirst {
			stepwise = append(stepwise, Algorithm(a))
		}
	}
	return all, tuned, stepwise
}()

// SkipPushesTo has the searcher go on as if it had made so many pushes in its life.
func (s *Searcher) SkipPushesTo(pushes uint32) { s.nextMark = 2 * pushes }
