package textgrid

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

// ErrUnsettled is what an error is, by errors.Is, if Hints can settle it.
var ErrUnsettled = errors.New("a mark is not settled")

type unsettledError struct{ error }

func (e unsettledError) Unwrap() error { return e.error }

func (unsettledError) Is(target error) bool { return target == ErrUnsettled }

// company is a kind of map in which some marks have a meaning that they have nowhere else.
type company uint8

const (
	noCompany company = iota
	pacman
	fromAToB
	mazeOfLines
	tileIDs
)

// numbering is what the numbers of a grid are taken for.
type numbering uint8

const (
	noNumbers    numbering = iota
	zerosAndOnes           // floor and wall
	costs
	asHinted
)

// naming gives each mark of a table its meaning, and keeps what it assumed.
type naming struct {
	*table
	hints     Hints
	isNamed   map[string]bool
	company   company
	numbering numbering
	dots      int // of a Pacman layout, if they are too many to be the goal
}

// nameMarks goes from what the person says, by way of a mark's company, to what is known everywhere. It guesses no other.
func nameMarks(t *table, hints Hints) (*naming, error) {
	n := &naming{table: t, hints: hints, isNamed: map[string]bool{}}
	for i := range t.marks {
		m := &t.marks[i]
		m.Meaning, n.isNamed[m.Text] = hints.Marks.lookUp(m.Text)
	}
	for text, meaning := range hints.Marks {
		if n.count(text) == 0 {
			n.assume(meaning, strings.ToUpper(text), strings.ToLower(text))
		}
	}
	n.nameByCompany()
	if t.isMaze || t.isTable() {
		n.assume(Floor, " ")
	}
	for i := range t.marks {
		if m := &t.marks[i]; m.Meaning == Unknown && (m.Text != "*" || !n.starMayBeWall()) {
			m.Meaning = known(m.Text)
		}
	}
	n.nameNumbers()
	if err := n.refuseUnknown(); err != nil {
		return n, err
	}
	return n, n.refuseTooManyEnds()
}

// assume gives a meaning to those of the marks that have none yet.
func (n *naming) assume(meaning Meaning, texts ...string) {
	for i := range n.marks {
		if m := &n.marks[i]; m.Meaning == Unknown && slices.Contains(texts, m.Text) {
			m.Meaning = meaning
		}
	}
}

func (n *naming) count(texts ...string) (cells int) {
	for _, m := range n.marks {
		if slices.Contains(texts, m.Text) {
			cells += m.Count
		}
	}
	return cells
}

func (n *naming) has(test func(Mark) bool) bool { return slices.ContainsFunc(n.marks, test) }

// hasMeaning reports whether a mark has been given a meaning, or will be as one that is known everywhere.
func (n *naming) hasMeaning(meaning Meaning) bool {
	return n.has(func(m Mark) bool { return m.Meaning == meaning || m.Meaning == Unknown && known(m.Text) == meaning })
}

func (m Mark) isNumber() bool {
	_, isNumber := numberOf(m.Text)
	return isNumber || m.Text == otherNumbers
}

// isPacman reports whether the rows are a layout of Berkeley's Pacman: a P under a wall of %.
func isPacman(rows []Line) bool {
	top := strings.TrimSpace(rows[0].Text)
	return strings.Contains(top, "%") && strings.Trim(top, "% \t,;") == "" &&
		some(rows, func(text string) bool { return strings.ContainsAny(text, "Pp") }) && !some(rows, func(text string) bool { return strings.ContainsAny(text, "Ss") })
}

func (n *naming) nameByCompany() {
	isOpen := func(m Mark) bool { return m.Meaning == Unknown }
	switch {
	case isPacman(n.rows):
		n.company = pacman
		n.assume(Start, "P", "p")
		n.assume(Floor, "G", "g", "O", "o", "1", "2", "3", "4") // ghosts and capsules
		if dots := n.count("."); !n.hasMeaning(Goal) && dots == 1 {
			n.assume(Goal, ".")
		} else if !n.hasMeaning(Goal) {
			n.dots = dots
		}
		return
	case n.hints.Zero == "" && n.has(func(m Mark) bool { return isOpen(m) && m.Text == "-1" }) &&
		!n.has(func(m Mark) bool { return isOpen(m) && (!m.isNumber() || strings.Contains(m.Text, ".")) }):
		n.company = tileIDs
		n.assume(Floor, "-1")
		n.assumeAll(Wall, Mark.isNumber)
	case n.separator == "" && n.has(func(m Mark) bool { return isOpen(m) && isAmong(m.Text, bars) }) &&
		n.has(func(m Mark) bool { return isOpen(m) && isAmong(m.Text, "-─━═") }):
		n.company = mazeOfLines
		n.assumeAll(Wall, func(m Mark) bool { return isStroke(m.Text) })
	}
	isStranger := func(m Mark) bool {
		return isOpen(m) && known(m.Text) == Unknown && !m.isNumber() && !isAmong(m.Text, " AaBb")
	}
	if n.count("A", "a") == 1 && n.count("B", "b") == 1 && !n.hasMeaning(Start) && !n.hasMeaning(Goal) && !n.has(isStranger) {
		n.company = max(n.company, fromAToB)
		n.assume(Start, "A", "a")
		n.assume(Goal, "B", "b")
	}
}

func (n *naming) assumeAll(meaning Meaning, test func(Mark) bool) {
	for i := range n.marks {
		if m := &n.marks[i]; m.Meaning == Unknown && test(*m) {
			m.Meaning = meaning
		}
	}
}

