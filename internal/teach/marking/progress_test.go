package marking

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"astarlab/internal/world/mapgen"
	"astarlab/pathfind"
)

var errStopped = errors.New("stopped")

func TestAStopAtAnyReportIsTheErrorOfCheck(t *testing.T) {
	s := openGround(t, 24)
	_, order := record(t, s)
	for _, text := range []string{written(order), written(order[1:]), "Path: RDU" + strings.Repeat("RD", 22) + "D"} {
		for stopAt, isOver := 1, false; !isOver; stopAt++ {
			reports := 0
			_, err := question{Scene: s, Progress: func(float64) error {
				reports++
				if reports >= stopAt {
					return errStopped
				}
				return nil
			}}.check(text)
			isOver = reports < stopAt
			if isOver && (err != nil || reports < 3) || !isOver && (!errors.Is(err, errStopped) || reports > stopAt) {
				t.Fatalf("%.20s: stopped at report %d of %d: %v", text, stopAt, reports, err)
			}
		}
	}
}

// BenchmarkStop reports the longest that a stop has to wait on a large map.
func BenchmarkStop(b *testing.B) {
	const side = 1024
	var order strings.Builder
	for g := range 2*side - 1 {
		for x := max(0, g-side+1); x <= min(g, side-1); x++ {
			fmt.Fprintf(&order, "%d,%d ", x, g-x)
		}
	}
	dear := "RDU" + strings.Repeat("RD", side-2) + "D"
	drawn := "S" + strings.Repeat("*", side-1) + "\n" + strings.Repeat(strings.Repeat("*", side)+"\n", side-2) + strings.Repeat("*", side-1) + "G"
	for name, text := range map[string]string{"an order": order.String(), "a dear path": dear, "directions": strings.Repeat("R,L,", side*side/2), "a drawing": drawn} {
		q := question{Scene: openGround(b, side)}
		if text == dear {
			q.Scene.Options.TurnCost = 0.5 // the costs to the goal then take seconds
		}
		b.Run(name, func(b *testing.B) {
			var longest time.Duration
			for b.Loop() {
				longest = max(longest, longestSilence(b, q, text))
			}
			b.ReportMetric(longest.Seconds()*1000, "worst-ms")
		})
	}
}

// longestSilence marks an answer for a while, and returns the longest that a stop would have had to wait.
func longestSilence(t testing.TB, q question, text string) (longest time.Duration) {
	begun, last := time.Now(), time.Now()
	q.Progress = func(float64) error {
		last, longest = time.Now(), max(longest, time.Since(last))
		if time.Since(begun) > 1500*time.Millisecond {
			return errStopped
		}
		return nil
	}
	_, err := q.check(text)
	if err != nil && !errors.Is(err, errStopped) {
		t.Error(err)
	}
	return max(longest, time.Since(last))
}

func TestOneRunOfLettersIsReadPastTheBeginning(t *testing.T) {
	s, _ := mapgen.Generate("maze", 1501, 1501, 1)
	result, _ := pathfind.Find(s.Grid, s.Start, s.Goal, s.Options)
	var letters strings.Builder
	for i, cell := range result.Path[1:] {
		letters.WriteString(result.Path[i].Toward(cell).String())
	}
	mark, err := question{Scene: s, IsPath: true}.check(strings.NewReplacer("N", "U", "S", "D", "E", "R", "W", "L").Replace(letters.String()))
	if letters.Len() <= 1<<16 || !mark.Right {
		t.Errorf("%d moves: %s, %v", letters.Len(), mark.Text(), err)
	}
}
