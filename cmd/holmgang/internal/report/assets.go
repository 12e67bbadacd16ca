package report

import (
	"embed"
	"encoding/json"
	"io/fs"
	"path"
	"regexp"
	"strings"
	"sync"
)

//go:embed assets
var assets embed.FS

// Shared returns the modules and styles that draw a fight, for a page that loads them as files.
func Shared() fs.FS {
	shared, _ := fs.Sub(assets, "assets/shared") // fails only for a malformed name
	return shared
}

// asset returns an embedded file, if there is one, with the line ends that a browser hashes.
func asset(name string) string {
	data, _ := assets.ReadFile("assets/" + name)
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

var (
	styleImport  = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^@import "(.+)";\n`) })
	scriptImport = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`(?m)^import \{.*\} from "(.+)";\n`) })
)

func styleOf(kind string) string {
	return asset("shared/page.css") + inline(kind+".css", styleImport(), map[string]bool{})
}

// scriptOf returns a page's modules as one. So they must import names as they are, and no two may declare the same.
func scriptOf(kind string) string {
	return inline(kind+".js", scriptImport(), map[string]bool{})
}

// inline returns an asset in which each import is replaced by the file that it names, unless that has been seen.
func inline(name string, imports *regexp.Regexp, seen map[string]bool) string {
	if seen[name] {
		return ""
	}
	seen[name] = true
	return imports.ReplaceAllStringFunc(asset(name), func(line string) string {
		return inline(path.Join(path.Dir(name), imports.FindStringSubmatch(line)[1]), imports, seen)
	})
}

// look tells a side from the others, by shape as well as by colour. The zero look belongs to no side.
type look struct {
	// Class is one of page.css.
	Class string `json:"class"`
	// Shape is an SVG path that fills the square from -10 to 10.
	Shape string `json:"shape"`
}

// looks are those of the sides, in order. Past the last, they repeat.
var looks = sync.OnceValue(func() (all []look) {
	if err := json.Unmarshal([]byte(asset("shared/looks.json")), &all); err != nil {
		panic(err)
	}
	return all
})
