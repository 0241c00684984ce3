package cli

import (
	"errors"

	"astarlab/internal/files/mapfile"
	"astarlab/internal/teach/counterexample"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
	"astarlab/pathfind"
)

type counterexampleCommand struct {
	Graph    bool           `help:"Print a smallest graph whose h is admissible, in place of a grid."`
	Settings scene.Settings `embed:"" group:"search"`
}

// Run prints the map alone, so that it can be piped to solve.
func (cmd *counterexampleCommand) Run(c *console) error {
	if cmd.Settings.From != nil || cmd.Settings.To != nil || cmd.Settings.Or != nil {
		c.note("note: " + words.If(cmd.Settings.Or != nil, "--or, ") + "--from and --to are not used: the map has a start and a goal of its own")
		cmd.Settings.From, cmd.Settings.To, cmd.Settings.Or = nil, nil, nil
	}
	s := scene.MustParse("SG")
	if cmd.Graph {
		s, _ = counterexample.FindGraph(pathfind.Options{}) // any graph would do
	}
	s, err := cmd.Settings.Apply(s)
	if err == nil {
		err = c.checkOptions(s)
	}
	if err == nil {
		s, err = counterexample.FindLike(s, c.progress.ofShare("looking for a map"))
	}
	if errors.Is(err, counterexample.ErrNone) {
		c.note(err.Error())
		return errNegative
	} else if err != nil {
		return err
	}
	text, err := mapfile.PlainText(s).Encode(s)
	c.printf("%s", text)
	c.note(counterexample.Describe(s))
	return err
}
