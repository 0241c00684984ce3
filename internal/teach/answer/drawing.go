package answer

import (
	"slices"
	"strings"

	"astarlab/internal/files/textgrid"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// drawing is the map itself in an answer, with a path on it.
type drawing struct {
	blocks [][2]int // where in the text it stands, and any bare copy before it
	steps  []Step
	isBare bool // nothing is drawn between the start and the goal
}

// findDrawing tries the first few blocks of lines that have no prose.
func findDrawing(text string, s scene.Scene) (d drawing) {
	const mostTried, mostLinesAbove = 20, 1 << 16
	c, height := cursor{text: text}, s.Grid.Height()
	from, lines, tried := 0, 0, 0
	for number := 0; tried < mostTried && number < mostLinesAbove+2*height; number++ {
		line, at := c.line(), c.at
		c.at += len(line)
		c.takeLineEnd()
		if mayBeRow(line) && at < len(text) {
			lines++
			continue
		}
		if lines >= height && lines <= 2*height+5 && (s.Grid.Width() > 3 || strings.Trim(text[from:at], spaces+lineEnd+"0123456789,;()[]->") != "") {
			if steps, isBare, isMap := drawnOn(text[from:at], s); isMap {
				d = (drawing{append(d.blocks, [2]int{from, at}), steps, isBare})
				if !isBare {
					break
				}
			}
			tried++
		}
		from, lines = c.at, 0
		if at >= len(text) {
			break
		}
	}
	return d
}

func (d drawing) holds(at int) bool {
	return slices.ContainsFunc(d.blocks, func(block [2]int) bool { return at >= block[0] && at < block[1] })
}

func mayBeRow(line string) bool {
	isProse := func(word string) bool {
		return senses[word] != remark && len(word) > 2 || len(slices.Compact(slices.Sorted(slices.Values([]rune(strings.Trim(word, "sgxo")))))) > 2
	}
	return line != "" && len(line) <= textgrid.LongestLine && !strings.ContainsAny(line, ":=(") && !slices.ContainsFunc(wordsOf(line, 8), isProse)
}

// drawnOn returns the cells that are marked on a copy of the map, with the start and the first goal.
func drawnOn(text string, s scene.Scene) (steps []Step, isBare, isMap bool) {
	reading, _ := textgrid.Read(strings.NewReader(text), textgrid.Hints{Marks: textgrid.Marks{"*": textgrid.Floor}}) // the marks of a path are unknown ones
	if reading == nil || reading.Scene.Size() != s.Size() {
		return nil, false, false
	}
	isPath, isMap := pathMarks(reading, s)
	if !isMap {
		return nil, false, false
	}
	steps = []Step{stepAt(s.Start)}
	isGoal, isNear := map[pathfind.Point]bool{}, algorithm.Of(s.Options.Algorithm).AnyAngle
	for _, goal := range s.Goals() {
		isGoal[goal], isNear = true, isNear || s.Start.Step(s.Start.Toward(goal)) == goal
	}
	for cell := range cellsOf(s.Grid) {
		if mark := reading.MarkAt(cell); mark >= 0 && isPath[mark] && cell != s.Start && !isGoal[cell] && (reading.Marks[mark].Meaning.Terrain() != s.Grid.At(cell) || !isTerrain(reading.Marks[mark])) {
			steps = append(steps, stepAt(cell))
		}
	}
	isBare = len(steps) == 1
	if isBare && !isNear {
		return nil, true, true
	}
	if !isGoal[s.Start] {
		steps = append(steps, stepAt(s.Goal))
	}
	return steps, isBare, true
}

func isTerrain(m textgrid.Mark) bool { return m.Meaning > textgrid.Floor && m.Meaning < textgrid.Wall }

func cellsOf(grid *pathfind.Grid) func(yield func(pathfind.Point) bool) {
	return func(yield func(pathfind.Point) bool) {
		for i := range grid.Width() * grid.Height() {
			if !yield(pathfind.Point{X: i % grid.Width(), Y: i / grid.Width()}) {
				return
			}
		}
	}
}

// pathMarks takes * for the path or, with none, each mark on floor that is not known for floor. It is the map
// if its other marks stand on walls alone or on none, and something shows that it is no list of numbers or letters.
func pathMarks(reading *textgrid.Reading, s scene.Scene) (isPath []bool, isMap bool) {
	marks := reading.Marks
	isPath, onWalls := make([]bool, len(marks)), countOnWalls(reading, s.Grid)
	hasStar := slices.ContainsFunc(marks, func(m textgrid.Mark) bool { return m.Text == "*" })
	isKnown := hasStar
	for i, m := range marks {
		isEnd := m.Count == 1 && m.First == s.Start || m.Count <= len(s.Goals()) && s.IsGoal(m.First)
		isFloor := m.Meaning == textgrid.Floor || isAnyOf(m.Text, "0", "_")
		isWall := 2*onWalls[i] > m.Count || m.Text == "#"
		isPath[i] = m.Text == "*" || !hasStar && !isEnd && !isFloor && !isWall
		if !isPath[i] && !isEnd && onWalls[i] != 0 && onWalls[i] != m.Count {
			return nil, false
		}
		isKnown = isKnown || isAnyOf(m.Text, ".", "#") || isWall && (m.Count > 2 || m.Meaning == textgrid.Wall && m.Text != "1") || isEnd && m.Text == "S" && m.First == s.Start
	}
	return isPath, isKnown
}

// countOnWalls says how often each mark stands on a wall.
func countOnWalls(reading *textgrid.Reading, grid *pathfind.Grid) []int {
	counts := make([]int, len(reading.Marks))
	for cell := range cellsOf(grid) {
		if mark := reading.MarkAt(cell); mark >= 0 && grid.At(cell) == pathfind.Wall {
			counts[mark]++
		}
	}
	return counts
}
