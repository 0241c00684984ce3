package graph

import (
	"fmt"
	"slices"
	"strings"

	"astarlab/internal/world"
)

// Name is empty for world.Nowhere.
func (g *Graph) Name(n world.Node) string {
	if n == world.Nowhere {
		return ""
	}
	return g.nodes[n].Name
}

// Names returns those of some nodes.
func (g *Graph) Names(nodes []world.Node) (names []string) {
	for _, n := range nodes {
		names = append(names, g.Name(n))
	}
	return names
}

// Named returns the node of exactly this name, or world.Nowhere.
func (g *Graph) Named(name string) world.Node {
	i, found := slices.BinarySearchFunc(g.nodes, name, func(n Node, name string) int { return strings.Compare(n.Name, name) })
	if !found {
		return world.Nowhere
	}
	return world.Node(i)
}

// Find is Named with an error, which names the node that was most likely meant.
func (g *Graph) Find(name string) (world.Node, error) {
	if n := g.Named(name); n != world.Nowhere {
		return n, nil
	}
	var names []string
	for _, n := range g.nodes {
		names = append(names, n.Name)
	}
	if len(names) == 0 {
		return world.Nowhere, fmt.Errorf("%.200q is no node: the graph has none", name)
	}
	return world.Nowhere, fmt.Errorf("%.200q is no node: the nearest name is %q", name, NearestName(name, names))
}

// NearestName returns the first of some names that the fewest changed letters make of another, letter case aside.
func NearestName(name string, among []string) (nearest string) {
	typed, fewest := []rune(strings.ToLower(name)), -1
	typed = typed[:min(len(typed), MaxNameLength)]
	for _, other := range among {
		if d := EditDistance(typed, []rune(strings.ToLower(other))); fewest < 0 || d < fewest {
			nearest, fewest = other, d
		}
	}
	return nearest
}

// EditDistance is Levenshtein's.
func EditDistance(a, b []rune) int {
	row := make([]int, len(b)+1)
	for j := range row {
		row[j] = j
	}
	for i := range a {
		diagonal := row[0]
		row[0] = i + 1
		for j := range b {
			if a[i] != b[j] {
				diagonal++
			}
			diagonal, row[j+1] = row[j+1], min(diagonal, row[j]+1, row[j+1]+1)
		}
	}
	return row[len(b)]
}

// Start is world.Nowhere if there is none.
func (g *Graph) Start() world.Node { return g.start }

// Goals are as they were listed.
func (g *Graph) Goals() []world.Node { return g.goals }

// WithEnds returns the graph with another start, which may be empty, and other goals.
func (g *Graph) WithEnds(start string, goals []string) (_ *Graph, err error) {
	other := *g
	other.start, other.goals, other.known, other.places = world.Nowhere, nil, &known{}, &once[[]Point]{}
	if start != "" {
		other.start, err = g.Find(start)
		if err != nil {
			return nil, fmt.Errorf("the start %w", err)
		}
	}
	isGoal := map[world.Node]bool{}
	for _, name := range goals {
		goal, err := g.Find(name)
		if err != nil {
			return nil, fmt.Errorf("the goal %w", err)
		}
		if !isGoal[goal] {
			isGoal[goal], other.goals = true, append(other.goals, goal)
		}
	}
	return &other, nil
}
