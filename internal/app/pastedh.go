package app

import (
	"bytes"
	"errors"
	"io"
	"regexp"
	"slices"
	"strings"

	"astarlab/internal/files/graphfile"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/safefile"
	"astarlab/internal/host"
	"astarlab/internal/world"
	"astarlab/internal/world/graph"
)

// headsARun finds the headings of a table of steps, which has g or f beside its h.
var headsARun = regexp.MustCompile(`(?i)\b[gf](\(n\))?[ \t,;|"]+h(\(n\))?([ \t,;|"\r\n]|$)|\bh(\(n\))?[ \t,;|"]+[gf](\(n\))?[ \t,;|"]*(\pL|[\r\n])`)

// readH runs in a job, and reports whether a text is a table of h for a graph. The file is what the text gave as a map.
// Bare names and numbers could be an answer too, so they count only if they are a whole table.
func (a *App) readH(h host.Host, in mapfile.Input, file mapfile.File, own *graph.Graph, isMarking bool) (show func(), isTable bool, err error) {
	read := file.Scene.Graph
	saysH := file.Graph != nil && read != nil && len(read.Arcs()) == 0 && read.Start() == world.Nowhere
	if !saysH && (isMarking || read != nil) {
		return nil, false, nil
	}
	const longest = 16 << 20 // a table for the largest graph is shorter
	text, err := mapfile.ReadWith(h, in, func(r io.Reader) ([]byte, error) { return io.ReadAll(io.LimitReader(safefile.Text(r), longest)) })
	if err != nil || len(text) == longest || headsARun.Match(text[:min(len(text), 4096)]) {
		return nil, false, nil
	}
	table, err := graphfile.ReadH(bytes.NewReader(text), in.Name())
	if err != nil || !table.IsAlone() {
		return nil, false, nil
	}
	g, notes, err := table.Apply(own)
	if err != nil {
		return nil, saysH, errors.New(strings.TrimPrefix(err.Error(), "--h "))
	}
	if !saysH && !hasWholeH(g) {
		return nil, false, nil
	}
	g.Places()
	return func() {
		a.Editor.EndGesture()
		a.Editor.SetGraph(g)
		a.Notice = Notice{Text: asSentences(append([]string{"took it as the h of this graph"}, notes...)...)}
	}, true, nil
}

func hasWholeH(g *graph.Graph) bool {
	for i, n := range g.Nodes() {
		if isGoal := slices.Contains(g.Goals(), world.Node(i)); isGoal && n.H > 0 || !isGoal && !n.HasH {
			return false
		}
	}
	return true
}
