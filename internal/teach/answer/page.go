package answer

import (
	"html"
	"regexp"
	"strings"
)

var (
	doctype = regexp.MustCompile(`(?i)^\s*<!doctype html`)
	// tagOrTitle also takes a row that spans the table, such as the title of a round.
	tagOrTitle = regexp.MustCompile(`<td colspan.*?</tr>|<[^<>\n]*>`)
)

// withoutHTML takes a worksheet from its table on, with tabs between the fields. Each line keeps its number, and any other text stays as it is.
func withoutHTML(text string) string {
	table := -1
	if doctype.MatchString(text) {
		table = strings.Index(text, "<table")
	}
	if table < 0 {
		return text
	}
	rest := strings.NewReplacer("</td>", "\t", "</th>", "\t").Replace(text[table:])
	return strings.Repeat("\n", strings.Count(text[:table], "\n")) + html.UnescapeString(tagOrTitle.ReplaceAllString(rest, ""))
}
