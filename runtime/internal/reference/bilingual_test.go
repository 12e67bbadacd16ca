package reference

import (
	"io/fs"
	"maps"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/yuin/gopher-lua/ast"
	"github.com/yuin/gopher-lua/parse"

	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// sameInGerman are the declared words that need no alias.
const sameInGerman = "am bonus finesse initiative kwm rate regeneration stunt text ticks vm x y"

func TestEveryPublicWordHasHelpAndGerman(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, _ string, declared *schema.Schema) {
		for place, words := range publicWords(declared) {
			for _, word := range words {
				// A word of a set may leave it to the help of what takes it.
				if word.Help.En == word.Help.De && (!word.Help.IsZero() || !strings.HasPrefix(place, "word of ")) {
					t.Errorf("%s %s lacks help in a language", place, word.Name)
				}
				if len(word.German) == 0 && !slices.Contains(strings.Fields(sameInGerman), word.Name) {
					t.Errorf("%s %s lacks a German alias", place, word.Name)
				}
			}
		}
	})
}

func publicWords(declared *schema.Schema) map[string][]*schema.Word {
	words := map[string][]*schema.Word{
		"action": declared.Actions.Words(), "command": declared.Commands.Words(), "condition": declared.Conditions.Words(),
		"option": declared.Options.Words(), "purpose": declared.Purposes.Words(), "kind": declared.Kinds.Words(),
		"item": declared.Items.Words(),
	}
	for _, kind := range declared.Kinds.All {
		words["field of "+kind.Name] = kind.Fields.Words()
	}
	for _, set := range declared.Sets.All {
		words["word of "+set.Name] = set.Words.Words()
	}
	for _, action := range slices.Concat(declared.Actions.All, declared.Commands.All) {
		place := "argument of " + action.Name
		words[place] = action.Options.Words()
		for _, arg := range action.Args {
			words[place] = append(words[place], &arg.Word)
		}
	}
	return words
}

var (
	placeholder = regexp.MustCompile(`\{(\w+)(?:(?::(?:\+|add|parts|sum|word|own|title|noun|length|dice(?:→\w+)?))?\}|(?:=\w+)?[?|])`)
	prose       = regexp.MustCompile(`\b[a-z]{2,} [a-z]{2,}\b`)
)

func TestTextsAgreeAcrossLanguages(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, _ string, declared *schema.Schema) {
		for key, texts := range declared.Texts {
			for _, text := range []message.Text{texts.Text, texts.Why, texts.Hint, texts.Seen} {
				english, german := placeholders(t, text.En), placeholders(t, text.De)
				if !maps.Equal(english, german) {
					t.Errorf("%s: the languages show different fields:\n%s\n%s", key, text.En, text.De)
				}
				if text.En == text.De && prose.MatchString(text.En) {
					t.Errorf("%s is not translated: %s", key, text.En)
				}
			}
		}
	})
}

// placeholders returns the fields that a text shows, and fails the test if one is malformed.
// Those that only choose between wordings are left out, as one language may not need to.
func placeholders(t *testing.T, text string) map[string]bool {
	t.Helper()
	matches := placeholder.FindAllStringSubmatch(text, -1)
	if len(matches) != strings.Count(text, "{") || len(matches) != strings.Count(text, "}") {
		t.Errorf("a placeholder is malformed in %q", text)
	}
	fields := map[string]bool{}
	for _, match := range matches {
		if strings.HasSuffix(match[0], "}") {
			fields[match[1]] = true
		}
	}
	return fields
}

// TestLuaGivesBothLanguages reads the source, because loading fills a missing language in from the other.
func TestLuaGivesBothLanguages(t *testing.T) {
	for _, name := range rulesets.Names() {
		walkLua(t, name, func(path string, expr ast.Expr) {
			for _, table := range proseIn(expr) {
				if english, german := member(table, "en"), member(table, "de"); isBlank(english) || isBlank(german) {
					t.Errorf("%s:%d: a text lacks a language", path, table.Line())
				}
			}
		})
	}
}

