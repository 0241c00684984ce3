package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"

	"astarlab/internal/files/safefile"
	"astarlab/internal/teach/homework"
	"astarlab/internal/world/scene"
	"astarlab/internal/world/words"
)

type homeworkCommand struct {
	Names    string         `required:"" placeholder:"FILE" help:"A name a line, or a table with a column of names; - for standard input."`
	Output   string         `short:"o" required:"" placeholder:"DIR" help:"The folder for each NAME.json and NAME.html, and key.html."`
	Seed     int64          `default:"1" placeholder:"N" help:"The same seed gives the same set. The default is 1."`
	Steps    homework.Steps `default:"8-14" placeholder:"8-14" help:"The fewest and the most expansions of an exercise. The default is 8-14."`
	Graph    bool           `help:"Set graphs, not grids."`
	Title    string         `default:"Homework" placeholder:"TEXT" help:"The heading of each worksheet."`
	Settings scene.Settings `embed:"" group:"search"`
}

func (cmd *homeworkCommand) Run(c *console) error {
	if cmd.Output == "-" || cmd.Output == "" {
		return errors.New("-o: homework is many files: give a folder")
	}
	c.inputs = append(c.inputs, cmd.Names)
	names, err := readInput(c, cmd.Names, func(r io.Reader) ([]string, error) {
		names, notes, err := homework.ReadNames(r)
		for _, note := range notes {
			c.note("note: " + note)
		}
		return names, err
	})
	if err != nil {
		return err
	}
	assignment := homework.Assignment{Title: cmd.Title, Seed: uint64(cmd.Seed), Steps: cmd.Steps, OnGraph: cmd.Graph, Settings: cmd.Settings}
	files, err := assignment.Set(names, c.progress.ofShare("making the exercises"))
	if err == nil {
		err = cmd.write(c, files)
	}
	if err == nil {
		c.printf("Wrote %s, from %q to %q, and %s.\n", words.Count(len(names), "exercise"), names[0], names[len(names)-1], filepath.Join(cmd.Output, homework.KeyName))
	}
	return err
}

// write changes no scene that is there: it may have been handed out, and its answers would then be marked against another.
func (cmd *homeworkCommand) write(c *console, files []homework.File) error {
	if err := c.host.MakeFolder(cmd.Output); err != nil {
		return safefile.Named(cmd.Output, err)
	}
	for _, file := range files {
		path := filepath.Join(cmd.Output, file.Name)
		if c.isInput(path) {
			return errOverInput(path)
		}
		if filepath.Ext(path) != homework.SceneEnding {
			continue
		}
		switch old, err := safefile.Read(c.host, path, io.ReadAll); {
		case errors.Is(err, fs.ErrNotExist):
		case err != nil:
			return err
		case !bytes.Equal(old, file.Data):
			return fmt.Errorf("%s is there already, and is not this exercise: give another folder, or remove that one. Nothing was written", path)
		}
	}
	progress := c.progress.ofShare("writing")
	for i, file := range files {
		err := errors.Join(progress.Report(i, len(files)), c.write(filepath.Join(cmd.Output, file.Name), file.Data))
		if err != nil {
			return err
		}
	}
	return nil
}
