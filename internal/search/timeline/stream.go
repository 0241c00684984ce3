package timeline

import (
	"astarlab/internal/world"
	"astarlab/pathfind"
)

// Expansion is what one step did. Its Round is the zero one unless the search deepens.
type Expansion struct {
	Step   int
	Taken  world.Entry
	Pushed []world.Entry
	Round  Round
}

// Stream runs a search with no record, so its memory does not grow with the run. It tells of each expansion once that is whole,
// in a value that lasts for the call. An error of tell ends it.
func Stream(w world.World, tell func(*Expansion) error) (world.Result, error) {
	var e Expansion
	var errOfTell error
	isDue := false
	flush := func() {
		if isDue && errOfTell == nil {
			errOfTell = tell(&e)
		}
		isDue = false
	}
	search, err := w.Begin(nil, func(event world.Event) {
		switch event.Kind {
		case pathfind.Pushed:
			e.Pushed = append(e.Pushed, event.Entry)
		case pathfind.Expanded:
			flush()
			e.Step, e.Taken, e.Pushed, isDue = e.Step+1, event.Entry, e.Pushed[:0], true
		case pathfind.NewRound:
			flush()
			e.Round = Round{e.Round.Number + 1, event.Entry.F, event.Entry.ID, e.Step + 1}
		case pathfind.Met:
		}
	})
	if err != nil {
		return world.Result{}, err
	}
	for done := false; !done && errOfTell == nil; {
		done = search.Run(batch)
	}
	flush()
	if errOfTell != nil {
		return world.Result{}, errOfTell
	}
	return search.Result()
}
