//go:build linux

package main

import (
	"bufio"
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"astarlab/internal/draw"
	"astarlab/internal/files/store"
	"astarlab/internal/host/desktop"
)

// display is a private X server with the real window on it.
type display struct {
	t       *testing.T
	env     []string
	window  string
	program *exec.Cmd
	config  string
}

// openDisplay starts astarlab under Xvfb. Without the tools it skips the test, but not in CI.
func openDisplay(t *testing.T, args ...string) *display {
	t.Helper()
	for _, tool := range []string{"Xvfb", "xdotool", "import", "setxkbmap"} {
		if _, err := exec.LookPath(tool); err != nil && os.Getenv("CI") != "" {
			t.Fatal(err)
		} else if err != nil {
			t.Skip(err)
		}
	}
	server := exec.CommandContext(t.Context(), "Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", "1400x1000x24")
	server.Cancel = func() error { return server.Process.Signal(os.Interrupt) } // so that it removes its socket
	announcement, err := server.StdoutPipe()
	if err != nil {
		t.Fatal(err)
	}
	start(t, server)
	number, err := bufio.NewReader(announcement).ReadString('\n')
	if err != nil {
		t.Fatal("Xvfb did not start: ", err)
	}
	d := &display{t: t, config: t.TempDir()}
	d.env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(number), "XDG_CONFIG_HOME="+d.config)
	d.launch(args...)
	return d
}

func start(t *testing.T, program *exec.Cmd) {
	t.Helper()
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { _ = program.Wait() }) // the end of the test's context has stopped it
}

func (d *display) launch(args ...string) {
	program := exec.CommandContext(d.t.Context(), "astarlab", args...)
	program.Env, program.Stderr = d.env, os.Stderr
	start(d.t, program)
	d.program = program
	d.window = strings.Fields(string(d.run("timeout", "60", "xdotool", "search", "--sync", "--onlyvisible", "--name", "astarlab")))[0]
}

func (d *display) run(name string, args ...string) []byte {
	d.t.Helper()
	command := exec.CommandContext(d.t.Context(), name, args...)
	command.Env = d.env
	output, err := command.Output()
	if err != nil {
		d.t.Fatalf("%s %v: %v", name, args, err)
	}
	return output
}

func (d *display) xdotool(format string, args ...any) {
	d.t.Helper()
	d.run("xdotool", strings.Fields(fmt.Sprintf(format, args...))...)
}

// waitFor takes screenshots until one passes a test. If none does, it keeps the last.
func (d *display) waitFor(what string, passes func(image.Image) bool) {
	d.t.Helper()
	var shot []byte
	for deadline := time.Now().Add(time.Minute); time.Now().Before(deadline); time.Sleep(100 * time.Millisecond) {
		shot = d.run("import", "-window", d.window, "PNG24:-")
		if picture, err := png.Decode(bytes.NewReader(shot)); err == nil && passes(picture) {
			return
		}
	}
	path := d.t.ArtifactDir() + "/window.png"
	d.t.Fatalf("the window never showed %s; with -artifacts, see %s (%v)", what, path, os.WriteFile(path, shot, 0o600))
}

func hasColour(picture image.Image, at image.Point, want draw.Colour) bool {
	return color.NRGBAModel.Convert(picture.At(at.X, at.Y)) == want
}

// floorBounds finds the board: the rectangle around every long run of floor.
func floorBounds(picture image.Image) (board image.Rectangle) {
	for y := range picture.Bounds().Dy() {
		for x, length := 0, 0; x < picture.Bounds().Dx(); x++ {
			if length++; !hasColour(picture, image.Pt(x, y), draw.FloorColour) {
				length = 0
			} else if length > 20 {
				board = board.Union(image.Rect(x+1-length, y, x+1, y+1))
			}
		}
	}
	return board
}

// openRoom shows a map of 7×4 cells in a window that has the focus, and returns where the board is.
func openRoom(t *testing.T) (d *display, board image.Rectangle) {
	file := t.TempDir() + "/room.txt"
	if err := os.WriteFile(file, []byte(".......\n.S...G.\n.......\n.......\n"), 0o600); err != nil {
		t.Fatal(err)
	}
	d = openDisplay(t, file, "--rate", "60")
	d.waitFor("a board", func(picture image.Image) bool { board = floorBounds(picture); return !board.Empty() })
	d.xdotool("windowmove %[1]s 0 0 windowfocus %[1]s", d.window)
	return d, board
}

