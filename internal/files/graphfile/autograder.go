package graphfile

import (
	"regexp"
	"strings"
)

// autograderStart is how the graph begins in a test of Berkeley's search project: its ends, and an edge with an action.
var autograderStart = regexp.MustCompile(`(?m)^start_state:.*\s+^goal_states:.*\s+^[^\s#]+[ \t]+[^\s<>=→↔-]\S*[ \t]+\S+[ \t]+[\d.]+\s*$`)

// readAutograder reads such a test, or just the lines of its graph. An edge is from, an action, to and a cost.
func readAutograder(source string) (draft, error) {
	d := draft{Reading: Reading{IsSure: true}}
	const quotes = `"""`
	block := ""
	if !strings.Contains(source, quotes) {
		block = "graph"
	}
	for i, text := range strings.Split(source, "\n") {
		line, fields := int32(i+1), strings.Fields(text)
		key, value, _ := strings.Cut(strings.TrimSpace(text), ":")
		switch {
		case strings.TrimSpace(value) == quotes:
			block = key
		case key == quotes:
			block = ""
		case len(fields) == 0 || isComment(fields[0]) || block != "graph" && block != "heuristic":
		case key == "start_state":
			d.facts = append(d.facts, fact{kind: aStart, line: line, name: strings.TrimSpace(value)})
		case key == "goal_states":
			for goal := range strings.FieldsSeq(value) {
				d.facts = append(d.facts, fact{kind: aGoal, line: line, name: goal})
			}
		case len(fields) == 4 && block == "graph":
			d.facts = append(d.facts, fact{way: oneWay, line: line, name: fields[0], to: fields[2], value: fields[3]})
		case len(fields) == 2:
			d.facts = append(d.facts, fact{kind: anH, line: line, name: fields[0], value: fields[1]})
		default:
			return d, errorAt(line, "in an autograder's test an edge is from, action, to and cost, and an h is a node and a number")
		}
	}
	return d, d.checkSize()
}
