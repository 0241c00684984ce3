package panel

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"astarlab/game/frame"
	"astarlab/internal/app"
	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
	"astarlab/internal/world/crowd"
	"astarlab/internal/world/fog"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

// GameRow stands in the place of the settings during a game: its kinds, and the controls of the one in hand.
type GameRow struct {
	*frame.Frame
	Board *Board
}

// games has the tool that each is played with.
var games = []struct {
	kind app.GameKind
	tool Tool
	tip  string
}{
	{app.AgentGame, GoalTool, "Send one agent from place to place."},
	{app.CrowdGame, WallTool, "Many agents follow one flow field."},
	{app.FogGame, WallTool, "An agent that knows only what it has seen."},
	{app.RangeGame, StartTool, "How far a unit gets in a turn."},
}

// Play begins a kind of game with its tool, or ends the mode.
func (p GameRow) Play(kind app.GameKind) {
	p.App.Game.Play(kind)
	p.Board.Tool = toolOf(kind)
}

func toolOf(kind app.GameKind) Tool {
	for _, g := range games {
		if g.kind == kind {
			return g.tool
		}
	}
	return WallTool
}

// Draw puts the settings in a row of their own if the window is narrow.
func (p GameRow) Draw(r *draw.Rect) {
	const tabsWidth, leastSettings = 208, 90
	row := r.CutTop(captionHeight + p.UI.RowHeight())
	var tabs []ui.Item
	for _, g := range games {
		tabs = append(tabs, ui.Item{Label: string(g.kind), Tip: g.tip, On: g.kind == p.App.Game.Kind, Do: func() { p.Play(g.kind) }})
	}
	p.UI.Tabs(captioned(&p.UI, &row, "Game", tabsWidth).Inset(2, 0), tabs...)
	if p.Stacked && row.W < 300 {
		row = r.CutTop(captionHeight + p.UI.RowHeight())
	}
	p.controls(&row)
	if row.CutLeft(8); row.W < leastSettings {
		row = r.CutTop(captionHeight + p.UI.RowHeight())
	}
	settings := Settings{p.Frame}
	first, rest := settings.ofGame()
	settings.drawRow(row, r, first, rest)
}

// ofGame returns the settings that the game in hand has a use for: those for its row, and those for More.
func (p Settings) ofGame() (first, rest []scene.Setting) {
	hasSearch := p.App.Game.HasSearch()
	for _, s := range p.in(scene.Main, scene.Rare, scene.Textbook, scene.Game) {
		switch {
		case !hasSearch && !slices.Contains(scene.MovesAndCostsFlags, s.Flag):
		case s.Flag == "moves" || s.Group == scene.Game:
			first = append(first, s)
		default:
			rest = append(rest, s)
		}
	}
	return first, rest
}

func (p GameRow) controls(row *draw.Rect) {
	g := &p.App.Game
	follow := p.Actions.Item(frame.Follow)
	follow.Label = "Follow"
	arrows := ui.Item{Label: "Arrows", Tip: "Show each cell's next step, and its cost.", On: p.Board.Arrows, Do: func() { p.Board.Arrows = !p.Board.Arrows }}
	switch g.Kind {
	case app.CrowdGame:
		p.count(row, "Agents", "How many there are.", &g.Agents, crowd.MaxSize)
		p.checkbox(row, arrows)
	case app.FogGame:
		p.count(row, "Sight", "It sees the cells within so many columns and rows.", &g.Sight, fog.MaxSight)
		p.replan(row)
		p.checkbox(row, follow)
	case app.RangeGame:
		p.within(row)
		p.checkbox(row, arrows)
	default:
		p.checkbox(row, follow)
	}
}

func (p GameRow) checkbox(row *draw.Rect, item ui.Item) {
	p.UI.Checkbox(captioned(&p.UI, row, "", checkboxWidth(&p.UI, item.Label)), item)
}

// field hands its text to take, which reports whether it is a value. If not, the person is told what to give.
func (p GameRow) field(row *draw.Rect, caption string, f ui.Field, give string, take func(text string) bool) {
	f.Commit = func(text string) {
		if p.App.Notice = (app.Notice{}); !take(strings.TrimSpace(text)) {
			p.App.Fail(errors.New(caption + ": give " + give + "."))
		}
	}
	p.UI.Field(ui.ID(caption), captioned(&p.UI, row, caption, 66), f)
}

func (p GameRow) count(row *draw.Rect, caption, tip string, value *int, most int) {
	p.field(row, caption, ui.Field{Text: strconv.Itoa(*value), Tip: tip}, fmt.Sprint("a whole number from 1 to ", most), func(text string) bool {
		n, err := strconv.Atoi(text)
		if err != nil || n < 1 || n > most {
			return false
		}
		*value = n
		return true
	})
}

func (p GameRow) within(row *draw.Rect) {
	g := &p.App.Game
	field := ui.Field{Text: words.If(!math.IsInf(g.Within, 1), fmt.Sprint(g.Within)), Hint: "no limit", Tip: "Leave out what costs more from the start."}
	p.field(row, "Within", field, "a cost from 0 up, such as 7.5, or nothing for no limit", func(text string) bool {
		cost, err := strconv.ParseFloat(cmp.Or(text, "inf"), 64)
		if err != nil || !(cost >= 0) {
			return false
		}
		g.Within = cost
		return true
	})
}

func (p GameRow) replan(row *draw.Rect) {
	g := &p.App.Game
	item := func(m fog.Method) ui.Item {
		return ui.Item{Label: methodName(m), Tip: "Whose plans it walks by. The other's work is counted beside them.", On: m == g.Replan, Do: func() { g.Replan = m }}
	}
	button := item(g.Replan)
	button.On, button.Do = false, nil
	p.UI.Menu("Replan", captioned(&p.UI, row, "Replan", p.UI.DropWidth(methodName(fog.Repair), 10)), button, func() []ui.Item { return []ui.Item{item(fog.Repair), item(fog.Fresh)} })
}

func methodName(m fog.Method) string { return words.Capital(string(m)) + " (" + m.Algorithm() + ")" }