// proseIn returns the tables that an expression uses as texts.
func proseIn(expr ast.Expr) []*ast.TableExpr {
	var texts []ast.Expr
	switch expr := expr.(type) {
	case *ast.TableExpr:
		if member(expr, "en") != nil {
			texts = append(texts, expr)
		}
		texts = append(texts, member(expr, "help"), member(expr, "label"), member(expr, "why"), member(expr, "hint"))
	case *ast.FuncCallExpr:
		if name := calleeOf(expr); name == "texts" || name == "help" {
			if table, ok := expr.Args[len(expr.Args)-1].(*ast.TableExpr); ok {
				for _, field := range table.Fields {
					texts = append(texts, field.Value)
				}
			}
		}
	}
	var tables []*ast.TableExpr
	for _, text := range texts {
		if table, ok := text.(*ast.TableExpr); ok && (member(table, "en") != nil || member(table, "de") != nil) {
			tables = append(tables, table)
		}
	}
	return tables
}

func TestEveryKeyInLuaHasAText(t *testing.T) {
	forEachRuleset(t, func(t *testing.T, name string, declared *schema.Schema) {
		walkLua(t, name, func(path string, expr ast.Expr) {
			call, ok := expr.(*ast.FuncCallExpr)
			if !ok || len(call.Args) == 0 {
				return
			}
			var missing []string
			switch calleeOf(call) {
			case "message", "refusal", "emit":
				missing = slices.DeleteFunc(keysIn(call.Args[0]), func(key string) bool { return hasText(declared, key) })
			case "add":
				missing = slices.DeleteFunc(keysIn(call.Args[min(1, len(call.Args)-1)]), func(key string) bool {
					_, isWord := declared.Labelled(key)
					return isWord || hasText(declared, key)
				})
			}
			for _, key := range missing {
				t.Errorf("%s:%d: %q has no text", path, call.Line(), key)
			}
		})
	})
}

// keysIn returns the strings that an expression may come to. One that is only a beginning ends in "*".
func keysIn(expr ast.Expr) []string {
	switch expr := expr.(type) {
	case *ast.StringExpr:
		return []string{expr.Value}
	case *ast.LogicalOpExpr:
		return append(keysIn(expr.Lhs), keysIn(expr.Rhs)...)
	case *ast.StringConcatOpExpr:
		if prefix, ok := expr.Lhs.(*ast.StringExpr); ok {
			return []string{prefix.Value + "*"}
		}
	}
	return nil
}

func hasText(declared *schema.Schema, key string) bool {
	prefix, open := strings.CutSuffix(key, "*")
	for known := range declared.Texts {
		if known == key || open && strings.HasPrefix(known, prefix) {
			return true
		}
	}
	return false
}

func member(table *ast.TableExpr, name string) ast.Expr {
	for _, field := range table.Fields {
		if key, ok := field.Key.(*ast.StringExpr); ok && key.Value == name {
			return field.Value
		}
	}
	return nil
}

func isBlank(expr ast.Expr) bool {
	text, isString := expr.(*ast.StringExpr)
	return expr == nil || isString && text.Value == ""
}

func calleeOf(call *ast.FuncCallExpr) string {
	switch callee := call.Func.(type) {
	case *ast.IdentExpr:
		return callee.Value
	case *ast.AttrGetExpr:
		return strings.Join(keysIn(callee.Key), "")
	}
	return call.Method
}

// walkLua visits every expression in the files of a ruleset and in those that all share.
func walkLua(t *testing.T, ruleset string, visit func(path string, expr ast.Expr)) {
	t.Helper()
	err := fs.WalkDir(rulesets.Files(), ".", func(path string, entry fs.DirEntry, err error) error {
		if err != nil || entry.IsDir() || !strings.HasPrefix(path, ruleset) && !strings.HasPrefix(path, "common/") {
			return err
		}
		text, err := fs.ReadFile(rulesets.Files(), path)
		if err != nil {
			return err
		}
		chunk, err := parse.Parse(strings.NewReader(string(text)), path)
		walk(reflect.ValueOf(chunk), func(expr ast.Expr) { visit(path, expr) })
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
}

func walk(node reflect.Value, visit func(ast.Expr)) {
	switch node.Kind() {
	case reflect.Interface:
		walk(node.Elem(), visit)
	case reflect.Pointer:
		if expr, ok := node.Interface().(ast.Expr); ok && !node.IsNil() {
			visit(expr)
		}
		walk(node.Elem(), visit)
	case reflect.Slice:
		for _, item := range node.Seq2() {
			walk(item, visit)
		}
	case reflect.Struct:
		for field, content := range node.Fields() {
			if field.IsExported() {
				walk(content, visit)
			}
		}
	default:
	}
}
