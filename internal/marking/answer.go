// Package marking checks a person's own run of a search, and names the likely cause of a mistake.
package marking

import (
	"fmt"
	"io"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"astarlab/internal/safefile"
	"astarlab/internal/scene"
	"astarlab/pathfind"
)

// Answer is cells as the person wrote them, in their own convention.
type Answer []pathfind.Point

var (
	// A minus between two numbers is a dash, and the 64 of NumPy's np.int64(3) is no number.
	number     = regexp.MustCompile(`np\.\w+|(\B-)?\d+(\.\d+)?([eE][-+]\d+)?`)
	word       = regexp.MustCompile(`\pL{3}`)
	listMarker = regexp.MustCompile(`^\s*(?i:step\s*)?\d+[.):]\s`)
)

// row is a line that has numbers.
type row struct {
	line    int
	text    string
	numbers []float64
}

// Read reads any text whose whole numbers, in pairs, are cells. It passes over the numbers of a numbered
// list, and over a title whose numbers cannot be cells of the map.
func Read(r io.Reader, s scene.Scene) (answer Answer, err error) {
	text, err := io.ReadAll(safefile.Text(r))
	if err != nil {
		return nil, err
	}
	lines := linesOf(text)
	if err := keepCells(lines); err != nil {
		return nil, err
	}
	rows := rowsOf(lines)
	if len(rows) > 1 && isTitle(rows[0], s) && !word.MatchString(strings.ReplaceAll(rows[1].text, "np.int", "")) {
		rows = rows[1:]
	}
	skip, firstOdd := 0, 0
	if isNumbered(rows) {
		skip = 1
	}
	var numbers []int
	for _, row := range rows {
		for _, n := range row.numbers[skip:] {
			if n != math.Trunc(n) || math.Abs(n) > math.MaxInt32 {
				return nil, fmt.Errorf("line %d: %v is no coordinate: an answer holds cells alone, as pairs of whole numbers", row.line, n)
			}
			numbers = append(numbers, int(n))
		}
		if firstOdd == 0 && len(numbers)%2 == 1 {
			firstOdd = row.line
		}
	}
	if len(numbers)%2 == 1 {
		return nil, fmt.Errorf("line %d: a number has no partner: an answer holds cells alone, as pairs of whole numbers", firstOdd)
	}
	for pair := range slices.Chunk(numbers, 2) {
		answer = append(answer, pathfind.Point{X: pair[0], Y: pair[1]})
	}
	return answer, nil
}

func linesOf(text []byte) []string {
	return strings.Split(strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(string(text)), "\n")
}

func rowsOf(lines []string) (rows []row) {
	for i, line := range lines {
		r := row{line: i + 1, text: line}
		for _, found := range number.FindAllString(line, -1) {
			if !strings.HasPrefix(found, "np.") {
				n, _ := strconv.ParseFloat(found, 64) // too large a one is +Inf
				r.numbers = append(r.numbers, n)
			}
		}
		if len(r.numbers) > 0 {
			rows = append(rows, r)
		}
	}
	return rows
}

func isTitle(r row, s scene.Scene) bool {
	side := float64(max(s.Grid.Width(), s.Grid.Height()))
	return word.MatchString(r.text) && (len(r.numbers)%2 == 1 || slices.Max(r.numbers) > side)
}

// isNumbered reports whether each row is a cell after a number that counts the rows.
func isNumbered(rows []row) bool {
	for i, r := range rows {
		if len(r.numbers) != 3 || r.numbers[0] != rows[0].numbers[0]+float64(i) || rows[0].numbers[0] > 1 {
			return false
		}
	}
	return len(rows) > 1 || len(rows) == 1 && listMarker.MatchString(rows[0].text)
}

// cells returns the answer as x,y.
func (a Answer) cells(s scene.Scene) []pathfind.Point {
	cells := make([]pathfind.Point, len(a))
	for i, pair := range a {
		cells[i] = s.CellWritten(pair)
	}
	return cells
}

// String writes the answer so that Read reads it.
func (a Answer) String() string {
	pairs := make([]string, len(a))
	for i, pair := range a {
		pairs[i] = pair.String()
	}
	return strings.Join(pairs, "  ")
}

// LooksLikePath reports whether the answer walks from the start to the goal, a move at a time.
func (a Answer) LooksLikePath(s scene.Scene) bool {
	cells := a.cells(s)
	for i := 1; i < len(cells); i++ {
		if cells[i-1].Step(cells[i-1].Toward(cells[i])) != cells[i] {
			return false
		}
	}
	return len(cells) > 1 && cells[0] == s.Start && cells[len(cells)-1] == s.Goal
}

var (
	gridRow  = regexp.MustCompile(`[#@%█\x00<]|\.\W*\.|(^|[,;\t])[SGEsge]([,;\t]|$)`)
	cellPair = regexp.MustCompile(`[(\[]\s*(np\.\w+\()?\d+\)?\s*[,;]\s*(np\.\w+\()?\d+\s*[)\]]|(^|\s)\d+,\d+(\s|$)`)
)

// IsListOfCells reports whether a file begins like an answer rather than like a map: with a pair of
// numbers a line, or with pairs that brackets or spaces set apart.
func IsListOfCells(r io.Reader) (bool, error) {
	head, err := io.ReadAll(io.LimitReader(safefile.Text(r), 4096))
	lines := linesOf(head)
	if keepCells(lines) != nil {
		return true, err // so that Read says what is wrong with the table
	}
	rows := rowsOf(lines)
	if len(rows) > 2 {
		rows = rows[1 : len(rows)-1] // a title, and a row that is cut short
	}
	isCells := func(r row) bool {
		return !gridRow.MatchString(r.text) && (len(r.numbers) == 2 || cellPair.MatchString(r.text))
	}
	isOtherText := strings.HasPrefix(strings.TrimSpace(lines[0]), "{")
	return len(rows) > 0 && !isOtherText && !slices.ContainsFunc(rows, func(r row) bool { return !isCells(r) }), err
}
