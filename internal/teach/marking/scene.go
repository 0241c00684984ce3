package marking

import (
	"astarlab/internal/teach/answer"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
)

// Question is a Task on a grid.
type Question struct {
	Scene                           scene.Scene
	IsPath, StrictTies, StrictOrder bool
	Progress                        world.Progress
}

// Check is Task.Check on a grid.
func Check(q Question, text string) (Mark, error) {
	return Task{q.Scene, answer.Grid{Scene: q.Scene}, q.IsPath, q.StrictTies, q.StrictOrder, q.Progress}.Check(text)
}
