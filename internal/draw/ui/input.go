package ui

import (
	"time"

	"astarlab/internal/draw"
)

// Key names a key with its modifiers, such as "Space", "W", "?" or "Ctrl+Shift+Z". On macOS Ctrl is Cmd.
type Key string

// Button is the state of a mouse button. A quick click can be Pressed and no longer Down.
type Button struct{ Down, Pressed bool }

// Input is what the person did since the last frame. The window gets one for each event, to keep their order.
type Input struct {
	Pointer             draw.Vec // in points
	Left, Right, Middle Button
	Wheel               float64 // notches, positive away from the person
	Swipe               Swipe
	Pinch               Pinch
	Shift               bool
	Keys                []Key
	Text                string
	Dropped             []string // paths
	Elapsed             time.Duration
}

// Swipe is a finger that scrolls what is under it, by so many points downwards.
type Swipe struct {
	At draw.Vec
	By float64
}

// Pinch is two fingers. The middle between them has moved by so much, and their distance has grown by a factor. The zero value is none.
type Pinch struct {
	At, By draw.Vec
	Factor float64
}

// AnyPressed reports whether a mouse button has just gone down.
func (in *Input) AnyPressed() bool { return in.Left.Pressed || in.Right.Pressed || in.Middle.Pressed }

// AnyDown reports whether a mouse button is held.
func (in *Input) AnyDown() bool { return in.Left.Down || in.Right.Down || in.Middle.Down }

// Lasting returns what still holds in the next frame, if nothing happens.
func (in *Input) Lasting() Input {
	return Input{Pointer: in.Pointer, Shift: in.Shift, Left: Button{Down: in.Left.Down}, Right: Button{Down: in.Right.Down}, Middle: Button{Down: in.Middle.Down}}
}

// Differs reports whether anything has happened since an earlier input.
func (in *Input) Differs(last *Input) bool {
	return in.Pointer != last.Pointer || in.Left != last.Left || in.Right != last.Right || in.Middle != last.Middle ||
		in.Wheel != 0 || in.Swipe.By != 0 || in.Pinch.Factor != 0 || len(in.Keys) > 0 || in.Text != "" || len(in.Dropped) > 0
}
