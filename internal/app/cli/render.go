package cli

import (
	"cmp"
	"errors"
	"fmt"
	"path/filepath"
	"strings"

	"astarlab/internal/draw"
	"astarlab/internal/draw/picture"
	"astarlab/internal/world/scene"
)

type renderCommand struct {
	Input     searchInput `embed:""`
	Output    string      `short:"o" required:"" placeholder:"OUT" help:"A .png file, or a .gif of the search and the walk."`
	Step      *int        `xor:"what" placeholder:"N" help:"The step to draw: 0 is before the first expansion. The default is the last."`
	EveryStep bool        `xor:"what" help:"Draw a sheet with a small board for each step."`
	Tile      *int        `placeholder:"N" help:"Pixels a cell, or about so many a node, from 1 to 512. The default suits the map."`
	Frames    *int        `placeholder:"N" help:"Thin a long run to so many frames (default 120) or panels (60), from 2 to 500."`
	Theme     string      `enum:"dark,light" default:"dark" help:"dark or light."`
}

func (cmd *renderCommand) Run(c *console) error {
	style := picture.Style{Theme: draw.ThemeOf(cmd.Theme == "light")}
	if err := cmp.Or(within("tile", cmd.Tile, 1, 512), within("frames", cmd.Frames, 2, 500)); err != nil {
		return err
	}
	style.CellSize, style.Most = *cmp.Or(cmd.Tile, new(0)), *cmp.Or(cmd.Frames, new(0))
	paint, err := cmd.drawing()
	if err != nil {
		return err
	}
	s, err := cmd.Input.scene(c)
	if err != nil {
		return err
	}
	style.Progress = c.progress.ofShare("drawing")
	drawn, err := paint(s, style)
	if err != nil {
		return err
	}
	for _, note := range draw.NotesOnNames(s) {
		c.note("note: " + note)
	}
	if drawn.Note != "" {
		c.note("note: " + drawn.Note + "; --frames sets how many")
	}
	return c.write(cmd.Output, drawn.Data)
}

func (cmd *renderCommand) drawing() (func(scene.Scene, picture.Style) (picture.Picture, error), error) {
	switch ending := strings.ToLower(filepath.Ext(cmd.Output)); {
	case ending == ".gif" && (cmd.Step != nil || cmd.EveryStep):
		return nil, errors.New("--step and --every-step are for a PNG: a GIF shows the whole run")
	case ending == ".gif":
		return picture.Animation, nil
	case ending != ".png":
		return nil, fmt.Errorf("%s: the ending names the format, and is .png or .gif", cmd.Output)
	case cmd.EveryStep:
		return picture.Sheet, nil
	case cmd.Step == nil:
		cmd.Step = new(picture.LastStep)
	}
	return func(s scene.Scene, style picture.Style) (picture.Picture, error) {
		return picture.Step(s, *cmd.Step, style)
	}, nil
}
