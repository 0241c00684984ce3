// Package table writes rows of text as aligned columns, CSV or Markdown.
package table

import (
	"encoding/csv"
	"io"
	"iter"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/rivo/uniseg"

	"astarlab/internal/search/explain"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world"
	"astarlab/internal/world/words"
)

// Rows yields a header and then each row. It may be read twice.
type Rows = iter.Seq[[]string]

// Steps is a run as a table done by hand. It ends early if progress fails.
func Steps(run *timeline.Run, progress world.Progress) Rows {
	return func(yield func([]string) bool) {
		_, noun := run.World.Nouns()
		header := []string{"step", noun + " taken out", "f", "g", "h", noun + "s pushed", "why"}
		if run.Algorithm.Deepens {
			header = slices.Insert(header, 1, "round", "limit")
		}
		more := yield(header)
		for step := 1; more && step <= run.Expansions() && progress.Report(step, run.Expansions()) == nil; step++ {
			row := explain.RowOf(run, step)
			texts := []string{strconv.Itoa(step), row.Node, row.F, row.G, row.H, row.Pushed(), row.Why}
			if round := run.RoundAt(run.At(step)); run.Algorithm.Deepens {
				texts = slices.Insert(texts, 1, strconv.Itoa(round.Number), words.Number(round.Limit))
			}
			more = yield(texts)
		}
	}
}

// Aligned writes columns that line up, and holds only a row at a time.
func Aligned(w io.Writer, rows Rows) error {
	var widths []int
	for row := range rows {
		if widths == nil {
			widths = make([]int, len(row))
		}
		for i, cell := range row {
			widths[i] = max(widths[i], widthOf(cell))
		}
	}
	for row := range rows {
		var line strings.Builder
		for i, cell := range row {
			line.WriteString(cell + strings.Repeat(" ", widths[i]-widthOf(cell)+2))
		}
		if _, err := io.WriteString(w, strings.TrimRight(line.String(), " ")+"\n"); err != nil {
			return err
		}
	}
	return nil
}

// widthOf is how many columns of a terminal a text takes.
func widthOf(text string) int {
	if utf8.RuneCountInString(text) == len(text) { // ASCII, for which asking takes most of a long table's time
		return len(text)
	}
	return uniseg.StringWidth(text)
}

var cellName = regexp.MustCompile(`\b(\d+),(\d+)\b`)

// CSV keeps text as text in a spreadsheet: a cell such as 1,234 becomes (1, 234), and a name such as =A1 becomes '=A1.
func CSV(w io.Writer, rows Rows) error { return separated(w, withCellsInBrackets(rows), ',') }

// NamesCSV is CSV for people's names and sentences, which it leaves as they are but for a formula.
// If any is not ASCII it begins with a byte order mark, without which Excel takes UTF-8 for another encoding.
func NamesCSV(w io.Writer, rows Rows) error {
	for row := range rows {
		if text := strings.Join(row, ""); utf8.RuneCountInString(text) < len(text) {
			if _, err := io.WriteString(w, "\ufeff"); err != nil {
				return err
			}
			break
		}
	}
	return separated(w, rows, ',')
}

// Tabbed is CSV with tabs, as a spreadsheet takes it from the clipboard.
func Tabbed(w io.Writer, rows Rows) error { return separated(w, withCellsInBrackets(rows), '\t') }

func withCellsInBrackets(rows Rows) Rows {
	return func(yield func([]string) bool) {
		rows(func(row []string) bool {
			for i, text := range row {
				row[i] = cellName.ReplaceAllString(text, "($1, $2)")
			}
			return yield(row)
		})
	}
}

func separated(w io.Writer, rows Rows, separator rune) error {
	out := csv.NewWriter(w)
	out.Comma = separator
	for row := range rows {
		for i, text := range row {
			if strings.IndexAny(strings.TrimSpace(text), "=+-@") == 0 {
				row[i] = "'" + text
			}
		}
		if err := out.Write(row); err != nil {
			return err
		}
	}
	out.Flush()
	return out.Error()
}

var markup = strings.NewReplacer(
	`\`, `\\`, "|", `\|`, "*", `\*`, "_", `\_`, "`", "\\`", "~", `\~`, "[", `\[`, "<", `\<`, "&", `\&`, "$", `\$`,
)

// MarkdownText writes a text so that nothing within a line is markup.
func MarkdownText(text string) string { return markup.Replace(text) }

// Markdown writes a table in GitHub's form, in which nothing of the text is markup.
func Markdown(w io.Writer, rows Rows) error {
	isHeader := true
	for row := range rows {
		row = slices.Clone(row)
		for i, text := range row {
			row[i] = MarkdownText(text)
		}
		line := "| " + strings.Join(row, " | ") + " |\n"
		if isHeader {
			line, isHeader = line+strings.Repeat("|---", len(row))+"|\n", false
		}
		if _, err := io.WriteString(w, line); err != nil {
			return err
		}
	}
	return nil
}
