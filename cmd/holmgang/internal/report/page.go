// Package report makes the HTML pages: the replay of a run, the results of a simulation, and tables of odds.
// Start at Replay, Simulation and Odds. Markup, style and script are in assets; assets/shared draws a fight, also for the live table.
//
// A page is one file that requests nothing, and the same input gives the same bytes. The caller writes it.
package report

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"html/template"
	"path/filepath"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// Origin is what it takes to make a page again.
type Origin struct {
	Version string
	// Command is a line for a shell.
	Command string
	Seed    uint64
	// Seedless says that the seed is not worth a mention.
	Seedless bool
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
	templates, err := template.New("page.html").Funcs(functions).ParseFS(assets, "assets/page.html", "assets/heat.html", "assets/"+kind+".html")
	if err != nil {
		return nil, err
	}
	style, script := styleOf(kind), scriptOf(kind)
	var out bytes.Buffer
	err = templates.Execute(&out, page{
		Origin: origin, Language: language, Title: filepath.Base(origin.Sources[0].Name), Rules: rules.Text().In(language), Body: body,
		Policy: "default-src 'none'; base-uri 'none'; form-action 'none'; style-src " + allow(style) + "; script-src " + allow(script),
		Style:  template.CSS(style), Script: template.JS(script),
	})
	// Escaping leaves control characters as they are, and one that turns the writing round would do so for a whole line.
	return []byte(screen.Sanitize(out.String())), err
}

// allow returns the source expression of a Content-Security-Policy that admits this inline text and no other.
func allow(inline string) string {
	if inline == "" {
		return "'none'"
	}
	sum := sha256.Sum256([]byte(inline))
	return "'sha256-" + base64.StdEncoding.EncodeToString(sum[:]) + "'"
}
