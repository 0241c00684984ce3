package app

import (
	"slices"
	"time"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// Boards are the searches that stand side by side on the scene. There is at least one.
type Boards struct {
	scene    scene.Scene
	runs     []*timeline.Run
	selected int
	settings [scene.MaxBoards][]scene.Setting // of each board, once they have been asked for
}

// Runs returns a run for each board.
func (b *Boards) Runs() []*timeline.Run { return b.runs }

// Selected returns the board that the settings, the sentence and the side panel are about.
func (b *Boards) Selected() int { return b.selected }

// Run returns the run of the selected board.
func (b *Boards) Run() *timeline.Run { return b.runs[b.selected] }

// Options returns the settings of the selected board, as they were set.
func (b *Boards) Options() pathfind.Options { return b.Run().World.SearchOptions() }

// Search is the scene with the selected board alone.
func (b *Boards) Search() scene.Scene { return b.scene.WithBoards(b.Options()) }

// Settings describes those of the selected board. The slice is for reading only.
func (b *Boards) Settings() []scene.Setting {
	if b.settings[b.selected] == nil {
		b.settings[b.selected] = b.Search().Describe()
	}
	return b.settings[b.selected]
}

// LastStep is the last step of the longest run, as far as it has been searched.
func (b *Boards) LastStep() (last int) {
	for _, run := range b.runs {
		last = max(last, run.Last())
	}
	return last
}

// Searching reports whether a search that is shown is still under way.
func (b *Boards) Searching() bool {
	return slices.ContainsFunc(b.runs, func(run *timeline.Run) bool { return !run.Done() })
}

// restart begins each search again. That of the selected board first expands the nodes that a person chose.
func (b *Boards) restart(s scene.Scene, chosen []world.Node) {
	all := s.Boards()
	for len(b.runs) < len(all) {
		b.runs = append(b.runs, &timeline.Run{})
	}
	clear(b.runs[len(all):])
	clear(b.settings[:])
	b.scene, b.runs, b.selected = s, b.runs[:len(all)], min(b.selected, len(all)-1)
	for i, options := range all {
		SpareMemory(options)
		if i == b.selected {
			b.runs[i].Restart(s.WithBoards(options).World(), chosen...)
		} else {
			b.runs[i].Restart(s.WithBoards(options).World())
		}
	}
}

// work gives the time first to the searches that are shown, and then to the verdicts'. It reports whether there was any to do.
func (b *Boards) work(deadline time.Time) (worked bool) {
	for _, wantDone := range []bool{false, true} {
		for _, run := range b.runs {
			if run.Busy() && run.Done() == wantDone && (!worked || time.Now().Before(deadline)) {
				run.Work(deadline)
				worked = true
			}
		}
	}
	return worked
}
