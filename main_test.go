package main

import (
	"errors"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"astarlab": main})
}

// TestCommands runs the scripts in testdata. In them, "status N ARGS" runs astarlab and checks its exit status.
func TestCommands(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:  "testdata",
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"status": checkStatus},
		Setup: func(env *testscript.Env) error {
			env.Setenv("AppData", filepath.Join(env.WorkDir, ".config")) // without it Windows has no folder for the autosave
			return nil
		},
	})
}

func checkStatus(ts *testscript.TestScript, _ bool, args []string) {
	status := 0
	if err := ts.Exec("astarlab", args[1:]...); err != nil {
		exit, isExit := errors.AsType[*exec.ExitError](err)
		if !isExit {
			ts.Fatalf("%v", err)
		}
		status = exit.ExitCode()
	}
	if strconv.Itoa(status) != args[0] {
		ts.Fatalf("the exit status is %d, want %s", status, args[0])
	}
	if messages := ts.ReadFile("stderr"); status == 2 && strings.Count(messages, "\n") != 1+strings.Count(messages, "astarlab: note: ") {
		ts.Fatalf("bad input should get one line beside the notes, not:\n%s", messages)
	}
}
