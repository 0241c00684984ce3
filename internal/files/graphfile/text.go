package graphfile

import (
	"io"
	"regexp"
	"strconv"
	"strings"

	"astarlab/internal/files/textgrid"
	"astarlab/internal/world/graph"
)

const namePattern = `("(?:[^"\\]|\\.)*"|[\pL\pN_]+)`

var (
	anyName  = regexp.MustCompile(namePattern)
	edgeLine = regexp.MustCompile(`^` + namePattern + `\s*(->|--)\s*` + namePattern + `(?:\s+(-?[\d.]+))?$`)
	nodeLine = regexp.MustCompile(`^(h|at)\(` + namePattern + `\)\s*=\s*(-?[\d.]+)(?:,\s*(-?[\d.]+))?$`)
	listLine = regexp.MustCompile(`^(start|goal|nodes):((?:\s*` + namePattern + `,?)*)$`)
)

func unquoted(name string) string {
	text, err := strconv.Unquote(name)
	if err != nil {
		return name
	}
	return text
}

func costOf(text string) (graph.Cost, error) {
	if text == "" {
		return graph.One, nil
	}
	n, err := strconv.ParseFloat(text, 64)
	if err != nil {
		return 0, err
	}
	return graph.CostOf(n)
}

func readText(r io.Reader) (*Reading, error) {
	var listing graph.Listing
	reading, places, hasBegun := &Reading{IsWhole: true}, map[string]int{}, false
	node := func(name string) *graph.Node {
		if _, isKnown := places[name]; !isKnown {
			places[name], listing.Nodes = len(listing.Nodes), append(listing.Nodes, graph.Node{Name: name})
		}
		return &listing.Nodes[places[name]]
	}
	err := textgrid.EachLine(r, func(l textgrid.Line) (err error) {
		text := strings.TrimSpace(l.Text)
		if text == "" || text[0] == '#' {
			if !hasBegun {
				reading.Title += l.Text + "\n"
			}
			reading.IsWhole = reading.IsWhole && (!hasBegun || text == "")
			return nil
		}
		if m := edgeLine.FindStringSubmatch(text); m != nil {
			edge := graph.Edge{From: unquoted(m[1]), To: unquoted(m[3]), BothWays: m[2] == "--"}
			edge.Cost, err = costOf(m[4])
			listing.Edges = append(listing.Edges, edge)
		} else if m := nodeLine.FindStringSubmatch(text); m != nil {
			n := node(unquoted(m[2]))
			if m[1] == "h" {
				n.HasH = true
				n.H, err = costOf(m[3])
			} else {
				n.IsPlaced = true
				n.At.X, _ = strconv.ParseFloat(m[3], 64)
				n.At.Y, err = strconv.ParseFloat(m[4], 64)
			}
		} else if m := listLine.FindStringSubmatch(text); m != nil {
			for _, name := range anyName.FindAllString(m[2], -1) {
				switch m[1] {
				case "start":
					listing.Start = unquoted(name)
				case "goal":
					listing.Goals = append(listing.Goals, unquoted(name))
				default:
					node(unquoted(name))
				}
			}
		} else if hasBegun {
			return l.Errorf("%.40q is no edge, such as A -> B 3", text)
		} else {
			return ErrNoGraph
		}
		hasBegun = true
		if err != nil {
			return l.Errorf("%w", err)
		}
		return nil
	})
	if !hasBegun {
		return nil, ErrNoGraph
	}
	if err == nil {
		reading.Graph, err = graph.New(listing)
	}
	return reading, err
}
