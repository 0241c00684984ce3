package app

import (
	"math"
	"time"

	"astarlab/internal/search/timeline"
)

// Rates are in steps a second.
const (
	DefaultRate = 8
	MaxRate     = math.MaxFloat64 // as fast as it goes
)

const (
	endOfStep = math.MaxInt // as a line: the last that its step has
	endOfRun  = math.MaxInt // as a step: the last, however the run changes
)

type playback struct {
	step, line int
	byLine     bool
	playing    bool
	rate       float64
	owed       float64 // steps that time has paid for
}

// LastStep is the last step of the longest run, as far as it has been searched.
func (w *App) LastStep() (last int) {
	for _, run := range w.runs {
		last = max(last, run.Last())
	}
	return last
}

// Step is the step at the playhead.
func (w *App) Step() int { return min(w.step, w.LastStep()) }

// Shown returns what a board shows at the playhead. Only the selected board goes line by line.
func (w *App) Shown(board int) timeline.Step {
	run := w.runs[board]
	step := min(w.step, run.Last())
	if !w.byLine || board != w.selected {
		return timeline.WholeStep(run, step)
	}
	lines := timeline.Lines(run, step)
	return lines[min(w.line, len(lines)-1)]
}

// ResultReached reports whether playback has come to where the selected search ended.
func (w *App) ResultReached() bool {
	run := w.Run()
	if !run.Done() || run.Err() != nil {
		return false
	}
	isLastLine := !w.byLine || w.line >= w.lines()-1
	return w.step > run.Expansions() || w.step == run.Expansions() && run.Result().Found() && isLastLine
}

// lines is the number of lines in the step at the playhead.
func (w *App) lines() int {
	return len(timeline.Lines(w.Run(), min(w.step, w.Run().Last())))
}

// Seek puts the playhead at the end of a step.
func (w *App) Seek(step int) {
	w.dropReadNotice()
	w.step, w.line = max(0, min(step, w.LastStep())), endOfStep
	if w.step == w.LastStep() && !w.Searching() && w.step > 0 {
		w.step = endOfRun
	} else {
		w.agent.dismiss()
	}
}

// First pauses at the first step.
func (w *App) First() {
	w.playing = false
	w.Seek(0)
}

// Last pauses at the last step, and stays on the last through every edit.
func (w *App) Last() {
	w.dropReadNotice()
	w.playing, w.step, w.line = false, endOfRun, endOfStep
}

// Forward pauses, and goes one step on.
func (w *App) Forward() {
	w.playing = false
	w.forward()
}

func (w *App) forward() {
	switch {
	case w.byLine && w.line < w.lines()-1:
		w.line++
	case w.step < w.LastStep():
		if w.Seek(w.step + 1); w.byLine {
			w.line = 0
		}
	case !w.Searching():
		w.Seek(endOfRun)
	}
}

// Back pauses, and goes one step back.
func (w *App) Back() {
	w.playing = false
	if line := min(w.line, w.lines()-1); w.byLine && line > 0 {
		w.line = line - 1
		return
	}
	w.Seek(w.Step() - 1)
}

// Playing reports whether playback is running.
func (w *App) Playing() bool { return w.playing }

// Pause stops playback.
func (w *App) Pause() { w.playing = false }

// TogglePlay plays or pauses. At the end it plays from the beginning.
func (w *App) TogglePlay() {
	w.playing, w.owed = !w.playing, 1
	if w.playing && w.step >= w.LastStep() && (w.step == endOfRun || !w.Searching()) {
		w.Seek(0)
		w.owed = 0
	}
}

// Rate is in steps a second.
func (w *App) Rate() float64 { return w.rate }

// SetRate sets the steps a second.
func (w *App) SetRate(rate float64) { w.rate = rate }

// ByLine reports whether a step is a line of code rather than an expansion.
func (w *App) ByLine() bool { return w.byLine }

// SetByLine chooses what a step is.
func (w *App) SetByLine(byLine bool) { w.byLine, w.line = byLine, endOfStep }

func (w *App) play(elapsed time.Duration) {
	if !w.playing {
		return
	}
	const mostLinesAtOnce, mostStepsAtOnce = 500, 1 << 30
	w.owed = min(w.owed+w.rate*elapsed.Seconds(), mostStepsAtOnce)
	steps := int(w.owed)
	w.owed -= float64(steps)
	switch {
	case steps == 0:
	case w.byLine && steps <= mostLinesAtOnce:
		for range steps {
			w.forward()
		}
	case w.byLine: // too fast to be seen, so a typical number of lines will do for an expansion
		w.Seek(w.Step() + steps/25)
	case w.step <= w.LastStep() || !w.Searching():
		w.Seek(w.Step() + steps)
	}
	if w.step == endOfRun && !w.Searching() {
		w.playing = false
		w.Walk()
	}
}
