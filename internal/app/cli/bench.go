package cli

import (
	"cmp"
	"fmt"
	"math"
	"path/filepath"
	"slices"
	"time"

	"astarlab/internal/app/scenario"
	"astarlab/internal/draw/table"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

type benchCommand struct {
	File    string   `arg:"" help:"A Moving AI scenario file, or - for standard input."`
	Map     string   `placeholder:"FILE" help:"The map, in place of the one that the rows name."`
	Every   int      `default:"1" placeholder:"N" help:"Take the rows 0, N, 2N and so on."`
	Threads int      `default:"1" placeholder:"N" help:"Search on so many threads, up to 256. The default is 1."`
	JSON    bool     `help:"Print one JSON object."`
	Flags   mapFlags `embed:""`
}

func (cmd *benchCommand) Run(c *console) error {
	if err := cmp.Or(within("every", &cmd.Every, 1, math.MaxInt32), within("threads", &cmd.Threads, 1, 256)); err != nil {
		return err
	}
	if len(cmd.Flags.Settings.Or) > 0 {
		return &pathfind.OptionError{Option: "or", Reason: "each row of a scenario has one goal, and the cost to that"}
	}
	all, err := readInput(c, cmd.File, mapfile.ReadScenario)
	if err != nil {
		return err
	}
	var names []string
	byMap, count := map[string][]mapfile.Query{}, 0
	for i := 0; i < len(all); i += cmd.Every {
		name := cmp.Or(cmd.Map, all[i].Map)
		if byMap[name] == nil {
			names = append(names, name)
		}
		byMap[name], count = append(byMap[name], all[i]), count+1
	}
	c.progress.begin("searching", "queries", count)
	var report scenario.Report
	for _, name := range names {
		s, err := cmd.readMap(c, name, byMap[name])
		if err == nil {
			err = report.Run(s, byMap[name], cmd.Threads, func() { c.progress.done.Add(1) })
		}
		if err != nil {
			return err
		}
	}
	return cmd.print(c, report)
}

func (cmd *benchCommand) readMap(c *console, path string, queries []mapfile.Query) (s scene.Scene, err error) {
	if cmd.Map == "" {
		if path, err = mapfile.FindMap(c.host, filepath.Dir(cmd.File), path); err != nil {
			return s, err
		}
	}
	if s, err = cmd.Flags.read(c, path); err != nil {
		return s, err
	}
	if s.Graph != nil {
		return s, fmt.Errorf("%s is a graph, and bench needs a grid: the rows of a scenario name cells", displayName(path))
	}
	s.Goal, s.OtherGoals = scene.Nowhere, nil // each row has its own
	if s.Options.Moves == pathfind.AutoMoves {
		s.Options.Moves = pathfind.EightWay // as a scenario's costs are, whatever the format of the map
	}
	for _, q := range queries {
		if !s.Grid.Contains(q.Start) || !s.Grid.Contains(q.Goal) {
			return s, fmt.Errorf("%s: line %d: %v to %v is off %s, which is %s", displayName(cmd.File), q.Line, q.Start, q.Goal, filepath.Base(path), s.Size())
		}
		if q.Width != s.Grid.Width() || q.Height != s.Grid.Height() {
			return s, fmt.Errorf("%s: line %d is for a map of %d×%d, but %s is %s", displayName(cmd.File), q.Line, q.Width, q.Height, filepath.Base(path), s.Size())
		}
	}
	return s, c.checkOptions(s)
}

// tally sums up some outcomes.
type tally struct {
	Queries  int `json:"queries"`
	Wrong    int `json:"wrong"`
	Expanded int `json:"expanded"`
	time     time.Duration
}

func tallyOf(outcomes []scenario.Outcome) (t tally) {
	for i := range outcomes {
		o := &outcomes[i]
		t.Queries, t.Expanded, t.time = t.Queries+1, t.Expanded+o.Result.Expanded, t.time+o.Time
		if !o.IsRight() {
			t.Wrong++
		}
	}
	return t
}

func (t tally) row(name string) []string {
	return []string{
		name, words.Thousands(t.Queries), words.Thousands(t.Wrong), words.Thousands(t.Expanded / t.Queries),
		words.Round(t.time.Seconds()*1e6/float64(t.Queries), 1),
	}
}

func (cmd *benchCommand) print(c *console, report scenario.Report) (err error) {
	const mostNamed = 5
	total := tallyOf(report.Outcomes)
	for i, named := 0, 0; i < len(report.Outcomes) && named < mostNamed; i++ {
		if o := &report.Outcomes[i]; !o.IsRight() {
			named++
			c.note(fmt.Sprintf("line %d: %v to %v should cost %v, but: %v, cost %s", o.Query.Line, o.Query.Start, o.Query.Goal, o.Query.Cost, o.Result.Outcome, words.Full(o.Result.Cost)))
		}
	}
	if cmd.JSON {
		err = printJSON(c, struct {
			tally
			Seconds        float64 `json:"seconds"`
			PrepareSeconds float64 `json:"prepare_seconds"`
			PrepareBytes   int     `json:"prepare_bytes"`
			*landmarkCosts
		}{total, report.Searching.Seconds(), report.Preparing.Seconds(), report.Bytes, landmarkCostsOf(report.Landmarks)})
	} else {
		err = table.Aligned(c.out, slices.Values(append(rowsByLength(report.Outcomes), total.row("all"))))
		c.printf("\n%.3f s in the searches, and %.3f s to prepare, with %.1f MB.\n", report.Searching.Seconds(), report.Preparing.Seconds(), float64(report.Bytes)/1e6)
		printLandmarkCosts(c, report.Landmarks)
	}
	if err == nil && total.Wrong > 0 {
		return errNegative
	}
	return err
}

// landmarkCosts is the JSON form of what the tables cost. They have never paid where PaidAtQuery is null.
type landmarkCosts struct {
	BytesPerCell float64 `json:"landmark_bytes_per_cell"`
	PaidAtQuery  *int    `json:"paid_at_query"`
}

// landmarkCostsOf is nil for a run with no landmarks.
func landmarkCostsOf(l scenario.Landmarks) *landmarkCosts {
	if l.Cells == 0 {
		return nil
	}
	costs := &landmarkCosts{BytesPerCell: math.Round(10*float64(l.Bytes)/float64(l.Cells)) / 10}
	if query, pays := l.PaidAt(); pays {
		costs.PaidAtQuery = &query
	}
	return costs
}

func printLandmarkCosts(c *console, l scenario.Landmarks) {
	costs, paid := landmarkCostsOf(l), "save these queries no time"
	if costs == nil {
		return
	}
	if costs.PaidAtQuery != nil {
		paid = "have paid for that by query " + words.Thousands(*costs.PaidAtQuery)
	}
	c.printf("The landmarks take %v bytes a cell and %.3f s, and %s.\n", costs.BytesPerCell, l.Preparing.Seconds(), paid)
}

// rowsByLength groups the queries by the cost that the file gives: below 16, and then up to each power of two.
func rowsByLength(outcomes []scenario.Outcome) [][]string {
	rows := [][]string{{"length", "queries", "wrong", "expanded each", "µs each"}}
	outcomes = slices.SortedFunc(slices.Values(outcomes), func(a, b scenario.Outcome) int { return cmp.Compare(a.Query.Cost, b.Query.Cost) })
	for from, below := 0.0, 16.0; len(outcomes) > 0; from, below = below, 2*below {
		n, _ := slices.BinarySearchFunc(outcomes, below, func(o scenario.Outcome, cost float64) int { return cmp.Compare(o.Query.Cost, cost) })
		if n > 0 {
			rows, outcomes = append(rows, tallyOf(outcomes[:n]).row(fmt.Sprintf("%.0f to %.0f", from, below))), outcomes[n:]
		}
	}
	return rows
}
