package draw

import "image/color"

// Colour is not premultiplied.
type Colour = color.NRGBA

func rgb(hex uint32) Colour {
	return Colour{R: uint8(hex >> 16), G: uint8(hex >> 8), B: uint8(hex), A: 0xff}
}

// Theme holds the colours of everything but the cells.
type Theme struct {
	Background, Panel, Button, Line Colour
	Text, Dim, Accent, OnAccent     Colour
	Good, Bad, Score                Colour
}

// The themes.
var (
	Dark = Theme{
		Background: rgb(0x14171f), Panel: rgb(0x1d212c), Button: rgb(0x2a303f), Line: rgb(0x394155),
		Text: rgb(0xe8eaf0), Dim: rgb(0x9aa3b8), Accent: rgb(0x6aa6ff), OnAccent: rgb(0x10131a),
		Good: rgb(0x5bd6a4), Bad: rgb(0xff8f80), Score: rgb(0xffd98a),
	}
	Light = Theme{
		Background: rgb(0xe2e5ec), Panel: rgb(0xffffff), Button: rgb(0xeef0f5), Line: rgb(0xc0c6d4),
		Text: rgb(0x171a22), Dim: rgb(0x535c70), Accent: rgb(0x1f5fbf), OnAccent: rgb(0xffffff),
		Good: rgb(0x0b7a52), Bad: rgb(0xb8301c), Score: rgb(0x8a5600),
	}
)

// ThemeOf returns the light theme or the dark one.
func ThemeOf(isLight bool) *Theme {
	if isLight {
		return &Light
	}
	return &Dark
}

// The colours of the cells, which stay apart under the three common kinds of colour blindness.
// A backward frontier has colours of its own, and a notch in the corner as well.
var (
	FloorColour          = rgb(0xf4f2ec)
	WallColour           = rgb(0x2b303c)
	OpenColour           = rgb(0xffd98a)
	ClosedColour         = rgb(0xa9c4e8)
	OpenBackwardColour   = rgb(0xffc4dd)
	ClosedBackwardColour = rgb(0xc0a6d8)
	CurrentColour        = rgb(0xff8a3d)
	PathColour           = rgb(0x1f5fbf)
	StartColour          = rgb(0x2fb886)
	GoalColour           = rgb(0xc2187a)
	CheapestColour       = rgb(0x00704a)

	Ink   = rgb(0x10131a)
	White = rgb(0xffffff)

	earth         = rgb(0x6b4a1e)
	roadColour    = rgb(0x4cc23c)
	blockedColour = rgb(0x4a6478)

	edgeColour   = rgb(0x868b98)
	parentColour = rgb(0x6b8fc7)
)

// Faded returns c with an opacity from 0 to 1.
func Faded(c Colour, opacity float64) Colour {
	c.A = uint8(opacity * 0xff)
	return c
}

// Mix returns the colour that lies a fraction of the way from a to b.
func Mix(a, b Colour, fraction float64) Colour {
	channel := func(from, to uint8) uint8 { return uint8(float64(from) + (float64(to)-float64(from))*fraction + 0.5) }
	return Colour{R: channel(a.R, b.R), G: channel(a.G, b.G), B: channel(a.B, b.B), A: a.A}
}
