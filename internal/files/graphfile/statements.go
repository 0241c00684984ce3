package graphfile

import (
	"encoding/json"
	"regexp"
	"strconv"
	"strings"
)

// statement is a logical line of Python, less its comments. Starlark parses only Python's literals, so each is cut out for it.
type statement struct {
	line       int32
	isIndented bool
	text       string
}

// statementsOf splits a program. It writes a set as a list, and JSON's escapes as Starlark has them.
func statementsOf(source string) (all []statement) {
	type bracket struct {
		at       int
		hasColon bool
	}
	var text []byte
	var open []bracket
	line, first, isIndented := int32(1), int32(1), false
	end := func() {
		if bare := strings.TrimSpace(string(text)); bare != "" {
			isIndented = isIndented || text[0] == ' ' || text[0] == '\t'
			all = append(all, statement{first, isIndented, bare})
		}
		text, open, first = text[:0], nil, line
	}
	for i := 0; i < len(source); i++ {
		c := source[i]
		switch c {
		case '#':
			rest, _, _ := strings.Cut(source[i:], "\n")
			i += len(rest) - 1
			continue
		case '"', '\'':
			literal := stringAt(source[i:])
			i, line = i+len(literal)-1, line+int32(strings.Count(literal, "\n"))
			text = append(text, asStarlark(literal)...)
			continue
		case '(', '[', '{':
			open = append(open, bracket{at: len(text)})
		case ':':
			if len(open) > 0 {
				open[len(open)-1].hasColon = true
			}
		case ')', ']', '}':
			if len(open) > 0 {
				last := open[len(open)-1]
				if open = open[:len(open)-1]; c == '}' && text[last.at] == '{' && !last.hasColon && strings.TrimSpace(string(text[last.at+1:min(len(text), last.at+200)])) != "" {
					text[last.at], c = '[', ']'
				}
			}
		case '\n':
			line++
		}
		if len(open) == 0 && (c == ';' || c == '\n' && (i == 0 || source[i-1] != '\\')) {
			end()
			isIndented = isIndented && c == ';'
		} else {
			text = append(text, c)
		}
	}
	end()
	return all
}

// stringAt returns the string that a text begins with. One that is not closed ends with its line.
func stringAt(text string) string {
	quotes := text[:1]
	if strings.HasPrefix(text, `"""`) || strings.HasPrefix(text, "'''") {
		quotes = text[:3]
	}
	for i := len(quotes); i < len(text); i++ {
		switch {
		case text[i] == '\\':
			i++
		case strings.HasPrefix(text[i:], quotes):
			return text[:i+len(quotes)]
		case text[i] == '\n' && len(quotes) == 1:
			return text[:i]
		}
	}
	return text
}

func asStarlark(literal string) string {
	if !strings.Contains(literal, `\`) {
		return literal
	}
	var text string
	err := json.Unmarshal([]byte(literal), &text)
	if err != nil {
		return literal
	}
	return strconv.Quote(text)
}

var (
	pythonStart = regexp.MustCompile(`(?m)(^|[=\r]|return)\s*([\w.]+\(\s*(\w+,\s*)?)*(\{|dict\(|\[\s*(#.*\s*)*(\{|[(\[]\s*["']))|(?i:edge|graph)\w*\s*=\s*\[|(?i:add_?edge)\(`)
	listStart   = regexp.MustCompile(`(?m)(^|=)\s*\[\s*[(\[]`)
	assignment  = regexp.MustCompile(`^(?:(?:const |let |var )?([\pL_][\pL\d_.]*(?:\s*,\s*[\pL_][\pL\d_.]*)*)\s*(?::[^=\n]+)?=|return\b)\s*(?:\\\n\s*)?`)
	bareLiteral = regexp.MustCompile(`^([\w.]+\(\s*)*([{\[]|dict\()`)
	// likeAGraph is how a dict of neighbours or of h begins. If that cannot be parsed it is a mistake, and not just other code.
	likeAGraph = regexp.MustCompile(`^([\w.]+\(\s*)*(\{\s*("[^"\n]*"|'[^'\n]*'|[“‘][^\n:]*|\d+)\s*:\s*[\[({\d]|dict\(\s*\w+\s*=\s*(dict\(|[\[({\d]))`)
	building   = regexp.MustCompile(`(?i)^([\w.]+add_?edge\(\s*["'\d]|graph\[["'])`)
	// change is a statement that adds to a dict, as graph['A'] = … does.
	change = regexp.MustCompile(`^([\w.]+?)(?:(?:\[(?:"[^"]*"|'[^']*'|\d+)\])+\s*(?:=[^=]|\.append\(|\.extend\(|\.update\()|\.update\(\s*\{)`)
)
