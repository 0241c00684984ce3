package cli

import (
	"bufio"
	"cmp"
	"io"
	"os"
	"os/signal"
	"strings"
	"testing"

	"astarlab/internal/app"
	"astarlab/internal/files/mapfile"
	"astarlab/internal/host"
	"astarlab/pathfind"
)

func TestABadFileFromTheDesktopIsShownOverTheLastWork(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", "/config")
	t.Setenv("AppData", "/config")
	disk := &host.Memory{}
	_ = disk.Write("good.txt", []byte("S.G"))
	_ = disk.Write("bad.txt", []byte("S..\n.G"))
	run := func(inWindow func(*app.App), args ...string) error {
		c := &console{host: disk, out: bufio.NewWriter(io.Discard), messages: io.Discard, signals: &interruption{signals: make(chan os.Signal, 1)}}
		defer signal.Stop(c.signals.signals)
		c.openWindow = func(launch app.Launch) error { inWindow(launch.App); return nil }
		return c.run(args)
	}
	err := run(func(a *app.App) { a.Editor.Paint(pathfind.Point{X: 1}, pathfind.Point{X: 1}, 5) }, "good.txt")
	if err != nil {
		t.Fatal(err)
	}
	var shown app.Notice
	var rows []string
	look := func(a *app.App) { shown, rows = a.Notice, a.Scene().Rows(nil) }
	err = run(look, "bad.txt")
	if err == nil || rows != nil {
		t.Fatalf("from a terminal: got %v, and a window on %v", err, rows)
	}
	err = run(look, "--desktop", "bad.txt")
	if err == nil || !shown.IsError || !strings.HasPrefix(shown.Text, "bad.txt: line 2") || strings.Join(rows, "/") != "S5G" {
		t.Errorf("got %v, and a window on %v that says %+v", err, rows, shown)
	}
}

func TestTheFlagsStayWithTheFileToBeReadAgain(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", "/config")
	t.Setenv("AppData", "/config")
	for _, text := range []string{"S.#\n..G", "S.%\n&.G"} { // the second has to be asked about
		disk, in := &host.Memory{}, mapfile.Input{}
		_ = disk.Write("map.txt", []byte(text))
		c := &console{host: disk, out: bufio.NewWriter(io.Discard), messages: io.Discard, signals: &interruption{signals: make(chan os.Signal, 1)}}
		c.openWindow = func(launch app.Launch) error {
			own, _ := launch.App.Editor.Input()
			in = *cmp.Or(launch.Unread, &own)
			return nil
		}
		err := c.run([]string{"map.txt", "--unit", "2"})
		signal.Stop(c.signals.signals)
		if unit := in.Settings.Unit; err != nil || in.Path != "map.txt" || unit == nil || *unit != 2 {
			t.Errorf("%q: %v, %+v", text, err, in)
		}
	}
}
