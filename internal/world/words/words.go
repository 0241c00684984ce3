// Package words writes numbers and phrases as every sentence, table and label does.
package words

import (
	"math"
	"strconv"
	"strings"
	"unicode"

	"astarlab/pathfind"
)

// Round writes n with at most so many decimals.
func Round(n float64, decimals int) string {
	text := strconv.FormatFloat(n, 'f', decimals, 64)
	if decimals > 0 {
		text = strings.TrimSuffix(strings.TrimRight(text, "0"), ".")
	}
	return text
}

// Number writes a score as sentences and tables show it.
func Number(n float64) string { return exactOr(n, 2) }

// Full writes a score in full.
func Full(n float64) string { return exactOr(n, 4) }

// exactOr rounds only what has more decimals than a graph's costs can have, such as √2.
func exactOr(n float64, decimals int) string {
	if isExact(n) {
		decimals = 6
	}
	return Round(n, max(decimals, decimalsToShow(n)))
}

func isExact(n float64) bool { return math.Round(n*1e6)/1e6 == n }

// decimalsToShow are those that keep two digits of a small score, such as a diagonal on a road.
func decimalsToShow(n float64) (decimals int) {
	for size := math.Abs(n); size > 0 && size < 10 && decimals < 6; size *= 10 {
		decimals++
	}
	return decimals
}

// Sum adds two scores, so that the sum of exact ones is written exactly too.
func Sum(a, b float64) float64 {
	if isExact(a) && isExact(b) {
		return math.Round((a+b)*1e6) / 1e6
	}
	return a + b
}

// Apart writes two scores with enough decimals to show that they differ, if they do.
func Apart(a, b float64) (string, string) {
	decimals := max(2, decimalsToShow(max(math.Abs(a), math.Abs(b))))
	for a != b && decimals < 9 && Round(a, decimals) == Round(b, decimals) {
		decimals++
	}
	return Round(a, decimals), Round(b, decimals)
}

// Thousands writes a count with commas.
func Thousands(n int) string {
	text := strconv.Itoa(n)
	for i := len(text) - 3; i > 0; i -= 3 {
		text = text[:i] + "," + text[i:]
	}
	return text
}

// Count writes so many things, such as "1 cell" or "2 cells".
func Count(n int, thing string) string {
	if stem, isRy := strings.CutSuffix(thing, "ry"); isRy && n != 1 {
		thing = stem + "ries"
	} else if n != 1 {
		thing += "s"
	}
	return Thousands(n) + " " + thing
}

// Capital begins a text with a capital letter.
func Capital(text string) string {
	if text == "" || text[0] < 'a' || text[0] > 'z' {
		return text
	}
	return strings.ToUpper(text[:1]) + text[1:]
}

// Sentence turns a reason into a sentence. No reason stays none.
func Sentence(reason string) string {
	if reason == "" {
		return ""
	}
	return Capital(reason) + "."
}

// IsUnseen reports whether a character steers a terminal, or the direction of the text around it.
func IsUnseen(c rune) bool { return unicode.IsControl(c) || unicode.Is(unicode.Bidi_Control, c) }

// Visible has a space for each such character, so that a person's text stays in its cell of a table.
func Visible(text string) string {
	return strings.Map(func(c rune) rune {
		if IsUnseen(c) {
			return ' '
		}
		return c
	}, text)
}

// Direction is one as it looks on the board.
func Direction(d pathfind.Direction) string { return directions[d] }

var directions = map[pathfind.Direction]string{
	pathfind.South: "down", pathfind.North: "up", pathfind.East: "right", pathfind.West: "left",
	pathfind.SouthEast: "down-right", pathfind.SouthWest: "down-left", pathfind.NorthEast: "up-right", pathfind.NorthWest: "up-left",
}

// If is a text that is there only under a condition, such as the reason for which a control is disabled.
func If(condition bool, text string) string {
	if condition {
		return text
	}
	return ""
}
