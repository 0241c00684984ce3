package cli

import (
	"cmp"
	"errors"
	"fmt"
	"strconv"
	"strings"

	"astarlab/internal/world/mapgen"
	"astarlab/internal/world/scene"
	"astarlab/pathfind"
)

type generateCommand struct {
	Kind   string `arg:"" enum:"random,maze,rooms,caves,terrain,graph" help:"random, maze, rooms, caves, terrain, or graph for an exercise with costs and a table of h."`
	Output string `short:"o" default:"-" placeholder:"OUT" help:"A .json scene; for a grid .txt, .csv, .map or .png; for a graph .graph or .dot. The default is text on standard output."`
	Size   *size  `placeholder:"WxH" help:"Columns by rows of a grid. The default is 41x25."`
	Nodes  *int   `placeholder:"N" help:"How many a graph has. The default is 9."`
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
	s, err := cmd.generate()
	if err != nil {
		return err
	}
	return c.writeMap(cmd.Output, s)
}

func (cmd *generateCommand) generate() (scene.Scene, error) {
	switch isGraph := cmd.Kind == mapgen.GraphKind; {
	case isGraph && cmd.Size != nil:
		return scene.Scene{}, errors.New("--size is for a grid: give a graph's size with --nodes")
	case isGraph:
		g, err := mapgen.Graph(*cmp.Or(cmd.Nodes, new(mapgen.DefaultNodes)), uint64(cmd.Seed))
		return scene.OfGraph(g), err
	case cmd.Nodes != nil:
		return scene.Scene{}, errors.New("--nodes is for a graph: give a grid's size with --size")
	}
	size := cmp.Or(cmd.Size, &size{mapgen.DefaultWidth, mapgen.DefaultHeight})
	return mapgen.Generate(cmd.Kind, size.width, size.height, uint64(cmd.Seed))
}
