package sandbox

import (
	"fmt"
	"math/rand/v2"
	"os/exec"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
)

// compareWithLua runs a source here and under the reference interpreter.
func compareWithLua(t *testing.T, source string) {
	t.Helper()
	if _, err := exec.LookPath("lua5.1"); err != nil {
		t.Skip("lua5.1 is not installed, so nothing is compared with it")
	}
	vm := newTestVM()
	if err := vm.run(source); err != nil { // First, because lua5.1 has no limits.
		t.Fatalf("%v\nafter printing\n%s", err, vm.output.String()[max(vm.output.Len()-500, 0):])
	}
	reference := exec.CommandContext(t.Context(), "lua5.1", "-")
	reference.Stdin = strings.NewReader(source)
	want, err := reference.CombinedOutput()
	if err != nil {
		t.Fatalf("lua5.1: %v\n%s", err, want)
	}
	wantEqual(t, strings.Split(vm.output.String(), "\n"), strings.Split(string(want), "\n"))
}

func TestSnippetsAgreeWithLua(t *testing.T) {
	snippets, err := txtar.ParseFile("testdata/language.txtar")
	if err != nil {
		t.Fatal(err)
	}
	for _, snippet := range snippets.Files {
		t.Run(snippet.Name, func(t *testing.T) { compareWithLua(t, string(snippet.Data)) })
	}
}

// grammar makes random text. A word in guillemets is replaced by one of its forms; the first ends the recursion.
type grammar map[string][]string

func (g grammar) expand(random *rand.Rand, text string, depth int) string {
	before, rest, found := strings.Cut(text, "«")
	if !found {
		return text
	}
	word, after, _ := strings.Cut(rest, "»")
	form := g[word][random.IntN(len(g[word]))]
	if depth <= 0 && strings.Contains(form, "«") {
		form = g[word][0]
	}
	return before + g.expand(random, form, depth-1-random.IntN(2)) + g.expand(random, after, depth)
}

func TestRandomProgramsAgreeWithLua(t *testing.T) {
	programs := grammar{
		"atom":   {"a", "b", "p", "u", "g", "t.x", "t.none", "t[1]", "nil", "true", "false", "1", "2", "'s'", "...", "(...)"},
		"target": {"a", "b", "p", "u", "g", "t.x", "t[1]", "id(t).x"},
		"value": {"«atom»", "«atom»", "«value» and «value»", "«value» or «value»",
			"(«value» and «value»)", "(«value» or «value»)", "not «value»", "(«value» == «value»)", "(«value» ~= «value»)",
			"«number»", "(«number» < «number»)", "id(«values»)", "(id(«values»))", "t:method(«values»)",
			"(size(«value») .. «number»)", "({ «value», k = «value», «values» })[2]",
			"(function(...) return «values» end)(«values»)"},
		"number": {"3", "size(«values»)", "(«number» + «number»)", "(«number» ^ 2 % 7)", "((«value») and 1 or 2)"},
		"values": {"«value»", "«value», «value»", "«value», «value», «value»"},
		"block":  {"«statement»", "«statement»; «statement»", "«statement»; «statement»; «statement»"},
		"body":   {"«block»", "«block»; if «value» then «block»; break end", "if «value» then break end «block»", "break", ""},
		"statement": {"«target» = «value»", "«target» = «values»", "«target», «target» = «values»", "local a, b = «values»",
			"local a = «value»", "print(«values»)", "if «value» then «block» end", "do «block» end",
			"if «value» then «block» elseif «value» then «block» else «block» end",
			"for i = 1, 2 do «body» end", "for _, b in ipairs({ 1, 2 }) do «body» end", "for a in next, { 1, 2 } do «body» end",
			"while («value») and more() do «body» end", "repeat «body» until «value» or not more()",
			"kept[#kept + 1] = function() return a, b end", "local b = «value»; kept[#kept + 1] = function() return b end"},
	}
	const prelude = `
		local u, t, kept, turns
		local function id(...) return ... end
		local function size(...) return select("#", ...) end
		local function more() turns = turns + 1 return turns < 9 and turns % 3 > 0 end
		local function try(name, f)
			u, g, turns, kept, t = "u", "g", 0, {}, { 5, x = false, method = function(_, ...) return ... end }
			print(name, f("p", 7, nil))
			print(u, g, t.x, t[1])
			for _, closure in ipairs(kept) do print(closure()) end
		end
	`
	for seed := range uint64(10) {
		random, source := rand.New(rand.NewPCG(seed, 0)), prelude
		for range 150 {
			block := programs.expand(random, "«block»", 8)
			source += fmt.Sprintf("try(%q, function(p, ...) local a, b = 'a', nil; %s; return a, b, p end)\n", block, block)
		}
		compareWithLua(t, source)
	}
}

func TestRandomPatternsAgreeWithLua(t *testing.T) {
	patterns := grammar{
		"text":    {"", "a«text»", "b«text»", "ab«text»", "1«text»", " «text»", "(«text»)«text»", "A-«text»"},
		"class":   {"a", "b", ".", "%a", "%d", "%S", "%p", "%u", "%w", "[ab]", "[^a]", "[a-c1]", "[%d-]", "[]a]", "%("},
		"item":    {"«class»", "«class»", "«class»*", "«class»+", "«class»-", "«class»?", "(«items»)", "()", "%b()", "%f[%w]"},
		"items":   {"«item»", "«item»«item»", "«item»«item»«item»"},
		"pattern": {"«items»", "^«items»", "«items»$", "(«class»+)«items»%1"},
	}
	random := rand.New(rand.NewPCG(1, 0))
	source := `local function try(s, p)
		print(s, p, s:find(p))
		print(s:match(p, 2))
		print(s:gsub(p, "<%1>"))
		for a, b in s:gmatch(p) do print(a, b) end
	end `
	for range 2000 {
		source += fmt.Sprintf("try(%q, %q)\n", patterns.expand(random, "«text»«text»", 8),
			patterns.expand(random, "«pattern»", 6))
	}
	compareWithLua(t, source)
}