func TestRealWindowFindsThePathRoundADraggedWall(t *testing.T) {
	d, board := openRoom(t)
	side := board.Dx() / 7
	place := func(x, y int) image.Point { return board.Min.Add(image.Pt(x*side+side/8, y*side+side/8)) }
	shows := func(colour draw.Colour, cells ...image.Point) func(image.Image) bool {
		return func(picture image.Image) bool {
			for _, cell := range cells {
				if !hasColour(picture, place(cell.X, cell.Y), colour) {
					return false
				}
			}
			return true
		}
	}
	d.xdotool("mousemove %d %d sleep 0.5 mousedown 1", place(3, 0).X, place(3, 0).Y)
	d.waitFor("the first wall", shows(draw.WallColour, image.Pt(3, 0)))
	d.xdotool("mousemove %d %d", place(3, 2).X, place(3, 2).Y)
	d.waitFor("the whole wall", shows(draw.WallColour, image.Pt(3, 1), image.Pt(3, 2)))
	d.xdotool("mouseup 1 sleep 0.5 mousemove 700 3 key space")
	d.waitFor("the path under the wall", shows(draw.PathColour, image.Pt(2, 3), image.Pt(3, 3), image.Pt(4, 3)))
}

// waitForPercent waits until the preferences hold a size of the interface.
func (d *display) waitForPercent(want int) {
	d.t.Helper()
	d.waitFor(fmt.Sprint("the size ", want), func(image.Image) bool {
		return store.Folder{Host: &desktop.Host{}, Path: d.config + "/astarlab"}.Preferences().Percent == want
	})
}

// Only characters are sure to keep their order and number, however long a frame takes.
func TestRealWindowTakesQuickLettersInOrder(t *testing.T) {
	d, board := openRoom(t)
	middle := board.Min.Add(image.Pt(board.Dx()/2, board.Dy()*3/8))
	d.xdotool("mousemove %d %d sleep 0.5 key --delay 1 e t s g d", middle.X, middle.Y) // by the alphabet, T would be last
	d.xdotool("mousedown 1")
	d.waitFor("a wall", func(picture image.Image) bool { return hasColour(picture, middle, draw.WallColour) })
}

func TestRealWindowTakesCtrlPlusOnASwissKeyboard(t *testing.T) {
	d, _ := openRoom(t)
	d.xdotool("key shift") // the first key resets the layout to that of xdotool's own keyboard
	d.run("setxkbmap", "ch")
	d.xdotool("key ctrl+shift+10") // the code of the key 1
	d.waitForPercent(125)
	d.xdotool("key ctrl+KP_Subtract")
	d.waitForPercent(100)
}

func TestRealWindowKeepsAPastedMapWhenItIsTerminated(t *testing.T) {
	if _, err := exec.LookPath("xclip"); err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	}
	d := openDisplay(t)
	owner := exec.CommandContext(t.Context(), "xclip", "-quiet", "-selection", "clipboard")
	owner.Env, owner.Stdin = d.env, strings.NewReader("S.......\n......#G\n")
	start(t, owner)
	d.waitFor("a board", func(picture image.Image) bool { return !floorBounds(picture).Empty() })
	d.xdotool("windowfocus %s sleep 0.5 keydown ctrl sleep 0.3 key v sleep 0.3 keyup ctrl", d.window)
	d.waitFor("the pasted map", func(picture image.Image) bool { board := floorBounds(picture); return board.Dx() > 3*board.Dy() })
	if err := d.program.Process.Signal(syscall.SIGTERM); err != nil {
		t.Fatal(err)
	}
	if err := d.program.Wait(); fmt.Sprint(err) != "signal: terminated" {
		t.Error(err)
	}
	files, _ := filepath.Glob(d.config + "/astarlab/autosave/*")
	if len(files) != 1 {
		t.Fatal(files)
	}
	if kept, err := os.ReadFile(files[0]); !bytes.Contains(kept, []byte("......#.")) {
		t.Errorf("%s %v", kept, err)
	}
}
