package cli

import (
	"fmt"
	"strconv"
	"strings"

	"astarlab/internal/world/mapgen"
	"astarlab/pathfind"
)

type generateCommand struct {
	Kind   string `arg:"" enum:"random,maze,rooms,caves,terrain" help:"random, maze, rooms, caves or terrain."`
	Output string `short:"o" default:"-" placeholder:"OUT" help:"A .txt, .csv, .json, .map or .png file. The default is a text grid on standard output."`
	Size   size   `default:"41x25" placeholder:"WxH" help:"Columns by rows. The default is 41x25."`
	Seed   int64  `default:"1" placeholder:"N" help:"The same seed gives the same map on every system. The default is 1."`
}

type size struct{ width, height int }

func (s *size) UnmarshalText(text []byte) error {
	columns, rows, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(string(text)), "x")
	width, errWidth := strconv.Atoi(columns)
	height, errHeight := strconv.Atoi(rows)
	switch {
	case errWidth != nil || errHeight != nil:
		return fmt.Errorf("%q is no size: give columns and rows, such as 40x25", text)
	case width == 1 && height == 1:
		return fmt.Errorf("a map of %s has no room for a start and a goal", text)
	}
	*s = size{width, height}
	return pathfind.CheckSize(width, height)
}

func (cmd *generateCommand) Run(c *console) error {
	s, err := mapgen.Generate(cmd.Kind, cmd.Size.width, cmd.Size.height, uint64(cmd.Seed))
	if err != nil {
		return err
	}
	return c.writeMap(cmd.Output, s)
}
