package lang_test

import (
	"go/ast"
	"go/parser"
	gotoken "go/token"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
)

// branches has one of each node and expression that can hold others.
func branches() []any {
	return []any{
		&lang.Seed{}, &lang.Option{}, &lang.Binding{}, &lang.Tactic{}, &lang.Terrain{}, &lang.Line{}, &lang.Fight{}, &lang.Set{},
		&lang.Apply{}, &lang.Remove{}, &lang.Postpone{}, &lang.Roll{}, &lang.Say{}, &lang.Expect{}, &lang.Refuse{}, &lang.If{},
		&lang.Repeat{}, &lang.While{}, &lang.For{}, &lang.On{}, &lang.Test{}, &lang.Whatif{}, &lang.Odds{}, &lang.Amend{},
		&lang.Quote{}, &lang.Point{}, &lang.List{}, &lang.Field{}, &lang.Call{}, &lang.Unary{}, &lang.Binary{}, &lang.Is{}, &lang.Where{}, &lang.All{},
	}
}

// plant puts a new leaf wherever a value has room for a statement or an expression, and returns the leaves in order.
func plant(value reflect.Value) (leaves []lang.Syntax) {
	switch value.Interface().(type) {
	case lang.Span, lang.Name, lang.Phrase:
		return nil
	case *lang.Statement, *lang.Field, *lang.Word:
		value.Set(reflect.New(value.Type().Elem()))
		return []lang.Syntax{value.Interface().(lang.Syntax)}
	}
	switch value.Kind() {
	case reflect.Interface:
		value.Set(reflect.ValueOf(&lang.Word{}))
		return []lang.Syntax{value.Interface().(lang.Syntax)}
	case reflect.Pointer:
		value.Set(reflect.New(value.Type().Elem()))
		return plant(value.Elem())
	case reflect.Slice:
		value.Set(reflect.MakeSlice(value.Type(), 2, 2))
		return append(plant(value.Index(0)), plant(value.Index(1))...)
	case reflect.Struct:
		for _, field := range value.Fields() {
			leaves = append(leaves, plant(field)...)
		}
	}
	return leaves
}

func TestWalkVisitsEveryField(t *testing.T) {
	for _, branch := range branches() {
		root, _ := branch.(lang.Syntax)
		if node, ok := branch.(lang.Node); ok {
			root = &lang.Statement{Node: node}
		}
		want := append([]lang.Syntax{root}, plant(reflect.ValueOf(branch).Elem())...)
		var got []lang.Syntax
		lang.Walk(root, func(visited lang.Syntax) bool {
			got = append(got, visited)
			return true
		})
		if !slices.Equal(got, want) {
			t.Errorf("%T holds %d statements and expressions; Walk visits %d, or in another order", branch, len(want)-1, len(got)-1)
		}
	}
}

// TestWalkKnowsEveryType reads the package's source, so that a new type cannot be missing from branches.
func TestWalkKnowsEveryType(t *testing.T) {
	known := map[string]bool{
		"Expr": true, "Statement": true, "Word": true, "Entry": true, "TacticLine": true, "Duration": true, "QuotePart": true, "OddsFight": true,
	}
	for _, branch := range branches() {
		known[reflect.TypeOf(branch).Elem().Name()] = true
	}
	paths, _ := filepath.Glob("*.go")
	for _, path := range slices.DeleteFunc(paths, func(path string) bool { return strings.HasSuffix(path, "_test.go") }) {
		file, err := parser.ParseFile(gotoken.NewFileSet(), path, nil, 0)
		if err != nil {
			t.Fatal(err)
		}
		for node := range ast.Preorder(file) {
			if spec, ok := node.(*ast.TypeSpec); ok && spec.Name.IsExported() && !known[spec.Name.Name] && holdsAny(spec, known) {
				t.Errorf("%s can hold a statement or an expression: teach it to Walk, and add it to branches", spec.Name)
			}
		}
	}
}

// holdsAny reports whether a declaration has a field whose type mentions one of the names.
func holdsAny(spec *ast.TypeSpec, names map[string]bool) bool {
	for node := range ast.Preorder(spec) {
		if field, ok := node.(*ast.Field); ok {
			for part := range ast.Preorder(field.Type) {
				if name, ok := part.(*ast.Ident); ok && names[name.Name] {
					return true
				}
			}
		}
	}
	return false
}

func TestWalkGoesDeepUnlessToldNotTo(t *testing.T) {
	statements, err := lang.Parse(source("if a { test t { say b }\n say -c }"))
	if err != nil {
		t.Fatal(err)
	}
	var words []string
	lang.Walk(statements[0], func(visited lang.Syntax) bool {
		if word, ok := visited.(*lang.Word); ok {
			words = append(words, word.Text)
		}
		return !strings.HasPrefix(visited.Place().Excerpt(), "test")
	})
	if !slices.Equal(words, []string{"a", "c"}) {
		t.Errorf("got %q", words)
	}
}
