package cli

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"astarlab/internal/files/link"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/store"
	"astarlab/internal/host/desktop"
)

type linkCommand struct {
	Input searchInput `embed:""`
	Base  string      `placeholder:"URL" help:"The address of the site. The default is the one that the window was told."`
	Step  *int        `placeholder:"N" help:"The step that it opens at. The default is 0, or that of a link."`
	Embed bool        `help:"Show only the board and the transport, as for an iframe."`
}

func (cmd *linkCommand) Run(c *console) error {
	site, err := cmd.site(c)
	if err = cmp.Or(err, within("step", cmd.Step, 0, math.MaxInt32)); err != nil {
		return err
	}
	file, err := c.readMap(cmd.Input.File, cmd.Input.Flags.Hints)
	if err != nil {
		return err
	}
	s, err := cmd.Input.Flags.applyTo(c, file.Scene)
	if err != nil {
		return err
	}
	l := *cmp.Or(file.Link, &link.Link{})
	if l.Embed = cmd.Embed; cmd.Step != nil {
		l.Step, l.Line = *cmd.Step, 0
	}
	l, err = mapfile.LinkTo(s, l)
	if err != nil {
		return err
	}
	text, err := l.On(site)
	if err != nil {
		return err
	}
	if warning := link.Warning(text); warning != "" {
		c.note("warning: " + warning)
	}
	c.printf("%s\n", text)
	return nil
}

func (cmd *linkCommand) site(c *console) (string, error) {
	config, _ := desktop.ConfigFolder() // with none there are no preferences
	typed := cmp.Or(cmd.Base, store.Folder{Host: c.host, Path: config}.Preferences().Site)
	if typed == "" {
		return "", errors.New("give --base, the address of a site that packaging/web has built, such as https://example.org/astarlab/")
	}
	site, err := link.Site(typed)
	if err != nil {
		return "", fmt.Errorf("--base: %w", err)
	}
	return site, nil
}
