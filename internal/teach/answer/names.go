package answer

import (
	"encoding/json"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/width"

	"astarlab/internal/world"
	"astarlab/internal/world/graph"
)

// names finds those of a graph in a text.
type names struct {
	graph         *graph.Graph
	exact, folded map[string]world.Node // folded has Nowhere for two that differ only by letter case
	shapes        map[string]bool       // that a misspelt name would have too
	longest       int                   // in bytes
	byInitial     map[rune][]string     // some of the folded names
	hasSpaces     bool
	hasTags       bool
	hasDecimals   bool // some cost or h has, so that 1,5 may be one number
}

func namesOf(g *graph.Graph) *names {
	n := &names{graph: g, exact: map[string]world.Node{}, folded: map[string]world.Node{}, shapes: map[string]bool{}, byInitial: map[rune][]string{}}
	for i, node := range g.Nodes() {
		name := strings.TrimSpace(width.Fold.String(node.Name))
		lower := strings.ToLower(name)
		_, isTaken := n.folded[lower]
		n.exact[name], n.folded[lower] = world.Node(i), world.Node(i)
		n.shapes[shapeOf(name)], n.hasSpaces = true, n.hasSpaces || strings.Contains(name, " ")
		n.hasTags = n.hasTags || strings.Contains(name, "</")
		if alike := n.byInitial[firstOf(lower)]; len(alike) < mostCompared {
			n.byInitial[firstOf(lower)] = append(alike, lower)
		}
		if isTaken {
			n.folded[lower] = world.Nowhere
		}
		n.longest, n.hasDecimals = max(n.longest, len(name), len(lower)+2*strings.Count(name, " ")), n.hasDecimals || node.H%graph.One != 0
	}
	for _, a := range g.Arcs() {
		n.hasDecimals = n.hasDecimals || a.Cost%graph.One != 0
	}
	return n
}

// mention is a name as it stands in a text.
type mention struct {
	node               world.Node
	text               string
	end                cursor
	isFolded, isQuoted bool // it has another letter case
}

// gap is what may be typed for the space in a name.
var gap = regexp.MustCompile("[ _\u00a0-]+")

func (n *names) called(text string, end cursor) (m mention, found bool) {
	node, isExact := n.exact[text]
	if !isExact {
		node, found = n.folded[strings.ToLower(text)]
	}
	if !isExact && !found && n.hasSpaces {
		node, found = n.folded[strings.ToLower(gap.ReplaceAllString(text, " "))]
	}
	return mention{node: node, text: text, end: end, isFolded: !isExact}, isExact || found && node != world.Nowhere
}

func isWordPart(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) || unicode.IsMark(r) }

// isInsideWord also holds before the 's of a word, and the decimals of a number.
func (c *cursor) isInsideWord() bool {
	last, _ := utf8.DecodeLastRuneInString(c.text[:c.at])
	next := *c
	if isDigit(last) && next.take(".") {
		return isDigit(next.peek())
	}
	if next.take("'’") {
		return isWordPart(last) && unicode.IsLower(next.peek())
	}
	return isWordPart(last) && isWordPart(c.peek())
}

// at returns the name that begins at a cursor: all that is in quotes, or else the longest.
func (n *names) at(c cursor) (m mention, found bool) {
	if c.isInsideWord() {
		return m, false
	}
	m, found = n.quotedAt(c)
	for end := c; !m.isQuoted && end.at-c.at < n.longest && !end.sees(lineEnd); {
		end.advance()
		if end.isInsideWord() {
			continue
		}
		if longer, isName := n.called(c.text[c.at:end.at], end); isName {
			m, found = longer, true
		}
	}
	return m, found
}

var quoted = regexp.MustCompile(`^(?:"(?:[^"\\\n]|\\.)*"|'[^'\n]*')`)

func (n *names) quotedAt(c cursor) (m mention, found bool) {
	const mostEscaped = 6 // bytes for one, as in \u003c
	if !c.sees(`"'`) {
		return m, false
	}
	literal := quoted.FindString(c.rest()[:min(len(c.rest()), mostEscaped*n.longest+2)])
	if literal == "" {
		return m, false
	}
	text := literal[1 : len(literal)-1]
	if strings.Contains(text, `\`) {
		_ = json.Unmarshal([]byte(literal), &text) // what is no JSON stays as it is
	}
	c.at += len(literal)
	m, found = n.called(text, c)
	m.isQuoted = found
	return m, found
}

// wordAt takes letters and digits, as they are written.
func wordAt(c cursor) (word string, end cursor) {
	for end = c; isWordPart(end.peek()); {
		end.advance()
	}
	return c.text[c.at:end.at], end
}

// runTogether reads a word such as SBCG, each letter of which is a name. A word in small letters has to begin with the start.
func (n *names) runTogether(c cursor) (run []mention) {
	word, end := wordAt(c)
	lower := strings.ToLower(word)
	if c.isInsideWord() || senses[lower] != remark || isAnyOf(lower, "bfs", "dfs", "ucs", "ids", "ida", "iddfs", "gbfs", "id", "ai", "cs", "hw") {
		return nil
	}
	for _, letter := range word {
		m, isName := n.called(string(letter), end)
		if !isName || !unicode.IsLetter(letter) {
			return nil
		}
		run = append(run, m)
	}
	if len(run) < 2 || word != strings.ToUpper(word) && (word != lower || run[0].node != n.graph.Start()) {
		return nil
	}
	return run
}

// between is what may part the names of a list.
const between = spaces + ",;、-–—>→⇒=<←/*_`"

// listedAfter returns the name that follows in a list.
func (n *names) listedAfter(c cursor) (m mention, found bool) {
	for {
		m, found = n.at(c)
		if found || !c.take(between+`"'`) {
			return m, found
		}
	}
}

// takeScores takes the numbers that stand beside a name with no key: A(3), A [1, 5, 6], A: 1+5=6 or A 3.
func (n *names) takeScores(c *cursor, add func(Score)) {
	try := *c.after(spaces)
	isBracketed := try.take("([")
	isKeyed := !isBracketed && try.take(":=")
	try.skip(spaces)
	var numbers []Number
	for more := isDigit(try.peek()); more && len(numbers) < 3; more = isDigit(try.peek()) {
		if (n.shapes["0"] || n.isListedAt(try)) && !isBracketed && (!isKeyed || numbers != nil) {
			break
		}
		from := try
		value, _ := try.value()
		if !n.hasDecimals && strings.Contains(try.text[from.at:try.at], ",") {
			try = from
			value, _ = try.number()
		}
		if !isBracketed && (try.isInsideWord() || try.sees(".):") && n.isListedAt(*try.after(".):")) || try.after(spaces).seesRemark(n)) {
			break // it numbers the next step, or counts something
		}
		numbers = append(numbers, value)
		if !isBracketed {
			*c = try
			add(Score{Number: value})
		}
		try.skip(spaces + ",;/")
	}
	if isBracketed && numbers != nil && try.take(")]") {
		*c = try
		for _, value := range numbers {
			add(Score{Number: value})
		}
	}
}

func (n *names) isListedAt(c cursor) bool {
	_, found := n.at(*c.after(spaces))
	return found
}

// seesRemark holds before a word that is no name, and no key of a score.
func (c cursor) seesRemark(n *names) bool {
	return unicode.IsLetter(c.peek()) && !n.isListedAt(c) && senses[c.word()] != scoreWord
}
