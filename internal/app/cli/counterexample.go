package cli

import (
	"errors"
	"strings"

	"astarlab/internal/teach/counterexample"
	"astarlab/internal/world/scene"
)

type counterexampleCommand struct {
	Settings scene.Settings `embed:"" group:"search"`
}

// Run prints the grid alone, so that it can be piped to solve.
func (cmd *counterexampleCommand) Run(c *console) error {
	if cmd.Settings.From != nil || cmd.Settings.To != nil {
		c.note("note: --from and --to are not used: the map has a start and a goal of its own")
		cmd.Settings.From, cmd.Settings.To = nil, nil
	}
	s, err := cmd.Settings.Apply(scene.MustParse("SG"))
	if err == nil {
		err = c.checkOptions(s)
	}
	if err == nil {
		s, err = counterexample.Find(s.Options, nil)
	}
	if errors.Is(err, counterexample.ErrNone) {
		c.note(err.Error())
		return errNegative
	} else if err != nil {
		return err
	}
	c.printf("%s\n", strings.Join(s.Rows(nil), "\n"))
	c.note(counterexample.Describe(s))
	return nil
}
