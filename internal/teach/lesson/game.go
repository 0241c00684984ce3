package lesson

import (
	"errors"
	"strconv"

	"astarlab/internal/world/fog"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

// Game is a tab of the window's game mode.
type Game string

// The games.
const (
	NoGame    Game = ""
	AgentGame Game = "agent"
	CrowdGame Game = "crowd"
	FogGame   Game = "fog"
	RangeGame Game = "range"
)

// Sight is how far the agent sees in the fog of a lesson. It walks by the plans of fog.Repair.
const Sight = 3

// gameFigures are not nil if the scene can be played. Only the fog has any.
func gameFigures(game Game, s scene.Scene) (map[string]string, error) {
	switch {
	case s.Grid == nil || len(s.Boards()) > 1:
		return nil, errors.New("a game needs a grid, and one search")
	case game != FogGame:
		return map[string]string{}, nil
	}
	w, err := fog.New(s, Sight, fog.Repair, fog.Fresh)
	if err == nil {
		err = w.Finish()
	}
	if err != nil {
		return nil, err
	}
	return map[string]string{
		"walked": words.Number(w.Cost), "replans": strconv.Itoa(w.Replans),
		"repair": words.Thousands(w.Work[fog.Repair].Total), "fresh": words.Thousands(w.Work[fog.Fresh].Total),
	}, nil
}
