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
	edited   scene.Scene
	scene    scene.Scene // the same, but it starts at from
	from     world.Node  // where the agent stood, or world.Nowhere
	runs     []*timeline.Run
	selected int
	settings [scene.MaxBoards][]scene.Setting // of each board, once they have been asked for

	landmarks landmarks
	isWaiting [scene.MaxBoards]bool // for its landmarks
	regions   [scene.MaxBoards]keptRegions
}

// Runs returns a run for each board.
func (b *Boards) Runs() []*timeline.Run { return b.runs }

// Selected returns the board that the settings, the sentence and the side panel are about.
func (b *Boards) Selected() int { return b.selected }

// Run returns the run of the selected board.
func (b *Boards) Run() *timeline.Run { return b.runs[b.selected] }

// Options returns the settings of the selected board, as they were set.
func (b *Boards) Options() pathfind.Options { return b.Run().World.SearchOptions() }

// Scene is the one that is searched. It starts where the agent stood, if that has had to plan again.
func (b *Boards) Scene() scene.Scene { return b.scene }

// AsShown has an export of the search start where the boards do.
func (b *Boards) AsShown(export Exporter) Exporter {
	from := b.from
	return func(s scene.Scene, progress world.Progress) ([]byte, string, error) {
		return export(startingAt(s, from), progress)
	}
}

// Search is that scene with the selected board alone.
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

// IsWaiting reports whether the selected board has yet to get its landmarks.
func (b *Boards) IsWaiting() bool { return b.isWaiting[b.selected] }

// selectedIn is an edited scene with the board alone that is selected once they restart.
func (b *Boards) selectedIn(s scene.Scene) scene.Scene {
	all := s.Boards()
	return s.WithBoards(all[min(b.selected, len(all)-1)])
}

func (b *Boards) show(edited scene.Scene, from world.Node) {
	b.edited, b.from, b.scene = edited, from, startingAt(edited, from)
}

// restart begins each search again. That of the selected board first expands the nodes that a person chose.
func (b *Boards) restart(edited scene.Scene, from world.Node, chosen []world.Node) {
	b.show(edited, from)
	s := b.scene
	all := s.Boards()
	for len(b.runs) < len(all) {
		b.runs = append(b.runs, &timeline.Run{})
	}
	clear(b.runs[len(all):])
	clear(b.settings[:])
	b.runs, b.selected = b.runs[:len(all)], min(b.selected, len(all)-1)
	b.landmarks.keepFor(s)
	clear(b.isWaiting[:])
	for i := range b.regions {
		if i >= len(all) || b.regions[i].grid != s.Grid {
			b.regions[i] = keptRegions{}
		}
	}
	for i, options := range all {
		SpareMemory(options)
		w, isReady := b.landmarks.worldOf(s.WithBoards(options))
		if i == b.selected {
			b.runs[i].Restart(w, chosen...)
		} else {
			b.runs[i].Restart(w)
		}
		b.isWaiting[i] = !isReady && b.runs[i].Err() == nil
	}
}

// work gives the time first to the searches that are shown, and then to the verdicts'. It reports whether there was any to do.
func (b *Boards) work(deadline time.Time) (worked bool) {
	for _, wantDone := range []bool{false, true} {
		for i, run := range b.runs {
			if run.Busy() && !b.isWaiting[i] && run.Done() == wantDone && (!worked || time.Now().Before(deadline)) {
				run.Work(deadline)
				worked = true
			}
		}
	}
	return worked
}
