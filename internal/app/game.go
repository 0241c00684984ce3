package app

import (
	"math"
	"time"

	"astarlab/internal/teach/lesson"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/crowd"
	"astarlab/internal/world/fog"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

// GameKind is what the game mode shows. It is its name in the window.
type GameKind string

// The kinds of game.
const (
	NoGame    GameKind = ""
	AgentGame GameKind = "Agent" // it stays on the board, to be sent from place to place
	CrowdGame GameKind = "Crowd"
	FogGame   GameKind = "Fog"
	RangeGame GameKind = "Range" // how far a unit gets from the start
)

// GameSettings are no part of the scene, and last until the window is closed.
type GameSettings struct {
	Agents, Sight int
	Replan        fog.Method
	Within        float64

	side int // the longer one of the map that Within was chosen for
}

// Game is the mode in which the map is a game's level. It takes edits and settings in at the next Advance.
type Game struct {
	Kind GameKind
	GameSettings
	Flow  crowd.Flow
	Crowd crowd.Crowd
	Fog   Fog

	paused     bool
	scene      scene.Scene  // that it has taken in,
	generation int          // at this restart of the run,
	settings   GameSettings // with these
	player     *Player
}

func newGame(player *Player) Game {
	return Game{GameSettings: GameSettings{Agents: 500, Sight: 3, Replan: fog.Repair}, player: player}
}

// WhyNoGame is empty if the work on the board can be a game.
func (a *App) WhyNoGame() string {
	switch {
	case a.reading != nil && a.reading.Page().Game == lesson.NoGame:
		return "Not on this page of the lesson."
	case a.exercise != nil || a.marked != nil:
		return "Not during an exercise or a marking."
	case a.Scene().Grid == nil:
		return "A game needs a grid."
	}
	return words.If(len(a.Scene().Boards()) > 1, "A game has one board: turn Compare off.")
}

// Play begins a kind of game anew, or with NoGame ends the mode.
func (g *Game) Play(kind GameKind) {
	g.end()
	g.Kind, g.player.agent.stays = kind, kind == AgentGame
	g.player.Last()
	g.player.agent.Dismiss()
}

func (g *Game) end() {
	*g, g.player.agent.stays = Game{GameSettings: g.GameSettings, player: g.player}, false
}

// HasSearch is false while the board shows a field or the fog. The boards then do no work.
func (g *Game) HasSearch() bool { return g.Kind == NoGame || g.Kind == AgentGame }

// IsMoving reports whether there is something to pause.
func (g *Game) IsMoving() bool {
	switch g.Kind {
	case CrowdGame:
		return !g.paused && g.Flow.Err == nil
	case FogGame:
		return !g.paused && g.Fog.IsUnderWay()
	}
	return g.player.Walking()
}

// TogglePlay pauses or resumes. A walk that is over begins again.
func (g *Game) TogglePlay() {
	switch {
	case g.Kind == AgentGame:
		g.player.ToggleWalk()
	case g.Kind == FogGame && !g.Fog.IsUnderWay():
		g.Play(FogGame)
	default:
		g.paused = !g.paused
	}
}

// Err says why the settings allow no field, or no walk in the fog.
func (g *Game) Err() error {
	if g.Kind == FogGame {
		return g.Fog.err
	}
	return g.Flow.Err
}

// follow takes in what has changed, and reports whether anything has.
func (g *Game) follow() bool {
	boards, old, before := g.player.boards, g.scene, g.settings
	if old.Grid != nil && g.generation == boards.Run().Generation() && g.GameSettings == before {
		return false
	}
	s := boards.selectedIn(boards.edited)
	if side := max(s.Grid.Width(), s.Grid.Height()); side != g.side {
		g.side, g.Within = side, float64(max(8, side/6)) // so that it can be seen
	}
	g.scene, g.generation, g.settings = s, boards.Run().Generation(), g.GameSettings
	isNewMap := s.Grid != old.Grid
	g.paused = g.paused && (!isNewMap || old.Grid == nil)
	switch g.Kind {
	case AgentGame:
		if isNewMap {
			g.player.Walk()
		}
	case CrowdGame:
		g.Flow.Ask(s, false, math.Inf(1))
		if isNewMap {
			g.Crowd = crowd.Crowd{}
		}
		g.Crowd.Avoid(&s)
	case RangeGame:
		g.Flow.Ask(s, true, g.Within)
	default:
		if isNewMap || s.Start != old.Start || g.Replan != before.Replan || !algorithm.Same(s.MovesAndCosts(), old.MovesAndCosts()) || !g.Fog.follow(s, g.Sight) {
			g.Fog = Fog{}
		}
	}
	return true
}

// advance lets time pass, searches until the deadline at most, and reports whether anything changed.
func (g *Game) advance(elapsed time.Duration, deadline time.Time, isDragging bool) bool {
	if g.Kind == NoGame {
		return false
	}
	changed := g.follow() || g.Flow.IsBusy()
	walked := elapsed
	if g.paused {
		walked = 0
	}
	switch agent := g.player.agent; g.Kind {
	case AgentGame:
		if agent.State == Away && g.player.step == endOfRun {
			agent.setOut()
			changed = changed || agent.State != Away
		}
	case FogGame:
		if g.Fog.Walker == nil && g.Fog.err == nil && !isDragging { // each walk takes the memory of a map
			g.Fog, changed = newFog(g.scene, g.Sight, g.Replan), true
		}
		changed = changed || g.Fog.State == Planning || g.IsMoving()
		g.Fog.advance(walked, g.player.Speed(), deadline)
	default:
		g.fillField(elapsed, deadline)
		changed = g.moveCrowd(walked) || changed
	}
	return changed
}

// fillField takes time in proportion to the map, so that a field is full in about as many frames on any.
// A tick's further events, in which no time passes, get no slice of their own.
func (g *Game) fillField(elapsed time.Duration, deadline time.Time) {
	const least, perCell = 500 * time.Microsecond, 8 * time.Nanosecond
	slice := max(least, perCell*time.Duration(g.scene.World().Nodes()))
	g.Flow.Work(time.Now().Add(min(slice, elapsed, time.Until(deadline))))
}

func (g *Game) moveCrowd(elapsed time.Duration) (moved bool) {
	field := g.Flow.Field
	if g.Kind != CrowdGame || field == nil {
		return false
	}
	moved = g.Crowd.Resize(g.Agents, &g.scene, field)
	g.Crowd.Walk(g.player.Speed()*elapsed.Seconds(), &g.scene, field)
	return moved || !g.paused
}

// Pose is that of the agent, or in the fog of the one that walks there.
func (a *App) Pose() Pose {
	if a.Game.Kind == FogGame {
		return a.Game.Fog.Pose
	}
	return a.Agent.Pose
}
