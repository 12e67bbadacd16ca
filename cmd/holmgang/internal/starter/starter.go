// Package starter writes the first files of a mod, a ruleset or an encounter. It replaces no file. Start at Project.Create.
package starter

import (
	"bytes"
	"embed"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"text/template"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/files"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets"
)

//go:embed templates
var templates embed.FS

// plainName needs no escaping in Lua, in a script or in a file name.
var plainName = sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(`^[\pL\pN_][\pL\pM\pN_ .-]{0,59}$`) })

const editorSettings = `{
  "runtime.version": "Lua 5.1",
  "workspace.library": [".holmgang"],
  "diagnostics.disable": ["duplicate-set-field"]
}
`

// Kinds returns what can be created.
func Kinds() []string { return []string{"mod", "ruleset", "encounter"} }

// Project is what to create.
type Project struct {
	// Kind is one of Kinds, in either language.
	Kind string
	// Path is the files' name, with any folder before it.
	Path string
	// Rules is the shipped game of a mod or an encounter; empty for the default.
	Rules string
	// Language is that of the script, and of the comments in Lua.
	Language message.Language
}

type file struct {
	path string
	text []byte
}

// Create writes the project's files, and returns their paths with the script first. It replaces no file:
// if one of the project's own exists it writes nothing, and files for the editor that exist are kept.
func (p Project) Create() ([]string, error) {
	if err := p.resolve(); err != nil {
		return nil, err
	}
	wanted, err := p.ownFiles()
	if err != nil {
		return nil, err
	}
	if i := slices.IndexFunc(wanted, file.exists); i >= 0 {
		return nil, message.New("%s exists already, so nothing was written; choose another name",
			"%s gibt es schon, darum wurde nichts geschrieben; wähle einen anderen Namen", wanted[i].path)
	}
	wanted = append(wanted, slices.DeleteFunc(p.editorFiles(), file.exists)...)
	for _, f := range wanted {
		if err := f.prepare(); err != nil {
			return nil, err
		}
	}
	var written []string
	for _, f := range wanted {
		if err := files.Write(f.path, f.text); err != nil {
			return written, err
		}
		written = append(written, f.path)
	}
	return written, nil
}

// resolve checks the project, and brings it to the spelling that the templates have.
func (p *Project) resolve() error {
	kind := lang.Fold(p.Kind)
	if english, ok := map[string]string{"hausregel": "mod", "regelwerk": "ruleset", "begegnung": "encounter"}[kind]; ok {
		kind = english
	}
	if !slices.Contains(Kinds(), kind) {
		return notAmong(p.Kind, Kinds())
	}
	p.Kind, p.Path = kind, strings.TrimSuffix(strings.TrimSuffix(p.Path, ".lua"), ".fight")
	if !plainName().MatchString(p.name()) {
		return message.New("%q will not do as a name: take up to 60 letters, digits, spaces and _ - . and begin with a letter or a digit",
			"%q taugt nicht als Name: nimm bis zu 60 Buchstaben, Ziffern, Leerzeichen und _ - . und beginne mit einem Buchstaben oder einer Ziffer", p.name())
	}
	switch rules, shipped := rulesets.Find(lang.Fold(p.Rules)); {
	case rules == "":
		p.Rules = "goetterdaemmerung"
	case kind == "ruleset":
		return message.New("a ruleset builds on no other, so it takes no --rules", "ein Regelwerk baut auf keinem anderen auf und nimmt darum kein --rules")
	case shipped:
		p.Rules = rules
	default:
		return notAmong(p.Rules, rulesets.Names())
	}
	return nil
}

func notAmong(word string, choices []string) error {
	complaint := message.New("`%s` is not one of %s", "`%s` ist keines von %s", word, strings.Join(choices, ", "))
	if suggestion := lang.Suggest(word, choices); !suggestion.IsZero() {
		return message.New("%s; %s", "%s; %s", complaint, suggestion)
	}
	return complaint
}

func (p Project) name() string {
	_, name := filepath.Split(p.Path)
	return name
}

func (p Project) hasLua() bool { return p.Kind != "encounter" }

func (p Project) ownFiles() ([]file, error) {
	extensions := []string{".fight"}
	if p.hasLua() {
		extensions = append(extensions, ".lua")
	}
	parsed, err := template.New("").Funcs(template.FuncMap{"say": p.Language.Say}).ParseFS(templates, "templates/"+p.Kind+".*")
	own := make([]file, len(extensions))
	for i := 0; i < len(own) && err == nil; i++ {
		var text bytes.Buffer
		name := p.Kind + extensions[i] + ".tmpl"
		if parsed.Lookup(name) == nil { // a script has a template for each language
			name = p.Kind + p.Language.Say(".en", ".de") + extensions[i] + ".tmpl"
		}
		err = parsed.ExecuteTemplate(&text, name, map[string]any{"Name": p.name(), "Rules": p.Rules, "Revision": rulesets.Revision(p.Rules)})
		own[i] = file{path: p.Path + extensions[i], text: text.Bytes()}
	}
	return own, err
}

// editorFiles let the Lua language server complete and check the interface.
func (p Project) editorFiles() []file {
	if !p.hasLua() {
		return nil
	}
	folder := filepath.Dir(p.Path)
	return []file{
		{path: filepath.Join(folder, ".luarc.json"), text: []byte(editorSettings)},
		{path: filepath.Join(folder, ".holmgang", "holmgang.lua"), text: []byte(rulesets.Definitions())},
	}
}

func (f file) exists() bool { return files.Exists(f.path) }

// prepare makes the file's folder, and fails if the file could not be written there.
func (f file) prepare() error {
	if err := os.MkdirAll(filepath.Dir(f.path), 0o777); err != nil {
		return message.New("%s cannot be written: %v", "%s lässt sich nicht schreiben: %v", f.path, err)
	}
	return files.Guard(nil, files.Output{By: message.Verbatim("`new`"), Path: f.path})
}
