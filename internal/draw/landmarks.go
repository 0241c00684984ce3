package draw

import (
	"math"

	"astarlab/internal/world/scene"
)

var landmarkColour = rgb(0x6b3fc9)

// landmarks frames each, and gives it a badge with its name. That makes way for the numbers on a cell.
func (d *drawing) landmarks() {
	for i, n := range d.Run.World.Landmarks() {
		square := d.NodeRect(n)
		at, height := square.Centre(), max(15, d.CellSize*0.42)
		if _, isReached := d.Best(n); d.CellSize >= smallestCellWithF && (isReached || d.Overlay != NoOverlay || d.Scene.IsGoal(d.Scene.Cell(n))) {
			height = max(11, d.CellSize*0.27)
			at = Vec{square.X + 0.7*height, square.Y + 0.52*square.H}
			if d.Overlay != NoOverlay || d.CellSize < SmallestCellWithScores {
				at.Y = square.Y
			}
			d.Outline(square, 0, 2, landmarkColour)
		}
		if !d.Area.Contains(square.Centre()) {
			continue
		}
		badge := Around(d.besideTheEnds(at), 1.4*height, height).KeptIn(d.Area.Inset(-3, -3))
		d.Round(badge.Inset(-1, -1), height/3+1, White)
		d.Round(badge, height/3, landmarkColour)
		d.Text(scene.LandmarkName(i), badge.Centre(), Style{Bold, height * 0.72, White}, Centre)
	}
}

// besideTheEnds moves a place out from under the marker of the start or a goal, toward the middle of the board.
func (d *drawing) besideTheEnds(at Vec) Vec {
	const room = 20
	for _, end := range append(d.Scene.Goals(), d.Scene.Start) {
		if marker := d.CentreOf(end); d.CellSize < smallestIconCell && Around(marker, 2*room, 1.6*room).Contains(at) {
			at.X = marker.X + math.Copysign(room, d.Shown().Centre().X-marker.X)
		}
	}
	return at
}

// landmarkKeys has one if any board shows landmarks.
func landmarkKeys(boards []BoardState) []Key {
	for _, b := range boards {
		if len(b.Run.World.Landmarks()) > 0 {
			return []Key{{Name: "Landmark", Colour: landmarkColour}}
		}
	}
	return nil
}
