package mapfile

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"astarlab/internal/files/graphfile"
	"astarlab/internal/files/safefile"
	"astarlab/internal/files/textgrid"
	"astarlab/internal/host"
	"astarlab/internal/world/scene"
)

// GraphHints settle what the file of a graph leaves open.
type GraphHints struct {
	Edges string `enum:",one-way,both-ways" default:"" placeholder:"one-way|both-ways" help:"Read a graph, even if it could be a grid. An edge that has no arrow goes this way. The default is one-way."`
	H     string `name:"h" placeholder:"FILE" help:"For a graph: a table of h, in place of the file's own."`
}

func (hints GraphHints) load(h host.Host) (loaded graphfile.Hints, err error) {
	loaded.Edges = hints.Edges
	if hints.H != "" {
		loaded.H, err = safefile.Read(h, hints.H, func(r io.Reader) (*graphfile.HTable, error) { return graphfile.ReadH(safefile.Text(r), hints.H) })
	}
	if err != nil {
		return loaded, fmt.Errorf("--h %w", err)
	}
	return loaded, nil
}

// readGridOrGraph reads a text with readGrid, and as a graph if that fails or the hints ask for one.
func readGridOrGraph(h host.Host, r io.Reader, hints Hints, readGrid func(io.Reader) (File, error)) (File, error) {
	forGraph, err := hints.Graph.load(h)
	if err != nil {
		return File{}, err
	}
	var taken bytes.Buffer
	file, err := readGrid(io.TeeReader(r, &taken))
	switch {
	case file.Scene.Graph != nil && err == nil && forGraph.H != nil:
		file.Scene.Graph, file.Notes, err = forGraph.H.Apply(file.Scene.Graph)
		file.hFile = hints.Graph.H
		return file, err
	case isSettled(file, err):
		return file, err
	case forGraph.Edges == "" && (hints.Zero != "" || len(hints.Marks) > 0) && file.Text != nil:
		return file, err
	case forGraph.Edges == "" && err == nil && taken.Len() > longestInDoubt:
		return file, nil
	}
	isLikeEdges := len(likeAnEdge.FindAllIndex(taken.Bytes()[:min(taken.Len(), 4096)], 2)) == 2
	reading, graphErr := graphfile.Read(io.MultiReader(&taken, r), forGraph)
	if forGraph.Edges != "" && (err != nil || !errors.Is(graphErr, graphfile.ErrNoGraph)) || !staysAGrid(file, err, reading, graphErr) {
		return graphFile(reading, hints), graphErr
	}
	if graphErr == nil {
		return offerGraph(file, err, reading)
	}
	if err != nil && isLikeEdges {
		err = fmt.Errorf("%w. If this is a graph, write an edge a line, such as A -> B 3", err)
	}
	return file, err
}

// offerGraph says of a grid, or of its error, how the text is read as the graph that it could be.
func offerGraph(file File, err error, reading graphfile.Reading) (File, error) {
	const advice = "--edges one-way or --edges both-ways reads it as a graph"
	switch {
	case err != nil:
		file.MayBeGraph, err = true, fmt.Errorf("%w. If these are edges, %s", err, advice)
	case reading.IsSure:
		file.MayBeGraph, file.Notes = true, append(file.Notes, "this is read as a grid: "+advice)
	}
	return file, err
}

// likeAnEdge is an arrow, or two names and a number.
var likeAnEdge = regexp.MustCompile(`->|→|\pL[^\w#.\n]+\pL+[^\w#.\n]+\d`)

// longestInDoubt is the most bytes of a grid that are read a second time, to see if they could be a graph.
const longestInDoubt = 1 << 18

func staysAGrid(grid File, gridErr error, reading graphfile.Reading, graphErr error) bool {
	switch {
	case errors.Is(graphErr, graphfile.ErrNoGraph):
		return true
	case gridErr == nil && graphErr != nil:
		return true
	case gridErr == nil:
		isOwn := reading.IsWhole && reading.Title == ""
		repeatsGoal := len(grid.Scene.OtherGoals) > 0 && grid.Scene.Grid.Width() == 3 && len(reading.Graph.Nodes()) > 2 // as S G 1 over G E 2 does
		return !reading.IsDOT && !isOwn && !repeatsGoal
	case grid.Text == nil || reading.IsSure:
		return false
	}
	// Digits with a 0 among them are a grid that asks what the 0 is.
	unknown := slices.DeleteFunc(slices.Clone(grid.Text.Marks), func(m textgrid.Mark) bool { return m.Meaning != textgrid.Unknown })
	return len(unknown) > 0 && !slices.ContainsFunc(unknown, func(m textgrid.Mark) bool { return len(m.Text) > 1 || m.Text < "0" || m.Text > "9" })
}

func graphFile(reading graphfile.Reading, hints Hints) File {
	file := File{Scene: scene.OfGraph(reading.Graph), Format: GraphFormat, Notes: reading.Notes, Graph: &reading, hFile: hints.Graph.H}
	if reading.IsDOT {
		file.Format = DOTFormat
	}
	return file
}

// isSettled reports whether reading a file as a grid has shown that it cannot be a list of edges.
func isSettled(file File, err error) bool {
	return slices.Contains([]Format{SceneFormat, TiledFormat, LDtkFormat}, file.Format) || file.Level != nil && err == nil ||
		errors.Is(err, safefile.ErrTooLarge) || errors.Is(err, errMoreAfterJSON)
}
