package dialog

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"astarlab/game/frame"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/explain"
	"astarlab/internal/teach/practice"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// Practice is the dialog that sets an exercise.
type Practice struct {
	*frame.Frame
	choices
	begun         choices // those of the last exercise
	seed, problem string
}

type choices struct {
	algorithm *algorithm.Description
	size      int // in practice.Sizes, or just past them for the person's own map
	hard      bool
}

func (d *Practice) isOwnMap() bool { return d.size == len(practice.Sizes) }

func (d *Practice) level() string {
	size := "My map"
	if !d.isOwnMap() {
		size = practice.Sizes[d.size].Name
	}
	return size + words.If(d.hard, ", hard")
}

// kind is what a best score is saved under. A size alone stands for A*, and the person's own map for any search of it.
func (d *Practice) kind() string {
	return d.level() + words.If(!d.isOwnMap() && d.algorithm.Algorithm != pathfind.AStar, ", "+d.algorithm.Name)
}

// search is the person's own, by an algorithm.
func (d *Practice) search(a *algorithm.Description) scene.Scene {
	s := d.App.OwnSearch()
	s.Options.Algorithm = a.Algorithm
	return s
}

// refusal says why an algorithm cannot be practised on the map that is chosen, if it cannot.
func (d *Practice) refusal(a *algorithm.Description) string {
	var err error
	if d.isOwnMap() {
		err = d.search(a).World().Check()
	} else {
		err = practice.Sizes[d.size].Check(d.search(a))
	}
	if err == nil {
		return ""
	}
	return a.Name + " cannot be practised here: " + explain.Reason(err) + "."
}

func (d *Practice) algorithms() (items []ui.Item) {
	for _, a := range algorithm.All {
		items = append(items, ui.Item{Label: a.Name, Tip: words.Sentence(a.About), On: a == d.algorithm, Disabled: d.refusal(a), Do: func() { d.algorithm, d.problem = a, "" }})
	}
	return items
}

// Show opens it on the algorithm of the board, with a new seed.
func (d *Practice) Show() {
	d.algorithm, d.seed, d.problem = algorithm.Of(d.App.Boards.Options().Algorithm), d.RandomSeed(), ""
	if d.OnGraph() && d.App.Exercise() == nil { // who has a graph open most likely wants to practise that
		d.size = len(practice.Sizes)
	}
	d.open()
}

func (d *Practice) open() {
	d.UI.Dialog("Be the algorithm", 460, d.draw)
	d.UI.Focus("Begin")
}

func (d *Practice) draw(r *draw.Rect) {
	u := &d.UI
	row := r.CutTop(u.RowHeight())
	u.Label("Algorithm", row.CutLeft(72), u.Theme.Body(), draw.Left)
	u.Menu("Practise", row.CutLeft(140), ui.Item{Label: d.algorithm.Name}, d.algorithms)
	r.CutTop(12)
	var sizes []ui.Item
	for i, size := range slices.Concat(practice.Sizes, []practice.Size{{Name: "My map"}}) {
		sizes = append(sizes, ui.Item{Label: size.Name, On: d.size == i, Do: func() { d.size, d.problem = i, "" }})
	}
	u.Buttons(r, sizes...)
	r.CutTop(8)
	harder := "Harder: f is hidden, and I type " + practice.Scores(d.algorithm)
	u.Checkbox(r.CutTop(u.RowHeight()), ui.Item{Label: harder, On: d.hard, Do: func() { d.hard = !d.hard }})
	row = r.CutTop(18 + u.RowHeight())
	Field(u, row.CutLeft(min(140, row.W/4)), "Seed", &d.seed, words.If(d.isOwnMap(), "Your own map needs no seed."), d.begin)
	row.CutTop(18)
	u.Label(d.BestScore(d.kind()), row, u.Theme.Body(), draw.Left)
	hint := "You pick what comes out at each step, and get a score. "
	if d.isOwnMap() {
		hint += "Your map keeps all its settings."
	} else {
		hint += "The map is a new one, with no weight and the usual heuristic. A class that has the same algorithm, moves and seed gets the same."
	}
	refusal := d.refusal(d.algorithm)
	formEnd(d.Frame, r, cmp.Or(refusal, d.problem), hint, ui.Item{Label: "Begin", On: true, Disabled: refusal, Do: d.begin})
}

// BestScore says that of a kind of exercise, if there is one.
func (d *Practice) BestScore(kind string) string {
	if best, has := d.App.Files.Preferences().BestScores[kind]; has {
		return fmt.Sprintf("Best score (%s): %d%%", strings.ToLower(kind[:1])+kind[1:], best)
	}
	return ""
}

func (d *Practice) begin() {
	s := d.search(d.algorithm)
	exercise := app.Exercise{Session: practice.Session{Hard: d.hard}, Level: d.level(), Kind: d.kind(), IsGenerated: !d.isOwnMap()}
	err := s.World().Check()
	if !d.isOwnMap() {
		if exercise.Seed, err = strconv.ParseUint(strings.TrimSpace(d.seed), 10, 64); err != nil {
			err = fmt.Errorf("%q is not a whole number", d.seed)
		} else {
			s, err = practice.Sizes[d.size].Exercise(exercise.Seed, s)
		}
	}
	if err != nil {
		d.problem = words.Sentence(explain.Reason(err))
		return
	}
	d.UI.CloseAll()
	d.begun = d.choices
	d.App.Practise(s, exercise)
}

// Another begins one like that in hand, whatever has been picked in the dialog since. If it cannot, the dialog says why.
func (d *Practice) Another() {
	d.choices, d.seed, d.problem = d.begun, d.RandomSeed(), ""
	d.begin()
	if d.problem != "" {
		d.open()
	}
}
