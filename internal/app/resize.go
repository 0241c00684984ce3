package app

import (
	"errors"
	"fmt"
	"image"
	"math"

	"astarlab/internal/search/explain"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// Anchor is the side or the corner that stays when a grid is resized: 0 is left or top, 1 the middle, and 2 right or bottom.
type Anchor struct{ X, Y int }

// Resize gives the grid another size, and keeps what is drawn on it. New cells are floor.
func (a *App) Resize(width, height int, stays Anchor, done func(error)) {
	old := a.Editor.Snapshot()
	if old.Grid == nil {
		done(errors.New("only a grid can be resized"))
		return
	}
	a.replaceBy("resizing the map", done, func(progress world.Progress) (func(), error) {
		s, moved, err := resized(old, width, height, stays, progress)
		return func() {
			if s.Size() != old.Size() {
				a.Editor.Replace(s)
				a.Notice = Notice{Text: asSentences(append([]string{"the map is now " + s.Size()}, moved...)...)}
			}
		}, err
	})
}

// resized also says which ends have had to move.
func resized(old scene.Scene, width, height int, stays Anchor, progress world.Progress) (s scene.Scene, moved []string, err error) {
	s = old
	s.Covered = &scene.Covered{}
	s.Grid, err = pathfind.NewGrid(width, height)
	if err != nil {
		return s, nil, err
	}
	shift := image.Pt((width-old.Grid.Width())*stays.X/2, (height-old.Grid.Height())*stays.Y/2)
	kept := boundsOf(old.Grid).Add(shift).Intersect(boundsOf(s.Grid))
	for y := kept.Min.Y; y < kept.Max.Y; y++ {
		if err = progress.Report(y, kept.Max.Y); err != nil {
			return s, nil, err
		}
		for x := kept.Min.X; x < kept.Max.X; x++ {
			from := pathfind.Point{X: x - shift.X, Y: y - shift.Y}
			s.PutGround(pathfind.Point{X: x, Y: y}, old.Ground(from), old.Grid.At(from) == pathfind.Wall)
		}
	}
	moved, err = shiftEnds(&s, shift, progress)
	for _, o := range s.Boards() {
		if err == nil && old.WithBoards(o).World().Check() == nil {
			if refusal := s.WithBoards(o).World().Check(); refusal != nil {
				err = fmt.Errorf("at %s, %s", s.Size(), explain.Reason(refusal))
			}
		}
	}
	return s, moved, err
}

// shiftEnds moves the start and the goals with the drawing, and each that would fall off to the nearest free cell.
func shiftEnds(s *scene.Scene, shift image.Point, progress world.Progress) (notes []string, err error) {
	unit := s.WidestUnit()
	ends, taken := append([]pathfind.Point{s.Start}, s.Goals()...), map[pathfind.Point]bool{}
	isOn := func(end pathfind.Point) bool { return square(end, max(1, unit.Unit)).In(boundsOf(s.Grid)) }
	for i, end := range ends {
		ends[i] = pathfind.Point(image.Point(end).Add(shift))
		taken[ends[i]] = true
	}
	isFree := func(cell pathfind.Point) bool { return fits(s.Grid, cell, unit) && !taken[cell] }
	var goals []string
	for i, end := range ends {
		if isOn(end) {
			continue
		}
		if err = progress.Report(i, len(ends)); err != nil {
			return nil, err
		}
		if ends[i] = nearestCell(s.Grid, end, isFree); ends[i] == scene.Nowhere {
			return nil, fmt.Errorf("at %s, no free cell would be left for %s", s.Size(), []string{"the start", "a goal"}[min(i, 1)])
		}
		taken[ends[i]] = true
		if i == 0 {
			notes = append(notes, "the start would have fallen off, and is now at "+s.Name(ends[i]))
		} else {
			goals = append(goals, s.Name(ends[i]))
		}
	}
	if len(goals) == 1 {
		notes = append(notes, []string{"the", "a"}[min(len(s.OtherGoals), 1)]+" goal would have fallen off, and is now at "+goals[0])
	} else if len(goals) > 1 {
		notes = append(notes, words.Count(len(goals), "goal")+" would have fallen off, and are now on the nearest free cells")
	}
	s.Start, s.Goal, s.OtherGoals = ends[0], ends[1], append([]pathfind.Point(nil), ends[2:]...)
	return notes, nil
}

// nearestCell looks in ever wider squares round the cell of the grid that is nearest to a place. It may find scene.Nowhere.
func nearestCell(grid *pathfind.Grid, place pathfind.Point, isFree func(pathfind.Point) bool) pathfind.Point {
	x, y := min(max(place.X, 0), grid.Width()-1), min(max(place.Y, 0), grid.Height()-1)
	best, least := scene.Nowhere, math.Inf(1)
	for reach := 0; float64(reach) < min(least, pathfind.MaxSide); reach++ {
		ring := Brush{Shape: Rectangle}.Blocks(grid, pathfind.Point{X: x - reach, Y: y - reach}, pathfind.Point{X: x + reach, Y: y + reach})
		for cell := range cellsOf(ring) {
			if distance := math.Hypot(float64(cell.X-x), float64(cell.Y-y)); distance < least && isFree(cell) {
				best, least = cell, distance
			}
		}
	}
	return best
}
