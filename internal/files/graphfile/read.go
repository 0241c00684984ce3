// Package graphfile reads a graph as people type, save and program it, and writes it as text and as DOT.
package graphfile

import (
	"errors"
	"io"

	"astarlab/internal/world/graph"
)

// Reading is a graph that has been read.
type Reading struct {
	Graph *graph.Graph
	// IsWhole reports whether the Title and then Text would keep all that the file holds.
	IsWhole bool
	Title   string // the comments on top, each line with its end
}

// ErrNoGraph is the error for a text that does not look like one.
var ErrNoGraph = errors.New("this is no graph")

// Read reads a graph.
func Read(r io.Reader) (*Reading, error) { return readText(r) }
