package textgrid

import (
	"errors"
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

var seeds = flag.Int("seeds", 5000, "random maps for each property")

// writer writes a map as somebody might. It shares no code with the reader.
type writer struct{ *rand.Rand }

func (w writer) pick(choices ...string) string { return choices[w.IntN(len(choices))] }

// randomMap has floor, and a wall on each of its edges: a blank edge of a drawn maze cannot be seen.
func (w writer) randomMap(hasEnds, hasCosts bool) (rows [][]byte) {
	width, height := 3+w.IntN(9), 3+w.IntN(9)
	for range height {
		row := make([]byte, width)
		for x := range row {
			if row[x] = "..#"[w.IntN(3)]; hasCosts && w.IntN(4) == 0 {
				row[x] = byte('2' + w.IntN(8))
			}
		}
		rows = append(rows, row)
	}
	rows[0][1], rows[height-1][1], rows[1][0], rows[1][width-1], rows[1][1] = '#', '#', '#', '#', '.'
	if hasEnds {
		rows[0][0], rows[height-1][width-1] = 'S', 'G'
	}
	return rows
}

// alphabet is the marks for floor, wall, start and goal, and the flag that they need.
type alphabet struct{ floor, wall, start, goal, marks string }

var alphabets = []alphabet{
	{".", "#", "S", "G", ""}, {".", "x", "s", "e", ""}, {".", "@", "S", "E", ""}, {" ", "#", "S", "G", ""}, {" ", "█", "A", "B", ""},
	{"□", "■", "S", "G", ""}, {"⬜\ufe0f", "⬛", "🐭", "🧀", "🐭=start,🧀=goal"}, {"O", "W", "A", "Z", "O=floor,W=wall,A=start,Z=goal"},
	{"F", "H", "S", "G", "F=floor,H=wall"}, {" ", "*", "S", "G", "*=wall"}, {"-", "T", "S", "G", "-=floor,T=wall"},
	{"0", "1", "S", "G", ""}, {"0", "1", "", "", ""}, {"0.0", "1.0", "", "", ""}, {"-1", "17", "", "", ""}, {"0", "1", "8", "9", "8=start,9=goal"},
}

// lines writes the cells in one of the ways in which rows are laid out.
func (w writer) lines(cells [][]string, a alphabet) (lines []string) {
	each := func(write func(y int, row []string) string) {
		for y, row := range cells {
			lines = append(lines, write(y, row))
		}
	}
	separators := []string{",", ", ", ";", "\t", " | "}
	if a.floor != " " {
		separators = append(separators, " ", " ")
	}
	isShort := isOneCharacter(a.floor)
	if isShort {
		separators = append(separators, "", "", "")
	}
	separator, first := w.pick(separators...), w.IntN(2)
	heads := make([]string, len(cells[0]))
	for x, isLetter := 0, w.IntN(3) == 0; x < len(heads); x++ {
		if heads[x] = fmt.Sprint(first + x); isLetter {
			heads[x] = string(rune('A' + x))
		}
	}
	switch form := w.IntN(8); {
	case form == 0:
		pair := w.pick("[]", "{}", "()")
		quote, comment := w.pick(`"`, "'"), w.pick("", "  # a row [y]", " // it's a row")
		lines = []string{w.pick("maze = ", "int m[][] = ", "") + pair[:1]}
		each(func(_ int, row []string) string {
			if separator == "" {
				return "    " + quote + strings.Join(row, "") + quote + "," + comment
			} else if a.start == "" {
				quote = ""
			}
			return "    " + pair[:1] + quote + strings.Join(row, quote+", "+quote) + quote + pair[1:] + "," + comment
		})
		return append(lines, pair[1:]+w.pick("", ";"))
	case form == 1:
		lines = []string{"| | " + strings.Join(heads, " | ") + " |", "|" + strings.Repeat(w.pick("---|", " :-: |"), len(heads)+1)}
		each(func(y int, row []string) string {
			return fmt.Sprint("| ", first+y, " | ", strings.Join(row, " | "), " |")
		})
		return lines
	case form == 2 && separator != "":
		lines = []string{" " + separator + strings.Join(heads, separator)}
		each(func(y int, row []string) string {
			return fmt.Sprint(first+y) + separator + strings.Join(row, separator)
		})
		return lines
	case form == 3:
		lines = []string{fmt.Sprint(len(cells), w.pick(" ", " x "), len(cells[0]))}
	}
	indent, end, isMaze := w.pick("", "", "  ", "    "), "", a.floor == " " && separator == ""
	if separator != "" && a.floor != " " && w.IntN(4) == 0 {
		end = separator
	}
	each(func(_ int, row []string) string { return indent + strings.Join(row, separator) + end })
	if isMaze && w.IntN(2) == 0 {
		for i := range lines {
			lines[i] = strings.TrimRight(lines[i], " ")
		}
	} else if !isMaze && w.IntN(5) == 0 {
		lines = slices.Insert(lines, len(lines)-1, "")
	}
	return lines
}

func (w writer) remarks() (lines []string) {
	for range w.IntN(3) {
		lines = append(lines, w.pick("", "Level", "Quiz 2", "Dungeon, floor 3", "// drawn by hand", "Gr\xf6\xdfe: klein", "Ann's room (draft)",
			"Cost:      6, in 6 moves from 1,2 to 3,0", "Legend:\twalls; doors | keys", "====================", "[Part two]", "下水道の地図"))
	}
	return lines
}

func (w writer) text(rows [][]byte, a alphabet) string {
	cells := make([][]string, len(rows))
	for y, row := range rows {
		for _, c := range row {
			mark, isOther := map[byte]string{'.': a.floor, '#': a.wall, 'S': a.start, 'G': a.goal}[c]
			if !isOther {
				mark = string(c)
			}
			cells[y] = append(cells[y], mark)
		}
	}
	lines := w.lines(cells, a)
	if w.IntN(4) == 0 {
		lines = slices.Concat([]string{w.pick("```", "```text")}, lines, []string{"```"})
	}
	return strings.Join(slices.Concat(w.remarks(), lines, w.remarks()), w.pick("\n", "\r\n")) + w.pick("", "\n")
}

func TestAMapReadsBackTheSameOrIsRefused(t *testing.T) {
	refused := 0
	for seed := range *seeds {
		w := writer{rand.New(rand.NewPCG(uint64(seed), 0))}
		a := alphabets[seed%len(alphabets)]
		rows := w.randomMap(a.start != "", !strings.ContainsAny(a.floor, "01") && w.IntN(3) == 0)
		var want []string
		for _, row := range rows {
			want = append(want, string(row))
		}
		text := w.text(rows, a)
		reading, err := Read(strings.NewReader(text), hintsOf(t, a.marks))
		if err != nil {
			refused++
			t.Logf("seed %d: %v\n%s", seed, err, text)
		} else if !slices.Equal(reading.Scene.Rows(nil), want) {
			t.Fatalf("seed %d:\n%s\nis read as\n%s", seed, text, strings.Join(reading.Scene.Rows(nil), "\n"))
		}
		if reading, err := Read(strings.NewReader(text), Hints{}); err == nil && !slices.Equal(reading.Scene.Rows(nil), want) {
			t.Fatalf("seed %d, with no --marks:\n%s\nis read as\n%s", seed, text, strings.Join(reading.Scene.Rows(nil), "\n"))
		}
	}
	if refused > *seeds/100 {
		t.Errorf("%d of %d were refused", refused, *seeds)
	}
}

// Some small maps look like sizes or headings.
func TestTheOwnFormReadsBackWithNoNote(t *testing.T) {
	for seed := range *seeds {
		w := writer{rand.New(rand.NewPCG(uint64(seed), 1))}
		grid, _ := pathfind.NewGrid(1+w.IntN(4), 1+w.IntN(4))
		s := scene.Of(grid)
		for i := range grid.Width() * grid.Height() {
			s.Put(pathfind.Point{X: i % grid.Width(), Y: i / grid.Width()}, pathfind.Terrain(w.IntN(5)))
		}
		text := Layout{Separator: w.pick("", ",")}.Write(s)
		if reading, err := Read(strings.NewReader(text), Hints{}); err != nil || reading.Scene.Grid.String() != grid.String() || reading.Note != "" {
			t.Fatalf("%q: %+v, %v", text, reading, err)
		}
	}
}

func FuzzRead(f *testing.F) {
	for seed := range 200 {
		w, a := writer{rand.New(rand.NewPCG(uint64(seed), 2))}, alphabets[seed%len(alphabets)]
		f.Add(w.text(w.randomMap(a.start != "", false), a), a.marks)
	}
	f.Add("+-+-+\n|S|G|\n+ +-+", "")
	f.Add("m = '''\n  012\n0 S #\n1 # G'''", "space=floor")
	f.Fuzz(func(t *testing.T, text, marks string) {
		var hints Hints
		_ = hints.Marks.UnmarshalText([]byte(marks)) // those before a mistake count
		reading, err := Read(strings.NewReader(text), hints)
		if (reading != nil) != (err == nil || errors.Is(err, ErrUnsettled)) {
			t.Fatal(reading, err)
		}
		if err == nil && slices.ContainsFunc(reading.Marks, func(m Mark) bool { return m.Meaning == Unknown }) {
			t.Error("a mark was guessed")
		}
	})
}
