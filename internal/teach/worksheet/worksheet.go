// Package worksheet writes an exercise to print, or its answers, as one HTML page.
package worksheet

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"path/filepath"
	"strings"

	"astarlab/internal/files/link"
	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

// mostSteps is what paper holds.
const mostSteps = 1000

//go:embed worksheet.html
var source string

var layout = template.Must(template.New("worksheet").Parse(source))

// Sheet is one exercise.
type Sheet struct {
	Scene   scene.Scene
	Title   string
	Student string // whose it is, if anyone's
	HandIn  string // the name for the file of their answer
}

type page struct {
	Sheet
	IsKey       bool
	Task        string
	Conventions []string
	Noun        string
	Grid        *grid
	Graph       *diagram
	Rows        []row
	Key         algorithm.Score // the score that orders the open set
	Result      string
}

type row struct {
	explain.Row
	Open  []string
	Tied  []string // the other nodes that were as low
	Round string   // of a deepening search, if it begins here
}

// Write returns the page for the scene's first search: the exercise or, as a key, its answers.
func Write(s scene.Scene, title string, isKey bool) ([]byte, error) {
	return WriteAll(title, []Sheet{{Scene: s, Title: title}}, isKey)
}

// WriteAll is Write for several exercises, each of which begins a sheet of paper.
func WriteAll(title string, sheets []Sheet, isKey bool) ([]byte, error) {
	document := struct {
		Title string
		IsKey bool
		Pages []page
	}{Title: title, IsKey: isKey}
	for _, sheet := range sheets {
		p, err := pageOf(sheet, isKey)
		if err != nil {
			return nil, err
		}
		document.Pages = append(document.Pages, p)
	}
	var text bytes.Buffer
	err := layout.Execute(&text, document)
	return text.Bytes(), err
}

func pageOf(sheet Sheet, isKey bool) (p page, err error) {
	s := sheet.Scene
	if err := checkSize(s); err != nil {
		return p, err
	}
	run, err := timeline.Record(s.World())
	if err != nil {
		return p, err
	}
	if run.Expansions() > mostSteps {
		return p, fmt.Errorf("a run of %s is past the limit of 1,000 for a worksheet", words.Count(run.Expansions(), "expansion"))
	}
	_, noun := run.World.Nouns()
	p = page{Sheet: sheet, IsKey: isKey, Conventions: explain.Conventions(run.World), Noun: words.Capital(noun), Key: run.Algorithm.Key, Task: taskOf(s, noun)}
	if s.Graph != nil {
		p.Graph = diagramOf(s, run, isKey)
	} else {
		p.Grid = gridOf(s, run, isKey)
	}
	if isKey {
		p.Rows, p.Result = rowsOf(run), resultOf(run)
	} else {
		// Spare rows, so that the table does not give the length of the run away.
		for step := 1; step <= (run.Expansions()+6)/5*5; step++ {
			p.Rows = append(p.Rows, row{Row: explain.Row{Step: step}})
		}
	}
	return p, nil
}

func checkSize(s scene.Scene) error {
	const mostSide, mostNodes, mostArcs = 64, 64, 500
	switch {
	case s.Graph != nil && (len(s.Graph.Nodes()) > mostNodes || len(s.Graph.Arcs()) > mostArcs):
		return fmt.Errorf("a graph of %s is past the limit of %d nodes, or %d one-way edges, for a worksheet", s.Size(), mostNodes, mostArcs)
	case s.Grid != nil && max(s.Grid.Width(), s.Grid.Height()) > mostSide:
		return fmt.Errorf("a map of %s is past the limit of %d cells a side for a worksheet", s.Size(), mostSide)
	}
	return nil
}

func taskOf(s scene.Scene, noun string) string {
	w := s.World()
	start, _ := w.Ends()
	var goals []string
	for _, goal := range w.Goals() {
		goals = append(goals, w.NodeName(goal))
	}
	return fmt.Sprintf("Run %s from %s to %s. Fill in a row each time that a %s is taken out of the open set.", algorithm.Of(s.Options.Algorithm).Name,
		words.If(s.Grid != nil, "S at ")+w.NodeName(start), words.If(s.Grid != nil, "G at ")+strings.Join(goals, " or "), noun)
}

func rowsOf(run *timeline.Run) (rows []row) {
	before := run.OpenSet(run.At(0))
	for step := 1; step <= run.Expansions(); step++ {
		r, taken, after := row{Row: explain.RowOf(run, step)}, run.Expanded(step), run.OpenSet(run.At(step))
		if _, begins := run.RoundBegunBy(step); begins || step == 1 && run.Algorithm.Deepens {
			r.Round = r.Why
		}
		for _, n := range before {
			if n.F == taken.F && n.ID != taken.ID && n.Backward == taken.Backward && !run.Algorithm.DepthFirst {
				r.Tied = append(r.Tied, explain.NodeName(run, n))
			}
		}
		for _, n := range after {
			r.Open = append(r.Open, fmt.Sprintf("%s (%s)", explain.NodeName(run, n), words.Number(n.F)))
		}
		rows, before = append(rows, r), after
	}
	return rows
}

func resultOf(run *timeline.Run) string {
	result := run.Result()
	if !result.Found() {
		return strings.TrimSpace("No path: " + explain.NoPath(run.World, result) + ". " + explain.Nearest(run.World, result))
	}
	_, noun := run.World.Nouns()
	return fmt.Sprintf("Path: %s. Cost: %s. %ss expanded: %d.", joined(run, result.Path), words.Full(result.Cost), words.Capital(noun), result.Expanded) +
		words.If(len(result.Waypoints) > 0, " Waypoints: "+joined(run, result.Waypoints)+".")
}

func joined(run *timeline.Run, path []world.Node) string {
	var names []string
	for _, node := range path {
		names = append(names, run.Name(node))
	}
	return strings.Join(names, " → ")
}

// TitleOf names a worksheet after the file of its map, if that has one.
func TitleOf(path string) string {
	if path == "" || path == "-" || link.Is(path) {
		return "Search by hand"
	}
	return strings.TrimSuffix(filepath.Base(path), filepath.Ext(path))
}

// CheckName keeps a page from being written over a map.
func CheckName(path string) error {
	if ending := strings.ToLower(filepath.Ext(path)); ending != ".html" && ending != ".htm" {
		return fmt.Errorf("%s: the name of a worksheet ends in .html", path)
	}
	return nil
}
