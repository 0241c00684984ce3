// Package cli is the command line: one file a command.
package cli

import (
	"bufio"
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"strings"

	"github.com/alecthomas/kong"

	"astarlab/internal/app"
	"astarlab/internal/host"
	"astarlab/internal/host/desktop"
	"astarlab/pathfind"
)

// The exit statuses.
const (
	statusDone     = 0
	statusNegative = 1 // no path, a wrong cost, a wrong answer, a faulty h, no counterexample
	statusBadInput = 2
)

// errNegative ends a command that has printed an answer of "no".
var errNegative = errors.New("the answer is no")

type commands struct {
	Version kong.VersionFlag `help:"Print the version."`

	Window         windowCommand         `cmd:"" default:"withargs" help:"Open the window. This is the default: astarlab [FILE]."`
	Solve          solveCommand          `cmd:"" help:"Print the path, the cost and the verdict."`
	Trace          traceCommand          `cmd:"" help:"Print the run, a row an expansion."`
	Compare        compareCommand        `cmd:"" help:"Print cost and work for several algorithms, a row each."`
	Heuristic      heuristicCommand      `cmd:"" help:"Say whether h is admissible and consistent, with witnesses where it is not."`
	Field          fieldCommand          `cmd:"" help:"Print a flow field: each cell's cost to the nearest goal, and its next step."`
	Walk           walkCommand           `cmd:"" help:"Walk an agent through the fog, planning again as it sees more."`
	Bench          benchCommand          `cmd:"" help:"Run a Moving AI scenario file, and check each cost."`
	Render         renderCommand         `cmd:"" help:"Draw a step, a sheet of all steps, or an animated GIF."`
	Convert        convertCommand        `cmd:"" help:"Write a map in the format that the ending of OUT names."`
	Link           linkCommand           `cmd:"" help:"Print a link that opens the scene in a browser."`
	Generate       generateCommand       `cmd:"" help:"Make a map, with a start and a goal that are connected."`
	Counterexample counterexampleCommand `cmd:"" help:"Print a small map on which the settings miss the cheapest path."`
	Homework       homeworkCommand       `cmd:"" help:"Write an exercise for each student of a class, and one key."`
	Grade          gradeCommand          `cmd:"" help:"Mark a folder of answers, a row a student."`
	Check          checkCommand          `cmd:"" help:"Mark a person's own run, or path."`
	Worksheet      worksheetCommand      `cmd:"" help:"Write an exercise to print, or its answers."`
	Lessons        lessonsCommand        `cmd:"" help:"List the lessons, or check a lesson file. astarlab --lesson NAME opens one."`
}

// OpenWindow shows an app until the person closes the window.
type OpenWindow func(app.Launch) error

// console is what a command works with.
type console struct {
	host       host.Host
	in         io.Reader
	out        *bufio.Writer // keeps the first write error, which Main reports
	messages   io.Writer
	openWindow OpenWindow
	commands   []string
	signals    *interruption
	progress   progress
	inputs     []string // the files that have been read; "-" is standard input
	assumed    []string // the notes on a graph that has been read
}

func (c *console) printf(format string, args ...any) { _, _ = fmt.Fprintf(c.out, format, args...) }

func (c *console) note(text string) { _, _ = fmt.Fprintln(c.messages, "astarlab: "+text) }

func printJSON[T any](c *console, value T) error {
	text, err := compactJSON(value)
	if err == nil {
		_, err = c.out.Write(append(text, '\n'))
	}
	return err
}

// finite is nil for infinity, which JSON can give only as null.
func finite(n float64) *float64 {
	if math.IsInf(n, 0) {
		return nil
	}
	return &n
}

// compactJSON is json.Marshal that leaves <, > and & as they are.
func compactJSON[T any](value T) ([]byte, error) {
	var text bytes.Buffer
	encoder := json.NewEncoder(&text)
	encoder.SetEscapeHTML(false)
	err := encoder.Encode(value)
	return bytes.TrimSpace(text.Bytes()), err
}

// Main runs a command line, less the program's name, and returns the exit status.
func Main(args []string, openWindow OpenWindow) int {
	system := &desktop.Host{}
	c := &console{host: system, in: os.Stdin, messages: os.Stderr, openWindow: openWindow}
	c.out = bufio.NewWriter(c.watch(os.Stdout))
	c.signals = watchSignals(system, c.note)
	err := c.run(args)
	c.progress.end()
	if flushErr := c.out.Flush(); flushErr != nil {
		err = flushErr
	}
	if refusal, ok := errors.AsType[*pathfind.OptionError](err); ok {
		err = fmt.Errorf("--%w", refusal)
	}
	switch {
	case err == nil:
		return statusDone
	case errors.Is(err, errNegative):
		return statusNegative
	}
	c.note(strings.ReplaceAll(err.Error(), "\n", " "))
	return statusBadInput
}

func (c *console) run(args []string) error {
	parser, err := kong.New(&commands{},
		kong.Name("astarlab"),
		kong.Description("Watch A* search a grid or a graph, step by step.\n\nExit status: 0 done, 1 no path, a wrong answer or a faulty h, 2 bad input."),
		kong.Vars{"version": "astarlab " + version()},
		kong.PostBuild(describeSettings),
		kong.WithHyphenPrefixedParameters(true),
		kong.ConfigureHelp(kong.HelpOptions{Compact: true, WrapUpperBound: 110}),
		kong.ExplicitGroups([]kong.Group{{Key: "search", Title: "Settings of the search:"}, {Key: "read", Title: "Reading the map:"}}),
	)
	if err != nil {
		return err
	}
	for _, command := range parser.Model.Children[1:] {
		c.commands = append(c.commands, command.Name)
	}
	err = checkValues(parser.Model.Node, args)
	if err != nil {
		return err
	}
	context, err := parser.Parse(args)
	if err != nil {
		return c.explainUsage(args, err)
	}
	c.progress.begin("working", "", 0)
	return context.Run(c)
}
