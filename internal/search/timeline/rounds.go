package timeline

import "sort"

// Round is one of iterative deepening. It opens the start anew as its first step begins.
type Round struct {
	Number               int // from 1
	Limit                float64
	FirstPush, FirstStep int
}

// RoundAt returns the round that a moment lies in. A search that does not deepen has only the zero Round.
func (r *Run) RoundAt(m Moment) Round {
	begun := sort.Search(len(r.rounds), func(i int) bool { return r.rounds[i].FirstPush >= m.Pushes })
	if begun == 0 {
		return Round{}
	}
	return r.rounds[begun-1]
}

// RoundBegunBy returns the round that a step begins, unless that is the first round, which step 0 has begun.
func (r *Run) RoundBegunBy(step int) (round Round, begins bool) {
	i := sort.Search(len(r.rounds), func(i int) bool { return r.rounds[i].FirstStep >= step })
	if i == 0 || i == len(r.rounds) || r.rounds[i].FirstStep != step {
		return Round{}, false
	}
	return r.rounds[i], true
}
