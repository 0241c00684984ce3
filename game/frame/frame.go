// Package frame is what each panel and dialog of the window is handed.
package frame

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strconv"
	"time"

	"astarlab/internal/app"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/teach/lesson"
	"astarlab/internal/world/words"
)

// Frame is the widgets, the app, and what is worked out of it once a frame.
type Frame struct {
	UI       ui.UI
	App      *app.App
	Random   *rand.Rand
	Hidden   bool // the result and the order of the open set are
	Folded   bool // the side panel is
	Stacked  bool // the panels are under the board
	Embedded bool // only the board and the transport are shown

	Width   float64 // of the screen, in points at 100%
	Actions Actions
	Step    timeline.Step // of the selected board
}

// Page is that of the lesson that is open, or nil.
func (f *Frame) Page() *lesson.Page {
	if reading := f.App.Reading(); reading != nil {
		return reading.Page()
	}
	return nil
}

// OnPage reports whether the host is a browser.
func (f *Frame) OnPage() bool { return f.App.Files.Browser() != nil }

// OnGraph reports whether the board has a graph.
func (f *Frame) OnGraph() bool { return f.App.Scene().Graph != nil }

// Noun is "cell" or "node".
func (f *Frame) Noun() string {
	_, noun := f.App.Run().World.Nouns()
	return noun
}

// Click begins a sentence with that word, or with what a finger does in its place.
func (f *Frame) Click() string { return words.Capital(f.UI.Click()) }

// forFingers says where the actions are that sentences speak of.
var forFingers = map[ID]string{Play: "Play", Hide: "Hide the answers, under View,", Fold: "Side panel, under View,"}

// Control names an action by its key, or where there are no keys by its button.
func (f *Frame) Control(id ID) string { return f.UI.Either(f.Actions.Item(id).Keys, forFingers[id]) }

// HidesAnswers reports whether the person is to work out what comes next.
func (f *Frame) HidesAnswers() bool {
	reading := f.App.Reading()
	isAsked := reading != nil && reading.Page().Question != "" && !reading.AnswerShown && f.App.Player.Step() == reading.Page().Step
	return f.Hidden || f.App.IsAsking() || isAsked
}

// IsPlainGame reports whether a game has the window to itself, with the search's panels folded away.
func (f *Frame) IsPlainGame() bool { return f.App.Game.Kind != app.NoGame && f.Folded }

// IsLow reports whether the settings give their row up to the board, and go in the toolbar.
func (f *Frame) IsLow() bool { return f.UI.Bounds.H < 580 && !f.Stacked }

// Percent is the size of the interface.
func (f *Frame) Percent() int {
	return min(max(cmp.Or(f.App.Files.Preferences().Percent, 100), 75), f.MostPercent())
}

// MostPercent leaves a page 360 points, which its layout needs.
func (f *Frame) MostPercent() int {
	if f.OnPage() {
		return min(max(int(f.Width/360*4)*25, 100), 200)
	}
	return 200
}

// NoSearch is why what needs a search is not to be had in some games.
const NoSearch = "The board shows no search now."

// Refused says why the selected board has no search, if it has none.
func (f *Frame) Refused() string {
	if !f.App.Game.HasSearch() {
		return NoSearch
	}
	if err := f.App.Run().Err(); err != nil {
		return words.Sentence(explain.Reason(err))
	}
	return ""
}

// JobStatus says what the person is waiting for, if anything.
func (f *Frame) JobStatus() string {
	j := f.App.Jobs.Shown()
	if j == nil {
		return ""
	}
	return words.Capital(j.Title) + "…" + words.If(j.Share() > 0 && j.Share() < 1, fmt.Sprintf("  %.0f%%", 100*j.Share())) +
		words.If(j.Age() >= time.Second, fmt.Sprintf("  (%d s)", int(j.Age().Seconds()))) + words.If(!j.Unstoppable, f.UI.Either("  Esc stops it.", ""))
}

// RandomSeed is one that is easy to type.
func (f *Frame) RandomSeed() string { return strconv.Itoa(1 + f.Random.IntN(9999)) }