// starMayBeWall holds beside spaces, since mazes are drawn with * too.
func (n *naming) starMayBeWall() bool {
	return !n.hasMeaning(Wall) && (n.count(" ") > 0 || n.separator == " " && n.count(".") == 0)
}

func (n *naming) nameNumbers() {
	isOpenNumber := func(m Mark) bool { return m.Meaning == Unknown && m.isNumber() }
	if !n.has(isOpenNumber) {
		return
	}
	zero, one := n.hints.Marks["0"], n.hints.Marks["1"]
	hasOthers := n.has(func(m Mark) bool {
		return !n.isNamed[m.Text] && !isAmong(m.Text, "01 ") && m.Meaning != Start && m.Meaning != Goal && (m.Meaning != Unknown || m.isNumber())
	})
	switch {
	case n.hints.Zero == "floor":
		n.numbering = asHinted
		n.assume(Floor, "0")
		n.assumeAll(Wall, Mark.isNumber)
	case n.hints.Zero == "wall":
		n.numbering = asHinted
		n.assume(Wall, "0")
		n.assumeCosts(1)
	case n.count("0") == 0 || zero != Unknown && zero != Floor:
		n.numbering = costs
		n.assumeCosts(1)
	case !hasOthers && one == Floor:
		n.assume(Wall, "0")
	case !hasOthers:
		n.numbering = zerosAndOnes
		n.assume(Floor, "0")
		n.assume(Wall, "1")
	case zero == Floor: // 1 could be a wall or a cost
		n.numbering = costs
		n.assumeCosts(2)
	}
}

func (n *naming) assumeCosts(least Meaning) {
	for cost := least; cost < Wall; cost++ {
		n.assume(cost, fmt.Sprint(int(cost)))
	}
}

// refuseUnknown lists the marks that are left over, with a --marks for them.
func (n *naming) refuseUnknown() error {
	const mostListed = 60
	unknown := slices.DeleteFunc(slices.Clone(n.marks), func(m Mark) bool { return m.Meaning != Unknown })
	if len(unknown) == 0 {
		return nil
	}
	var names []string
	for _, m := range unknown[:min(len(unknown), mostListed)] {
		names = append(names, `"`+m.Name()+`"`)
	}
	what := "unknown mark " + names[0]
	if len(unknown) > mostListed {
		names = append(names, fmt.Sprintf("%d more", len(unknown)-mostListed))
	}
	if len(names) > 1 {
		what = "unknown marks " + inWords(names)
	}
	first, isUnknown := unknown[0], func(text string) bool {
		return slices.ContainsFunc(unknown, func(m Mark) bool { return m.Text == text })
	}
	switch {
	case isUnknown("0"):
		first, what = n.marks[n.index["0"]], "a 0 beside anything but 1, S and G could be floor or a wall: say which with --zero floor or --zero wall. That leaves "+what
	case isUnknown("*"):
		what = "a * beside spaces could be a wall or a path. That leaves " + what
	case slices.ContainsFunc(unknown, func(m Mark) bool { return m.isNumber() && len(m.Text) > 1 }):
		what = "a terrain cost is a whole number from 1 to 9, and with --zero floor every number but 0 is a wall. That leaves " + what
	}
	flag := n.marksToEdit(unknown[:min(len(unknown), mostListed)])
	return unsettledError{n.rows[first.First.Y].Errorf("%s: say what each is by editing --marks %s", what, flag)}
}

// marksToEdit is an argument for the shell, with a first guess for each mark.
func (n *naming) marksToEdit(unknown []Mark) string {
	ends := slices.DeleteFunc([]Meaning{Start, Goal}, n.hasMeaning)
	items := make([]string, len(unknown))
	for i, m := range unknown {
		guess := meaningCalled(m.Text)
		switch {
		case isAmong(m.Text, "WwHh1*🧱") || strings.EqualFold(m.Text, "true") || m.isNumber() && guess == Unknown && m.Text != "0":
			guess = Wall
		case m.Count == 1 && len(ends) > 0 && !isAmong(m.Text, "0 ") && (guess == Unknown || m.isNumber()):
			guess, ends = ends[0], ends[1:]
		}
		items[i] = m.Name() + "=" + max(guess, Floor).String()
	}
	text := strings.Join(items, ",")
	if strings.ContainsAny(text, "\"$`\\!") {
		return "'" + strings.ReplaceAll(text, "'", `'\''`) + "'"
	}
	return `"` + text + `"`
}

func (n *naming) refuseTooManyEnds() error {
	if at := n.cellsThatMean(Start, 2); len(at) > 1 {
		return unsettledError{n.rows[at[1].Y].Errorf("a second start, in cell %d: the first is in %s, cell %d. Keep one, or give the mark another meaning with --marks",
			at[1].X+1, n.rows[at[0].Y].place(), at[0].X+1)}
	}
	if at := n.cellsThatMean(Goal, scene.MaxGoals+1); len(at) > scene.MaxGoals {
		return unsettledError{n.rows[at[scene.MaxGoals].Y].Errorf("past the limit of %d goals: give the mark another meaning with --marks", scene.MaxGoals)}
	}
	return nil
}

// cellsThatMean returns at most so many, in reading order.
func (t *table) cellsThatMean(meaning Meaning, most int) (found []pathfind.Point) {
	count, top := 0, len(t.cells)
	for _, m := range t.marks {
		if m.Meaning == meaning && m.Count > 0 {
			count, top = count+m.Count, min(top, m.First.Y)
		}
	}
	for y := top; y < len(t.cells) && len(found) < min(count, most); y++ {
		for x, mark := range t.cells[y] {
			if t.marks[mark].Meaning == meaning && len(found) < most {
				found = append(found, pathfind.Point{X: x, Y: y})
			}
		}
	}
	return found
}
