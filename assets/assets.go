// Package assets holds the files that are built into the program.
package assets

import _ "embed"

// FirstMap is the text grid that the window opens on.
//
//go:embed maps/first-steps.txt
var FirstMap string
