// Package assets holds the files that are built into the program.
package assets

import "embed"

// FirstMap is the text grid that the window opens on.
//
//go:embed maps/first-steps.txt
var FirstMap string

// FirstSmallMap takes its place on a phone, where that one's cells have no room for g, h and f.
//
//go:embed first-small.txt
var FirstSmallMap string

// Maps holds the examples, in the folder maps.
//
//go:embed maps
var Maps embed.FS

// Lessons holds the lessons, in the folder lessons. A file's name is its number and the lesson's name.
//
//go:embed lessons
var Lessons embed.FS

// Icon is a PNG of 256×256.
//
//go:embed icon.png
var Icon []byte
