package graphfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// spelling is how a line states a fact.
type spelling uint8

const (
	inOwnWords spelling = iota // with an arrow or a keyword, as the product writes
	inTable                    // under headings
	// The rest could be a title too.
	withDash  // A-B: 3
	asList    // A: B 3, C 4
	asTriple  // A B 3
	asCells   // A;B;3
	asPair    // A B, A 5 or start A
	asTwoCell // A;B or A;5
	spellings
)

// parser reads the facts of one typed line. Each of its rules reports whether it fits.
type parser struct {
	tokens []token
	memory []token // for those of the next line
	facts  []fact
	isInH  bool // so a name and a number are an h
	// spaced are the names of several words that had no quotes.
	spaced []string
}

// split begins a line.
func (p *parser) split(text string, keepsHyphens bool) {
	p.memory = appendTokens(p.memory[:0], text, keepsHyphens)
	p.tokens, p.facts, p.spaced = p.memory, p.facts[:0], nil
}

// line reads all the tokens.
func (p *parser) line() bool {
	for p.skipCommas(); len(p.tokens) > 0; p.skipCommas() {
		if !p.try((*parser).ofNode) && !p.try((*parser).ends) && !p.try((*parser).hList) &&
			!p.try((*parser).tuple) && !p.try((*parser).linked) && !p.try((*parser).bare) {
			return false
		}
	}
	return true
}

// try takes nothing unless a rule fits.
func (p *parser) try(rule func(*parser) bool) bool {
	before := *p
	fits := rule(p)
	if !fits {
		*p = before
	}
	return fits
}

// at reports whether the next tokens are of these kinds.
func (p *parser) at(kinds string) bool {
	for i := range len(kinds) {
		if i == len(p.tokens) || p.tokens[i].kind != kinds[i] && (kinds[i] != anyName || !p.tokens[i].isName()) {
			return false
		}
	}
	return true
}

// take returns the next tokens if they are of these kinds, and else nil.
func (p *parser) take(kinds string) (taken []token) {
	if p.at(kinds) {
		taken, p.tokens = p.tokens[:len(kinds)], p.tokens[len(kinds):]
	}
	return taken
}

func (p *parser) atWord(among ...string) bool {
	return p.at("w") && isAmong(p.tokens[0].text, among...)
}

func (p *parser) skipWord(among ...string) {
	if p.atWord(among...) {
		p.take("w")
	}
}

func (p *parser) skipCommas() (count int) {
	for ; p.at(","); count++ {
		p.take(",")
	}
	return count
}

func (p *parser) atEnd() bool { return len(p.tokens) == 0 || p.at(",") }

// isShort reports whether a word is like A, S1 or B', which no more words belong to.
func isShort(text string) bool {
	first, size := utf8.DecodeRuneInString(text)
	return unicode.IsLetter(first) && strings.Trim(text[size:], "0123456789'’") == ""
}

var costWords = []string{"cost", "costs", "weight", "distance", "dist", "length", "label"}

// name reads one of one word or several. A number is its last word only if the rest of the line shows that it is no cost.
func (p *parser) name() string {
	first := p.take("x")
	if first == nil {
		return ""
	}
	name := first[0].text
	if first[0].kind != word || isShort(name) {
		return name
	}
	for p.at("w") && !p.atWord(costWords...) && !p.atWord("to", "or", "and", "with") && !isDigit(p.tokens[0].text[0]) && (!p.at("w:") || !p.atWord("start", "goal")) {
		name += " " + p.take("w")[0].text
	}
	for _, kinds := range []string{"nn", "n:", "n(", "n)", "n>", "n<", "n~", "n-"} {
		if p.at(kinds) && (kinds != "n)" || len(p.tokens) > 2 && p.tokens[2].kind == colon) {
			name += " " + p.take("n")[0].text
			break
		}
	}
	if name != first[0].text {
		p.spaced = append(p.spaced, name)
	}
	return name
}

