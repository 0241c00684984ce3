package cli

import (
	"errors"
	"io"

	"astarlab/internal/marking"
)

type checkCommand struct {
	Input  searchInput `embed:""`
	Answer string      `arg:"" help:"Any text whose whole numbers, in pairs, are cells; or - for standard input."`
	Path   bool        `help:"The answer is a path, not the order of expansion."`
	JSON   bool        `help:"Print one JSON object."`
}

func (cmd *checkCommand) Run(c *console) error {
	if cmd.Input.File == "-" && cmd.Answer == "-" {
		return errors.New("the map and the answer cannot both be standard input")
	}
	s, err := cmd.Input.scene(c)
	if err != nil {
		return err
	}
	answer, err := readInput(c, cmd.Answer, func(r io.Reader) (marking.Answer, error) { return marking.Read(r, s) })
	if err != nil {
		return err
	}
	var mark marking.Mark
	if cmd.Path {
		mark, err = marking.Path(s, answer)
	} else {
		mark, err = marking.Order(s, answer, cmd.Input.Flags.Settings.Ties != nil)
	}
	switch {
	case err != nil:
	case cmd.JSON:
		err = printJSON(c, struct {
			Right  bool     `json:"right"`
			Step   int      `json:"step,omitempty"`
			Reason string   `json:"reason"`
			Causes []string `json:"causes,omitempty"`
		}{mark.Right, mark.Step, mark.WithCauses(), mark.Causes})
	default:
		c.printf("%s\n", mark.Text())
	}
	if err == nil && !mark.Right {
		return errNegative
	}
	return err
}
