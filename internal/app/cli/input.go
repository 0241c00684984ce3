package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"strings"

	"github.com/alecthomas/kong"

	"astarlab/internal/app"
	"astarlab/internal/files/link"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/safefile"
	"astarlab/internal/world"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

// mapFlags are those of every command that reads a map.
type mapFlags struct {
	Settings scene.Settings `embed:"" group:"search"`
	Hints    mapfile.Hints  `embed:"" group:"read"`
}

// searchInput is the argument and the flags of a command that searches.
type searchInput struct {
	File  string   `arg:"" help:"The map, a link, or - for standard input."`
	Flags mapFlags `embed:""`
}

func displayName(path string) string {
	switch {
	case path == "-":
		return "standard input"
	case link.Is(path):
		return mapfile.LinkName
	}
	return path
}

// readInput gives a file, or for "-" standard input, to read.
func readInput[T any](c *console, path string, read func(io.Reader) (T, error)) (T, error) {
	if link.Is(path) {
		return *new(T), errors.New("a link holds a scene, and is given where another kind of file is wanted")
	}
	if path != "-" {
		return safefile.Read(c.host, path, read)
	}
	value, err := read(c.in)
	return value, safefile.Named(displayName(path), err)
}

// readMap returns a map as the file has it.
func (c *console) readMap(path string, hints mapfile.Hints) (file mapfile.File, err error) {
	switch {
	case path == "-":
		file, err = readInput(c, path, func(r io.Reader) (mapfile.File, error) { return mapfile.ReadIn(c.host, ".", r, hints) })
	case link.Is(path):
		file, err = mapfile.Read(strings.NewReader(path), hints)
	default:
		file, err = mapfile.Open(c.host, path, hints)
	}
	c.inputs = append(append(c.inputs, path), file.Beside()...)
	for i := 0; i < len(file.Notes) && err == nil; i++ {
		c.note("note: " + file.Notes[i])
	}
	if file.Scene.Graph != nil {
		c.assumed = file.Notes
	}
	return file, err
}

// notedJSON writes an object, with what was assumed of a graph as its "notes".
func notedJSON[T any](c *console, object T) ([]byte, error) {
	text, err := compactJSON(object)
	if err != nil || len(c.assumed) == 0 {
		return text, err
	}
	notes, err := compactJSON(c.assumed)
	return fmt.Appendf(bytes.TrimSuffix(text, []byte("}")), `,"notes":%s}`, notes), err
}

func printNotedJSON[T any](c *console, object T) error {
	text, err := notedJSON(c, object)
	if err == nil {
		c.printf("%s\n", text)
	}
	return err
}

// read returns a map with the flags applied.
func (f *mapFlags) read(c *console, path string) (scene.Scene, error) {
	file, err := c.readMap(path, f.Hints)
	if err != nil {
		return file.Scene, err
	}
	return f.Settings.ApplyTyped(file.Scene)
}

// applyTo refuses only flags: a scene opens as it was saved, even with settings that cannot search it.
func (f *mapFlags) applyTo(c *console, s scene.Scene) (scene.Scene, error) {
	s, err := f.Settings.ApplyTyped(s)
	if err == nil && !f.Settings.IsZero() {
		err = c.checkOptions(s)
	}
	return s, err
}

// withEnds returns the scene, which has a start and a goal.
func (in *searchInput) withEnds(c *console) (scene.Scene, error) {
	s, err := in.Flags.read(c, in.File)
	if err != nil {
		return s, err
	}
	switch start, goal := s.World().Ends(); {
	case start == world.Nowhere && goal == world.Nowhere:
		return s, fmt.Errorf("%s marks no start and no goal: give --from and --to", displayName(in.File))
	case start == world.Nowhere:
		return s, fmt.Errorf("%s marks no start: give --from", displayName(in.File))
	case goal == world.Nowhere:
		return s, fmt.Errorf("%s marks no goal: give --to", displayName(in.File))
	}
	return s, nil
}

// scene returns a scene that is ready to search.
func (in *searchInput) scene(c *console) (scene.Scene, error) {
	s, err := in.withEnds(c)
	if err != nil {
		return s, err
	}
	app.SpareMemory(s.Options)
	return s, c.checkOptions(s)
}

// checkOptions refuses what the algorithm cannot honour, and notes what it has no use for.
func (c *console) checkOptions(s scene.Scene) error {
	if err := s.World().Check(); err != nil {
		return err
	}
	if err := s.CheckFormula(); err != nil {
		return err
	}
	for _, note := range s.Ignored() {
		c.note("note: " + note)
	}
	return nil
}

// within checks the value of a flag, if it is given.
func within(flag string, given *int, least, most int) error {
	if given != nil && (*given < least || *given > most) {
		return fmt.Errorf("--%s: give a number from %d to %s, not %d", flag, least, words.Thousands(most), *given)
	}
	return nil
}

// describeSettings gives the flags of scene.Settings their help.
func describeSettings(parser *kong.Kong) error {
	for _, command := range parser.Model.Children {
		for _, flag := range command.Flags {
			for _, setting := range (scene.Scene{}).Describe() {
				if setting.Flag == flag.Name {
					flag.Help, flag.PlaceHolder = setting.Help, setting.Placeholder
				}
			}
		}
	}
	return nil
}
