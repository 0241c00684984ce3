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
	// letterTags are those that could be taken for nodes.
	letterTags = regexp.MustCompile(`(?i)<[abipqu](?: \w+="[^"\n]*")*>([^\n]*?)</[abipqu]>`)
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

// withoutLetterTags makes A of <b>A</b>, unless the names themselves have tags.
func (n *names) withoutLetterTags(text string) string {
	const nested = 3
	for i := 0; i < nested && !n.hasTags && strings.Contains(text, "</"); i++ {
		text = letterTags.ReplaceAllString(text, "$1")
	}
	return text
}
