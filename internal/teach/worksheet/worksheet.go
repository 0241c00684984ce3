// Package worksheet writes an exercise to print, or its answers, as one HTML page.
package worksheet

import (
	"bytes"
	_ "embed"
	"fmt"
	"html/template"
	"path/filepath"
	"strings"

	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world/algorithm"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

// The limits of what paper holds.
const (
	mostSide  = 64
	mostSteps = 1000
)

//go:embed worksheet.html
var source string

var layout = template.Must(template.New("worksheet").Parse(source))

type page struct {
	Title       string
	IsKey       bool
	Task        string
	Conventions []string
	Board       board
	Rows        []row
	Key         algorithm.Score // the score that orders the open set
	Result      string
}

type row struct {
	explain.Row
	Open []string
	Tied []string // the other cells that were as low
}

// Write returns the page for the scene's first search: the exercise or, as a key, its answers.
func Write(s scene.Scene, title string, isKey bool) ([]byte, error) {
	if max(s.Grid.Width(), s.Grid.Height()) > mostSide {
		return nil, fmt.Errorf("a map of %s is past the limit of %d cells a side for a worksheet", s.Size(), mostSide)
	}
	run, err := timeline.Record(s.World())
	if err != nil {
		return nil, err
	}
	if run.Expansions() > mostSteps {
		return nil, fmt.Errorf("a run of %s is past the limit of 1,000 for a worksheet", words.Count(run.Expansions(), "expansion"))
	}
	p := page{
		Title: title, IsKey: isKey, Conventions: explain.Conventions(s.World()), Board: boardOf(s, run, isKey), Key: run.Algorithm.Key,
		Task: fmt.Sprintf("Run %s from S at %s to G at %s. Fill in a row each time that a cell is taken out of the open set.",
			algorithm.Of(s.Options.Algorithm).Name, s.Name(s.Start), s.Name(s.Goal)),
	}
	if isKey {
		p.Rows, p.Result = rowsOf(run), resultOf(run)
	} else {
		// Spare rows, so that the table does not give the length of the run away.
		for step := 1; step <= (run.Expansions()+6)/5*5; step++ {
			p.Rows = append(p.Rows, row{Row: explain.Row{Step: step}})
		}
	}
	var text bytes.Buffer
	err = layout.Execute(&text, p)
	return text.Bytes(), err
}

func rowsOf(run *timeline.Run) (rows []row) {
	before := run.OpenSet(run.At(0))
	for step := 1; step <= run.Expansions(); step++ {
		r, taken, after := row{Row: explain.RowOf(run, step)}, run.Expanded(step), run.OpenSet(run.At(step))
		for _, n := range before {
			if n.F == taken.F && n.ID != taken.ID && n.Backward == taken.Backward {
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
		return "No path: " + explain.NoPath(run.World, result) + "."
	}
	text := "Path: " + run.Name(run.Start)
	for _, node := range result.Path[1:] {
		text += " → " + run.Name(node)
	}
	return fmt.Sprintf("%s. Cost: %s. Cells expanded: %d.", text, words.Full(result.Cost), result.Expanded)
}

// TitleOf names a worksheet after the file of its map, if that has one.
func TitleOf(path string) string {
	if path == "" || path == "-" {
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
