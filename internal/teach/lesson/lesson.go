// Package lesson reads lessons: pages of text that each set the board, with numbers that the search fills in.
package lesson

import (
	"bytes"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"astarlab/assets"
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

	Scene   scene.Scene // its grid must be cloned before an edit
	Step    int
	ByLine  bool
	Rate    float64 // steps a second at which it plays when it opens, or 0
	Overlay draw.Overlay
}

// Open reads the lesson at a path. Its errors begin with the path.
func Open(h host.Host, path string) (*Lesson, error) {
	return safefile.Read(h, path, func(r io.Reader) (*Lesson, error) { return Read(h, r, filepath.Dir(path)) })
}

// Listing is a built-in lesson, as a menu shows it.
type Listing struct {
	Name, Title string
	text        []byte
}

// BuiltIn lists the lessons that come with the program, in the order in which to take them.
var BuiltIn = sync.OnceValue(func() (all []Listing) {
	files, _ := fs.Glob(assets.Lessons, "lessons/*.lesson") // the pattern is well formed
	for _, file := range files {
		text, _ := assets.Lessons.ReadFile(file) // it has just been listed
		_, name, _ := strings.Cut(strings.TrimSuffix(path.Base(file), ".lesson"), "-")
		_, title, _ := strings.Cut(string(text), "\n# ")
		title, _, _ = strings.Cut(title, "\n")
		all = append(all, Listing{name, title, text})
	}
	return all
})

// Read reads the lesson, and runs its searches.
func (l Listing) Read() (*Lesson, error) {
	read, err := Read(&host.Memory{}, bytes.NewReader(l.text), ".")
	if err == nil {
		read.Name = l.Name
	}
	return read, err
}

// BuiltInNamed returns a built-in lesson by its name or its number.
func BuiltInNamed(name string) (*Lesson, error) {
	var names []string
	for i, l := range BuiltIn() {
		if strings.EqualFold(l.Name, name) || fmt.Sprint(i+1) == name {
			return l.Read()
		}
		names = append(names, l.Name)
	}
	return nil, fmt.Errorf("there is no lesson %.40q; the lessons are %s", name, strings.Join(names, ", "))
}

// Named returns the lesson in a file if the name has a dot or a slash, and else a built-in one.
func Named(h host.Host, name string) (*Lesson, error) {
	if strings.ContainsAny(name, `./\`) {
		return Open(h, name)
	}
	l, err := BuiltInNamed(name)
	return l, safefile.Named("--lesson", err)
}