// cost reads one in any of its dresses: 3, : 3, (3), cost = 3 or 3 km. It is empty if there is none.
func (p *parser) cost() (value string) {
	p.try(func(p *parser) bool {
		if p.at(",w") && isAmong(p.tokens[1].text, costWords...) {
			p.take(",")
		}
		p.take(":")
		isBracketed := p.take("(") != nil
		p.skipWord("with")
		if p.atWord(costWords...) || p.at("w:n") && p.atWord("c", "w", "d") && p.tokens[1].text == "=" {
			p.take("w")
			p.take(":")
		}
		n := p.take("n")
		p.skipWord(units...)
		if n == nil || isBracketed && p.take(")") == nil {
			return false
		}
		value = n[0].text
		return true
	})
	return value
}

// cutH takes out each h that stands beside its node, as in A (h=3) -> B, or A: h=3.
func (p *parser) cutH() (facts []fact) {
	all, kept := p.tokens, p.tokens[:0]
	for len(p.tokens) > 0 {
		first, size := p.tokens[0], 1
		isUpper := first.isName() && !unicode.IsLower([]rune(first.text + " ")[0]) // else h may be a node
		for _, kinds := range []string{"x(w:n)", "x:w:n", "xw:n"} {
			at := strings.IndexByte(kinds, word)
			if isUpper && p.at(kinds) && p.tokens[at].text == "h" && (kinds[1] == opener || len(all) == len(kinds)) {
				facts, size = append(facts, fact{kind: anH, spelling: inTable, name: first.text, value: p.tokens[at+2].text}), len(kinds)
			}
		}
		isAlone := size > 1 && (len(kept) == 0 || kept[len(kept)-1].kind == comma) && (size == len(p.tokens) || p.tokens[size].kind == comma)
		if p.tokens = p.tokens[size:]; !isAlone {
			kept = append(kept, first)
		}
	}
	p.tokens = kept
	return facts
}

// ofNode reads h(A) = 2 and at(A) = 10, 40.
func (p *parser) ofNode() bool {
	isPlace := p.atWord("at", "pos")
	if !isPlace && !p.atWord("h", "heuristic") || p.take("w(") == nil {
		return false
	}
	f := fact{kind: anH, name: p.name()}
	if p.take(")") == nil {
		return false
	}
	if !isPlace {
		p.skipCommas()
		f.value = p.cost()
		p.facts = append(p.facts, f)
		return f.value != "" && !p.at(",n")
	}
	p.take(":")
	p.take("(")
	x := p.take("n")
	p.take(",")
	y := p.take("n")
	p.take(")")
	if x == nil || y == nil {
		return false
	}
	p.facts = append(p.facts, fact{kind: aPlace, name: f.name, value: x[0].text, y: y[0].text})
	return len(p.tokens) == 0
}

var keywords = map[string]factKind{
	"start": aStart, "initial": aStart, "source": aStart,
	"goal": aGoal, "goals": aGoal, "end": aGoal, "target": aGoal, "destination": aGoal,
	"nodes": aNode, "vertices": aNode, "states": aNode,
}

// keyword reads "start:", "Goal states =" and their like.
func (p *parser) keyword() (kind factKind, isOne bool) {
	if p.at("w:") || p.at("ww:") && isAmong(p.tokens[1].text, "node", "nodes", "state", "states", "vertex") {
		kind, isOne = keywords[strings.ToLower(p.tokens[0].text)]
	}
	if isOne && p.take("w:") == nil {
		p.take("ww:")
	}
	return kind, isOne
}

// ends reads the names after a keyword.
func (p *parser) ends() bool {
	kind, isOne := p.keyword()
	if !isOne {
		return false
	}
	p.take("(")
	for p.skipCommas(); p.at("x"); p.skipCommas() {
		ahead := *p
		if _, isNext := ahead.keyword(); isNext {
			return true
		}
		name := p.name()
		if p.at("n") && !isNumber(name) {
			if isShort(name) {
				return false // it has a cost, so the keyword is a node
			}
			name += " " + p.take("n")[0].text
		}
		p.facts = append(p.facts, fact{kind: kind, name: name})
		if p.at("wx") {
			p.skipWord("or", "and")
		}
	}
	p.take(")")
	return len(p.tokens) == 0
}

