package cli

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"math"
	"slices"
	"strconv"
	"strings"
	"sync"

	"astarlab/assets"
	"astarlab/internal/app"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/files/safefile"
	"astarlab/internal/files/store"
	"astarlab/internal/host/desktop"
	"astarlab/internal/teach/lesson"
)

type windowCommand struct {
	File    string   `arg:"" optional:"" help:"The map, link or lesson to open, or - for standard input. The default is the last work."`
	Lesson  string   `placeholder:"NAME" help:"Open a lesson: one that astarlab lessons lists, or a file."`
	Rate    rate     `placeholder:"N" help:"Steps a second, from 1 up, or max. The default is 8."`
	Play    bool     `help:"Start playing at once."`
	Desktop bool     `hidden:"" help:"Show a bad file's error in the window, as a desktop's launcher needs."`
	Flags   mapFlags `embed:""`

	unread *mapfile.Input // if the window has to ask how to read it
}

type rate float64

func (r *rate) UnmarshalText(text []byte) error {
	n, err := strconv.ParseFloat(string(text), 64)
	switch {
	case strings.EqualFold(string(text), "max"):
		n = app.MaxRate
	case err != nil || n < 1 || math.IsNaN(n):
		return fmt.Errorf("%q is no rate: give steps a second, from 1 up, or max", text)
	}
	*r = rate(min(n, app.MaxRate))
	return nil
}

func (cmd *windowCommand) Run(c *console) error {
	config, err := desktop.ConfigFolder()
	if err != nil {
		c.note("note: nothing will be autosaved: " + err.Error())
	}
	folder := store.Folder{Host: c.host, Path: config}
	a, err := cmd.newApp(c, folder)
	switch {
	case err == nil:
		return cmd.show(c, a)
	case cmd.Desktop || desktop.StartedByDesktop():
		a = app.Opened("", app.FirstWork(folder, assets.FirstMap), folder)
		a.Fail(err)
		windowErr := new(windowCommand).show(c, a) // the flags were for the file
		if windowErr != nil {
			return fmt.Errorf("%w; %w", err, windowErr)
		}
	}
	return err
}

// show returns when the window has closed, and the work is kept.
func (cmd *windowCommand) show(c *console, a *app.App) (err error) {
	if cmd.Rate > 0 {
		a.Player.SetRate(float64(cmd.Rate))
	}
	if cmd.Play && !a.Player.Playing() {
		a.Player.TogglePlay()
	}
	launch := app.Launch{App: a, Unread: cmd.unread, Lock: &sync.Mutex{}}
	launch.Close = sync.OnceValue(func() error {
		launch.Lock.Lock() // for good
		if err := a.Close(); err != nil {
			return fmt.Errorf("your unsaved work is lost, since %w", err)
		}
		return nil
	})
	c.signals.saveFirst(launch.Close)
	defer func() { err = cmp.Or(err, launch.Close()) }()
	c.progress.end()
	if err := c.openWindow(launch); err != nil {
		return fmt.Errorf("cannot open the window: %w; these commands need none: %s", err, strings.Join(c.commands, ", "))
	}
	return nil
}

func (cmd *windowCommand) newApp(c *console, folder store.Folder) (*app.App, error) {
	path, file, err := cmd.readFile(c, folder)
	if file.From != nil {
		file.From.Settings = cmd.Flags.Settings
	}
	var opened *lesson.Lesson
	switch {
	case errors.Is(err, mapfile.ErrLinkHasNoScene):
		err = nil
	case errors.Is(err, fs.ErrNotExist) && looksLikeCommand(path):
		return nil, c.noSuchCommand(path)
	case errors.Is(err, mapfile.ErrIsLesson) && path != "":
		opened, err = lesson.Open(c.host, path)
		path, file = "", app.FirstWork(folder, assets.FirstMap)
	case mapfile.IsAmbiguous(err):
		cmd.unread, err = file.From, nil
		path, file = "", app.FirstWork(folder, assets.FirstMap)
	case err == nil:
		file.Scene, err = cmd.Flags.applyTo(c, file.Scene)
	}
	if err == nil && cmd.Lesson != "" {
		opened, err = lesson.Named(c.host, cmd.Lesson)
	}
	if err != nil {
		return nil, err
	}
	a, err := openedWith(path, file, folder)
	if opened != nil {
		a.Read(opened, 0)
	}
	return a, err
}

// openedWith has the last work behind a link, for Undo to bring back.
func openedWith(path string, file mapfile.File, folder store.Folder) (*app.App, error) {
	if file.Link == nil {
		return app.Opened(path, file, folder), nil
	}
	a := app.Opened("", app.FirstWork(folder, assets.FirstMap), folder)
	return a, a.FollowLink(file)
}

// readFile returns the map to begin with, and its path if it has one.
func (cmd *windowCommand) readFile(c *console, folder store.Folder) (path string, file mapfile.File, err error) {
	if cmd.File == "" {
		return "", app.FirstWork(folder, assets.FirstMap), nil
	}
	if cmd.File != "-" {
		file, err = c.readMap(cmd.File, cmd.Flags.Hints)
		return cmd.File, file, err
	}
	file, err = readInput(c, "-", func(r io.Reader) (mapfile.File, error) {
		piped, err := io.ReadAll(&safefile.Limited{Reader: r, Left: safefile.MaxBytes, Err: safefile.ErrTooLarge})
		if err != nil {
			return file, err
		}
		return mapfile.Input{Bytes: string(piped), Hints: cmd.Flags.Hints}.Read(c.host)
	})
	return "", file, err
}

func looksLikeCommand(word string) bool {
	return !strings.ContainsAny(word, `./\`) && !strings.HasPrefix(word, "-")
}

func (c *console) noSuchCommand(word string) error {
	return fmt.Errorf("%s: no such file or command; the commands are %s", word, strings.Join(c.commands, ", "))
}

// explainUsage sees through a mistyped command, which the parser takes for the window's file.
func (c *console) explainUsage(args []string, err error) error {
	if len(args) > 1 && looksLikeCommand(args[0]) && args[0] != "window" && !slices.Contains(c.commands, args[0]) {
		if _, statErr := c.host.Stat(args[0]); statErr != nil {
			return c.noSuchCommand(args[0])
		}
	}
	return err
}
