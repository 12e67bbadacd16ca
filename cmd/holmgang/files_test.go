package main

import (
	"bufio"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/unicode/norm"
)

const (
	cleanScript = `regeln götterdämmerung
mod "Härte.lua"
startwert 3
waffe Spieß { schaden 1W8-1, reach 1.5 m }
kämpfer "Jörg der Bär" { nahkampf 20, leben 20, härte 1, waffen Spieß }
kämpfer Märta { nahkampf 18, leben 20, waffen Spieß }
kampf
sag "Übrig: {Märta.leben}"
`
	cleanMod = `-- Zähigkeit
rules.field("combatant", "härte", { type = "integer", default = 0 })
rules.override("damage", function(base, attack) return math.max(0, base(attack) - attack.target["härte"]) end)
`
)

func encoded(with encoding.Encoding) func(string) string {
	return func(text string) string {
		data, _ := with.NewEncoder().String(text)
		return data
	}
}

// A script and its mod give the same fight however they were saved, in a folder with a space and an umlaut.
func TestFilesAsPeopleSaveThem(t *testing.T) {
	play := func(script, mod string) string {
		folder := filepath.Join(t.TempDir(), "meine Kämpfe")
		if err := os.Mkdir(folder, 0o750); err != nil {
			t.Fatal(err)
		}
		for name, text := range map[string]string{"Tor wache.fight": script, "Härte.lua": mod} {
			if err := os.WriteFile(filepath.Join(folder, name), []byte(text), 0o600); err != nil {
				t.Fatal(err)
			}
		}
		output, err := holmgang(t, "", "", "run", filepath.Join(folder, "Tor wache.fight"))
		if err != nil {
			t.Errorf("%v: %s", err, output)
		}
		return output
	}
	want := play(cleanScript, cleanMod)
	for name, save := range map[string]func(string) string{
		"BOM":              encoded(unicode.UTF8BOM),
		"UTF-16":           encoded(unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)),
		"UTF-16, no BOM":   encoded(unicode.UTF16(unicode.BigEndian, unicode.IgnoreBOM)),
		"Windows-1252":     encoded(charmap.Windows1252),
		"decomposed":       norm.NFD.String,
		"CRLF":             strings.NewReplacer("\n", "\r\n\r\n").Replace,
		"no final newline": strings.TrimSpace,
		"tabs":             strings.NewReplacer(", ", ",\t").Replace,
		"no-break spaces":  strings.NewReplacer(", ", ",\u00a0").Replace,
		"typography": strings.NewReplacer(`"Jörg der Bär"`, "„Jörg der Bär“", `"Härte.lua"`, "“Härte.lua”", "8-1", "8–1", "1.5 m", "1,5 m",
			`"damage"`, "“damage”", ") - attack", ") – attack").Replace,
		"capitals": strings.NewReplacer("kämpfer", "KÄMPFER", "waffen Spieß", "Waffen SPIESS", "götter", "Götter").Replace,
	} {
		if got := play(save(cleanScript), save(cleanMod)); got != want {
			t.Errorf("%s:\n%s\nwant:\n%s", name, got, want)
		}
	}
}

const endlessTalk = "rules d20\nrepeat 4000000 { say \"on and on\" }\n"

func TestAClosedPipeEndsTheRunQuietly(t *testing.T) {
	var complaints strings.Builder
	command := exec.CommandContext(t.Context(), "holmgang", "run", "-")
	command.Stdin, command.Stderr = strings.NewReader(endlessTalk), &complaints
	pipe, err := command.StdoutPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		t.Fatal(err)
	}
	first, _ := bufio.NewReader(pipe).ReadString('\n')
	if err := pipe.Close(); err != nil {
		t.Fatal(err)
	}
	if err := command.Wait(); err == nil || first != "on and on\n" || complaints.Len() > 0 {
		t.Errorf("first line %q, error %v, standard error %q", first, err, complaints.String())
	}
}

func TestAFullDiskIsReported(t *testing.T) {
	full, err := os.OpenFile("/dev/full", os.O_WRONLY, 0)
	if err != nil {
		t.Skip("this system has no /dev/full")
	}
	defer full.Close()
	var complaints strings.Builder
	command := exec.CommandContext(t.Context(), "holmgang", "run", "-", "--lang", "en")
	command.Stdin, command.Stdout, command.Stderr = strings.NewReader(endlessTalk), full, &complaints
	if _ = command.Run(); command.ProcessState.ExitCode() != exitBadInput || !strings.Contains(complaints.String(), "no space left") {
		t.Errorf("status %d, standard error %q", command.ProcessState.ExitCode(), complaints.String())
	}
}

func TestAFailedWriteLeavesTheOldFileWhole(t *testing.T) {
	if _, err := exec.LookPath("sh"); err != nil {
		t.Skip("needs sh, to limit the size of files")
	}
	folder := t.TempDir()
	old := strings.Repeat("roll 1+1\n", 1000)
	if err := os.WriteFile(filepath.Join(folder, "long.fight"), []byte(old), 0o600); err != nil {
		t.Fatal(err)
	}
	command := exec.CommandContext(t.Context(), "sh", "-c", "trap '' XFSZ; ulimit -f 2; holmgang fmt -w long.fight --lang en")
	command.Dir = folder
	output, _ := command.CombinedOutput()
	now, _ := os.ReadFile(filepath.Join(folder, "long.fight"))
	if left, _ := os.ReadDir(folder); !strings.Contains(string(output), "cannot be written") || string(now) != old || len(left) != 1 {
		t.Errorf("output %q, %d bytes left, files %v", output, len(now), left)
	}
}