// hList reads A 5, B = 3 where that is known to be h: under a heading, or after "h:".
func (p *parser) hList() bool {
	if p.at("w:") && (p.tokens[0].text == "h" || p.atWord("heuristic", "heuristics")) {
		p.take("w:")
	} else if !p.isInH {
		return false
	}
	p.take("(")
	count := len(p.facts)
	for p.at("x") {
		f := fact{kind: anH, spelling: inTable, name: p.name()}
		if p.at(",n") || p.at("-n") || p.at(">n") {
			p.tokens = p.tokens[1:]
		}
		f.value = p.cost()
		if f.value == "" || p.at(",n") && !isNumber(f.name) {
			return false
		}
		p.facts = append(p.facts, f)
		p.skipCommas()
	}
	p.take(")")
	return len(p.tokens) == 0 && len(p.facts) > count
}

// tuple reads (A, B, 3) and c(A, B) = 3.
func (p *parser) tuple() bool {
	if p.at("w(") {
		p.skipWord("c", "w", "d", "cost", "weight", "edge", "arc")
	}
	if p.take("(") == nil {
		return false
	}
	f := fact{spelling: asTriple, name: p.name()}
	if p.take(",") == nil {
		return false
	}
	f.to = p.name()
	if p.take(",") != nil {
		f.value = p.cost()
	}
	if p.take(")") == nil {
		return false
	}
	if f.value == "" {
		f.value = p.cost()
	}
	p.facts = append(p.facts, f)
	return f.name != "" && f.to != "" && (f.value != "" || !isNumber(f.to))
}

// link reads what stands between the ends of an edge.
func (p *parser) link() (kind byte) {
	if p.at("wx") && p.atWord("to") || len(p.tokens) > 0 && strings.IndexByte("><~-:", p.tokens[0].kind) >= 0 {
		kind, p.tokens = p.tokens[0].kind, p.tokens[1:]
	}
	return kind
}

// linked reads a node, a link, and the nodes that it leads to: A -> B 3, A-B: 3, A to B 3, A: B(3), C(4).
func (p *parser) linked() bool {
	if p.at("wxw") && isAmong(p.tokens[2].text, "to") {
		p.skipWord("from")
	}
	from, link := p.name(), p.link()
	isPair := p.at("n") && (!isNumber(from) || len(p.tokens) == 1)
	if link == 0 || from == "" || link == colon && (answerLabel.MatchString(from) || isAmong(from, "edges", "arcs", "roads") || isPair) {
		return false
	}
	edge, first := fact{name: from}, len(p.facts)
	switch link {
	case rightArrow, leftArrow:
		edge.way = oneWay
	case twoWay:
		edge.way = bothWays
	case colon:
		edge.spelling = asList
	default:
		edge.spelling = withDash
	}
	if !p.targets(edge, link == colon) {
		return false
	}
	edges := p.facts[first:]
	for i, e := range edges {
		if (e.value == "") != (edges[0].value == "") || link == word && e.value == "" {
			return false
		}
		if link == leftArrow {
			edges[i].name, edges[i].to = e.to, e.name
		}
	}
	if len(edges) == 0 {
		p.facts = append(p.facts, fact{kind: aNode, spelling: asList, name: from})
	}
	// 1 -> 2, 3 could be two edges, or one with its cost.
	return link == colon || len(edges) == 1 || len(edges) > 2 || len(edges) == 2 && (edges[1].value != "" || !isNumber(edges[1].to))
}

// targets reads on to the end of the line, or to where another node has a link.
func (p *parser) targets(edge fact, isList bool) bool {
	if isList && (p.at("-") || p.atWord("none")) {
		p.tokens = p.tokens[1:]
	}
	isWrapped := p.at("(") && !p.at("(x,n)") && p.take("(") != nil
	for p.at("x") || p.at("(") {
		if pair := p.take("(x,n)"); pair != nil {
			edge.to, edge.value = pair[1].text, pair[3].text
		} else {
			edge.to = p.name()
			isNumbered := isNumber(edge.to)
			if isNumbered && isList && p.at("n") {
				return false // it could be a cost, or the next node
			}
			if !isNumbered && (p.at(",n") || p.at("-n")) {
				p.tokens = p.tokens[1:]
			}
			edge.value = p.cost()
		}
		if edge.to == "" {
			return false
		}
		p.facts = append(p.facts, edge)
		isApart, ahead := p.skipCommas() > 0, *p
		ahead.name()
		if link := ahead.link(); link != 0 && (link != colon || !ahead.at("n")) {
			return isApart || edge.value != ""
		}
		if !isApart && p.at("x") && (!isShort(p.tokens[0].text) || !isList && edge.value == "") {
			return false
		}
	}
	return (!isWrapped || p.take(")") != nil) && len(p.tokens) == 0
}

