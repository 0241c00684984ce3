package textgrid

import (
	"regexp"
	"slices"
	"strings"
)

var (
	markdownRule = regexp.MustCompile(`^\s*\|?(\s*:?-+:?\s*\|)+(\s*:?-+:?\s*)?\s*$`)
	bold         = regexp.MustCompile(`\*\*([^*|]+)\*\*`)
	oneKindOfBar = strings.NewReplacer("│", "|", "┃", "|", "║", "|")
)

// isRule reports whether a line is all strokes, and runs across.
func isRule(text string) bool {
	return strings.TrimFunc(text, func(c rune) bool { return strings.ContainsRune("=: \t", c) || isStroke(string(c)) }) == "" &&
		strings.ContainsAny(text, "-=─━═")
}

// unrule turns a table of bars into one of tabs, without its rules. A maze of lines stays as it is.
func (p *peeled) unrule() {
	if !some(p.rows, func(text string) bool { return holdsAny(text, bars) }) {
		return
	}
	rules, barred, others := sortByBars(p.rows)
	if len(barred) == 0 {
		return
	}
	if len(rules) == 1 && strings.Trim(rules[0].Text, "-= ") == "" {
		rules = nil // it only underlines
	}
	cutOuterBars(barred, len(rules) > 0)
	if !half(barred, holding("|")) || len(barred) < len(wordless(others)) {
		return
	}
	isMarkdown := slices.ContainsFunc(rules, func(l Line) bool { return l.Number == barred[0].Number+1 && markdownRule.MatchString(l.Text) })
	if len(rules) > 0 && !isMarkdown && isMazeOfLines(rules, barred) {
		return
	}
	if isMarkdown && strings.Trim(barred[0].Text, "| ") == "" {
		barred = barred[1:] // Markdown needs a heading, if only an empty one
	}
	for i := range barred {
		if strings.Contains(barred[i].Text, "**") {
			barred[i].Text = bold.ReplaceAllString(barred[i].Text, "$1")
		}
		barred[i].Text = strings.ReplaceAll(barred[i].Text, "|", "\t")
	}
	p.rows, p.isReshaped = inOrder(append(barred, others...)), true
}

func barsIn(text string) int { return strings.Count(text, "|") }

func inOrder(lines []Line) []Line {
	slices.SortStableFunc(lines, func(a, b Line) int { return a.Number - b.Number })
	return lines
}

func wordless(lines []Line) []Line {
	return slices.DeleteFunc(slices.Clone(lines), func(l Line) bool { return l.isBlank() || hasWord(l.Text) })
}

func sortByBars(lines []Line) (rules, barred, others []Line) {
	for _, l := range lines {
		text := oneKindOfBar.Replace(strings.TrimSpace(l.Text))
		switch hasOnlyDashes := strings.Trim(text, "|- ") == "" && strings.Contains(text, "|") && !strings.Contains(text, "--"); {
		case isRule(text) && !hasOnlyDashes:
			rules = append(rules, l)
		case strings.Contains(text, "|"):
			barred = append(barred, Line{Number: l.Number, Text: text})
		default:
			others = append(others, l)
		}
	}
	// A remark may have a bar too.
	if plain := wordless(barred); len(plain) > 0 {
		isRemark := func(l Line) bool { return hasWord(l.Text) && barsIn(l.Text) < barsIn(plain[len(plain)-1].Text)-1 }
		for _, l := range barred {
			if isRemark(l) {
				others = append(others, l)
			}
		}
		barred = slices.DeleteFunc(barred, isRemark)
	}
	// Single dashes are Markdown's rule in its place, unless other rows have them as marks.
	if len(barred) > 2 && markdownRule.MatchString(barred[1].Text) && !some(barred[2:], holding("-")) && !holding("-")(barred[0].Text) {
		rules = append(rules, barred[1])
		barred = slices.Delete(barred, 1, 2)
	}
	return rules, barred, others
}

// cutOuterBars cuts off the bars that frame the rows. Without rules, one that only some rows have follows an empty cell.
func cutOuterBars(barred []Line, hasRules bool) {
	for _, cut := range []func(string, string) (string, bool){strings.CutPrefix, strings.CutSuffix} {
		has := func(text string) bool {
			_, has := cut(text, "|")
			return has
		}
		if hasRules && half(barred[min(1, len(barred)-1):], has) || !some(barred, func(text string) bool { return !has(text) && !hasWord(text) }) {
			for i := range barred {
				barred[i].Text, _ = cut(barred[i].Text, "|")
			}
		}
	}
}

// isPost holds for where the lines of a maze meet or end.
func isPost(c rune) bool { return c != '|' && c != '-' && isStroke(string(c)) }

// isMazeOfLines tells a maze from a ruled table: it has gaps or posts in its lines, or nothing between them but its two ends.
func isMazeOfLines(rules, barred []Line) bool {
	rows := barred[min(1, len(barred)-1):] // the first may be headings
	return some(rules, holdingInside("  ")) || some(barred, holding("--")) ||
		some(barred, func(text string) bool { return strings.ContainsFunc(text, isPost) }) ||
		differ(rows, barsIn) ||
		!some(barred, func(text string) bool { return strings.Trim(text, "| SsGgEeAaBb") != "" })
}
