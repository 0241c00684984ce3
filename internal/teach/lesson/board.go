package lesson

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"path/filepath"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/safefile"
	"astarlab/internal/files/textgrid"
	"astarlab/internal/search/timeline"
	"astarlab/internal/world/mapgen"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

// board is a map and its searches. Where a fault leaves a search unknown its run is nil, and nothing that depends on it is a further fault.
type board struct {
	bare, scene scene.Scene // before and after the searches were set
	hasMap      bool
	runs        []*timeline.Run
}

func withKey(items []item, key string) []item {
	return slices.DeleteFunc(slices.Clone(items), func(it item) bool { return it.key != key })
}

// setBoard reports whether the page keeps the board of the one before.
func (b *builder) setBoard(items []item) (isKept bool) {
	maps, searches := withKey(items, "map"), withKey(items, "search")
	switch {
	case len(maps) > 0:
		b.setMap(maps[0])
	case b.runs == nil:
		b.fail(items[0].line, `the first page needs a "map:"`)
		b.runs = make([]*timeline.Run, scene.MaxBoards)
	}
	switch {
	case len(searches) > 0:
		b.setSearches(searches)
	case len(maps) > 0 && b.hasMap:
		b.runs = nil
		for _, options := range b.scene.Boards() {
			b.runs = append(b.runs, b.record(options, maps[0].line))
		}
	}
	return len(maps)+len(searches) == 0
}

func (b *builder) setMap(it item) {
	b.board = board{runs: make([]*timeline.Run, scene.MaxBoards)}
	file, err := b.readMap(it)
	switch {
	case it.text == "" && len(it.more) == 0:
		b.fail(it.line, `"map:" has no rows under it, and no file after it`)
		return
	case it.text == "" && (err != nil || len(file.Notes) > 0):
		b.explainRows(it, err)
	case err != nil:
		b.fail(it.line, "in the map: "+err.Error())
	}
	if err == nil {
		b.bare, b.scene, b.hasMap = file.Scene, mapgen.WithEnds(file.Scene), true
	}
}

func (b *builder) readMap(it item) (mapfile.File, error) {
	switch {
	case it.text == "":
		return b.readRows(1, it.more)
	case filepath.IsAbs(it.text):
		return mapfile.Open(b.host, it.text, mapfile.Hints{})
	}
	return mapfile.Open(b.host, filepath.Join(b.folder, filepath.FromSlash(it.text)), mapfile.Hints{})
}

// readRows has the reader count the lines from a given one. A lesson names cells with the indentation of a drawn maze counted in.
func (b *builder) readRows(firstLine int, rows []string) (mapfile.File, error) {
	text := strings.Repeat("\n", firstLine-1) + strings.Join(rows, "\n")
	return mapfile.ReadIn(b.host, ".", strings.NewReader(text), mapfile.Hints{Hints: textgrid.Hints{KeepsIndent: true}})
}

// explainRows tells what the reader of maps assumed or refused, in the lines of the lesson.
// That reader stops at a faulty row, so each is taken out to find the next.
func (b *builder) explainRows(it item, failure error) {
	const mostFaults = 200 // past these, a lesson is not worth the time of reading its maps again
	rows, lines := slices.Clone(it.more), make([]int, len(it.more))
	for i := range lines {
		lines[i] = it.moreLine + i
	}
	first := 0 // the line of the first fault
	for len(b.Faults) < mostFaults && len(it.more)-len(rows) < mostFaults {
		file, err := b.readRows(it.moreLine, rows)
		if failure == nil {
			b.warn(it.line, "in the map: "+strings.Join(file.Notes, "; "))
			return
		}
		row, _ := errors.AsType[safefile.LineError](err)
		i := row.Line - it.moreLine
		if i < 0 || i >= len(rows) {
			break
		}
		first = cmp.Or(first, lines[i])
		if lines[i] >= first { // one above may only miss a row that was taken out
			b.fail(lines[i], "in the map: "+row.Err.Error()+words.If(errors.Is(err, textgrid.ErrUnsettled), ownMarks))
		}
		rows, lines = slices.Delete(rows, i, i+1), slices.Delete(lines, i, i+1)
	}
	if failure != nil && first == 0 {
		b.fail(it.line, "in the map: "+failure.Error())
	}
}

const ownMarks = ". That takes astarlab convert: a lesson itself draws with . for floor, # for a wall, 2 to 9, S and G"

// setSearches takes the start and the goal from the first.
func (b *builder) setSearches(searches []item) {
	b.runs = make([]*timeline.Run, min(len(searches), scene.MaxBoards))
	hasEnds := b.hasMap
	for i, it := range searches {
		s := b.bare.WithBoards(b.bare.Options)
		settings, err := parseFlags(it.text)
		if err == nil && b.hasMap {
			s, err = settings.ApplyTyped(s)
		}
		switch {
		case err != nil:
			b.add(it.line, err)
			hasEnds = hasEnds && i > 0
		case i >= scene.MaxBoards:
			b.fail(it.line, fmt.Sprintf("a page has at most %d searches", scene.MaxBoards))
		case !b.hasMap:
		case i == 0:
			b.scene = mapgen.WithEnds(s)
			b.runs[i] = b.record(s.Options, it.line)
		case hasEnds:
			b.scene.Rivals = append(b.scene.Rivals, s.Options)
			b.runs[i] = b.record(s.Options, it.line)
		default:
			b.refuse(it.line, mapgen.WithEnds(s).World().Check())
		}
	}
}

// parseFlags reads settings as the command line does.
func parseFlags(flags string) (settings scene.Settings, err error) {
	parser, err := kong.New(&settings, kong.NoDefaultHelp(), kong.Writers(io.Discard, io.Discard))
	if err == nil {
		_, err = parser.Parse(strings.Fields(flags))
	}
	return settings, err
}

// record runs the search that a line sets.
func (b *builder) record(options pathfind.Options, line int) *timeline.Run {
	s := b.scene.WithBoards(options)
	run, err := timeline.Record(s.World())
	if err != nil {
		b.refuse(line, err)
		return nil
	}
	for _, note := range s.Ignored() {
		b.warn(line, note)
	}
	run.FinishBoth()
	return run
}

// refuse takes an error, if there is one, and writes a setting that it names as a flag.
func (b *builder) refuse(line int, err error) {
	if refusal, isOfSetting := errors.AsType[*pathfind.OptionError](err); isOfSetting {
		err = fmt.Errorf("--%w", refusal)
	}
	b.add(line, err)
}
