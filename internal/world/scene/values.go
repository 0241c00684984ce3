package scene

import (
	"fmt"
	"strconv"
	"strings"

	"astarlab/pathfind"
)

// items splits a list as people type it: "1,2", "(1, 2)" or "1 2".
func items(text []byte) []string {
	return strings.FieldsFunc(string(text), func(r rune) bool { return strings.ContainsRune(",; ()[]", r) })
}

// Pair is a cell as it is typed: "x,y", or "[x, y]".
type Pair pathfind.Point

// UnmarshalText reads two whole numbers.
func (p *Pair) UnmarshalText(text []byte) error {
	if numbers := items(text); len(numbers) == 2 {
		x, errX := strconv.Atoi(strings.TrimSuffix(numbers[0], ".0"))
		y, errY := strconv.Atoi(strings.TrimSuffix(numbers[1], ".0"))
		if errX == nil && errY == nil {
			*p = Pair{X: x, Y: y}
			return nil
		}
	}
	return fmt.Errorf("%q is no cell: give two whole numbers, such as 3,7", text)
}

// Order is the neighbours to try first: "N,E,S,W", or "default".
type Order []pathfind.Direction

func (o Order) String() string {
	if len(o) == 0 {
		return "default"
	}
	names := make([]string, len(o))
	for i, d := range o {
		names[i] = d.String()
	}
	return strings.Join(names, ",")
}

// MarshalText gives what String does.
func (o Order) MarshalText() ([]byte, error) { return []byte(o.String()), nil }

// UnmarshalText reads directions in either letter case.
func (o *Order) UnmarshalText(text []byte) error {
	*o = nil
	if strings.EqualFold(string(text), "default") {
		return nil
	}
	for _, name := range items(text) {
		var d pathfind.Direction
		if err := d.UnmarshalText([]byte(name)); err != nil {
			return err
		}
		*o = append(*o, d)
	}
	return nil
}

// Lengths are those of a straight move and a diagonal: "10,14", or "none".
type Lengths pathfind.Lengths

func (l Lengths) String() string {
	if l == (Lengths{}) {
		return "none"
	}
	return fmt.Sprintf("%v,%v", l.Straight, l.Diagonal)
}

// MarshalText gives what String does.
func (l Lengths) MarshalText() ([]byte, error) { return []byte(l.String()), nil }

// UnmarshalText reads two numbers above zero.
func (l *Lengths) UnmarshalText(text []byte) error {
	numbers := items(text)
	if len(numbers) == 0 || strings.EqualFold(string(text), "none") {
		*l = Lengths{}
		return nil
	}
	if len(numbers) == 2 {
		straight, errStraight := strconv.ParseFloat(numbers[0], 64)
		diagonal, errDiagonal := strconv.ParseFloat(numbers[1], 64)
		if errStraight == nil && errDiagonal == nil && straight > 0 {
			*l = Lengths{Straight: straight, Diagonal: diagonal}
			return nil
		}
	}
	return fmt.Errorf("%q is no pair of lengths: give two numbers above 0, such as 10,14", text)
}
