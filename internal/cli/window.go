package cli

import (
	"errors"
	"fmt"
	"io/fs"
	"math"
	"os"
	"slices"
	"strconv"
	"strings"

	"astarlab/assets"
	"astarlab/internal/mapfile"
	"astarlab/internal/scene"
	"astarlab/internal/workbench"
)

type windowCommand struct {
	File  string   `arg:"" optional:"" help:"The map to open, or - for standard input."`
	Rate  rate     `placeholder:"N" help:"Steps a second, from 1 up, or max. The default is 8."`
	Play  bool     `help:"Start playing at once."`
	Flags mapFlags `embed:""`
}

type rate float64

func (r *rate) UnmarshalText(text []byte) error {
	n, err := strconv.ParseFloat(string(text), 64)
	switch {
	case strings.EqualFold(string(text), "max"):
		n = workbench.MaxRate
	case err != nil || n < 1 || math.IsNaN(n):
		return fmt.Errorf("%q is no rate: give steps a second, from 1 up, or max", text)
	}
	*r = rate(min(n, workbench.MaxRate))
	return nil
}

func (cmd *windowCommand) Run(c *console) error {
	bench, err := cmd.workbench(c)
	if err != nil {
		return err
	}
	if cmd.Rate > 0 {
		bench.SetRate(float64(cmd.Rate))
	}
	if cmd.Play {
		bench.TogglePlay()
	}
	if err := c.openWindow(bench); err != nil {
		return fmt.Errorf("cannot open the window: %w; these commands need none: %s", err, strings.Join(c.commands, ", "))
	}
	return nil
}

func (cmd *windowCommand) workbench(c *console) (*workbench.Workbench, error) {
	var file mapfile.File
	var err error
	if cmd.File == "" {
		file.Scene, err = cmd.Flags.Settings.ApplyTyped(scene.MustParse(assets.FirstMap))
	} else {
		file.Scene, err = cmd.Flags.read(c, cmd.File)
	}
	if errors.Is(err, fs.ErrNotExist) && looksLikeCommand(cmd.File) {
		return nil, c.noSuchCommand(cmd.File)
	}
	if err == nil {
		err = c.checkOptions(file.Scene)
	}
	if err != nil {
		return nil, err
	}
	if cmd.File == "-" {
		return workbench.Opened("", file), nil
	}
	return workbench.Opened(cmd.File, file), nil
}

func looksLikeCommand(word string) bool {
	return !strings.ContainsAny(word, `./\`) && !strings.HasPrefix(word, "-")
}

func (c *console) noSuchCommand(word string) error {
	return fmt.Errorf("%s: no such file or command; the commands are %s", word, strings.Join(c.commands, ", "))
}

// explainUsage sees through a mistyped command, which the parser takes for the window's file.
func (c *console) explainUsage(args []string, err error) error {
	if len(args) > 1 && looksLikeCommand(args[0]) && args[0] != "window" && !slices.Contains(c.commands, args[0]) {
		if _, statErr := os.Stat(args[0]); statErr != nil {
			return c.noSuchCommand(args[0])
		}
	}
	return err
}
