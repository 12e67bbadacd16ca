package main

import (
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// TestManual runs every example of the README and of docs/, each page in a folder of its own that holds examples/.
// A fenced block is treated by its info string:
//
//	file=NAME  is written to that file first
//	fight      is a whole script, which must pass `holmgang test`
//	console    has `$ holmgang ...` lines, each followed by its output
//	repl       has `> ` lines, which are piped into the REPL, among their output
//
// In expected output, a line of `...` stands for any lines. Blocks marked text or sh, and Lua without a file, are not run.
func TestManual(t *testing.T) {
	pages, err := filepath.Glob(filepath.Join(repository(t), "docs", "*.md"))
	if err != nil || len(pages) == 0 {
		t.Fatalf("no pages: %v", err)
	}
	for _, page := range append(pages, filepath.Join(repository(t), "README.md")) {
		t.Run(filepath.Base(page), func(t *testing.T) {
			t.Parallel()
			text, err := os.ReadFile(page)
			if err != nil {
				t.Fatal(err)
			}
			checkLinks(t, page, string(text))
			folder := t.TempDir()
			if err := os.CopyFS(filepath.Join(folder, "examples"), os.DirFS(filepath.Join(repository(t), "examples"))); err != nil {
				t.Fatal(err)
			}
			for i, match := range fence.FindAllStringSubmatch(string(text), -1) {
				runBlock(t, folder, fmt.Sprintf("block%d.fight", i+1), strings.Fields(match[1]), match[2])
			}
		})
	}
}

var (
	fence     = regexp.MustCompile("(?ms)^```([^\n]*)\n(.*?)^```$")
	link      = regexp.MustCompile(`\]\(([^)#:]+)(#[^)]*)?\)`)
	shellWord = regexp.MustCompile(`'[^']*'|"[^"]*"|\S+`)
)

func checkLinks(t *testing.T, page, text string) {
	t.Helper()
	for _, match := range link.FindAllStringSubmatch(fence.ReplaceAllString(text, ""), -1) {
		if _, err := os.Stat(filepath.Join(filepath.Dir(page), match[1])); err != nil {
			t.Errorf("broken link: %v", err)
		}
	}
}

func runBlock(t *testing.T, folder, name string, info []string, body string) {
	t.Helper()
	if len(info) == 0 {
		t.Fatalf("a block does not say what it is:\n%s", body)
	}
	named := slices.IndexFunc(info, func(word string) bool { return strings.HasPrefix(word, "file=") })
	if named >= 0 {
		name = strings.TrimPrefix(info[named], "file=")
	}
	if named >= 0 || info[0] == "fight" {
		path := filepath.Join(folder, name)
		if err := os.MkdirAll(filepath.Dir(path), 0o750); err != nil {
			t.Fatal(err)
		}
		if err := os.WriteFile(path, []byte(body), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	switch info[0] {
	case "fight":
		args := []string{"test", name}
		if !strings.Contains(body, "seed ") && !strings.Contains(body, "startwert ") && !strings.Contains(body, "include ") {
			args = append(args, "--seed=1")
		}
		if output, err := holmgang(t, folder, "", args...); err != nil {
			t.Errorf("%s\n%v\n%s", body, err, output)
		}
	case "console":
		runConsole(t, folder, body)
	case "repl":
		runTranscript(t, folder, info[1:], body)
	}
}

func runConsole(t *testing.T, folder, body string) {
	t.Helper()
	for _, entry := range strings.Split("\n"+body, "\n$ ")[1:] {
		line, want, _ := strings.Cut(entry, "\n")
		words := shellWord.FindAllString(line, -1)
		for i, word := range words {
			words[i] = strings.Trim(word, `'"`)
		}
		if words[0] != "holmgang" {
			t.Fatalf("a console block runs only holmgang: %s", line)
		}
		got, _ := holmgang(t, folder, "", words[1:]...)
		compareOutput(t, line, got, want)
	}
}

func runTranscript(t *testing.T, folder string, flags []string, body string) {
	t.Helper()
	var typed, want strings.Builder
	for line := range strings.Lines(body) {
		if input, ok := strings.CutPrefix(line, "> "); ok {
			typed.WriteString(input)
		} else {
			want.WriteString(line)
		}
	}
	got, _ := holmgang(t, folder, typed.String(), append([]string{"repl"}, flags...)...)
	compareOutput(t, typed.String(), got, want.String())
}

func compareOutput(t *testing.T, what, got, want string) {
	t.Helper()
	if !matches(significant(got), significant(want)) {
		t.Errorf("%s\nprinted:\n%s\nbut the page has:\n%s", what, got, want)
	}
}

func significant(output string) []string {
	var lines []string
	for line := range strings.Lines(output) {
		if line = strings.TrimRight(line, " \n"); line != "" {
			lines = append(lines, line)
		}
	}
	return lines
}

func matches(got, want []string) bool {
	switch {
	case len(want) == 0:
		return len(got) == 0
	case strings.TrimSpace(want[0]) == "...":
		return matches(got, want[1:]) || len(got) > 0 && matches(got[1:], want)
	default:
		return len(got) > 0 && got[0] == want[0] && matches(got[1:], want[1:])
	}
}
