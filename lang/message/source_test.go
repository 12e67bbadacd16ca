package message_test

import (
	"go/ast"
	"go/parser"
	"go/token"
	"io/fs"
	"maps"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"
)

// TestEveryMessageHasBothLanguages reads the module's source. Whatever function has the parameters english,
// german and args makes messages, so a new one is checked without being listed here.
func TestEveryMessageHasBothLanguages(t *testing.T) {
	positions := token.NewFileSet()
	files := parseModule(t, positions)
	makers := messageMakers(files)
	checked := 0
	for _, file := range files {
		ast.Inspect(file, func(node ast.Node) bool {
			english, german, args, ok := messageIn(node, makers)
			if ok {
				checked++
				if flaw := flawOf(english, german, args); flaw != "" {
					t.Errorf("%s: %s:\n%q\n%q", positions.Position(node.Pos()), flaw, english, german)
				}
			}
			return true
		})
	}
	if checked < 500 {
		t.Errorf("only %d messages were found", checked)
	}
}

func TestFlawsAreFound(t *testing.T) {
	for _, c := range []struct {
		english, german string
		args            int
		flawed          bool
	}{
		{"%s has %d", "%s hat %d", 2, false},
		{"%s has %d", "%[2]d hat %[1]s", 2, false},
		{"100%%", "100 %%", 0, false},
		{"hello", "", 0, true},
		{"%s has %d", "%d hat %s", 2, true},
		{"%s has %d", "%s hat %d", 1, true},
		{"this is not translated", "this is not translated", 0, true},
	} {
		if flaw := flawOf(c.english, c.german, c.args); (flaw != "") != c.flawed {
			t.Errorf("%q, %q: flaw %q", c.english, c.german, flaw)
		}
	}
}

func parseModule(t *testing.T, positions *token.FileSet) []*ast.File {
	t.Helper()
	var files []*ast.File
	err := filepath.WalkDir(filepath.Join("..", ".."), func(path string, entry fs.DirEntry, err error) error {
		switch {
		case err != nil:
			return err
		case entry.IsDir() && entry.Name() != ".." && strings.HasPrefix(entry.Name(), "."):
			return fs.SkipDir
		case !strings.HasSuffix(path, ".go") || strings.HasSuffix(path, "_test.go"):
			return nil
		}
		file, err := parser.ParseFile(positions, path, nil, parser.SkipObjectResolution)
		files = append(files, file)
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// messageMakers maps the name of each function that formats a message to where its English argument stands.
func messageMakers(files []*ast.File) map[string][]int {
	makers := map[string][]int{}
	for _, file := range files {
		for _, declaration := range file.Decls {
			function, ok := declaration.(*ast.FuncDecl)
			if !ok {
				continue
			}
			var names []string
			for _, field := range function.Type.Params.List {
				for _, name := range field.Names {
					names = append(names, name.Name)
				}
			}
			if i := slices.Index(names, "english"); i >= 0 && slices.Equal(names[i+1:], []string{"german", "args"}) {
				makers[function.Name.Name] = append(makers[function.Name.Name], i)
			}
		}
	}
	return makers
}

// anyArgs stands for a count of arguments that the source does not show.
const anyArgs = -1

// messageIn reads a call of a maker, or a Text written out, if its texts are literal.
func messageIn(node ast.Node, makers map[string][]int) (english, german string, args int, ok bool) {
	switch node := node.(type) {
	case *ast.CompositeLit:
		texts := map[string]string{}
		for _, element := range node.Elts {
			if pair, isPair := element.(*ast.KeyValueExpr); isPair {
				if texts[lastName(pair.Key)], ok = literal(pair.Value); !ok {
					return "", "", 0, false
				}
			}
		}
		return texts["En"], texts["De"], anyArgs, ok && lastName(node.Type) == "Text"
	case *ast.CallExpr:
		for _, i := range makers[lastName(node.Fun)] {
			if args = len(node.Args) - i - 2; args < 0 || !mayMakeMessage(node.Fun) {
				continue
			}
			if node.Ellipsis.IsValid() {
				args = anyArgs
			}
			english, hasEnglish := literal(node.Args[i])
			if german, hasGerman := literal(node.Args[i+1]); hasEnglish && hasGerman {
				return english, german, args, true
			}
		}
	}
	return "", "", 0, false
}

// mayMakeMessage tells message.New from every other New.
func mayMakeMessage(function ast.Expr) bool {
	selector, qualified := function.(*ast.SelectorExpr)
	return lastName(function) != "New" || qualified && lastName(selector.X) == "message"
}

func lastName(expr ast.Expr) string {
	switch expr := expr.(type) {
	case *ast.Ident:
		return expr.Name
	case *ast.SelectorExpr:
		return expr.Sel.Name
	}
	return ""
}

func literal(expr ast.Expr) (string, bool) {
	switch expr := expr.(type) {
	case *ast.BasicLit:
		text, err := strconv.Unquote(expr.Value)
		return text, err == nil
	case *ast.BinaryExpr:
		left, isLeft := literal(expr.X)
		right, isRight := literal(expr.Y)
		return left + right, isLeft && isRight
	}
	return "", false
}

var (
	verb  = regexp.MustCompile(`%[-+# 0-9.]*(?:\[(\d+)\])?([a-zA-Z%*])`)
	prose = regexp.MustCompile(`\b[a-z]{2,} [a-z]{2,} [a-z]{2,}\b`)
)

func flawOf(english, german string, args int) string {
	switch {
	case english == "" || german == "":
		return "a language is missing"
	case english == german && prose.MatchString(english):
		return "the German is the English"
	case !maps.Equal(verbs(english), verbs(german)):
		return "the format verbs differ"
	case args != anyArgs && args != len(verbs(english)):
		return "the arguments do not match the format verbs"
	}
	return ""
}

// verbs returns the verb for each argument, by its number.
func verbs(format string) map[int]string {
	found := map[int]string{}
	argument := 0
	for _, match := range verb.FindAllStringSubmatch(format, -1) {
		if match[2] == "%" {
			continue
		}
		if argument++; match[1] != "" {
			argument, _ = strconv.Atoi(match[1])
		}
		found[argument] = match[2]
	}
	return found
}
