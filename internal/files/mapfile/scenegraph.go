package mapfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"

	"astarlab/internal/host"
	"astarlab/internal/world/graph"
)

// sceneNode is a node under the key "graph" of a scene.
type sceneNode struct {
	Name string    `json:"name"`
	H    *float64  `json:"h,omitempty"`
	At   []float64 `json:"at,omitempty"`
}

// sceneEdge is an edge there.
type sceneEdge struct {
	From     string   `json:"from"`
	To       string   `json:"to"`
	Cost     *float64 `json:"cost"`
	BothWays bool     `json:"both-ways,omitempty"`
}

// writeGraph adds the key "graph" to the JSON of a scene, with a line for each node and each edge.
func writeGraph(out *bytes.Buffer, g *graph.Graph) error {
	l := g.Listing()
	out.WriteString(",\n  \"graph\": {\n    \"nodes\": ")
	errOfNodes := writeLines(out, "    ", l.Nodes, func(n graph.Node) sceneNode {
		node := sceneNode{Name: n.Name}
		if n.HasH {
			node.H = new(n.H.Float())
		}
		if n.IsPlaced {
			node.At = []float64{n.At.X, n.At.Y}
		}
		return node
	})
	out.WriteString(",\n    \"edges\": ")
	errOfEdges := writeLines(out, "    ", l.Edges, func(e graph.Edge) sceneEdge { return sceneEdge{e.From, e.To, new(e.Cost.Float()), e.BothWays} })
	out.WriteString("\n  }")
	return errors.Join(errOfNodes, errOfEdges)
}

// writeLines writes a list, an item a line.
func writeLines[T, U any](out *bytes.Buffer, indent string, items []T, asJSON func(T) U) error {
	out.WriteString("[")
	for i, item := range items {
		host.Yield()
		line, err := json.Marshal(asJSON(item))
		if err != nil {
			return err
		}
		if i > 0 {
			out.WriteString(",")
		}
		out.WriteString("\n  " + indent)
		out.Write(line)
	}
	out.WriteString("\n" + indent + "]")
	return nil
}

// graphOf reads the value of the key "graph".
func graphOf(data json.RawMessage) (*graph.Graph, error) {
	var lists struct {
		Nodes []sceneNode
		Edges []sceneEdge
	}
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	err := decoder.Decode(&lists)
	if mismatch, isMismatch := errors.AsType[*json.UnmarshalTypeError](err); isMismatch {
		return nil, fmt.Errorf("%s cannot be a JSON %s", cmp.Or(strings.ToLower(mismatch.Field), "it"), mismatch.Value)
	} else if err != nil {
		return nil, errors.New(strings.TrimPrefix(err.Error(), "json: "))
	}
	var l graph.Listing
	for _, n := range lists.Nodes {
		node := graph.Node{Name: n.Name, HasH: n.H != nil, IsPlaced: n.At != nil}
		node.H, err = graph.CostOf(*cmp.Or(n.H, new(0.0)))
		switch {
		case err != nil:
			return nil, fmt.Errorf("the h of %.200q: %w", n.Name, err)
		case node.IsPlaced && len(n.At) != 2:
			return nil, fmt.Errorf(`the "at" of %.200q is not two numbers`, n.Name)
		case node.IsPlaced:
			node.At = graph.Point{X: n.At[0], Y: n.At[1]}
		}
		l.Nodes = append(l.Nodes, node)
	}
	for _, e := range lists.Edges {
		cost, err := graph.CostOf(*cmp.Or(e.Cost, new(1.0)))
		if err != nil {
			return nil, fmt.Errorf("the edge from %.200q to %.200q: %w", e.From, e.To, err)
		}
		l.Edges = append(l.Edges, graph.Edge{From: e.From, To: e.To, Cost: cost, BothWays: e.BothWays})
	}
	g, err := graph.New(l)
	if err != nil {
		return nil, err
	}
	return g, checkSpelling(g, lists.Nodes)
}

// checkSpelling refuses an h for a name that no edge has, while an edge has a name that is not listed.
func checkSpelling(g *graph.Graph, listed []sceneNode) error {
	isListed := make([]bool, len(g.Nodes()))
	for _, n := range listed {
		isListed[g.Named(n.Name)] = true
	}
	var unlisted []string
	for i, n := range g.Nodes() {
		if !isListed[i] {
			unlisted = append(unlisted, n.Name)
		}
	}
	for _, n := range listed {
		if node := g.Named(n.Name); len(unlisted) > 0 && n.H != nil && len(g.Out(node))+len(g.In(node)) == 0 {
			return fmt.Errorf("there is an h for %q, which no edge has, and none for %q: is one misspelt?", n.Name, graph.NearestName(n.Name, unlisted))
		}
	}
	return nil
}
