package pathfind

import (
	"errors"
	"slices"
)

// BeginAny is [Searcher.Begin] with several goals. The search ends at the first that is taken out, and h is the least
// over them. JPS and Bidirectional refuse more than one.
func (s *Searcher) BeginAny(start Point, goals ...Point) error {
	s.progress = progress{}
	if err := s.checkEnds(start, goals); err != nil {
		return err
	}
	s.update(nil)
	s.checkLandmarks()
	s.prepare(start, goals...)
	switch {
	case s.grid.At(start) == Wall:
		s.phase, s.outcome = ended, StartOnWall
	case !slices.ContainsFunc(goals, func(goal Point) bool { return s.grid.At(goal) != Wall }):
		s.fail(GoalOnWall)
	case s.options.needsPlainLoop():
		s.usesLoop = true
		s.beginPlainLoop()
	default:
		s.pushOrigin(&s.forward, start)
		if s.fromBothEnds && start != s.goal {
			s.pushOrigin(&s.backward, s.goal)
		}
	}
	return s.editError()
}

func (s *Searcher) checkEnds(start Point, goals []Point) error {
	switch refusal := s.options.Algorithm.describe().refuses.severalGoals; {
	case s.grid == nil:
		return errNoGrid
	case !s.grid.Contains(start):
		return s.grid.offGrid("the start", start)
	case len(goals) == 0:
		return errors.New("a search needs a goal")
	case len(goals) > 1 && refusal != "":
		return &OptionError{"or", refusal}
	}
	for _, goal := range goals {
		if !s.grid.Contains(goal) {
			return s.grid.offGrid("the goal", goal)
		}
	}
	return s.options.checkGrid(s.source)
}

func (s *Searcher) isGoal(cell Point) bool {
	return cell == s.goal || len(s.otherGoals) > 0 && slices.Contains(s.otherGoals, cell)
}

// leastOverGoals returns the least that a measure gives for a goal.
func leastOverGoals[T int | cost | float64](s *Searcher, first Point, measure func(goal Point) T) T {
	least := measure(first)
	for _, goal := range s.otherGoals {
		least = min(least, measure(goal))
	}
	return least
}
