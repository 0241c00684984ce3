package cli

import (
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"astarlab/internal/draw/table"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

type fieldCommand struct {
	Input   searchInput `embed:""`
	Outward bool        `help:"Give the costs from the start, not to the nearest goal. Each step then leads back to the start."`
	Within  *float64    `placeholder:"COST" help:"Leave out what costs more: a unit's range in a turn."`
	JSON    bool        `help:"Print one JSON object."`
}

func (cmd *fieldCommand) Run(c *console) error {
	s, err := cmd.Input.Flags.read(c, cmd.Input.File)
	if err != nil {
		return err
	}
	origins, origin, flag := s.Goals(), "goal", "--to"
	if cmd.Outward {
		origins, origin, flag = []pathfind.Point{s.Start}, "start", "--from"
	}
	switch {
	case s.Grid == nil:
		return errNeedsGrid("a field", cmd.Input.File)
	case len(origins) == 0 || origins[0] == scene.Nowhere:
		return fmt.Errorf("%s marks no %s: give %s", displayName(cmd.Input.File), origin, flag)
	}
	field, err := pathfind.NewField(s.Grid, s.Options)
	if err != nil {
		return err
	}
	if field.Outward = cmd.Outward; cmd.Within != nil {
		field.Within = *cmd.Within
	}
	c.progress.begin("filling the field", "cells", 0)
	err = field.Begin(origins...)
	for done, cells := false, 0; err == nil && !done; cells += 1 << 16 {
		c.progress.count(cells)
		done, err = field.Run(1 << 16)
	}
	if err != nil {
		return err
	}
	c.noteAllButMovesAndCosts(s, "a field holds a cheapest step for every cell")
	cells, dearest := 0, 0.0
	for cell := range field.Cells() {
		cells++
		dearest, _ = field.Cost(cell)
	}
	if cmd.JSON {
		printFieldJSON(c, s.Grid, field)
	} else if err := printField(c, s, field); err != nil {
		return err
	}
	switch {
	case cells == 0:
		c.note("no cell has a cost: the unit cannot stand on the " + origin)
		return errNegative
	case !cmd.JSON:
		c.printf("A cost for %s, up to %s.\n", words.Count(cells, "cell"), words.Full(dearest))
	}
	return nil
}

func errNeedsGrid(what, path string) error {
	return fmt.Errorf("%s needs a grid, and %s is a graph", what, displayName(path))
}

// noteAllButMovesAndCosts notes each setting that only says how to search.
func (c *console) noteAllButMovesAndCosts(s scene.Scene, why string) {
	used := s.WithBoards(s.MovesAndCosts()).Describe()
	for i, setting := range s.Describe() {
		if setting.Text != used[i].Text {
			c.note("note: --" + setting.Flag + " is not used: " + why)
		}
	}
}

// printField draws each cell's cost and the arrow of its next step. A wide map has room for the arrows alone.
func printField(c *console, s scene.Scene, field *pathfind.Field) error {
	const widestWithCosts = 24
	arrows, isNarrow := []string{"↓", "↑", "→", "←", "↘", "↙", "↗", "↖", "*"}, s.Grid.Width() <= widestWithCosts
	var rows [][]string
	for y := range s.Grid.Height() {
		var row []string
		for x := range s.Grid.Width() {
			cell, text := pathfind.Point{X: x, Y: y}, "."
			next, _ := field.Next(cell)
			if cost, hasCost := field.Cost(cell); hasCost {
				text = arrows[cell.Toward(next)]
				if isNarrow {
					text += words.Number(cost)
				}
			} else if math.IsInf(s.Options.Costs.Of(s.Grid.At(cell)), 1) {
				text = "#"
			}
			row = append(row, text)
		}
		if isNarrow {
			rows = append(rows, row)
		} else {
			c.printf("%s\n", strings.Join(row, ""))
		}
	}
	err := table.Aligned(c.out, slices.Values(rows))
	c.printf("\n")
	return err
}

// printFieldJSON writes a row at a time, since the whole may be hundreds of megabytes.
func printFieldJSON(c *console, grid *pathfind.Grid, field *pathfind.Field) {
	var text []byte
	rows := func(appendValue func(cell pathfind.Point) bool) {
		for y := range grid.Height() {
			text = append(text[:0], words.If(y > 0, ",")+"["...)
			for x := range grid.Width() {
				text = append(text, words.If(x > 0, ",")...)
				if hasValue := appendValue(pathfind.Point{X: x, Y: y}); !hasValue {
					text = append(text, "null"...)
				}
			}
			c.printf("%s]", text)
		}
	}
	c.printf(`{"costs":[`)
	rows(func(cell pathfind.Point) bool {
		cost, hasCost := field.Cost(cell)
		if hasCost {
			text = strconv.AppendFloat(text, cost, 'f', -1, 64)
		}
		return hasCost
	})
	c.printf(`],"next":[`)
	rows(func(cell pathfind.Point) bool {
		next, hasNext := field.Next(cell)
		if hasNext {
			text = fmt.Appendf(text, "[%d,%d]", next.X, next.Y)
		}
		return hasNext
	})
	c.printf("]}\n")
}
