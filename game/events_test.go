package game

import (
	"strings"
	"testing"

	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
)

func tapped(place, label string) keyState {
	return keyState{place: place, label: label, pressed: true, released: true}
}

func held(place, label string) keyState {
	return keyState{place: place, label: label, pressed: true, held: 1}
}

// spell writes what some ticks come to: keys by name, text in quotes, and the left button as ↓ and ↑.
func spell(ticks ...tick) string {
	var s sequencer
	var words []string
	down := false
	for _, t := range ticks {
		for _, in := range s.inputs(t) {
			word := ""
			for _, key := range in.Keys {
				word += string(key)
			}
			switch {
			case in.Text != "":
				word += "'" + in.Text + "'"
			case in.Left.Pressed:
				word += "↓"
			case down && !in.Left.Down:
				word += "↑"
			}
			words, down = append(words, strings.Fields(word)...), in.Left.Down
		}
	}
	return strings.Join(words, " ")
}

func TestATickBecomesEventsInOrder(t *testing.T) {
	type keys = []keyState
	a, b, shift := tapped("A", "a"), tapped("B", "b"), ui.Input{Shift: true}
	again := keyState{place: "ArrowRight", pressed: true, released: true, held: 1}
	left := func(k keyState) [3]keyState { return [3]keyState{k} }
	for want, ticks := range map[string][]tick{
		"B'b' A'a' B'b'":    {{keys: keys{a, b}, typed: []rune("bab")}},
		"Shift+A'A' B'b'":   {{Input: shift, keys: keys{a, b}, typed: []rune("Ab")}},
		"A'A'":              {{capsLock: true, keys: keys{a}, typed: []rune("A")}},
		"A'ф' A'ф'":         {{keys: keys{tapped("A", "ф")}, typed: []rune("фф")}},
		"A'a' 'a' +'+'":     {{keys: keys{held("A", "a")}, typed: []rune("a")}, {keys: keys{{place: "A", held: 40}}, typed: []rune("a+")}},
		"A'a' Enter":        {{keys: keys{a, tapped("Enter", "")}, typed: []rune("a")}},
		"Tab A'a'":          {{keys: keys{held("A", "a"), tapped("Tab", "")}, typed: []rune("a")}},
		"Tab Enter":         {{keys: keys{held("Enter", ""), tapped("Tab", "")}}},
		"Right Right Right": {{keys: keys{again}}, {keys: keys{again}}},
		"Left":              {{keys: keys{{place: "ArrowLeft", held: 21}}}, {keys: keys{{place: "ArrowLeft", held: 24}}}},
		"Ctrl+A Delete":     {{ctrl: true, modifierUp: true, keys: keys{a, tapped("Delete", "")}}},
		"Shift+Tab":         {{Input: shift, modifierUp: true, keys: keys{tapped("Tab", "")}}},
		"B'b' Ctrl+A":       {{ctrl: true, keys: keys{a, b}, typed: []rune("b")}},
		"↓ ↑ A'a'":          {{buttons: left(tapped("", "")), keys: keys{a}, typed: []rune("a")}},
		"A'a' ↓":            {{buttons: left(held("", "")), keys: keys{a}, typed: []rune("a")}},
		"↓ ↑ ↓ ↑ ↓ ↑":       {{buttons: left(again)}, {buttons: left(again)}, {}},
	} {
		if got := spell(ticks...); got != want {
			t.Errorf("got %s, want %s", got, want)
		}
	}
}

func TestCtrlWithSymbolsOnEachLayout(t *testing.T) {
	for _, c := range []struct {
		layout, unshifted string
		key               keyState
		shift             bool
		want              string
	}{
		{"US", "-=", tapped("Equal", "="), true, "Ctrl+="},
		{"US", "-=", tapped("Digit1", "1"), true, ""},
		{"German", "+-", tapped("BracketRight", "+"), false, "Ctrl++"},
		{"German", "+-", tapped("Minus", "ß"), false, ""},
		{"German", "+-", tapped("Y", "z"), true, "Ctrl+Shift+Z"},
		{"Swiss", "-", tapped("Digit1", "1"), true, "Ctrl++"},
		{"Swiss", "-", tapped("Digit1", "1"), false, ""},
		{"Turkish", "-", tapped("Digit4", "4"), true, "Ctrl++"},
		{"Turkish", "-", tapped("Equal", "-"), false, "Ctrl+-"},
		{"French", "-=", tapped("Digit6", "-"), false, "Ctrl+-"},
		{"French", "-=", tapped("Digit0", "à"), true, "Ctrl+0"},
		{"Hungarian", "-", tapped("Backquote", "0"), false, "Ctrl+0"},
		{"none of them", "", tapped("Minus", "ʼ"), false, "Ctrl+-"},
		{"keypad", "-=", tapped("NumpadAdd", ""), false, "Ctrl++"},
		{"keypad", "-=", tapped("Numpad0", ""), false, "Ctrl+0"},
	} {
		has := func(label string) bool { return strings.Contains(c.unshifted, label) }
		if got := spell(tick{Input: ui.Input{Shift: c.shift}, ctrl: true, keys: []keyState{c.key}, layoutHas: has}); got != c.want {
			t.Errorf("%+v gives %q", c, got)
		}
	}
}

func TestAFieldTakesTheKeysThatTypeInIt(t *testing.T) {
	var u ui.UI
	var s sequencer
	text := ""
	for _, in := range s.inputs(tick{Input: ui.Input{Shift: true}, keys: []keyState{held("Z", "z"), tapped("Digit1", "1")}, typed: []rune("1zZ")}) {
		u.Begin(100, 100, 1, draw.ThemeOf(false))
		u.Start(in)
		u.Focus("field")
		u.Field("field", u.Bounds, ui.Field{Text: text, Changed: func(typed string) { text = typed }})
		u.End()
		if len(u.In.Keys) > 0 {
			t.Errorf("%s is left to be a shortcut", u.In.Keys)
		}
	}
	if text != "1zZ" {
		t.Error(text)
	}
}
