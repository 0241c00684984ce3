package graphfile

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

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
