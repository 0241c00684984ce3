package mapfile

import (
	"bytes"
	"fmt"

	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// underRows writes the terrain under walls as rows like the map's, less the dots and the empty rows at their ends.
func underRows(s scene.Scene) (rows []string) {
	for y, left := 0, s.Covered.Count(); left > 0 && y < s.Grid.Height(); y++ {
		row := bytes.Repeat([]byte("."), s.Grid.Width())
		for x := range row {
			if cell := (pathfind.Point{X: x, Y: y}); s.Grid.At(cell) == pathfind.Wall && s.Ground(cell) != pathfind.Floor {
				row[x] = '0' + byte(s.Ground(cell))
				left--
			}
		}
		rows = append(rows, string(bytes.TrimRight(row, ".")))
	}
	return rows
}

// withUnder refuses terrain where the map has no wall, since the two are then out of step.
func withUnder(s scene.Scene, rows []string) (scene.Scene, error) {
	for y, row := range rows {
		for x, mark := range row {
			switch cell := (pathfind.Point{X: x, Y: y}); {
			case mark == '.':
			case mark < '1' || mark > '9':
				return s, fmt.Errorf(`"under" has %q at %v, and takes only dots and the digits 1 to 9`, mark, cell)
			case s.Grid == nil || !s.Grid.Contains(cell) || s.Grid.At(cell) != pathfind.Wall:
				return s, fmt.Errorf(`"under" has terrain at %v, where the map has no wall`, cell)
			default:
				if s.Covered == nil {
					s.Covered = &scene.Covered{}
				}
				s.PutGround(cell, pathfind.Terrain(mark-'0'), true)
			}
		}
	}
	return s, nil
}
