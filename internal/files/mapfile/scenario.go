package mapfile

import (
	"errors"
	"fmt"
	"io"
	"math"
	"path"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"

	"astarlab/internal/files/safefile"
	"astarlab/internal/files/textgrid"
	"astarlab/internal/host"
	"astarlab/pathfind"
)

var titleWord = regexp.MustCompile(`\pL{3}`)

var scenarioStart = regexp.MustCompile(`(?i)^\s*version\s+[\d.]+\s+\d+\s+\S+\.map\s`)

// Query is a row of a Moving AI scenario file.
type Query struct {
	Line          int
	Map           string // as the row gives it
	Width, Height int
	Start, Goal   pathfind.Point
	Cost          float64
}

// IsAnsweredBy allows for the file's rounding. A cost of 0 between two cells means that there is no path.
func (q Query) IsAnsweredBy(result pathfind.Result) bool {
	if q.Cost == 0 && q.Start != q.Goal {
		return !result.Found()
	}
	return result.Found() && math.Abs(result.Cost-q.Cost) <= 0.011
}

// ReadScenario reads the rows of a scenario file. A first line that is no row is its version or a title.
func ReadScenario(r io.Reader) (queries []Query, err error) {
	isFirst := true
	err = textgrid.EachLine(safefile.Text(r), func(l textgrid.Line) error {
		fields := strings.Fields(l.Text)
		if len(fields) == 0 || strings.EqualFold(fields[0], "version") {
			isFirst = isFirst && len(fields) == 0
			return nil
		}
		query, err := parseQuery(fields)
		query.Line = l.Number
		if err == nil {
			queries = append(queries, query)
		} else if !isFirst || !titleWord.MatchString(fields[0]) {
			return l.Errorf("%w", err)
		}
		isFirst = false
		return nil
	})
	if err == nil && len(queries) == 0 {
		err = errors.New("holds no queries")
	}
	return queries, err
}

func parseQuery(fields []string) (q Query, err error) {
	const numbers = 7 // those after the name of the map, which may have spaces in it
	if len(fields) < numbers+2 {
		return q, fmt.Errorf("%d columns, but a row of a scenario has 9: bucket, map, width, height, start x and y, goal x and y, cost", len(fields))
	}
	q.Map, fields = strings.Join(fields[1:len(fields)-numbers], " "), fields[len(fields)-numbers:]
	for i, n := range []*int{&q.Width, &q.Height, &q.Start.X, &q.Start.Y, &q.Goal.X, &q.Goal.Y} {
		if *n, err = strconv.Atoi(fields[i]); err != nil {
			return q, fmt.Errorf("%.20q is not a whole number", fields[i])
		}
	}
	if q.Cost, err = strconv.ParseFloat(strings.Replace(fields[6], ",", ".", 1), 64); err != nil || !(q.Cost >= 0) || math.IsInf(q.Cost, 0) {
		return q, fmt.Errorf("%.20q is no cost", fields[6])
	}
	return q, nil
}

// FindMap looks for the map of a row: by its base name in the scenario's folder, and then by its path from
// that folder and each one above it.
func FindMap(h host.Host, folder, name string) (string, error) {
	name = strings.ReplaceAll(name, `\`, "/")
	folder = h.Abs(folder)
	candidates := []string{filepath.Join(folder, path.Base(name))}
	if filepath.IsAbs(name) {
		candidates = append(candidates, name)
	}
	for last := ""; folder != last; last, folder = folder, filepath.Dir(folder) {
		candidates = append(candidates, filepath.Join(folder, name))
	}
	for _, candidate := range candidates {
		if info, err := h.Stat(candidate); err == nil && info.Mode().IsRegular() {
			return candidate, nil
		}
	}
	return "", fmt.Errorf("the map %s is neither beside the scenario file nor in a folder above it: give --map", name)
}
