package main

import (
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
)

const released = "testdata/released"

// A release's files stand for those of its users. If one no longer plays, change the program, not the file.
func TestReleasedFilesAreUnchanged(t *testing.T) {
	for release, want := range map[string]string{
		"1.0.0": "269b95c9e8b93edb7dbe33fc7e94237d8aa3617d6f16078a735eb1bd79532e3b",
	} {
		files, hash := os.DirFS(filepath.Join(released, release)), sha256.New()
		err := fs.WalkDir(files, ".", func(path string, entry fs.DirEntry, err error) error {
			if err != nil || entry.IsDir() {
				return err
			}
			data, err := fs.ReadFile(files, path)
			_, _ = fmt.Fprintf(hash, "%s %d %s", path, len(data), data)
			return err
		})
		if got := fmt.Sprintf("%x", hash.Sum(nil)); err != nil || got != want {
			t.Errorf("%s has the hash %s (%v)", release, got, err)
		}
	}
}

// A script comes to its end under the revision of its release. Under the newest it still plays, as do mods and saved sessions.
func TestReleasedFilesComeToTheirEnds(t *testing.T) {
	folder := filepath.Join(released, "1.0.0")
	files := os.DirFS(folder)
	var asTheyAre, pinned []string
	err := fs.WalkDir(files, ".", func(path string, _ fs.DirEntry, err error) error {
		if strings.HasPrefix(path, "ends/scripts-") {
			pinned = append(pinned, path)
		} else if strings.HasSuffix(path, ".fight") {
			asTheyAre = append(asTheyAre, path)
		}
		return err
	})
	if err != nil || len(pinned) < 5 || len(asTheyAre) < 10 {
		t.Fatalf("found %v and %v: %v", pinned, asTheyAre, err)
	}
	if out, err := holmgang(t, folder, "", append([]string{"test"}, asTheyAre...)...); err != nil {
		t.Errorf("%v: %s", err, out)
	}
	for _, end := range pinned {
		script, err := fs.ReadFile(files, strings.Replace(end, "ends/scripts-", "scripts/", 1))
		if err != nil {
			t.Fatal(err)
		}
		rules := regexp.MustCompile(`(?m)^(rules|regeln) \S+`).Find(script)
		if out, err := holmgang(t, folder, fmt.Sprintf("%s revision 1\ninclude %q\n", rules, end), "run", "--quiet", "-"); err != nil {
			t.Errorf("%s: %v: %s", end, err, out)
		}
	}
}

func TestReleasedJSONFieldsAreStillThere(t *testing.T) {
	folder := filepath.Join(released, "1.0.0")
	for file, command := range map[string]string{
		"run.jsonl": "run scripts/grapple.fight --json",
		"sim.json":  "sim scripts/torwache.fight -n 20 --json --fresh",
	} {
		then, err := os.ReadFile(filepath.Join(folder, "json", file))
		if err != nil {
			t.Fatal(err)
		}
		now, err := holmgang(t, folder, "", strings.Fields(command)...)
		if err != nil {
			t.Fatalf("%v: %s", err, now)
		}
		promised, present := jsonFields(t, string(then)), jsonFields(t, now)
		if len(promised) < 20 {
			t.Errorf("%s has only the fields %v", file, promised)
		}
		for field := range promised {
			if !present[field] {
				t.Errorf("%s: %s is gone", command, field)
			}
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
