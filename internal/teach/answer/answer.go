// Package answer reads a person's own run of a search as students write it: cells or names in lists,
// tables or JSON, among headings, step numbers and remarks, and a path on a grid also as directions or drawn on the map.
// Reader is all that marking knows of a world's answers. Below it, a node of a graph is called a cell too.
package answer

import (
	"fmt"
	"math"
	"strconv"

	"astarlab/pathfind"
)

// Answer is all that a text states.
type Answer struct {
	Lists   []*List
	Costs   []Cost
	NoPath  bool     // it says that there is none, or is empty
	Columns []string // the headings and the keys that were read
	IsCut   bool     // it has more steps than were to be read
}

// Role is what a list of cells is.
type Role uint8

// The roles.
const (
	Unlabelled Role = iota
	Order
	Path
	closed // the order, unless there is a better one: a closed set need not be in order
	pushed
	aside // the open set, and other cells that are not marked
)

// Form is how a list was written.
type Form uint8

// The forms. Only Pairs and Headed follow the person's way of counting.
const (
	Pairs  Form = iota
	Headed      // headings or keys say which number is which
	OwnJSON
	Directions
	Drawn // its steps are in no order
	Names
)

// List is an order or a path, with the cells that remarks in it name.
type List struct {
	Role Role
	Form Form
	// IsLoose marks a closed set, which is the order only if that is asked for.
	IsLoose bool

	steps                   []Step
	other                   []Step // another reading of directions
	scores                  []Score
	sure                    int
	label, noun             string
	isBackwards, isPromoted bool // it says that it runs from the goal; it follows words that are not known
	hasRounds               bool // each of which begins at the start
	readings                [][]Step
	ends
}

// ends are those of the search.
type ends struct {
	start Place
	goals map[Place]bool
}

// Start returns a step at the start of the search.
func (l *List) Start() Step { return l.start.Step() }

// Place is what an answer names, which need be no node. Only its Reader knows what the numbers mean.
type Place struct{ X, Y int32 }

// Step returns a step of which only the place is known.
func (p Place) Step() Step { return Step{Place: p, Heading: pathfind.NoDirection} }

// Step is a place in a list.
type Step struct {
	Place
	Line    int32
	Heading pathfind.Direction

	standing   standing
	indent     uint8
	isLabelled bool   // on its own line
	lineKind   uint16 // the same for lines whose first word is
	gap        uint16 // the same for steps that the same signs part from the one before
	index      int32  // in its list
	firstScore int32
	scoreCount int32
}

// standing is how sure it is that a cell is a step.
type standing uint8

const (
	sure     standing = iota
	doubtful          // it stands after words that may be a remark
	namedEnd          // the start or the goal, called so
	hole              // a cell that was left empty
)

// Scores returns what the list states of one of its steps.
func (l *List) Scores(s Step) []Score { return l.scores[s.firstScore:][:s.scoreCount] }

// Name says which score a number is.
type Name uint8

// The names.
const (
	Unnamed Name = iota // it stands beside a cell, or is called its cost, which could be any of the three
	G
	H
	F
	Term    // one of two that add up to f, in either order
	Sum     // of those
	NoScore // a cell that was pushed, with no number
	Limit   // of the round that the step begins
)

func (n Name) String() string {
	return [...]string{"a number", "g", "h", "f", "a term", "g + h", "nothing", "the limit"}[n]
}

// Score is a number that is stated of a step's cell, or of a cell that the step pushed.
type Score struct {
	Number
	Name     Name
	IsPushed bool
	x, y     int16
}

// Pushed is the place, if IsPushed.
func (s Score) Pushed() Place { return Place{int32(s.x), int32(s.y)} }

// Cost is what the answer says that its path costs.
type Cost struct {
	Number
	IsCheapest bool // it is called the least, and may be that of another path than the answer's
	IsLength   bool // it may count the moves or the cells instead
	Line       int32
}

// Number is a value to so many decimals.
type Number struct {
	Value          float64
	Decimals       int8
	mayBeThousands bool // 1,234
	operations     int8 // that it was worked out by, each of which may add an error of rounding
}

// Is reports whether an exact value rounds to the number.
func (n Number) Is(exact float64) bool {
	slack := 1e-6*math.Abs(exact) + 1e-9
	return math.Abs(n.Value-exact) <= n.margin()+slack || n.mayBeThousands && math.Abs(1000*n.Value-exact) <= 0.5+slack
}

func (n Number) margin() float64 {
	if n.Decimals == 0 {
		return 0.5
	}
	return 0.5 * float64(1+n.operations) * math.Pow10(-int(n.Decimals))
}

func (n Number) String() string {
	return strconv.FormatFloat(n.Value, 'f', max(0, min(int(n.Decimals), 9)), 64)
}

func (n Number) isWhole() bool { return n.Value == math.Trunc(n.Value) && math.Abs(n.Value) < 1<<30 }

// Errorf makes the error of a line that cannot be read.
func Errorf(line int32, format string, args ...any) error {
	return fmt.Errorf("line %d: %w", line, fmt.Errorf(format, args...))
}
