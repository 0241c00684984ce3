package draw

import "astarlab/internal/world/scene"

var landmarkColour = rgb(0x6b3fc9)

// landmarks puts a numbered badge on each. On a cell that has scores it stands beside the parent's arrow, and hides none of them.
func (d *drawing) landmarks() {
	const smallest = 15
	for i, n := range d.Run.World.Landmarks() {
		square := d.NodeRect(n)
		at, height := square.Centre(), max(smallest, d.CellSize*0.42)
		if _, isReached := d.Best(n); d.CellSize >= SmallestCellWithScores && (isReached || d.Overlay != NoOverlay || d.Scene.IsGoal(d.Scene.Cell(n))) {
			at, height = Vec{square.X + 0.1*square.W, square.Y + 0.52*square.H}, max(11, d.CellSize*0.26)
		}
		badge := Around(at, 1.4*height, height)
		d.Round(badge.Inset(-1, -1), height/3+1, White)
		d.Round(badge, height/3, landmarkColour)
		d.Text(scene.LandmarkName(i), at, Style{Bold, height * 0.72, White}, Centre)
	}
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
