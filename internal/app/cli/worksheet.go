package cli

import (
	"cmp"

	"astarlab/internal/teach/worksheet"
)

type worksheetCommand struct {
	Input  searchInput `embed:""`
	Output string      `short:"o" required:"" placeholder:"OUT.html" help:"The page to write, or - for standard output."`
	Key    bool        `help:"Write the answers."`
	Title  string      `placeholder:"TEXT" help:"The heading. The default is the name of the map's file."`
}

func (cmd *worksheetCommand) Run(c *console) error {
	if err := worksheet.CheckName(cmd.Output); err != nil && cmd.Output != "-" {
		return err
	}
	s, err := cmd.Input.scene(c)
	if err != nil {
		return err
	}
	page, err := worksheet.Write(s, cmp.Or(cmd.Title, worksheet.TitleOf(cmd.Input.File)), cmd.Key)
	if err != nil {
		return err
	}
	if cmd.Output == "-" {
		c.printf("%s", page)
		return nil
	}
	return c.write(cmd.Output, page)
}