// bare reads A B 3 and A B, and A 5 or A = 5, which only the rest of the text can tell from an edge.
func (p *parser) bare() bool {
	if p.at("x") && p.try((*parser).assigned) {
		return true
	}
	names := p.take("xx")
	if names == nil {
		names = p.take("x,x")
	}
	if names == nil {
		return false
	}
	f := fact{spelling: asTriple, name: names[0].text, to: names[len(names)-1].text}
	if len(names) == 3 && p.at(",n") {
		p.take(",")
	}
	f.value = p.cost()
	if f.value == "" {
		f.spelling = asPair
	}
	p.facts = append(p.facts, f)
	// A-B 3 is an edge, and A-B cost 3 too.
	hasDash := names[0].kind == word && strings.Contains(f.name, "-") && (f.value == "" || isAmong(f.to, costWords...) || isNumber(f.to))
	isCutShort := len(names) == 3 && f.value == "" && len(p.tokens) > 1 // its third cell is no number
	return p.atEnd() && !hasDash && !isCutShort && !p.at(",n")
}

func (p *parser) assigned() bool {
	isQuoted, name := p.at("q"), p.name()
	value := p.take(":n")
	if value == nil {
		return false
	}
	p.facts = append(p.facts, fact{spelling: asPair, name: name, to: value[1].text})
	return p.atEnd() && !p.at(",n") && (isQuoted || !strings.Contains(name, "-"))
}

// respellings turn what the rules do not take into what they do.
var respellings = []struct {
	pattern *regexp.Regexp
	with    string
}{
	{regexp.MustCompile(`(\d)\s{2,}\p{Ll}+[ ;,][\pL ;,.]+$`), "$1"},                                // a remark in a column of its own
	{regexp.MustCompile(`^(?:[-*•]|\d+[.)])\s+`), ""},                                              // a bullet
	{regexp.MustCompile(`(?i)^(?:edges?|arcs|roads|e|heuristics?(?: values)?)\s*[:=]\s*|\.$`), ""}, // a label, a full stop
	{regexp.MustCompile(`^[\[{]\s*(\(.*\))\s*[\]}]$`), "$1"},                                       // brackets around tuples
	{regexp.MustCompile(`([\s:=(]\d+),(\d{1,2}|\d{4,6})(\)|$|;|\s)`), "$1.$2$3"},                   // a decimal comma
}

// costInArrow is A -3-> B, or A --(3)-- B.
var costInArrow = regexp.MustCompile(`^(\pL[\pL\d_ ]*?)\s*(<?)[-–—]+\s*[(\[]?(\d[\d.]*)[)\]]?([-–—]+>?|→)\s*(\pL[\pL\d_]*(?: \pL+)*)$`)

// parse reads a line, and reports whether it is all facts, and whether it holds nothing besides.
func (p *parser) parse(text string) (fits, isWhole bool) {
	if last, _ := utf8.DecodeLastRuneInString(text); unicode.IsLetter(last) || strings.Count(text, "-") > 2 {
		text = costInArrow.ReplaceAllString(text, "$1 $2$4 $5: $3")
	}
	fits, isWhole = p.parseAsItIs(text)
	for i := 0; i < len(respellings) && !fits; i++ {
		if respelt := respellings[i].pattern.ReplaceAllString(text, respellings[i].with); respelt != text {
			text = respelt
			fits, _ = p.parseAsItIs(text)
		}
	}
	return fits, isWhole
}

func (p *parser) parseAsItIs(text string) (fits, isWhole bool) {
	for _, keepsHyphens := range []bool{true, false} {
		p.split(text, keepsHyphens)
		all := len(p.tokens)
		p.tokens = slices.DeleteFunc(p.tokens, func(t token) bool { return t.kind == comment })
		isWhole = len(p.tokens) == all
		endsInStop := strings.HasSuffix(text, ".") && isWhole
		beside := p.cutH()
		if !endsInStop && p.line() {
			p.facts = append(p.facts, beside...)
			return true, isWhole
		}
	}
	return false, false
}
