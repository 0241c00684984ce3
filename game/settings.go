package game

import (
	"errors"
	"fmt"
	"math"
	"strconv"
	"strings"

	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/explain"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// setting is the control for one of the search's options.
type setting struct {
	heading string // of a group of settings that begins with this one
	caption string // empty for a checkbox, which carries its own
	width   float64
	draw    func(r draw.Rect)
	chip    string // what to call it while it is not at its default
	reset   func()
}

// refusal says why the selected board cannot change to these options. What is wrong already is no reason.
func (w *window) refusal(o pathfind.Options) string {
	err, now := o.Check(w.app.Scene().Grid), w.app.Run().Err()
	if err == nil || now != nil && now.Error() == err.Error() {
		return ""
	}
	return words.Sentence(explain.Reason(err))
}

func (w *window) useless(flag string) string {
	return words.Sentence(algorithm.Ignored(w.app.Boards.Options(), flag))
}

// edited returns the selected board's options after an edit.
func (w *window) edited(edit func(*pathfind.Options)) pathfind.Options {
	o := w.app.Boards.Options()
	edit(&o)
	return o
}

// change returns an action that edits the options, or says why it cannot.
func (w *window) change(edit func(*pathfind.Options)) func() {
	return func() {
		if why := w.refusal(w.edited(edit)); why != "" {
			w.app.Fail(errors.New(why))
		} else {
			w.app.Editor.SetOptions(w.edited(edit))
		}
	}
}

func (w *window) resetting(edit func(*pathfind.Options)) func() {
	return func() { w.app.Editor.SetOptions(w.edited(edit)) }
}

// choice is a setting with a menu.
type choice[T comparable] struct {
	caption, flag, tip string
	shown              string // on the button, if that is not the name of the value
	value              T
	all                algorithm.Choices[T]
	set                func(*pathfind.Options, T)
}

func (c choice[T]) in(w *window) setting {
	button := ui.Item{Label: c.all.Of(c.value).Name, Tip: c.tip, Disabled: w.useless(c.flag)}
	if c.shown != "" {
		button.Label = c.shown
	}
	list := func() (items []ui.Item) {
		for _, one := range c.all {
			edit := func(o *pathfind.Options) { c.set(o, one.Value) }
			items = append(items, ui.Item{
				Label: one.Name, Tip: words.Sentence(one.About), On: one.Value == c.value, Disabled: w.refusal(w.edited(edit)), Do: w.change(edit),
			})
		}
		return items
	}
	s := setting{
		caption: c.caption, width: max(72, w.ui.DropWidth(button.Label, 10)),
		draw:  func(r draw.Rect) { w.ui.Menu(ui.ID(c.caption), r, button, list) },
		reset: w.resetting(func(o *pathfind.Options) { c.set(o, c.all[0].Value) }),
	}
	s.chip = words.If(c.value != c.all[0].Value, c.caption+": "+c.all.Of(c.value).Name)
	return s
}

// mainSettings stand above the board, as many as fit.
func (w *window) mainSettings() []setting {
	o := w.app.Boards.Options()
	heuristic := ""
	if o.Heuristic == pathfind.AutoHeuristic && w.useless("heuristic") == "" {
		heuristic = "Auto: " + algorithm.Heuristics.Of(o.Resolved().Heuristic).Name
	}
	return []setting{
		choice[pathfind.Algorithm]{
			caption: "Algorithm", tip: "How the next cell is chosen.", value: o.Algorithm, all: algorithm.Algorithms,
			set: func(o *pathfind.Options, a pathfind.Algorithm) { o.Algorithm = a },
		}.in(w),
		choice[pathfind.Heuristic]{
			caption: "Heuristic", flag: "heuristic", tip: "h: the guess at the cost from a cell to the goal.", shown: heuristic,
			value: o.Heuristic, all: algorithm.Heuristics,
			set: func(o *pathfind.Options, h pathfind.Heuristic) { o.Heuristic = h },
		}.in(w),
		choice[pathfind.Moves]{
			caption: "Moves", tip: "Which neighbours a cell has.", value: o.Resolved().Moves,
			all: algorithm.Moves,
			set: func(o *pathfind.Options, m pathfind.Moves) {
				// Where the automatic choice gives the same, it leaves the way open to JPS.
				if o.Moves = pathfind.AutoMoves; m != pathfind.FourWay || o.Resolved().Moves != m {
					o.Moves = m
				}
			},
		}.in(w),
		choice[pathfind.Corners]{
			caption: "Cut corners", flag: "corners", tip: "Which walls a diagonal move may pass.", value: o.Corners, all: algorithm.Corners,
			set: func(o *pathfind.Options, c pathfind.Corners) { o.Corners = c },
		}.in(w),
		choice[pathfind.Ties]{
			caption: "Ties", flag: "ties", tip: "Which of the cells with the lowest f comes out first.", value: o.Ties, all: algorithm.Ties,
			set: func(o *pathfind.Options, t pathfind.Ties) { o.Ties = t },
		}.in(w),
		w.weightSetting(),
	}
}

func (w *window) weightSetting() setting {
	const tip, tenths = "f = g + weight·h. Above 1 the search is quicker, and the path may cost more.", 50
	weight, useless := algorithm.Weight(w.app.Boards.Options()), w.useless("weight")
	set := func(n float64) func(*pathfind.Options) { return func(o *pathfind.Options) { o.Weight = &n } }
	return setting{
		caption: "Weight", width: 124, chip: words.If(weight != 1, fmt.Sprint("Weight ", weight)), reset: w.resetting(set(1)),
		draw: func(r draw.Rect) {
			w.numberField("Weight", r.CutRight(52), weight, tip, useless, set)
			r.CutRight(2)
			w.ui.Slider("Weight slider", r, ui.Slider{
				Value: int(math.Round(weight * 10)), Most: tenths, Tip: tip, Disabled: useless,
				Set: func(n int) { w.change(set(float64(n) / 10))() },
			})
		},
	}
}

func (w *window) numberField(id ui.ID, r draw.Rect, value float64, tip, disabled string, set func(float64) func(*pathfind.Options)) {
	w.ui.Field(id, r, ui.Field{Text: fmt.Sprint(value), Tip: tip, Disabled: disabled, Commit: func(text string) {
		n, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
		if err != nil {
			w.app.Fail(fmt.Errorf("%s: %q is not a number", id, text))
			return
		}
		w.change(set(n))()
	}})
}

// rareSettings stand under More.
func (w *window) rareSettings() []setting {
	o := w.app.Boards.Options()
	setTurn := func(n float64) func(*pathfind.Options) { return func(o *pathfind.Options) { o.TurnCost = n } }
	turnDisabled := w.useless("turn-cost") + w.refusal(w.edited(setTurn(1)))
	return []setting{
		w.switchSetting("Dynamic weight", "dynamic", "Let the weight fall to 1 as the path grows: bold at first, and careful near the goal.",
			func(o *pathfind.Options) *bool { return &o.Dynamic }),
		w.switchSetting("Reopen closed cells", "reopen", "Open a closed cell again when a cheaper way to it turns up.",
			func(o *pathfind.Options) *bool { return &o.Reopen }),
		w.switchSetting("Go to the nearest cell", "nearest", "If there is no path, go as near to the goal as can be.",
			func(o *pathfind.Options) *bool { return &o.Nearest }),
		w.switchSetting("Stop at push (a mistake)", "stop-at-push", "Stop when the goal is opened, before a cheaper way to it can turn up.",
			func(o *pathfind.Options) *bool { return &o.StopAtPush }),
		{
			caption: "Turn cost", chip: words.If(o.TurnCost != 0, fmt.Sprint("Turn cost ", o.TurnCost)), reset: w.resetting(setTurn(0)),
			draw: func(r draw.Rect) {
				w.numberField("Turn cost", r, o.TurnCost, "Added at each change of direction.", turnDisabled, setTurn)
			},
		},
	}
}

func (w *window) switchSetting(label, flag, tip string, field func(*pathfind.Options) *bool) setting {
	o := w.app.Boards.Options()
	isOn := *field(&o)
	flip := func(o *pathfind.Options) { *field(o) = !isOn }
	return setting{chip: words.If(isOn, label), reset: w.resetting(flip), draw: func(r draw.Rect) {
		item := ui.Item{Label: label, Tip: tip, On: isOn, Do: w.change(flip)}
		if item.Disabled = w.useless(flag); item.Disabled == "" {
			item.Disabled = w.refusal(w.edited(flip))
		}
		w.ui.Checkbox(r, item)
	}}
}
