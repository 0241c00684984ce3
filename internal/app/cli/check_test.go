package cli

import (
	"bufio"
	"flag"
	"fmt"
	"html"
	"io"
	"math/rand/v2"
	"reflect"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/teach/answer"
	"astarlab/internal/teach/marking"
	"astarlab/internal/world/graph"
	"astarlab/internal/world/oracle"
	"astarlab/internal/world/scene"
)

var seeds = flag.Int("seeds", 700, "random scenes whose output is marked")

// printed returns what a command prints of a scene, which it reads from standard input.
func printed(t *testing.T, s scene.Scene, command interface{ Run(*console) error }) string {
	t.Helper()
	file, err := mapfile.EncodeScene(s, nil)
	if err != nil {
		t.Fatal(err)
	}
	var out strings.Builder
	c := &console{in: strings.NewReader(string(file)), out: bufio.NewWriter(&out), messages: io.Discard}
	_ = command.Run(c) // there may be no path
	if err := c.out.Flush(); err != nil {
		t.Fatal(err)
	}
	return out.String()
}

func randomScene(seed int) scene.Scene {
	s := oracle.AnyCase(seed).Scene()
	if seed%5 == 4 {
		s = oracle.AnyUnitCase(seed).Scene()
	}
	s.Notation = scene.Notation{Coords: scene.AllCoords[seed%3].Value, First: seed % 2}
	return s
}

// awkwardNames are also words of an answer, numbers, or what a table escapes.
var awkwardNames = [][]string{
	nil,
	{"0", "1", "2", "3", "4", "5", "10", "11", "12"},
	{"a", "b", "c", "f", "g", "h", "i", "n", "s"},
	{"A", "a", "I", "Path", "Cost", "Goal", "Start", "Open", "Step"},
	{"Old Town", "Old", "Town", "Rimnicu Vilcea", "St. Ives", "Baden-Baden", "A'", "A", "Köln"},
	{"=A1", "a|b", "x_1", "<b>", "東京", `say "hi"`, "R&D", "*", "Rome, NY"},
}

// renamed gives the nodes of a graph other names.
func renamed(t *testing.T, s scene.Scene, seed int) scene.Scene {
	t.Helper()
	names := slices.Clone(awkwardNames[seed%len(awkwardNames)])
	if s.Graph == nil || names == nil {
		return s
	}
	rand.New(rand.NewPCG(uint64(seed), 0)).Shuffle(len(names), reflect.Swapper(names))
	l := s.Graph.Listing()
	rename := func(name *string) { *name = names[s.Graph.Named(*name)] }
	for i := range l.Nodes {
		rename(&l.Nodes[i].Name)
	}
	for i := range l.Edges {
		rename(&l.Edges[i].From)
		rename(&l.Edges[i].To)
	}
	for i := range l.Goals {
		rename(&l.Goals[i])
	}
	rename(&l.Start)
	g, err := graph.New(l)
	if err != nil {
		t.Fatal(err)
	}
	s.Graph = g
	return s
}

var piped = searchInput{File: "-"}

func TestWhateverSolveAndTracePrintIsRight(t *testing.T) {
	for seed := range 2 * *seeds {
		s := randomScene(seed / 2)
		if seed%2 == 1 {
			s = renamed(t, oracle.AnyScene(seed/2), seed/4)
		}
		texts := []string{printed(t, s, &solveCommand{Input: piped}), printed(t, s, &solveCommand{Input: piped, JSON: true}), printed(t, s, &traceCommand{Input: piped, JSON: true})}
		for _, format := range []string{"table", "jsonl", "csv", "markdown"} {
			texts = append(texts, printed(t, s, &traceCommand{Input: piped, Format: format}))
		}
		for _, text := range texts {
			for _, isPath := range []bool{false, true} {
				if mark, err := (marking.Task{World: s.World(), Reader: answer.For(s), IsPath: isPath, StrictTies: true, StrictOrder: true}).Check(text); err != nil || !mark.Right {
					t.Errorf("seed %d, as a path %v:\n%.1500s\n%s %v", seed, isPath, text, mark.Text(), err)
				}
			}
		}
	}
}

