package app

import (
	"sync/atomic"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// JudgedH is what is known of the h of the selected board.
type JudgedH struct {
	// InDoubt is set for a table, a formula, and a distance that can overestimate. No other h is judged.
	InDoubt bool
	// With neither a Verdict nor an Err it is still being judged, and World.Bound would keep the frame waiting.
	Verdict *world.HVerdict
	Err     error
}

// IsPending reports whether a job is still at it.
func (j JudgedH) IsPending() bool { return j.InDoubt && j.Verdict == nil && j.Err == nil }

// judging keeps the verdict on the h of one run.
type judging struct {
	run        *timeline.Run
	generation int
	JudgedH

	job        *Job
	isOutdated *atomic.Bool // the job is
}

// JudgedH answers at once on a small map. On a large one it starts a job, once that for an earlier edit has given up.
func (a *App) JudgedH() JudgedH {
	const small = 64 * 64
	j, run := &a.judging, a.Run()
	w := run.World
	if j.run != run || j.generation != run.Generation() {
		j.run, j.generation, j.JudgedH = run, run.Generation(), JudgedH{InDoubt: a.isHInDoubt()}
		if j.job.Running() {
			j.isOutdated.Store(true)
		}
	}
	switch {
	case !j.IsPending():
	case w.Nodes()*len(w.Goals()) <= small:
		j.Verdict, j.Err = w.JudgeH(nil)
	case !j.job.Running():
		j.start(&a.Jobs, w.Snapshot())
	}
	return j.JudgedH
}

func (a *App) isHInDoubt() bool {
	o := a.Boards.Options()
	if a.Run().Options.Heuristic == pathfind.ZeroHeuristic || len(a.Run().World.Goals()) == 0 {
		return false
	}
	return a.Scene().Graph != nil || o.CanOverestimate() && !algorithm.Of(o.Algorithm).AnyAngle || o.HeuristicFunc != nil
}

func (j *judging) start(jobs *Jobs, w world.World) {
	isOutdated := new(atomic.Bool)
	j.isOutdated, j.job = isOutdated, jobs.Start(&Job{Work: func(progress world.Progress) func() {
		verdict, err := w.JudgeH(func(share float64) error {
			if isOutdated.Load() {
				return errStopped
			}
			return progress(share)
		})
		return func() {
			if !isOutdated.Load() {
				j.Verdict, j.Err = verdict, err
			}
		}
	}})
}

// formulaDraft is a formula as it stands in its field, which may be none yet.
type formulaDraft struct {
	text     string
	err      error
	place    formulaPlace
	revision int // of the scene after the last key that changed it, until the field is left
}

// formulaPlace is what a draft was typed over. Once that has changed, the draft is no more.
type formulaPlace struct {
	formula         string
	board, openings int
}

func (a *App) formulaPlace() formulaPlace {
	return formulaPlace{a.Boards.Options().HeuristicName, a.Boards.Selected(), a.Openings}
}

// TypedFormula returns the text for the field of the selected board, and why that is no formula, if it is none.
func (a *App) TypedFormula() (text string, err error) {
	if place := a.formulaPlace(); place != a.formula.place {
		return place.formula, nil
	}
	return a.formula.text, a.formula.err
}

// TypeFormula gives the selected board a formula if the text is one, and else leaves it its h.
// All that is typed before LeaveFormula is one step of undo.
func (a *App) TypeFormula(text string) {
	e, draft := &a.Editor, &a.formula
	changed, err := a.Boards.Search().With(scene.FormulaFlag, text)
	if err == nil && !algorithm.Same(changed.Options, a.Boards.Options()) {
		e.gestureSaved = draft.revision != 0 && draft.revision == e.revision
		e.SetOptions(changed.Options)
		e.gestureSaved, draft.revision = false, e.revision
	}
	draft.text, draft.err, draft.place = text, err, a.formulaPlace()
}

// LeaveFormula has the next key begin another step of undo.
func (a *App) LeaveFormula() { a.formula.revision = 0 }
