package panel

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"astarlab/game/frame"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/search/explain"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// Settings are the controls of those of the selected board.
type Settings struct{ *frame.Frame }

// refusal says why the selected board cannot have a setting so. What is wrong already is no reason.
func (p Settings) refusal(s scene.Setting, text string) string {
	changed, err := p.App.Boards.Search().With(s.Flag, text)
	if err != nil {
		return s.Caption + ": " + err.Error()
	}
	err, now := changed.World().Check(), p.App.Run().Err()
	if err == nil || now != nil && now.Error() == err.Error() {
		return ""
	}
	return words.Sentence(explain.Reason(err))
}

// change makes a change, or says why it cannot.
func (p Settings) change(s scene.Setting, text string) {
	if why := p.refusal(s, text); why != "" {
		p.App.Fail(errors.New(why))
	} else {
		p.set(s, text)
	}
}

// set takes a text that the setting is known to read.
func (p Settings) set(s scene.Setting, text string) {
	changed, _ := p.App.Boards.Search().With(s.Flag, text)
	p.App.Editor.SetOptions(changed.Options)
	p.App.Editor.SetNotation(changed.Notation)
}

// in returns the settings of some groups.
func (p Settings) in(groups ...scene.Group) []scene.Setting {
	return slices.DeleteFunc(slices.Clone(p.App.Boards.Settings()), func(s scene.Setting) bool { return !slices.Contains(groups, s.Group) })
}

// controlWidth is that in the row above the board.
func (p Settings) controlWidth(s scene.Setting) float64 {
	switch s.Control {
	case scene.Menu:
		return max(72, p.UI.DropWidth(s.Name, 10))
	case scene.Checkbox:
		return checkboxWidth(&p.UI, s.Caption)
	}
	return max(124, p.UI.Width(s.Name, p.UI.Theme.Body())+20) // the name is the field's hint
}

func checkboxWidth(u *ui.UI, label string) float64 { return u.Width(label, u.Theme.Body()) + 32 }

// otherText is a value that the setting does not have now. For a checkbox it is what a click gives.
func otherText(s scene.Setting) string {
	return words.If(s.Control != scene.Checkbox || s.Text == s.Default, s.Other)
}

// whyDisabled is empty if the selected board has a use for a setting, and can have it otherwise.
func (p Settings) whyDisabled(s scene.Setting) string {
	o := p.App.Boards.Options()
	if p.OnGraph() { // any search has a use for ties by name
		o.Ties = pathfind.ByName
	}
	why := words.Sentence(algorithm.Ignored(o, s.Flag))
	if why == "" && s.Other != "" {
		return p.refusal(s, otherText(s))
	}
	return why
}

// control draws that of a setting, which is known by its caption. Only a checkbox shows that itself.
func (p Settings) control(r draw.Rect, s scene.Setting) {
	u, id := &p.UI, ui.ID(s.Caption)
	tip, disabled := cmp.Or(s.Tip, s.Help), p.whyDisabled(s)
	field := ui.Field{Text: s.Text, Hint: s.Name, Tip: tip, Disabled: disabled, Commit: func(text string) { p.change(s, text) }}
	switch s.Control {
	case scene.Menu:
		u.Menu(id, r, ui.Item{Label: s.Name, Tip: tip, Disabled: disabled}, func() (items []ui.Item) {
			for _, c := range s.Choices {
				items = append(items, ui.Item{
					Label: c.Name, Tip: words.Sentence(c.About), On: c.Value == s.Text && s.Name != scene.FormulaName, Disabled: p.refusal(s, c.Value), Do: func() { p.change(s, c.Value) },
				})
			}
			if s.Flag == "heuristic" && !p.OnGraph() {
				items = append(items, ui.Item{Label: scene.FormulaName + "…", Tip: "Type an h of your own.", On: s.Name == scene.FormulaName, Do: p.editFormula})
			}
			return items
		})
	case scene.Checkbox:
		u.Checkbox(r, ui.Item{Label: s.Caption, Tip: tip, On: s.Text != s.Default, Disabled: disabled, Do: func() { p.change(s, otherText(s)) }})
	case scene.Slider:
		const tenths = 50
		value, _ := strconv.ParseFloat(s.Text, 64) // it is a number
		u.Field(id, r.CutRight(52), field)
		r.CutRight(2)
		u.Slider(id+" slider", r, ui.Slider{
			Value: int(math.Round(value * 10)), Most: tenths, Tip: tip, Disabled: disabled, Set: func(n int) { p.change(s, fmt.Sprint(float64(n)/10)) },
		})
	default:
		u.Field(id, r, field)
	}
}

// chipLabel is what a setting is called while it is not at its default.
func chipLabel(s scene.Setting) string {
	switch s.Control {
	case scene.Checkbox:
		return s.Caption
	case scene.Menu:
		return s.Caption + words.If(s.Group == scene.Main, ":") + " " + s.Name
	}
	return s.Caption + " " + s.Text
}
