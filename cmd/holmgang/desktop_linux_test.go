package main

import (
	"bufio"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
	"time"
)

func TestADoubleClickOpensTheGameMastersPage(t *testing.T) {
	folder := t.TempDir()
	// This browser hands its address to the test, through a pipe that it inherits.
	if err := os.WriteFile(filepath.Join(folder, "xdg-open"), []byte("#!/bin/sh\necho \"$1\" >&3\n"), 0o700); err != nil {
		t.Fatal(err)
	}
	fromBrowser, toTest, err := os.Pipe()
	if err != nil {
		t.Fatal(err)
	}
	defer func() { _, _ = fromBrowser.Close(), toTest.Close() }()
	program := exec.CommandContext(t.Context(), "holmgang")
	program.Dir, program.ExtraFiles = folder, []*os.File{toTest}
	program.Env = []string{"PATH=" + folder, "HOME=" + folder, "DISPLAY=:0"}
	if err := program.Start(); err != nil {
		t.Fatal(err)
	}
	_ = fromBrowser.SetReadDeadline(time.Now().Add(time.Minute))
	address, err := bufio.NewReader(fromBrowser).ReadString('\n')
	if err != nil {
		t.Fatal(err)
	}
	if status := (pageAddress{t, strings.TrimSpace(address)}).enter("quit"); status != http.StatusOK || program.Wait() != nil {
		t.Errorf("`quit` gets %d, and the program ends with %v", status, program.ProcessState)
	}
}
