package textgrid

import (
	"regexp"
	"slices"
	"strings"
)

var (
	fence = regexp.MustCompile("^\\s*(```+[^`]*|~~~+\\w{2,}\\s*)$")
	// longQuote begins or ends a string of several lines.
	longQuoteOpens  = regexp.MustCompile("^([^#]*\\w\\s*:?=[\\w\\s.(]*|\\s*r?)(\"\"\"|'''|`)\\\\?")
	longQuoteCloses = regexp.MustCompile("(\"\"\"|'''|`)([\\s);,]|\\.\\w+\\([^)]*\\)|\\[[\\d:-]*\\])*$")
	quotedRow       = regexp.MustCompile(`^\s*(?:[\w\s*\[\]]+\+?=|\+)?\s*L?(?:"([^"]{2,})"|'([^']{2,})')\s*[,+;\\]?\s*(?:(?://|#).*)?$`)
)

// unfenced drops the code fences and, where there is one pair of them, the prose outside it.
func unfenced(lines []Line) []Line {
	var fences []int
	for i, l := range lines {
		if holdsAny(l.Text, "`~") && fence.MatchString(l.Text) {
			fences = append(fences, i)
		}
	}
	var kept []Line
	for i, l := range lines {
		_, isFence := slices.BinarySearch(fences, i)
		if !isFence && (len(fences) != 2 || i > fences[0] && i < fences[1] || !hasWord(l.Text) && !isRule(l.Text)) {
			kept = append(kept, l)
		}
	}
	return kept
}

// unquote takes the quotes off a string of several lines, and off rows that are a string each.
func (p *peeled) unquote() {
	var rows []Line
	for _, l := range p.rows {
		text := l.Text
		if holdsAny(text, quotes) && (strings.Count(text, "`") == 1 || strings.Count(text, `"""`)+strings.Count(text, "'''") == 1) {
			text = longQuoteOpens.ReplaceAllString(text, "")
			if text == l.Text || strings.HasPrefix(text, ".split") || strings.HasPrefix(text, ".strip") {
				text = longQuoteCloses.ReplaceAllString(l.Text, "")
			}
		} else if holdsAny(text, `"'`) {
			if match := quotedRow.FindStringSubmatch(text); match != nil {
				rows, p.isReshaped = append(rows, rowsOfString(l, unescaped(match[1]+match[2]))...), true
				continue
			}
		}
		p.isReshaped = p.isReshaped || text != l.Text
		l.Text = text
		rows = append(rows, l)
	}
	p.rows = rows
}

// A string of several lines, as Rust, C#, C++ and Lua write it.
var (
	stringOpens  = regexp.MustCompile(`^[^"#]*\w\s*=\s*(R"\w*\(|(@|r#*)?"\\?|\[\[\s*$)`)
	stringCloses = regexp.MustCompile(`(\)\w*"|"#*|^\s*\]\])[\s;,]*$`)
)

// unwrapString keeps what is inside such a string, whose first and last row may share a line with its quotes.
func (p *peeled) unwrapString() {
	first := slices.IndexFunc(p.rows, func(l Line) bool {
		return strings.Count(l.Text, `"`) <= 1 && holdsAny(l.Text, `"[`) && stringOpens.MatchString(l.Text[:min(len(l.Text), 200)])
	})
	if first < 0 {
		return
	}
	last := first + 1 + slices.IndexFunc(p.rows[first+1:], func(l Line) bool { return holdsAny(l.Text, `"[]`) })
	if last == first || strings.Count(p.rows[last].Text, `"`) > 1 || !stringCloses.MatchString(p.rows[last].Text) {
		return
	}
	p.rows, p.isReshaped = slices.Clone(p.rows[first:last+1]), true
	p.rows[0].Text = stringOpens.ReplaceAllString(p.rows[0].Text, "")
	p.rows[last-first].Text = stringCloses.ReplaceAllString(p.rows[last-first].Text, "")
}
