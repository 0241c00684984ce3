package cli

import (
	"astarlab/internal/files/mapfile"
	"astarlab/internal/world/scene"
)

type convertCommand struct {
	In    string   `arg:"" help:"The map, or - for standard input."`
	Out   string   `arg:"" help:"A .json scene; for a grid .txt, .csv, .map or .png; for a graph .graph or .dot; or - for text on standard output."`
	Flags mapFlags `embed:""`
}

func (cmd *convertCommand) Run(c *console) error {
	file, err := c.readMap(cmd.In, cmd.Flags.Hints)
	if err != nil {
		return err
	}
	s, err := cmd.Flags.Settings.ApplyTyped(file.Scene)
	if err != nil {
		return err
	}
	if !cmd.Flags.Settings.IsZero() {
		if err := s.World().Check(); err != nil {
			return err
		}
	}
	if cmd.Out != "-" && c.isInput(cmd.Out) {
		return c.writeBack(cmd.Out, file, s)
	}
	return c.writeMap(cmd.Out, s)
}

// writeBack replaces the input only by a file of its own kind, which holds all that it did.
func (c *console) writeBack(path string, file mapfile.File, s scene.Scene) error {
	target, err := mapfile.TargetOf(path)
	if err != nil {
		return err
	}
	own, isWhole := file.Target()
	isPlainPicture := file.Format == mapfile.PNGFormat && len(file.Notes) == 0
	if target.Format != file.Format || !isWhole && !isPlainPicture && file.Format != mapfile.MovingAIFormat {
		return errOverInput(path)
	}
	target.Layout.Title, target.Layout.Footer = own.Layout.Title, own.Layout.Footer
	return c.saveMap(path, target, s)
}

// writeMap writes the format that the path's ending names.
func (c *console) writeMap(path string, s scene.Scene) (err error) {
	target := mapfile.PlainText(s)
	if path != "-" {
		if target, err = mapfile.TargetOf(path); err != nil {
			return err
		}
	}
	return c.saveMap(path, target, s)
}

// saveMap notes what the format cannot hold.
func (c *console) saveMap(path string, target mapfile.Target, s scene.Scene) (err error) {
	if path == "-" {
		var text []byte
		text, err = target.Encode(s)
		c.printf("%s", text)
	} else {
		err = target.Save(c.host, path, s)
	}
	if lost := target.Lost(s); err == nil && lost != "" {
		c.note("note: " + lost)
	}
	return err
}
