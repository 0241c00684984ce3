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

// Player moves the playhead over the steps of the boards.
type Player struct {
	playback
	boards *Boards
	agent  *Agent
	notice *Notice
	bySwap bool // the lines of a step are the moves of its heap
}

type playback struct {
	step, line int
	byLine     bool
	playing    bool
	rate       float64
	owed       float64 // steps that time has paid for
}

// Step is the step at the playhead.
func (p *Player) Step() int { return min(p.step, p.boards.LastStep()) }

// Shown returns what a board shows at the playhead. Only the selected board goes line by line.
func (p *Player) Shown(board int) timeline.Step {
	run := p.boards.runs[board]
	step := min(p.step, run.Last())
	if !p.byLine || board != p.boards.selected {
		return timeline.WholeStep(run, step)
	}
	lines := p.linesOf(run, step)
	return lines[min(p.line, len(lines)-1)]
}

// ResultReached reports whether playback has come to where the selected search ended.
func (p *Player) ResultReached() bool {
	run := p.boards.Run()
	if !run.Done() || run.Err() != nil {
		return false
	}
	isLastLine := !p.byLine || p.line >= p.lines()-1
	return p.step > run.Expansions() || p.step == run.Expansions() && run.Result().Found() && isLastLine
}

// lines is the number of lines in the step at the playhead.
func (p *Player) lines() int {
	return len(p.linesOf(p.boards.Run(), min(p.step, p.boards.Run().Last())))
}

func (p *Player) linesOf(run *timeline.Run, step int) []timeline.Step {
	if p.bySwap {
		return timeline.Sifts(run, step)
	}
	return timeline.Lines(run, step)
}

// Seek puts the playhead at the end of a step. Before the last, the agent leaves, or waits if the search is its own.
func (p *Player) Seek(step int) {
	p.notice.dropIfRead()
	p.step, p.line = max(0, min(step, p.boards.LastStep())), endOfStep
	switch {
	case p.step == p.boards.LastStep() && !p.boards.Searching() && p.step > 0:
		p.step = endOfRun
	case p.agent.Rerouted || p.agent.stays:
		p.agent.Paused = p.agent.IsUnderWay()
	default:
		p.agent.Dismiss()
	}
}

// First pauses at the first step.
func (p *Player) First() {
	p.playing = false
	p.Seek(0)
}

// Last pauses at the last step, and stays on the last through every edit.
func (p *Player) Last() {
	p.notice.dropIfRead()
	p.playing, p.step, p.line = false, endOfRun, endOfStep
}

// Forward pauses, and goes one step on.
func (p *Player) Forward() {
	p.playing = false
	p.forward()
}

func (p *Player) forward() {
	switch {
	case p.byLine && p.line < p.lines()-1:
		p.line++
	case p.step < p.boards.LastStep():
		p.Seek(p.step + 1)
		if p.byLine {
			p.line = 0
		}
	case !p.boards.Searching():
		p.Seek(endOfRun)
	}
}

// Back pauses, and goes one step back.
func (p *Player) Back() {
	p.playing = false
	if line := min(p.line, p.lines()-1); p.byLine && line > 0 {
		p.line = line - 1
		return
	}
	p.Seek(p.Step() - 1)
}

// Playing reports whether playback is running.
func (p *Player) Playing() bool { return p.playing }

// Walking reports whether the agent is on its way, and not paused.
func (p *Player) Walking() bool { return p.agent.IsUnderWay() && !p.agent.Paused }

// Pause stops playback.
func (p *Player) Pause() { p.playing = false }

// TogglePlay plays or pauses: the search, or at its end the agent's walk. After both it plays from the beginning.
func (p *Player) TogglePlay() {
	if p.step == endOfRun && p.agent.IsUnderWay() {
		p.ToggleWalk()
		return
	}
	p.playing, p.owed = !p.playing, 1
	if p.playing && p.step >= p.boards.LastStep() && (p.step == endOfRun || !p.boards.Searching()) {
		p.agent.Dismiss()
		p.Seek(0)
		p.owed = 0
	}
}

// Rate is in steps a second.
func (p *Player) Rate() float64 { return p.rate }

// Speed is a walker's, in cells a second. It grows more slowly than the rate, as a path does beside its search.
func (p *Player) Speed() float64 { return math.Sqrt(2 * min(p.rate, 500_000)) }

// SetRate sets the steps a second.
func (p *Player) SetRate(rate float64) { p.rate = rate }

// ByLine reports whether a step is a line of code rather than an expansion.
func (p *Player) ByLine() bool { return p.byLine }

// SetByLine chooses what a step is.
func (p *Player) SetByLine(byLine bool) { p.byLine, p.line = byLine, endOfStep }

// BySwap reports whether the lines of a step are the moves of its heap.
func (p *Player) BySwap() bool { return p.bySwap }

// SetBySwap chooses what they are.
func (p *Player) SetBySwap(bySwap bool) {
	if bySwap != p.bySwap {
		p.bySwap, p.line = bySwap, endOfStep
	}
}

func (p *Player) play(elapsed time.Duration) {
	if !p.playing {
		return
	}
	const mostLinesAtOnce, mostStepsAtOnce = 500, 1 << 30
	p.owed = min(p.owed+p.rate*elapsed.Seconds(), mostStepsAtOnce)
	steps := int(p.owed)
	p.owed -= float64(steps)
	switch {
	case steps == 0:
	case p.byLine && steps <= mostLinesAtOnce:
		for range steps {
			p.forward()
		}
	case p.byLine: // too fast to be seen, so a typical number of lines will do for an expansion
		p.Seek(p.Step() + steps/25)
	case p.step <= p.boards.LastStep() || !p.boards.Searching():
		p.Seek(p.Step() + steps)
	}
	if p.step == endOfRun && !p.boards.Searching() {
		p.resumeWalk()
	}
}

// Walk goes to the last step, and sends the agent from the start along the selected board's path.
func (p *Player) Walk() {
	p.Last()
	p.agent.setOut()
}

// ToggleWalk pauses the agent or resumes its walk. If it has none, it sets out.
func (p *Player) ToggleWalk() {
	if p.Walking() {
		p.agent.Paused = true
	} else {
		p.resumeWalk()
	}
}

func (p *Player) resumeWalk() {
	if p.Last(); !p.agent.IsUnderWay() {
		p.agent.setOut()
	}
	p.agent.Paused = false
}
