package graphfile

import (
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
