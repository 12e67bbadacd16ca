package runtime_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"go/types"
	"io/fs"
	"os"
	"path"
	"slices"
	"strings"
	"testing"
)

const (
	module   = "github.com/holmgang/holmgang/"
	internal = "runtime/internal/"
)

// layers is the diagram of docs/architecture.md from the top. A part imports only itself and those in lower layers.
// It is a folder under runtime/internal or rulesets, or at the top level, with all beneath it.
var layers = [][]string{
	{"cmd"},
	{"statblock"},
	{"runtime"},
	{"pointing"},
	{"prompt", "review", "balance"},
	{"sim", "check", "inspect", "complete", "tabulate", "advice"},
	{"interp", "moves", "reference"},
	{"record", "odds"},
	{"eval", "settings"},
	{"game"},
	{"engine", "host", "resolve", "budget"},
	{"fate", "narrator", "loader", "memo", "sentence"},
	{"diag", "state", "wording"},
	{"sandbox", "schema", "transcript", "interval"},
	{"event", "value", "symbolic", "lazy"},
	{"stdlib", "rulesets", "examples"},
	{"lang"},
}

func partOf(folder string) (name string, layer int) {
	name, _, _ = strings.Cut(strings.TrimPrefix(strings.TrimPrefix(folder, internal), "rulesets/"), "/")
	return name, slices.IndexFunc(layers, func(parts []string) bool { return slices.Contains(parts, name) })
}

// objection says why the package in a folder must not have an import; nothing if it may.
func objection(folder, imported string) string {
	target, own := strings.CutPrefix(imported, module)
	from, above := partOf(folder)
	to, below := partOf(target)
	root, _, _ := strings.Cut(imported, "/")
	system := root == "os" || root == "syscall" || imported == "io/ioutil" || strings.HasPrefix(imported, "golang.org/x/sys/")
	terminal := slices.Contains([]string{"liner", "term", "terminal"}, path.Base(imported))
	logic := from == "cmd" && slices.Contains([]string{"repl", "history", "journal", "recovery", "lesson", "view", "narrate", "summary", "screen"}, path.Base(folder))
	switch {
	case own && from != to && below <= above:
		return "imports point downward"
	case own && from == "stdlib" && target == "lang":
		return "stdlib knows nothing of scripts"
	case logic && (system || terminal || own && slices.Contains([]string{"disk", "files"}, path.Base(target))):
		return "the REPL's logic knows no terminal and no disk"
	case strings.HasPrefix(folder, "runtime") && terminal:
		return "the runtime knows no terminal"
	case strings.HasPrefix(folder, "runtime") && from != "loader" && (system || imported == "path/filepath" || imported == "io/fs" && from != "runtime"):
		return "only the loader reads files"
	}
	return ""
}

// embedded returns the names of the types that a file's structs embed.
func embedded(file *ast.File) (names []string) {
	for node := range ast.Preorder(file) {
		if declared, ok := node.(*ast.StructType); ok {
			for _, field := range declared.Fields.List {
				if name := types.ExprString(field.Type); field.Names == nil {
					names = append(names, name[strings.LastIndexAny(name, "*.")+1:])
				}
			}
		}
	}
	return names
}

// goFiles parses the project's tests, or its source, by path.
func goFiles(t *testing.T, tests bool) map[string]*ast.File {
	t.Helper()
	files := map[string]*ast.File{}
	err := fs.WalkDir(os.DirFS(".."), ".", func(name string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && name != "." && (entry.Name() == "testdata" || name == "node_modules" || entry.Name()[0] == '.'):
			return fs.SkipDir
		case path.Ext(name) == ".go" && strings.HasSuffix(name, "_test.go") == tests:
			files[name], err = parser.ParseFile(token.NewFileSet(), path.Join("..", name), nil, parser.SkipObjectResolution)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func TestArchitecture(t *testing.T) {
	seen := map[string]bool{}
	for name, file := range goFiles(t, false) {
		part, _ := partOf(path.Dir(name))
		seen[part] = true
		checkFile(t, name, file)
	}
	for _, part := range slices.Concat(layers...) {
		if !seen[part] {
			t.Errorf("the layers name %s, which has no source", part)
		}
	}
}

func checkFile(t *testing.T, name string, file *ast.File) {
	if part, layer := partOf(path.Dir(name)); layer < 0 {
		t.Fatalf("%s: give %s its place in the layers, and in docs/architecture.md", name, part)
	}
	for _, spec := range file.Imports {
		if why := objection(path.Dir(name), strings.Trim(spec.Path.Value, `"`)); why != "" {
			t.Errorf("%s imports %s, but %s", name, spec.Path.Value, why)
		}
	}
	for _, held := range embedded(file) {
		if slices.Contains([]string{"Session", "Interpreter", "Host"}, held) {
			t.Errorf("%s embeds %s, which is to be held in a named field", name, held)
		}
	}
}

func TestPropertyTestsAreSeeded(t *testing.T) {
	tests := goFiles(t, true)
	for name, file := range tests {
		usesRapid := slices.ContainsFunc(file.Imports, func(spec *ast.ImportSpec) bool { return spec.Path.Value == `"pgregory.net/rapid"` })
		if usesRapid && tests[path.Join(path.Dir(name), "rapid_test.go")] == nil {
			t.Errorf("%s tries other cases each time: copy lang/rapid_test.go to its package", name)
		}
	}
}
