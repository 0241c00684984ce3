package draw

import (
	"image"
	"testing"

	"astarlab/internal/search/timeline"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// inkOfLetters returns the middle of each pixel that a letter of the canvas covers well.
func inkOfLetters(c *Canvas) (ink []Vec) {
	isLetter := map[*image.Alpha]bool{}
	for _, t := range c.typefaces {
		for _, g := range t.ascii {
			for phase := 0; g != nil && phase < phases; phase++ {
				isLetter[g.masks[phase]] = true
			}
		}
	}
	for _, s := range c.Shapes {
		for i := 0; s.Kind == StampShape && isLetter[s.Mask] && i < len(s.Mask.Pix); i++ {
			if s.Mask.Pix[i] > 0x80 {
				ink = append(ink, Vec{float64(s.Box.Min.X+i%s.Mask.Stride) + 0.5, float64(s.Box.Min.Y+i/s.Mask.Stride) + 0.5})
			}
		}
	}
	return ink
}

func covers(line Shape, at Vec) bool {
	a, b := Vec{float64(line.A[0]), float64(line.A[1])}, Vec{float64(line.B[0]), float64(line.B[1])}
	along := at.minus(a).dot(b.minus(a).unit())
	return along > 0 && along < b.minus(a).length() && (curve{a, b}).distanceTo(at) < float64(line.Width)/2
}

func TestNoLineStrikesANumberOut(t *testing.T) {
	const even, rough = "..........\n....#.#...\n.S..#.#..G\n....#.#...\n......#...\n..........", "S.3.\n.993\n2..G"
	for name, c := range map[string]struct {
		rows    string
		options pathfind.Options
		shown   Colour // of a line that has to be left
	}{
		"a cheaper path":    {even, pathfind.Options{Algorithm: pathfind.Greedy}, CheapestColour},
		"diagonals":         {even, pathfind.Options{Algorithm: pathfind.DFS, Moves: pathfind.EightWay}, CheapestColour},
		"costs of terrain":  {rough, pathfind.Options{Algorithm: pathfind.Greedy}, CheapestColour},
		"jumps":             {even, pathfind.Options{Algorithm: pathfind.JPS}, Faded(PathColour, 0.45)},
		"any angle":         {even, pathfind.Options{Algorithm: pathfind.Theta}, Mix(PathColour, White, 0.08)},
		"a smoothed path's": {even, pathfind.Options{Smooth: true}, legColour},
	} {
		s := scene.MustParse(c.rows).WithBoards(c.options)
		state := stateOf(t, s)
		state.Run.FinishBoth()
		state.Step = timeline.WholeStep(state.Run, state.Run.Last())
		for _, size := range []struct{ cell, scale float64 }{{20, 1}, {28, 1}, {44, 1}, {44, 2}, {90, 1}} {
			var canvas Canvas
			canvas.Begin(1000, 600, size.scale, &Dark)
			new(Board).Draw(&canvas, WholeView(Vec{}, size.cell, s.Grid, size.scale), state)
			ink, struck, isShown := inkOfLetters(&canvas), 0, false
			for _, shape := range canvas.Shapes {
				for i := 0; shape.Kind == LineShape && i < len(ink); i++ {
					isShown = isShown || shape.Colour == c.shown
					if covers(shape, ink[i]) {
						struck++
					}
				}
			}
			if struck > 0 || !isShown {
				t.Errorf("%s at %v: lines cover %d pixels of numbers; the line is shown: %v", name, size, struck, isShown)
			}
		}
	}
}
