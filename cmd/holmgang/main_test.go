package main

import (
	"errors"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestMain lets this test binary stand in for holmgang on the PATH.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"holmgang": main})
}

// TestScripts runs testdata/script. There, $REPO is the root of the repository.
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir:  filepath.Join("testdata", "script"),
		Cmds: map[string]func(*testscript.TestScript, bool, []string){"exits": exits},
		Setup: func(env *testscript.Env) error {
			env.Setenv("REPO", repository(t))
			env.Setenv("XDG_STATE_HOME", filepath.Join(env.WorkDir, ".state"))
			return nil
		},
	})
}

// exits is `exits STATUS PROGRAM ARGS...`.
func exits(script *testscript.TestScript, _ bool, args []string) {
	want, err := strconv.Atoi(args[0])
	script.Check(err)
	got := 0
	var exit *exec.ExitError
	if err := script.Exec(args[1], args[2:]...); errors.As(err, &exit) {
		got = exit.ExitCode()
	} else {
		script.Check(err)
	}
	if got != want {
		script.Fatalf("exit status %d, want %d", got, want)
	}
}

func repository(t testing.TB) string {
	t.Helper()
	root, err := filepath.Abs(filepath.Join("..", ".."))
	if err != nil {
		t.Fatal(err)
	}
	return root
}

// holmgang runs the program in a folder, in English, and returns all that it printed.
func holmgang(t testing.TB, folder, stdin string, args ...string) (string, error) {
	t.Helper()
	command := exec.CommandContext(t.Context(), "holmgang", args...)
	command.Dir, command.Stdin = folder, strings.NewReader(stdin)
	command.Env = append(os.Environ(), "LC_ALL=C", "XDG_STATE_HOME="+t.TempDir())
	output, err := command.CombinedOutput()
	return string(output), err
}

// BenchmarkStart runs a small example of each game, from the start of the process to its exit.
func BenchmarkStart(b *testing.B) {
	program := filepath.Join(b.TempDir(), "holmgang")
	if output, err := exec.CommandContext(b.Context(), "go", "build", "-o", program, ".").CombinedOutput(); err != nil {
		b.Fatalf("%v: %s", err, output)
	}
	for _, example := range []string{"goetterdaemmerung/duel", "d20/grapple"} {
		b.Run(example, func(b *testing.B) {
			for b.Loop() {
				if err := exec.CommandContext(b.Context(), program, "run", filepath.Join(repository(b), "examples", example+".fight")).Run(); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
