package cli

import (
	"errors"
	"io"

	"astarlab/internal/teach/answer"
	"astarlab/internal/teach/marking"
)

type checkCommand struct {
	Input  searchInput `embed:""`
	Answer string      `arg:"" help:"A text, a table or JSON with the cells or nodes; or - for standard input."`
	Path   bool        `help:"Cells or nodes with no label are a path, not the order of expansion."`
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
	given := cmd.Input.Flags.Settings
	task := marking.Task{World: s.World(), Reader: answer.For(s), IsPath: cmd.Path, StrictTies: given.Ties != nil, StrictOrder: given.Order != nil}
	task.Progress = c.progress.ofShare("marking")
	mark, err := readInput(c, cmd.Answer, func(r io.Reader) (marking.Mark, error) {
		text, err := answer.Text(r)
		if err != nil {
			return marking.Mark{}, err
		}
		return task.Check(text)
	})
	switch {
	case err != nil:
	case cmd.JSON:
		err = printNotedJSON(c, struct {
			Right  bool     `json:"right"`
			Step   int      `json:"step,omitempty"`
			Reason string   `json:"reason"`
			Causes []string `json:"causes,omitempty"`
		}{mark.Right, mark.Step, mark.Explanation(), mark.Causes})
	default:
		c.printf("%s\n", mark.Text())
	}
	if err == nil && !mark.Right {
		return errNegative
	}
	return err
}
