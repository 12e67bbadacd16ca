package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
)

const released = "testdata/released"

// releases have a hash of their files, and for each file under json the command that wrote it.
var releases = map[string]struct {
	hash string
	json map[string]string
}{
	"1.0.0": {"269b95c9e8b93edb7dbe33fc7e94237d8aa3617d6f16078a735eb1bd79532e3b", map[string]string{
		"run.jsonl": "run scripts/grapple.fight --json",
		"sim.json":  "sim scripts/torwache.fight -n 20 --json --fresh",
	}},
	"1.1.0": {"33e897ce94a8dcfe1321f82bff3245500e44606b4f64200c3d4aeedfe7761c4f", map[string]string{
		"run.jsonl":    "run scripts/duel.fight --json",
		"sim.json":     "sim scripts/tor.fight -n 20 --json --fresh",
		"review.jsonl": "review scripts/duel.fight --json",
		"balance.json": "balance scripts/duel.fight --vary health=5..6 --want red=50% -n 50 --json --fresh",
	}},
}

func TestThisVersionHasReleasedFiles(t *testing.T) {
	if _, listed := releases[version]; !listed {
		t.Errorf("%s has no files in %s", version, released)
	}
}

// A release's files stand for those of its users. If one no longer plays, change the program, not the file.
func TestReleasedFilesAreUnchanged(t *testing.T) {
	for name, release := range releases {
		files, hash := os.DirFS(filepath.Join(released, name)), sha256.New()
		err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(files, path)
			_, _ = fmt.Fprintf(hash, "%s %d %s", path, len(data), data)
			return err
		})
		if got := fmt.Sprintf("%x", hash.Sum(nil)); err != nil || got != release.hash {
			t.Errorf("%s has the hash %s (%v)", name, got, err)
		}
	}
}

// unpinnedEnds are those of the scripts of release 1.0.0, which could name no revision.
const unpinnedEnds = "ends/scripts-"

func TestReleasedFilesComeToTheirEnds(t *testing.T) {
	for name := range releases {
		folder := filepath.Join(released, name)
		scripts, _ := fs.Glob(os.DirFS(folder), "*/*.fight")
		scripts = slices.DeleteFunc(scripts, func(path string) bool { return strings.HasPrefix(path, unpinnedEnds) })
		if len(scripts) < 10 {
			t.Fatalf("%s has only %v", name, scripts)
		}
		if out, err := holmgang(t, folder, "", append([]string{"test"}, scripts...)...); err != nil {
			t.Errorf("%s: %v: %s", name, err, out)
		}
	}
}

func TestTheFirstReleasesScriptsEndAsThenUnderRevision1(t *testing.T) {
	folder := filepath.Join(released, "1.0.0")
	files := os.DirFS(folder)
	ends, _ := fs.Glob(files, unpinnedEnds+"*")
	if len(ends) < 5 {
		t.Fatalf("found only %v", ends)
	}
	for _, end := range ends {
		script, err := fs.ReadFile(files, strings.Replace(end, unpinnedEnds, "scripts/", 1))
		if err != nil {
			t.Fatal(err)
		}
		rules := regexp.MustCompile(`(?m)^(rules|regeln) \S+`).Find(script)
		if out, err := holmgang(t, folder, fmt.Sprintf("%s revision 1\ninclude %q\n", rules, end), "run", "--quiet", "-"); err != nil {
			t.Errorf("%s: %v: %s", end, err, out)
		}
	}
}

// Each line of the file has a command and its flags.
func TestReleasedFlagsAreStillThere(t *testing.T) {
	lines, err := os.ReadFile(filepath.Join(released, "1.1.0", "flags.txt"))
	if err != nil {
		t.Fatal(err)
	}
	for line := range strings.Lines(string(lines)) {
		words := strings.Fields(line)
		help, err := holmgang(t, released, "", words[0], "--help")
		if err != nil {
			t.Fatalf("%v: %s", err, help)
		}
		for _, flag := range words[1:] {
			if !regexp.MustCompile(`(?m)^ +(-., )?` + flag + `[ ,\[]`).MatchString(help) {
				t.Errorf("%s has lost %s", words[0], flag)
			}
		}
	}
}

func TestReleasedJSONFieldsAreStillThere(t *testing.T) {
	for name, release := range releases {
		for file, command := range release.json {
			checkJSONFields(t, filepath.Join(released, name), file, command)
		}
	}
}

func checkJSONFields(t *testing.T, folder, file, command string) {
	t.Helper()
	then, err := os.ReadFile(filepath.Join(folder, "json", file))
	if err != nil {
		t.Fatal(err)
	}
	now, err := holmgang(t, folder, "", strings.Fields(command)...)
	if err != nil {
		t.Fatalf("%v: %s", err, now)
	}
	promised, present := jsonFields(t, string(then)), jsonFields(t, now)
	least := 20
	if file == "review.jsonl" { // one small kind of event
		least = 7
	}
	if len(promised) < least {
		t.Errorf("%s has only the fields %v", file, promised)
	}
	for field := range promised {
		if !present[field] {
			t.Errorf("%s: %s is gone", command, field)
		}
	}
}

// jsonFields returns the path and the type of each value in the lines that are JSON objects, under their event's type.
func jsonFields(t *testing.T, output string) map[string]bool {
	t.Helper()
	fields := map[string]bool{}
	var collect func(path string, value any)
	collect = func(path string, value any) {
		fields[fmt.Sprintf("%s (%T)", path, value)] = true
		switch value := value.(type) {
		case map[string]any:
			for key, inner := range value {
				collect(path+"."+key, inner)
			}
		case []any:
			for _, inner := range value {
				collect(path+"[]", inner)
			}
		}
	}
	for line := range strings.Lines(output) {
		if !strings.HasPrefix(line, "{") {
			continue
		}
		var object map[string]any
		if err := json.Unmarshal([]byte(line), &object); err != nil {
			t.Fatal(err)
		}
		eventType, _ := object["type"].(string)
		collect(eventType, object)
	}
	return fields
}
