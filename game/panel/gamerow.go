package panel

import (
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
	p.Board.Tool = WallTool
	for _, g := range games {
		if g.kind == kind {
			p.Board.Tool = g.tool
		}
	}
}

// Draw puts the settings in a row of their own if the window is narrow.
func (p GameRow) Draw(r *draw.Rect) {
	const tabsWidth, leastSettings = 208, 90
	row := r.CutTop(captionHeight + ui.RowHeight)
	var tabs []ui.Item
	for _, g := range games {
		tabs = append(tabs, ui.Item{Label: string(g.kind), Tip: g.tip, On: g.kind == p.App.Game.Kind, Do: func() { p.Play(g.kind) }})
	}
	p.UI.Tabs(captioned(&p.UI, &row, "Game", tabsWidth).Inset(2, 0), tabs...)
	p.controls(&row)
	if row.CutLeft(8); row.W < leastSettings {
		row = r.CutTop(captionHeight + ui.RowHeight)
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

func (p GameRow) count(row *draw.Rect, caption, tip string, value *int, most int) {
	p.UI.Field(ui.ID(caption), captioned(&p.UI, row, caption, 60), ui.Field{Text: strconv.Itoa(*value), Tip: tip, Commit: func(text string) {
		n, err := strconv.Atoi(strings.TrimSpace(text))
		if err != nil || n < 1 || n > most {
			p.App.Fail(fmt.Errorf("%s: give a whole number from 1 to %d", caption, most))
			return
		}
		*value = n
	}})
}

func (p GameRow) within(row *draw.Rect) {
	g := &p.App.Game
	field := ui.Field{Text: words.If(!math.IsInf(g.Within, 1), fmt.Sprint(g.Within)), Hint: "no limit", Tip: "Leave out what costs more from the start."}
	field.Commit = func(text string) {
		cost, err := strconv.ParseFloat(strings.TrimSpace(text), 64)
		switch {
		case strings.TrimSpace(text) == "":
			g.Within = math.Inf(1)
		case err == nil && cost >= 0:
			g.Within = cost
		default:
			p.App.Fail(errors.New("Within: give a cost from 0 up, such as 7.5, or nothing for no limit")) //nolint:staticcheck // it begins with the caption
		}
	}
	p.UI.Field("Within", captioned(&p.UI, row, "Within", 72), field)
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
