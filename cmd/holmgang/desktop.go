package main

import (
	"os"
	"path/filepath"
	"runtime"

	"github.com/inconshreveable/mousetrap"
)

// launch is what tells how the program was started.
type launch struct {
	system string
	// program is the path by which it was called, in a working folder.
	program, folder string
	getenv          func(string) string
	// byExplorer holds if Windows Explorer is its parent, and noInput if its standard input is the null device.
	byExplorer, noInput bool
}

// startedFromDesktop reports whether a double click or a launcher has started the program.
func startedFromDesktop() bool {
	folder, _ := os.Getwd()
	input, _ := os.Stdin.Stat()
	null, _ := os.Stat(os.DevNull)
	return launch{
		system: runtime.GOOS, program: os.Args[0], folder: folder, getenv: os.Getenv,
		byExplorer: mousetrap.StartedByExplorer(), noInput: os.SameFile(input, null),
	}.fromDesktop()
}

func (l launch) fromDesktop() bool {
	switch l.system {
	case "windows":
		return l.byExplorer
	case "darwin": // the Finder types the whole path into a new Terminal, which begins in the home folder
		return l.getenv("TERM_PROGRAM") == "Apple_Terminal" && filepath.IsAbs(l.program) && l.folder == l.getenv("HOME")
	default: // a file manager gives it a display and no terminal
		terminal := l.getenv("TERM")
		return l.noInput && (terminal == "" || terminal == "linux") && l.getenv("DISPLAY")+l.getenv("WAYLAND_DISPLAY") != ""
	}
}
