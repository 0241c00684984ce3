package game

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"astarlab/internal/draw/ui"
)

// tick is all that Ebitengine tells of the time since the last one. Only the typed characters come in order:
// of a key or a button it tells no more than a keyState holds.
type tick struct {
	ui.Input             // the pointer, the wheel, Shift, dropped files and the time
	buttons  [3]keyState // left, right, middle
	keys     []keyState
	typed    []rune // with the system's repeats, and with none for a key pressed with Ctrl

	ctrl, capsLock bool
	modifierUp     bool                    // Ctrl or Shift was let go, though it counts for the whole tick
	layoutHas      func(label string) bool // without Shift, and outside the keypad
}

// keyState is what a key or a mouse button did in a tick.
type keyState struct {
	place             string // Ebitengine's name for it, from the US layout
	label             string // what it types on this layout, without Shift
	pressed, released bool   // at least once
	held              int    // for so many ticks; 0 if it is up
}

// presses is how often it must have gone down. From up, to be released and yet be down takes two.
func (k keyState) presses(wasDown bool) int {
	switch {
	case k.pressed && k.released && k.held > 0 && !wasDown:
		return 2
	case k.pressed:
		return 1
	}
	return 0
}

func (k keyState) types(char rune) bool {
	return strings.EqualFold(k.label, string(char)) || k.place == "Space" && char == ' '
}

// event is a key, a character, or a mouse button that goes down or up.
type event struct {
	key       ui.Key
	text      string
	button    *ui.Button
	down      bool
	stillHeld bool
}

// sequencer turns ticks into events. It remembers what was down at the end of the last.
type sequencer struct {
	buttons [3]ui.Button
	keys    []keyState
}

// inputs returns a tick as one input for the pointer and the time, and then one for each event.
// What is still held came last. Else, where the order is lost, it is: clicks, characters, other keys.
func (s *sequencer) inputs(t tick) (inputs []ui.Input) {
	none := ui.Input{Pointer: t.Pointer, Shift: t.Shift}
	add := func(in ui.Input) {
		in.Left, in.Right, in.Middle = s.buttons[0], s.buttons[1], s.buttons[2]
		inputs = append(inputs, in)
	}
	add(t.Input)
	events := slices.Concat(s.clicks(t), t.characters(), s.otherKeys(t))
	for _, late := range []bool{false, true} {
		for _, e := range events {
			if e.stillHeld != late {
				continue
			}
			if len(inputs) > 1 {
				add(none) // a frame in which the last event takes effect, as by moving the focus
			}
			in := none
			in.Text = e.text
			if e.key != "" {
				in.Keys = []ui.Key{e.key}
			}
			button := cmp.Or(e.button, new(ui.Button))
			*button = ui.Button{Down: e.down, Pressed: e.down}
			add(in)
			button.Pressed = false
		}
	}
	s.keys = t.keys
	return inputs
}

func (s *sequencer) clicks(t tick) (events []event) {
	for i, state := range t.buttons {
		button := &s.buttons[i]
		if button.Down && (state.pressed || state.held == 0) {
			events = append(events, event{button: button})
		}
		for left := state.presses(button.Down); left > 0; left-- {
			stays := left == 1 && state.held > 0
			events = append(events, event{button: button, down: true, stillHeld: stays})
			if !stays {
				events = append(events, event{button: button})
			}
		}
	}
	return events
}

// characters are text, and shortcuts too. A letter or Space is none while the system merely repeats it.
func (t tick) characters() (events []event) {
	for n, char := range t.typed {
		e := event{text: string(char)}
		i := slices.IndexFunc(t.keys, func(k keyState) bool { return k.pressed && k.types(char) })
		if i >= 0 {
			e.key = t.name(t.keys[i], false, t.Shift && (t.capsLock || !unicode.IsLower(char)))
			e.stillHeld = t.keys[i].held > 0 && n == len(t.typed)-1
		}
		if strings.ContainsRune(symbolKeys, char) {
			e.key = ui.Key(char)
		}
		events = append(events, e)
	}
	return events
}

// otherKeys are those that typed nothing.
func (s *sequencer) otherKeys(t tick) (events []event) {
	// In a quick "Ctrl+A, Delete" or "?, Enter" the modifier was for the first key alone.
	spent := t.modifierUp && slices.ContainsFunc(t.keys, func(k keyState) bool { return k.pressed && namedKeys[k.place] == "" })
	for _, k := range t.keys {
		modified := !spent || namedKeys[k.place] == ""
		count := k.presses(slices.ContainsFunc(s.keys, func(last keyState) bool { return last.place == k.place && last.held > 0 }))
		if k.repeats() {
			count = 1
		}
		if count == 0 || slices.ContainsFunc(t.typed, k.types) {
			continue
		}
		for name := t.name(k, t.ctrl && modified, t.Shift && modified); name != "" && count > 0; count-- {
			events = append(events, event{key: name, stillHeld: count == 1 && k.held > 0})
		}
	}
	return events
}

func (k keyState) repeats() bool {
	const delay, interval = 22, 3 // ticks
	return slices.Contains(repeatingKeys, namedKeys[k.place]) && k.held > delay && k.held%interval == 0
}

var repeatingKeys = []string{"Left", "Right", "Up", "Down", "PgUp", "PgDn", "Backspace", "Delete", "Tab"}

// symbolKeys are shortcuts wherever the layout has them.
const symbolKeys = "+-=?[].,0123456789"

// namedKeys are those that are in the same place on every layout.
var namedKeys = map[string]string{
	"Space": "Space", "Enter": "Enter", "NumpadEnter": "Enter", "Escape": "Escape", "Tab": "Tab", "Backspace": "Backspace", "Delete": "Delete",
	"ArrowLeft": "Left", "ArrowRight": "Right", "ArrowUp": "Up", "ArrowDown": "Down",
	"PageUp": "PgUp", "PageDown": "PgDn", "Home": "Home", "End": "End", "F1": "F1", "F3": "F3", "F11": "F11",
}

// name goes by what is printed on a key, so that Ctrl+Z is right in Germany and France. On a layout
// with no Latin letters it goes by the US layout. It is empty for a key that is no shortcut.
func (t tick) name(k keyState, ctrl, shift bool) ui.Key {
	name := namedKeys[k.place]
	switch label := strings.ToUpper(k.label); {
	case len(label) == 1 && label >= "A" && label <= "Z":
		name = label
	case len(label) != 1 && len(k.place) == 1:
		name = k.place
	case name == "" && ctrl:
		name, shift = t.symbol(k, shift), false
	}
	if name != "" && shift {
		name = "Shift+" + name
	}
	if name != "" && ctrl {
		name = "Ctrl+" + name
	}
	return ui.Key(name)
}

// symbol tells which of + = - 0 a key stands for with Ctrl. What it would type with Shift cannot be known,
// so where + needs Shift (Swiss, Turkish, Hungarian, Japanese), any other symbol with Shift will do.
func (t tick) symbol(k keyState, shift bool) string {
	switch {
	case slices.Contains([]string{"+", "=", "-", "0"}, k.label):
		return k.label
	case k.place == "Digit0", k.place == "Numpad0":
		return "0"
	case k.place == "NumpadSubtract", k.place == "Minus" && !t.layoutHas("-"):
		return "-"
	case k.place == "NumpadAdd", (shift && k.label != "" || k.place == "Equal") && !t.layoutHas("+") && !t.layoutHas("="):
		return "+"
	}
	return ""
}
