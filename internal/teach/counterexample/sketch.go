package counterexample

import (
	"math/rand/v2"
	"slices"

	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// sketch is a map as rows of the plain text form.
type sketch [][]byte

// largestPlaces is the most places that a unit has in a row of a sketch. A single wall takes as many as it is wide.
func largestPlaces(unit int) int { return largestSide + unit - 1 }

// randomSketch has about as much in the way of a unit of any width.
func randomSketch(random *rand.Rand, withTerrain bool, unit int) sketch {
	columns, rows, wallPercent := 2+random.IntN(largestPlaces(unit)-1), 2+random.IntN(largestPlaces(unit)-1), 10+random.IntN(25)
	width, height := columns+unit-1, rows+unit-1
	cells := make([]byte, width*height)
	for i := range cells {
		switch {
		case random.IntN(100*unit*unit) < wallPercent:
			cells[i] = '#'
		case withTerrain && random.IntN(3*unit*unit) == 0:
			cells[i] = byte('2' + random.IntN(8))
		default:
			cells[i] = '.'
		}
	}
	places := columns * rows
	start := random.IntN(places)
	goal := (start + 1 + random.IntN(places-1)) % places
	cells[start/columns*width+start%columns], cells[goal/columns*width+goal%columns] = 'S', 'G'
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
