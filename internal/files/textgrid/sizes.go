package textgrid

import (
	"slices"
	"strconv"
	"strings"
)

// withoutSizes takes out what may be the sizes of the grid: two numbers, or one, before any line that has no word.
func withoutSizes(lines []Line) (rest, sizes []Line) {
	for i, l := range lines {
		switch isFull := len(numbersOf(sizes)) == 2; {
		case !isFull && sizesLine.MatchString(l.Text) && len(numbersOf(append(sizes, l))) <= 2:
			sizes = append(sizes, l)
		case l.isBlank(), len(sizes) == 0 && (hasWord(l.Text) || isRule(l.Text)):
			rest = append(rest, l)
		default:
			return append(rest, lines[i:]...), sizes
		}
	}
	return rest, sizes
}

func numbersOf(sizes []Line) (numbers []int) {
	for _, l := range sizes {
		for _, digits := range sizesLine.FindStringSubmatch(l.Text)[1:] {
			if n, err := strconv.Atoi(digits); err == nil {
				numbers = append(numbers, n)
			}
		}
	}
	return numbers
}

// dropSizes leaves out sizes that fit the grid. Others go back on top of it, unless they can be no rows.
func (p *peeled) dropSizes(sizes []Line, hints Hints) error {
	if len(sizes) == 0 {
		return nil
	}
	how, rows := chooseRule(p.rows, hints), p.rows
	if !how.isMaze {
		rows = slices.DeleteFunc(slices.Clone(rows), Line.isBlank)
	}
	width, height := 0, len(rows)
	for _, l := range rows {
		width = max(width, how.count(l.Text))
	}
	if differ(rows, how.count) && !how.isMaze {
		return nil // the row that differs is the fault to tell
	}
	numbers := numbersOf(sizes)
	fits := slices.Equal(numbers, []int{width, height}) || slices.Equal(numbers, []int{height, width}) || slices.Equal(numbers, []int{height})
	fits = fits && (width > 1 || len(sizes) < len(numbers)) // a number alone is a row of such a grid
	areRows := !some(sizes, func(text string) bool {
		inner, _ := strings.CutSuffix(strings.TrimSpace(text), ",")
		return how.count(text) != width && how.count(inner) != width || how == rule{} && holdingInside(" ")(text) || how.isMaze && fits
	})
	// With an x, beside a 0, or padded as no row is, they would make a map that nobody means.
	isOdd := some(sizes, func(text string) bool { return strings.ContainsAny(text, "xX×") }) ||
		charactersOf(rows)["0"] && hints.Zero == "" && len(hints.Marks) == 0 ||
		how.isTable() && hasEmptyCell(sizes, how) && !hasEmptyCell(rows, how)
	switch {
	case fits && (!areRows || isOdd):
		return nil
	case areRows:
		p.rows = append(sizes, p.rows...)
		return nil
	}
	return sizes[0].Errorf("a short row, or sizes that do not fit: the grid under it is %d×%d", width, height)
}
