package graphfile

import (
	"bytes"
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
	entries    int // at least so many edges, if it is a graph
}

// splitter gathers the text of a statement.
type splitter struct {
	text    []byte
	open    []bracket
	entries int
}

type bracket struct {
	at, commas         int
	hasColon, hasInner bool
}

// statementsOf splits a program. It writes a set as a list, and JSON's escapes as Starlark has them.
func statementsOf(source string) (all []statement) {
	var s splitter
	line, first, isIndented := int32(1), int32(1), false
	for i := 0; i <= len(source); i++ {
		c := byte('\n')
		if i < len(source) {
			c = source[i]
		}
		if c == '\n' {
			line++
		}
		switch {
		case c == '#':
			rest, _, _ := strings.Cut(source[i:], "\n")
			i += len(rest) - 1
		case c == '"' || c == '\'':
			literal := stringAt(source[i:])
			i, line = i+len(literal)-1, line+int32(strings.Count(literal, "\n"))
			s.text = append(s.text, asStarlark(literal)...)
		case i == len(source) || len(s.open) == 0 && (c == ';' || c == '\n' && (i == 0 || source[i-1] != '\\')):
			if text := strings.TrimSpace(string(s.text)); text != "" {
				isIndented = isIndented || s.text[0] == ' ' || s.text[0] == '\t'
				all = append(all, statement{first, isIndented, text, s.entries})
			}
			s, first, isIndented = splitter{text: s.text[:0]}, line, isIndented && c == ';'
		default:
			s.add(c)
		}
	}
	return all
}

func (s *splitter) add(c byte) {
	s.text = append(s.text, c)
	last := &bracket{}
	if len(s.open) > 0 {
		last = &s.open[len(s.open)-1]
	}
	switch {
	case c == '(' || c == '[' || c == '{':
		last.hasInner = true
		s.open = append(s.open, bracket{at: len(s.text) - 1})
	case c == ':':
		last.hasColon = true
	case c == ',':
		last.commas++
	case (c == ')' || c == ']' || c == '}') && len(s.open) > 0:
		const mostOfOneEdge = 8
		if last.commas > mostOfOneEdge && !last.hasInner {
			s.entries += last.commas
		} else if !last.hasInner {
			s.entries++
		}
		if inside := s.text[last.at+1 : len(s.text)-1]; c == '}' && s.text[last.at] == '{' && !last.hasColon && len(bytes.TrimSpace(inside)) > 0 {
			s.text[last.at], s.text[len(s.text)-1] = '[', ']'
		}
		s.open = s.open[:len(s.open)-1]
	}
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
	building   = regexp.MustCompile(`(?i)^graph\[["']`)
	addEdge    = regexp.MustCompile(`(?i)^[\w.]+(add|remove)_?edge\(\s*["'\d]`)
	// change is a statement that changes a dict or a list by a literal, as graph['A'] = … and edges.append(('A', 'B')) do.
	change = regexp.MustCompile(`^(?:del\s+([\w.]+)` + keys + `|([\w.]+?)(?:` + keys + `\s*(?:[-+*/|]?=[^=]|` + changers + `)|` +
		`\s*(?:[+|]=|` + changers + `)[\s(\[]*["'\d{]))`)
)

// The parts of a change.
const (
	keys     = `(?:\[(?:"[^"]*"|'[^']*'|\d+)\])+`
	changers = `\.(?:append|extend|update|add|insert|remove|pop|setdefault)\(`
)
