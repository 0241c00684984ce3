package counterexample

import (
	"math/rand/v2"
	"slices"

	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// sketch is a map as rows of the plain text form.
type sketch [][]byte

func randomSketch(random *rand.Rand, withTerrain bool) sketch {
	width, height, wallPercent := 2+random.IntN(largestSide-1), 2+random.IntN(largestSide-1), 10+random.IntN(25)
	cells := make([]byte, width*height)
	for i := range cells {
		switch {
		case random.IntN(100) < wallPercent:
			cells[i] = '#'
		case withTerrain && random.IntN(3) == 0:
			cells[i] = byte('2' + random.IntN(8))
		default:
			cells[i] = '.'
		}
	}
	start := random.IntN(len(cells))
	cells[start], cells[(start+1+random.IntN(len(cells)-1))%len(cells)] = 'S', 'G'
	return slices.Collect(slices.Chunk(cells, width))
}

func (k sketch) scene(options pathfind.Options) scene.Scene {
	var text []byte
	for _, row := range k {
		text = append(append(text, row...), '\n')
	}
	return scene.MustParse(string(text)).WithBoards(options)
}

// smaller returns each sketch that has one row, one column, one wall or one unit of terrain less.
func (k sketch) smaller() (all []sketch) {
	edited := func(edit func(y int, row []byte) []byte) {
		var other sketch
		for y, row := range k {
			row = edit(y, slices.Clone(row))
			if len(row) > 0 {
				other = append(other, row)
			}
		}
		if len(other) > 0 {
			all = append(all, other)
		}
	}
	for y := range k {
		if len(k) > 1 {
			all = append(all, slices.Delete(slices.Clone(k), y, y+1))
		}
	}
	for x := range k[0] {
		edited(func(_ int, row []byte) []byte { return slices.Delete(row, x, x+1) })
	}
	for i, cell := range slices.Concat(k...) {
		simpler := []byte{'.'}
		if cell == '.' || cell == 'S' || cell == 'G' {
			continue
		} else if cell > '2' {
			simpler = append(simpler, cell-1)
		}
		for _, c := range simpler {
			edited(func(y int, row []byte) []byte {
				if y == i/len(row) {
					row[i%len(row)] = c
				}
				return row
			})
		}
	}
	return all
}
