package cli

import (
	"astarlab/internal/mapfile"
	"astarlab/internal/scene"
)

type convertCommand struct {
	In    string   `arg:"" help:"The map, or - for standard input."`
	Out   string   `arg:"" help:"A .txt, .csv, .json, .map or .png file, or - for a text grid on standard output."`
	Flags mapFlags `embed:""`
}

func (cmd *convertCommand) Run(c *console) error {
	s, err := cmd.Flags.read(c, cmd.In)
	if err != nil {
		return err
	}
	if cmd.Flags.Settings != (scene.Settings{}) {
		if err := s.Options.Check(s.Grid); err != nil {
			return err
		}
	}
	return c.writeMap(cmd.Out, s)
}

// writeMap writes the format that the path's ending names, and notes what that cannot hold.
func (c *console) writeMap(path string, s scene.Scene) (err error) {
	target := mapfile.Target{Format: mapfile.TextFormat}
	if path == "-" {
		var text []byte
		text, err = target.Encode(s)
		c.printf("%s", text)
	} else if target, err = mapfile.TargetOf(path); err == nil {
		err = target.Save(path, s)
	}
	if lost := target.Lost(s); err == nil && lost != "" {
		c.note("note: " + lost)
	}
	return err
}
