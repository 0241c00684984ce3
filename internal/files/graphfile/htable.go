package graphfile

import (
	"errors"
	"fmt"
	"io"
	"slices"

	"astarlab/internal/world/graph"
)

// HTable is h from a file of its own.
type HTable struct {
	name  string // of the file, for messages
	facts []fact
	notes []string
}

// ReadH reads names with their h: as lines, as a table, as a dict, or out of a graph that has them.
func ReadH(r io.Reader, name string) (*HTable, error) {
	d, err := draftOf(r, Hints{}, true)
	if errors.Is(err, ErrNoGraph) || err == nil && !slices.ContainsFunc(d.facts, func(f fact) bool { return f.kind == anH }) {
		err = errors.New("holds no h: that has a name and a number a line, such as A 5, or is a dict of numbers")
	}
	if err == nil {
		err = checkPoints(d.facts)
	}
	return &HTable{name, d.facts, d.Notes}, err
}

// IsAlone reports whether its text had no edges.
func (t *HTable) IsAlone() bool {
	return !slices.ContainsFunc(t.facts, func(f fact) bool { return f.kind == anEdge })
}

func (b *builder) addTable(t *HTable) error {
	for _, note := range t.notes {
		b.notes = append(b.notes, "in "+t.name+", "+note)
	}
	err := b.addH(t.facts)
	if err != nil {
		return fmt.Errorf("--h %s: %w", t.name, err)
	}
	return nil
}

// Apply returns a graph with this table in place of its own, and notes on that.
func (t *HTable) Apply(g *graph.Graph) (*graph.Graph, []string, error) {
	b := &builder{Listing: g.Listing(), index: map[string]int{}}
	for i, n := range b.Nodes {
		b.index[n.Name], b.Nodes[i].H, b.Nodes[i].HasH = i, 0, false
	}
	err := b.addTable(t)
	if err != nil {
		return nil, nil, err
	}
	g, err = graph.New(b.Listing)
	return g, append(b.notes, b.noteOnH()...), err
}
