package game

import (
	"io/fs"
	"runtime"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
)

// readInput turns this tick's mouse and keys into plain values, at so many pixels a point.
func readInput(scale float64) ui.Input {
	x, y := ebiten.CursorPositionF()
	_, wheel := ebiten.Wheel()
	return ui.Input{
		Pointer: draw.Vec{X: x / scale, Y: y / scale},
		Left:    readButton(ebiten.MouseButtonLeft),
		Right:   readButton(ebiten.MouseButtonRight),
		Middle:  readButton(ebiten.MouseButtonMiddle),
		Wheel:   max(-3, min(wheel, 3)), // its units differ from system to system
		Shift:   ebiten.IsKeyPressed(ebiten.KeyShift),
		Keys:    readKeys(),
		Text:    string(ebiten.AppendInputChars(nil)),
		Dropped: readDropped(),
	}
}

func readButton(button ebiten.MouseButton) ui.Button {
	return ui.Button{Down: ebiten.IsMouseButtonPressed(button), Pressed: inpututil.IsMouseButtonJustPressed(button)}
}

// namedKeys are those that are in the same place on every layout.
var namedKeys = map[ebiten.Key]string{
	ebiten.KeySpace: "Space", ebiten.KeyEnter: "Enter", ebiten.KeyNumpadEnter: "Enter", ebiten.KeyEscape: "Escape",
	ebiten.KeyTab: "Tab", ebiten.KeyBackspace: "Backspace", ebiten.KeyDelete: "Delete",
	ebiten.KeyArrowLeft: "Left", ebiten.KeyArrowRight: "Right", ebiten.KeyArrowUp: "Up", ebiten.KeyArrowDown: "Down",
	ebiten.KeyPageUp: "PgUp", ebiten.KeyPageDown: "PgDn", ebiten.KeyHome: "Home", ebiten.KeyEnd: "End",
	ebiten.KeyF1: "F1", ebiten.KeyF3: "F3", ebiten.KeyF11: "F11",
}

func readKeys() (keys []ui.Key) {
	command := ebiten.KeyControl
	if runtime.GOOS == "darwin" {
		command = ebiten.KeyMeta
	}
	modifiers := ""
	if ebiten.IsKeyPressed(command) && !ebiten.IsKeyPressed(ebiten.KeyAlt) { // Windows sends AltGr as Ctrl+Alt
		modifiers = "Ctrl+"
	} else {
		for _, typed := range ebiten.AppendInputChars(nil) {
			if strings.ContainsRune("+-=?[]0123456789", typed) { // wherever the layout has them
				keys = append(keys, ui.Key(typed))
			}
		}
	}
	for key := range ebiten.KeyMax {
		if inpututil.IsKeyJustPressed(key) || repeats(key) {
			if name := nameOfKey(key, modifiers != ""); name != "" {
				keys = append(keys, ui.Key(modifiers+name))
			}
		}
	}
	return keys
}

func repeats(key ebiten.Key) bool {
	const delay, interval = 22, 3 // ticks
	switch namedKeys[key] {
	case "Left", "Right", "Up", "Down", "PgUp", "PgDn", "Backspace", "Delete", "Tab":
		held := inpututil.KeyPressDuration(key)
		return held > delay && held%interval == 0
	}
	return false
}

// nameOfKey goes by what is printed on a key, so that Ctrl+Z is right in Germany and France. On a layout
// with no Latin letters it goes by the US layout.
func nameOfKey(key ebiten.Key, withSymbols bool) string {
	shift := ""
	if ebiten.IsKeyPressed(ebiten.KeyShift) {
		shift = "Shift+"
	}
	if name, isNamed := namedKeys[key]; isNamed {
		return shift + name
	}
	name := strings.ToUpper(ebiten.KeyName(key))
	if len(name) != 1 && key >= ebiten.KeyA && key <= ebiten.KeyZ {
		name = key.String()
	}
	switch {
	case len(name) == 1 && name >= "A" && name <= "Z":
		return shift + name
	case withSymbols && key == ebiten.KeyDigit0:
		return "0"
	case withSymbols:
		return name
	}
	return ""
}

func readDropped() (paths []string) {
	dropped := ebiten.DroppedFiles()
	if dropped == nil {
		return nil
	}
	entries, _ := fs.ReadDir(dropped, ".") // the root is in memory
	for _, entry := range entries {
		if file, ok := entry.(ebiten.AbsPather); ok {
			paths = append(paths, file.AbsPath())
		}
	}
	return paths
}
