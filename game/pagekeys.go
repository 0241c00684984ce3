package game

import (
	"slices"
	"strings"
	"unicode/utf8"

	"astarlab/internal/draw/ui"
)

// keyPress is a browser's keydown event.
type keyPress struct {
	key     string // what it types, or its name
	code    string // its place, named after the US layout
	command bool   // Ctrl or, on a Mac, Cmd
	other   bool   // a modifier that neither types nor is ours, such as Alt
	shift   bool
	repeats bool
}

// ctrlKeys are all that a page takes with Ctrl.
var ctrlKeys = []ui.Key{"Ctrl+Z", "Ctrl+Shift+Z", "Ctrl+Y", "Ctrl+O", "Ctrl+S", "Ctrl+Shift+S", "Ctrl+C", "Ctrl+V"}

// isBrowsers reports whether a page leaves a key to the browser, for its tabs, its zoom, its search and so on.
func isBrowsers(key ui.Key) bool {
	return key == "F3" || key == "F11" || strings.HasPrefix(string(key), "Ctrl+") && !slices.Contains(ctrlKeys, key)
}

// name is empty for a key that is not ours. As on the desktop, a letter goes by what is printed on its key.
func (k keyPress) name() ui.Key {
	name := namedKeys[k.key]
	place, isLetterKey := strings.CutPrefix(k.code, "Key")
	switch label := strings.ToUpper(k.key); {
	case k.other:
		return ""
	case k.key == " ":
		name = "Space"
	case len(label) == 1 && label >= "A" && label <= "Z":
		name = label
	case len(label) == 1 && strings.Contains(symbolKeys, label) && !k.command:
		return ui.Key(label)
	case len(label) > 1 && utf8.RuneCountInString(label) == 1 && isLetterKey:
		name = place
	}
	if name == "" {
		return ""
	}
	if k.shift {
		name = "Shift+" + name
	}
	if k.command {
		name = "Ctrl+" + name
	}
	if isBrowsers(ui.Key(name)) {
		return ""
	}
	return ui.Key(name)
}

// counts is false for the repeat of a key that does its work once.
func (k keyPress) counts() bool {
	return !k.repeats || slices.Contains(repeatingKeys, namedKeys[k.key]) || len(k.key) == 1 && strings.Contains(symbolKeys, k.key)
}

// leavesField reports whether a key is for the window, and not for the browser's text field that has the keyboard.
func leavesField(key ui.Key) bool {
	return slices.Contains([]ui.Key{"Enter", "Escape", "Tab", "Shift+Tab", "Up", "Down", "PgUp", "PgDn", "Ctrl+O", "Ctrl+S", "Ctrl+Shift+S"}, key)
}
