// Package report makes the HTML pages: the replay of a run, and the results of a simulation.
// Start at Replay and Simulation. Markup, style and script are in assets.
//
// A page is one file that requests nothing, and the same input gives the same bytes. The caller writes it.
package report

import (
	"bytes"
	"crypto/sha256"
	"embed"
	"encoding/base64"
	"html/template"
	"path/filepath"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

//go:embed assets
var assets embed.FS

// Origin is what it takes to make a page again.
type Origin struct {
	Version string
	// Command is a line for a shell.
	Command string
	Seed    uint64
	// Sources are the script, and then the mods that the command names.
	Sources []*lang.Source
}

// page is what the templates see.
type page struct {
	Origin
	Language message.Language
	Title    string
	Rules    string
	Policy   string
	Style    template.CSS
	Script   template.JS
	Body     any
}

// render fills in assets/KIND.html, with the style and any script of that name.
func render(kind string, origin Origin, rules runtime.Rules, language message.Language, body any) ([]byte, error) {
	functions := template.FuncMap{"say": language.Say}
	templates, err := template.New("page.html").Funcs(functions).ParseFS(assets, "assets/page.html", "assets/"+kind+".html")
	if err != nil {
		return nil, err
	}
	style, script := asset("page.css")+asset(kind+".css"), asset(kind+".js")
	var out bytes.Buffer
	err = templates.Execute(&out, page{
		Origin: origin, Language: language, Title: filepath.Base(origin.Sources[0].Name), Rules: rules.Text().In(language), Body: body,
		Policy: "default-src 'none'; base-uri 'none'; form-action 'none'; style-src " + allow(style) + "; script-src " + allow(script),
		Style:  template.CSS(style), Script: template.JS(script),
	})
	// Escaping leaves control characters as they are, and one that turns the writing round would do so for a whole line.
	return []byte(screen.Sanitize(out.String())), err
}

// asset returns an embedded file, if there is one, with the line ends that a browser hashes.
func asset(name string) string {
	data, _ := assets.ReadFile("assets/" + name)
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

// allow returns the source expression of a Content-Security-Policy that admits this inline text and no other.
func allow(inline string) string {
	if inline == "" {
		return "'none'"
	}
	sum := sha256.Sum256([]byte(inline))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}

// look tells a side from the others, by shape as well as by colour. The zero look belongs to no side.
type look struct {
	// Class is one of page.css.
	Class string `json:"class"`
	// Shape is an SVG path that fills the square from -10 to 10.
	Shape string `json:"shape"`
}

// looks are those of the sides, in order. Past the last, they repeat.
var looks = []look{
	{"side-0", "M-9 0a9 9 0 1 0 18 0a9 9 0 1 0-18 0"},
	{"side-1", "M-8-8H8V8H-8z"},
	{"side-2", "M0-10.5 10.5 0 0 10.5-10.5 0z"},
	{"side-3", "M-5-8.5H5L10 0 5 8.5H-5L-10 0z"},
	{"side-4", "M-8-8H8V3L0 10-8 3z"},
	{"side-5", "M0-10 8-3V8H-8V-3z"},
}
