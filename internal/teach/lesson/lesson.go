// Package lesson reads lessons: pages of text that each set the board, with numbers that the search fills in.
package lesson

import (
	"io"
	"path/filepath"
	"strings"

	"astarlab/internal/draw"
	"astarlab/internal/files/safefile"
	"astarlab/internal/host"
	"astarlab/internal/world/scene"
)

// Lesson has at least one page.
type Lesson struct {
	Name           string // of a built-in one
	Title, Summary string
	Pages          []Page
}

// Page is a text, and the board that it is about.
type Page struct {
	Title            string
	Paragraphs       []string
	Question, Answer string
	Expects          int // how many claims about the board were checked

	Scene      scene.Scene // its grid must be cloned before an edit
	KeepsBoard bool        // its map and its searches are those of the page before
	Step       int
	ByLine     bool
	Rate       float64 // steps a second at which it plays when it opens, or 0
	Overlay    draw.Overlay
	Show       View
	Game       Game
}

// View is what the side panel shows under a page.
type View string

// The views.
const (
	UsualView View = ""
	TreeView  View = "tree"
	HeapView  View = "heap"
)

// Open reads the lesson at a path. Its errors begin with the path.
func Open(h host.Host, path string) (*Lesson, error) {
	return safefile.Read(h, path, func(r io.Reader) (*Lesson, error) { return Read(h, r, filepath.Dir(path)) })
}

// Named returns the lesson in a file if the name has a dot or a slash, and else a built-in one.
func Named(h host.Host, name string) (*Lesson, error) {
	if strings.ContainsAny(name, `./\`) {
		return Open(h, name)
	}
	l, err := BuiltInNamed(name)
	return l, safefile.Named("--lesson", err)
}
