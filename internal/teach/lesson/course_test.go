package lesson

import (
	"bytes"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
	"testing"

	"astarlab/assets"
	"astarlab/internal/host"
)

// Checking a lesson runs its searches, and tries what it expects.
func TestEachLessonIsSoundAndEachPageExpectsSomething(t *testing.T) {
	if files, _ := fs.Glob(assets.Lessons, "lessons/*"); len(files) != len(BuiltIn()) {
		t.Errorf("there are %d files, and %d lessons in the course", len(files), len(BuiltIn()))
	}
	for _, listing := range BuiltIn() {
		l, faults, err := Check(&host.Memory{}, bytes.NewReader(listing.text), ".")
		if err != nil || len(faults) > 0 {
			t.Errorf("%s: %v %v", listing.Name, err, faults)
			continue
		}
		for _, page := range l.Pages {
			t.Log(page.Title, page.Paragraphs, page.Question, page.Answer)
			if page.Expects == 0 {
				t.Errorf("%s: the page %q expects nothing of its board", listing.Name, page.Title)
			}
		}
		if !slices.ContainsFunc(l.Pages, func(p Page) bool { return p.Question != "" }) || listing.Summary == "" {
			t.Errorf("%s lacks a question or a summary", listing.Name)
		}
	}
}

func TestEveryNumberInALessonIsComputed(t *testing.T) {
	names := strings.NewReplacer("4-way", "", "√2", "", "h = 0", "")
	for _, listing := range BuiltIn() {
		s, _, err := parse(string(listing.text))
		if err != nil {
			t.Fatal(err)
		}
		for _, it := range slices.Concat(s.pages...) {
			isText := it.key == "" || it.key == "question" || it.key == "answer" || it.key == "##"
			if text := names.Replace(placeholder.ReplaceAllString(it.joined(), "")); isText && regexp.MustCompile(`[0-9{}]`).MatchString(text) {
				t.Errorf("%s, line %d, has a number of its own: %s", listing.Name, it.line, text)
			}
		}
	}
}

func TestTheReleasedNumbersOpenTheirLessons(t *testing.T) {
	for i, name := range strings.Fields("dijkstra by-hand heuristics ties u-wall mistakes weights edge-cases terrain variants real-programs") {
		if l, err := BuiltInNamed(fmt.Sprint(i + 1)); err != nil || l.Name != name {
			t.Errorf("lesson %d is not %s: %v", i+1, name, err)
		}
	}
}

// definitions has a pattern for each term, and the words that give its meaning.
var definitions = map[string]string{
	`cells?`: "Each square is a cell", `open`: "has been found is open", `open set`: "it waits in the open set", `expan\w+`: "To expand a cell is",
	`closed`: "It is then closed", `g`: "g, the cost from the start", `h`: "h, a guess", `f`: "f = g + h", `heuristics?`: "is called a heuristic",
	`walls?`: "is a wall", `tie[sd]?`: "That is a tie", `parent`: "its parent, the cell from which", `heap`: "a heap: entries in levels",
	`push\w*`: "A push adds", `pops?`: "A pop takes", `diagonals?`: "a diagonal, which costs", `terrain`: "Terrain is ground",
	`BFS`: "Breadth-first search, or BFS", `queue`: "the first cell in is the first out", `graphs?`: "A graph is a set of nodes",
	`nodes?|edges?`: "nodes, joined by edges", `grids?`: "A map of cells, or grid", `trees?`: "The search tree draws",
	`true costs?`: "true cost is that of", `overestimat\w+`: "An h above that overestimates", `4-way`: "4-way: no diagonals",
	`Manhattan`: "Manhattan adds", `Euclidean`: "Euclidean takes", `Chebyshev`: "Chebyshev takes", `octile`: "Octile is just",
	`admissible`: "is admissible if", `consistent`: "is consistent if", `reopen\w*`: "With reopening, a closed node",
	`tree search`: "A tree search closes nothing", `optimal`: "optimal, that is", `greedy`: "you have greedy search",
	`landmarks?`: "a few cells, the landmarks", `weights?`: "A weight w multiplies", `stack`: "a stack: the last node in",
	`depth.first`: "Depth-first search keeps", `deepening|rounds|limits?`: "Iterative deepening searches", `IDA`: "deepening A*, or IDA*",
	`bidirectional`: "In bidirectional search", `units?`: "a unit is whatever", `waypoints?`: "keeps the rest as waypoints",
	`flow field`: "That is a flow field", `fog`: "In the fog a unit",
}

func TestNoPageUsesATermBeforeItIsGiven(t *testing.T) {
	var pages []string
	for _, listing := range BuiltIn() {
		l, err := listing.Read()
		if err != nil {
			t.Fatal(err)
		}
		for _, p := range l.Pages {
			pages = append(pages, strings.Join(slices.Concat([]string{p.Title}, p.Paragraphs, []string{p.Question, p.Answer}), " "))
		}
	}
	for term, definition := range definitions {
		first := slices.IndexFunc(pages, regexp.MustCompile(`(?i)\b(`+term+`)\b`).MatchString)
		if first < 0 || !strings.Contains(pages[first], definition) {
			t.Errorf("the first page with %s does not say %q: %s", term, definition, pages[max(first, 0)])
		}
	}
}
