package app

import (
	"math"

	"astarlab/internal/draw"
	"astarlab/internal/teach/lesson"
	"astarlab/internal/world/fog"
)

// Reading is a lesson that is open.
type Reading struct {
	*lesson.Lesson
	Index       int // of the page
	AnswerShown bool
}

// Page returns the page that is open.
func (r *Reading) Page() *lesson.Page { return &r.Pages[r.Index] }

// isAboutItsRun is false for a page that shows something else on the board, and for one whose run the next page goes on with.
func (r *Reading) isAboutItsRun() bool {
	page, isLast := r.Page(), r.Index+1 == len(r.Pages)
	return page.Overlay != draw.ErrorOverlay && page.Overlay != draw.RegionsOverlay && (isLast || !r.Pages[r.Index+1].KeepsBoard)
}

// Reading returns the lesson that is open, or nil.
func (a *App) Reading() *Reading { return a.reading }

var gameOfPage = map[lesson.Game]GameKind{lesson.AgentGame: AgentGame, lesson.CrowdGame: CrowdGame, lesson.FogGame: FogGame, lesson.RangeGame: RangeGame}

// Read opens a page of a lesson, and sets the board as that says.
func (a *App) Read(l *lesson.Lesson, index int) {
	page := &l.Pages[index]
	a.borrow(page.Scene)
	a.reading, a.Player.step, a.Player.byLine = &Reading{Lesson: l, Index: index}, page.Step, page.ByLine
	if page.Rate > 0 {
		a.Player.rate, a.Player.playing = page.Rate, true
	}
	if page.Game != lesson.NoGame {
		a.Game.Sight, a.Game.Replan = lesson.Sight, fog.Repair
		a.Game.Play(gameOfPage[page.Game])
	}
}

// Present does the next thing that a lesson has to show, for a teacher who has one button: it ends a run that is playing,
// shows a hidden answer, plays the rest of the run, or turns the page. So no page takes more than four presses.
func (a *App) Present() (showedAnswer bool) {
	r := a.reading
	if r == nil {
		return false
	}
	next, goesOn := r.InCourse(1)
	switch {
	case a.Player.playing:
		a.Player.Last()
	case r.Page().Question != "" && !r.AnswerShown:
		r.AnswerShown = true
		return true
	case r.isAboutItsRun() && a.Game.Kind == NoGame && a.Player.Step() < a.Boards.LastStep():
		a.Player.TogglePlay()
	case r.Index+1 < len(r.Pages):
		a.Read(r.Lesson, r.Index+1)
	case goesOn:
		a.OpenLesson(next)
	default: // to leave would be a press too many that no button takes back
		a.Notice = Notice{Text: "This is the last page."}
	}
	return false
}

// TurnBack opens the page before, which may be the last of the course's lesson before.
func (a *App) TurnBack() {
	r := a.reading
	if r == nil {
		return
	}
	if r.Index > 0 {
		a.Read(r.Lesson, r.Index-1)
	} else if before, exists := r.InCourse(-1); exists {
		a.openLesson(before, math.MaxInt)
	}
}
