package scene

import (
	"cmp"
	"encoding"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/words"
)

// Setting is one of Settings, as the command line and the window offer it.
type Setting struct {
	Flag              string // which is its key in a saved scene too
	Placeholder, Help string
	Since             int  // the first version of a scene that has the key, if that is not 1
	NeedsGrid         bool // a graph refuses it, and does not list it

	Group        Group
	Caption, Tip string // with no tip, the help is one
	Value
}

// Group is where in the window a setting stands.
type Group uint8

// The groups.
const (
	FlagOnly Group = iota
	Main           // above the board
	Rare           // under More
	Textbook       // under More too: it makes the numbers those of a person's book
	Game           // and so is this: who walks
)

// Control is how a setting is changed in the window.
type Control uint8

// The controls.
const (
	Menu Control = iota
	Checkbox
	Number
	Slider // with a number beside it
	Field
)

// Value is what a setting is in one scene. Its texts are for Scene.With.
type Value struct {
	Control       Control
	Text, Default string
	Other         string                    // one that is not the default, if the setting may be refused altogether
	Name          string                    // what a menu shows, or the hint of a field
	Choices       algorithm.Choices[string] // of a menu

	tie
	parse func(text string) error // into the scene
}

// tie carries a value between a field of Settings and its place in a scene.
type tie struct {
	apply   func() error
	store   func()
	isGiven bool
}

func tieOf[T any](given **T, now T, set func(T)) tie {
	return tie{
		isGiven: *given != nil,
		apply: func() error {
			if *given != nil {
				set(**given)
			}
			return nil
		},
		store: func() { *given = &now },
	}
}

func tiePlace[T any](given **T, place *T) tie {
	return tieOf(given, *place, func(value T) { *place = value })
}

func menu[T comparable](given **T, place *T, all algorithm.Choices[T]) Value {
	v := Value{Control: Menu, Text: fmt.Sprint(*place), Default: fmt.Sprint(all[0].Value), Name: all.Of(*place).Name, tie: tiePlace(given, place)}
	for _, c := range all {
		v.Choices = append(v.Choices, algorithm.Choice[string]{Value: fmt.Sprint(c.Value), Name: c.Name, About: c.About})
	}
	v.parse = func(text string) error {
		*place = all[slices.Index(v.Choices, v.Choices.Of(text))].Value
		return nil
	}
	return v
}

// listed is the help of a flag with choices, such as "never (default), one or always."
func listed[T comparable](all algorithm.Choices[T]) string {
	text := fmt.Sprint(all[0].Value, " (default)")
	for _, c := range all[1 : len(all)-1] {
		text += fmt.Sprint(", ", c.Value)
	}
	return fmt.Sprint(text, " or ", all[len(all)-1].Value, ".")
}

// checkbox is off at the zero value.
func checkbox[T comparable](given **T, place *T, on T) Value {
	return Value{Control: Checkbox, Text: words.If(*place == on, "on"), Other: "on", tie: tiePlace(given, place), parse: func(text string) error {
		*place = map[string]T{"on": on}[text]
		return nil
	}}
}

func number(control Control, given **float64, now, standard float64, set func(float64)) Value {
	return Value{Control: control, Text: fmt.Sprint(now), Default: fmt.Sprint(standard), Other: words.If(control == Number, "1"), tie: tieOf(given, now, set), parse: func(text string) error {
		n, err := strconv.ParseFloat(strings.Replace(strings.TrimSpace(text), ",", ".", 1), 64)
		if err != nil {
			return fmt.Errorf("%q is not a number", text)
		}
		set(n)
		return nil
	}}
}

// count is a whole number from 1 up, whose place holds 0 for the standard one.
func count(given **int, place *int, standard int) Value {
	v := Value{Control: Number, Text: strconv.Itoa(cmp.Or(*place, standard)), Default: strconv.Itoa(standard), Other: "1"}
	v.tie = tieOf(given, cmp.Or(*place, standard), func(n int) { *place = n })
	v.parse = func(text string) error {
		n, err := strconv.Atoi(strings.NewReplacer(",", "", " ", "").Replace(text))
		if err != nil || n < 1 {
			return fmt.Errorf("%q is no whole number from 1 up", text)
		}
		*place = n
		return nil
	}
	return v
}

// without leaves choices out of a menu.
func (v Value) without(isLeftOut func(choice string) bool) Value {
	v.Choices = slices.DeleteFunc(slices.Clone(v.Choices), func(c algorithm.Choice[string]) bool { return c.Value != v.Text && isLeftOut(c.Value) })
	return v
}

// typed is a field that is empty at the zero value.
func typed[T fmt.Stringer, P interface {
	*T
	encoding.TextUnmarshaler
}](given **T, place P, hint string) Value {
	var zero T
	text := (*place).String()
	return Value{Control: Field, Text: words.If(text != zero.String(), text), Name: hint, tie: tiePlace(given, place), parse: func(text string) error {
		return place.UnmarshalText([]byte(text))
	}}
}
