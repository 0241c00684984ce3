package textgrid

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"

	"astarlab/pathfind"
)

// Meaning is what a mark stands for. From Floor up to 9 it is that terrain cost.
type Meaning uint8

// The meanings that have a name.
const (
	Unknown Meaning = 0
	Floor   Meaning = 1
	Wall    Meaning = 10
	Start   Meaning = 11
	Goal    Meaning = 12
)

var meaningNames = map[Meaning]string{Floor: "floor", Wall: "wall", Start: "start", Goal: "goal"}

// String gives the meaning as --marks takes it.
func (m Meaning) String() string {
	if name, isNamed := meaningNames[m]; isNamed {
		return name
	}
	return strconv.Itoa(int(m))
}

func meaningCalled(name string) Meaning {
	for m := Floor; m <= Goal; m++ {
		if strings.EqualFold(name, m.String()) || m == Floor && name == "1" {
			return m
		}
	}
	return Unknown
}

// Terrain is what a cell with this meaning is.
func (m Meaning) Terrain() pathfind.Terrain {
	switch {
	case m == Wall:
		return pathfind.Wall
	case m > Floor && m < Wall:
		return pathfind.Terrain(m)
	}
	return pathfind.Floor
}

// Mark is something that stands in cells of a grid.
type Mark struct {
	Text    string
	Meaning Meaning
	Count   int
	First   pathfind.Point
}

// Name writes the mark as --marks takes it. One that cannot be seen goes by its code.
func (m Mark) Name() string {
	switch runes := []rune(m.Text); {
	case m.Text == " ":
		return "space"
	case len(runes) == 1 && !unicode.IsPrint(runes[0]):
		return fmt.Sprintf("%U", runes[0])
	}
	return strings.Map(func(c rune) rune {
		if unicode.IsControl(c) {
			return unicode.ReplacementChar
		}
		return c
	}, fmt.Sprintf("%.20s", m.Text))
}

// Marks are the meanings that a person has given.
type Marks map[string]Meaning

var (
	markItem  = regexp.MustCompile(`^(.+?)=\s*([^,;=\s]+)\s*[,;]?`)
	codePoint = regexp.MustCompile(`^[Uu]\+([0-9A-Fa-f]{4,6})$`)
)

// UnmarshalText adds the items of a list such as "W=wall,~=5".
func (marks *Marks) UnmarshalText(text []byte) error {
	if *marks == nil {
		*marks = Marks{}
	}
	for rest := string(text); strings.TrimSpace(rest) != ""; {
		item := markItem.FindStringSubmatch(rest)
		if item == nil || meaningCalled(item[2]) == Unknown || len(item[1]) > 1 && strings.Contains(item[1][1:], ",") {
			return fmt.Errorf("%.40q does not say what a mark is: write W=wall, with floor, wall, start, goal or a cost from 1 to 9", rest)
		}
		mark, meaning := markCalled(strings.TrimSpace(item[1])), meaningCalled(item[2])
		if old, isNamed := (*marks)[mark]; isNamed && old != meaning {
			return fmt.Errorf("%s cannot be both %v and %v", Mark{Text: mark}.Name(), old, meaning)
		}
		(*marks)[mark], rest = meaning, rest[len(item[0]):]
	}
	return nil
}

// markCalled is the reverse of Mark.Name.
func markCalled(name string) string {
	if code := codePoint.FindStringSubmatch(name); code != nil {
		c, _ := strconv.ParseInt(code[1], 16, 32) // the pattern has seen to it
		return string(rune(c))
	}
	if strings.EqualFold(name, "space") {
		return " "
	}
	return spelling(name)
}

// lookUp takes a letter in the other case too, unless that has a meaning of its own.
func (marks Marks) lookUp(mark string) (meaning Meaning, isNamed bool) {
	meaning, isNamed = marks[mark]
	if isNamed || known(mark) != Unknown {
		return meaning, isNamed
	}
	for other, m := range marks {
		if strings.EqualFold(other, mark) {
			meaning = max(meaning, m) // whichever the map gives first
		}
	}
	return meaning, meaning != Unknown
}

const (
	wallMarks     = "#Xx@%█▉▊▋▇▆▓■▪▮◼◾⬛"
	hollowSquares = "□▢▫▯◻◽⬜☐"
	bars          = "|│┃║"
)

func isAmong(mark, set string) bool {
	return mark != "" && strings.Contains(set, mark) && isOneCharacter(mark)
}

// isStroke holds for what mazes and tables are ruled with.
func isStroke(c string) bool { return isAmong(c, "+-|") || c >= "\u2500" && c <= "\u257f" }

// known returns what a mark that is no number means everywhere.
func known(mark string) Meaning {
	switch {
	case isAmong(mark, wallMarks):
		return Wall
	case isAmong(mark, ".*"+hollowSquares):
		return Floor
	case isAmong(mark, "Ss"):
		return Start
	case isAmong(mark, "GgEe"):
		return Goal
	}
	return Unknown
}
