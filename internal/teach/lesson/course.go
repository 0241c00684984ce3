package lesson

import (
	"bytes"
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"
	"sync"

	"astarlab/assets"
	"astarlab/internal/host"
)

// Part is a stretch of the course.
type Part struct {
	Title   string
	Lessons []Listing
}

// Listing is a built-in lesson, before its searches are run.
type Listing struct {
	Name, Title, Summary string

	number string // of its file. It is no place in the course, but opens the lesson for good
	text   []byte
}

// Course has the lessons that come with the program, in an order in which none needs a later one.
var Course = sync.OnceValue(func() []Part {
	return []Part{
		{"Part I: How A* works", listed("dijkstra", "by-hand", "ties", "terrain", "graphs")},
		{"Part II: Heuristics", listed("heuristics", "u-wall", "admissible", "mistakes", "landmarks")},
		{"Part III: Other searches", listed("weights", "deepening", "variants")},
		{"Part IV: In a program", listed("edge-cases", "real-programs", "game")},
	}
})

// listed leaves its errors to the test that reads each lesson.
func listed(names ...string) (all []Listing) {
	for _, name := range names {
		files, _ := fs.Glob(assets.Lessons, "lessons/??-"+name+".lesson")
		for _, file := range files {
			text, _ := assets.Lessons.ReadFile(file)
			s, _, _ := parse(string(text))
			all = append(all, Listing{name, s.title, s.summary, strings.TrimPrefix(path.Base(file)[:2], "0"), text})
		}
	}
	return all
}

// BuiltIn lists the lessons of the course, in its order.
func BuiltIn() (all []Listing) {
	for _, part := range Course() {
		all = append(all, part.Lessons...)
	}
	return all
}

// InCourse returns the lesson so many places after this one, if this is built in and there is such a one.
func (l *Lesson) InCourse(places int) (other Listing, exists bool) {
	all := BuiltIn()
	i := slices.IndexFunc(all, func(listing Listing) bool { return listing.Name == l.Name })
	if i < 0 || i+places < 0 || i+places >= len(all) {
		return Listing{}, false
	}
	return all[i+places], true
}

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
	for _, l := range BuiltIn() {
		if strings.EqualFold(l.Name, name) || l.number == name {
			return l.Read()
		}
		names = append(names, l.Name)
	}
	return nil, fmt.Errorf("there is no lesson %.40q; the lessons are %s", name, strings.Join(names, ", "))
}
