package game

import (
	"io/fs"
	"runtime"
	"slices"
	"strings"

	"github.com/hajimehoshi/ebiten/v2"
	"github.com/hajimehoshi/ebiten/v2/inpututil"

	"astarlab/internal/draw"
	"astarlab/internal/draw/ui"
)

// readTick turns this tick's mouse and keys into plain values, at so many pixels a point.
func readTick(scale float64) tick {
	x, y := ebiten.CursorPositionF()
	_, wheel := ebiten.Wheel()
	command := []ebiten.Key{ebiten.KeyControlLeft, ebiten.KeyControlRight}
	if runtime.GOOS == "darwin" {
		command = []ebiten.Key{ebiten.KeyMetaLeft, ebiten.KeyMetaRight}
	}
	return tick{
		Input: ui.Input{
			Pointer: draw.Vec{X: x / scale, Y: y / scale},
			Wheel:   max(-3, min(wheel, 3)), // its units differ from system to system
			Shift:   ebiten.IsKeyPressed(ebiten.KeyShift),
			Dropped: readDropped(),
		},
		buttons:    [...]keyState{readButton(ebiten.MouseButtonLeft), readButton(ebiten.MouseButtonRight), readButton(ebiten.MouseButtonMiddle)},
		keys:       readKeys(),
		typed:      ebiten.AppendInputChars(nil),
		ctrl:       slices.ContainsFunc(command, ebiten.IsKeyPressed) && !ebiten.IsKeyPressed(ebiten.KeyAlt), // Windows sends AltGr as Ctrl+Alt
		capsLock:   ebiten.IsCapsLockOn(),
		modifierUp: slices.ContainsFunc(append(command, ebiten.KeyShiftLeft, ebiten.KeyShiftRight), inpututil.IsKeyJustReleased),
		layoutHas:  layoutHas,
	}
}

func readButton(b ebiten.MouseButton) keyState {
	return keyState{pressed: inpututil.IsMouseButtonJustPressed(b), released: inpututil.IsMouseButtonJustReleased(b), held: inpututil.MouseButtonPressDuration(b)}
}

// readKeys returns those that are down or have been, but for the modifiers.
func readKeys() (keys []keyState) {
	for _, key := range inpututil.AppendPressedKeys(nil) {
		k := keyState{place: key.String(), pressed: inpututil.IsKeyJustPressed(key), released: inpututil.IsKeyJustReleased(key), held: inpututil.KeyPressDuration(key)}
		if k.pressed {
			k.label = ebiten.KeyName(key) // which is slow
		}
		if !slices.Contains([]string{"Shift", "Control", "Alt", "Meta"}, strings.TrimSuffix(strings.TrimSuffix(k.place, "Left"), "Right")) {
			keys = append(keys, k)
		}
	}
	return keys
}

func layoutHas(label string) bool {
	for key := range ebiten.KeyMax {
		if !strings.HasPrefix(key.String(), "Numpad") && ebiten.KeyName(key) == label {
			return true
		}
	}
	return false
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