var beforeTable, tag = regexp.MustCompile(`(?s)^.*<table>`), regexp.MustCompile(`<[^>]*>`)

func TestTheKeyOfAWorksheetIsRightAsAFileAndAsCopiedFromABrowser(t *testing.T) {
	for seed := range *seeds / 2 {
		s := renamed(t, oracle.AnyScene(seed), seed/2)
		page := printed(t, s, &worksheetCommand{Input: piped, Output: "-", Key: true})
		copied := strings.NewReplacer("</td><td>", "\t", "</th><th", "\t<th", "</tr><tr>", "\n").Replace(beforeTable.ReplaceAllString(page, ""))
		for _, text := range []string{page, html.UnescapeString(tag.ReplaceAllString(copied, ""))} {
			if mark, err := (marking.Task{World: s.World(), Reader: answer.For(s), StrictTies: true, StrictOrder: true}).Check(text); page == "" || err != nil || !mark.Right || mark.IsPath {
				t.Errorf("seed %d:\n%.1500s\n%s %v", seed, html.UnescapeString(tag.ReplaceAllString(copied, "")), mark.Text(), err)
			}
		}
	}
}

// scores finds each g, h and f of a row of a trace, those of the cells that it pushes too.
var scores = map[string]*regexp.Regexp{
	"table":    regexp.MustCompile(`(?:  |\(f )([\d.]+)[ )]`),
	"jsonl":    regexp.MustCompile(`"[ghf]":([\d.e+]+)`),
	"csv":      regexp.MustCompile(`(?:",|\(f )([\d.]+)[,)]`),
	"markdown": regexp.MustCompile(`(?:. \| |\(f )([\d.]+)[ )]`),
}

func TestATraceWithOneScoreOrCellChangedIsWrongAtThatStep(t *testing.T) {
	for seed := range *seeds {
		s, random := randomScene(seed), rand.New(rand.NewPCG(uint64(seed), 0))
		for _, format := range []string{"table", "jsonl", "csv", "markdown"} {
			lines := strings.Split(strings.TrimSpace(printed(t, s, &traceCommand{Input: piped, Format: format})), "\n")
			headings := map[string]int{"table": 1, "csv": 1, "markdown": 2}[format]
			if len(lines) <= headings || lines[0] == "" {
				continue
			}
			step := 1 + random.IntN(len(lines)-headings)
			line := lines[headings+step-1]
			found := scores[format].FindAllStringSubmatchIndex(line, -1)
			at := found[random.IntN(len(found))]
			score, _ := strconv.ParseFloat(line[at[2]:at[3]], 64)
			cell := regexp.MustCompile(`\d+, ?\d+`).FindStringIndex(line)
			for _, changed := range []string{line[:at[2]] + fmt.Sprintf("%.2f", score+1) + line[at[3]:], line[:cell[0]] + "40,4" + line[cell[1]:]} {
				lines[headings+step-1] = changed
				if mark, err := (marking.Task{World: s.World(), Reader: answer.For(s)}).Check(strings.Join(lines, "\n")); err != nil || mark.Right || mark.Step != step {
					t.Fatalf("seed %d, step %d:\n%s\n%s\n%s %v", seed, step, line, changed, mark.Text(), err)
				}
			}
		}
	}
}

func TestCountsInTheThousandsAreNoCells(t *testing.T) {
	s := scene.MustParse("S" + strings.Repeat(".", 1199) + "\n" + strings.Repeat(".", 1199) + "G")
	if mark, err := (marking.Task{World: s.World(), Reader: answer.For(s)}).Check(printed(t, s, &solveCommand{Input: piped})); err != nil || !mark.Right {
		t.Error(mark.Text(), err)
	}
}
