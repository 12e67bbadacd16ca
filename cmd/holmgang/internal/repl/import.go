package repl

import (
	"context"
	"encoding/csv"
	"slices"
	"strings"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/history"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets/statblock"
	"github.com/holmgang/holmgang/runtime"
)

// cutImport returns what follows `import` at the start of a line. That is no word of the language, and it yields to
// any name that the session has declared.
func cutImport(session *runtime.Session, language message.Language, line string) (rest string, ok bool) {
	first, rest, _ := strings.Cut(strings.TrimLeft(line, " \t"), " ")
	first = lang.Fold(strings.TrimSpace(first))
	if !slices.Contains([]string{"import", "importiere", "importieren"}, first) {
		return "", false
	}
	_, declared := session.Complete(first, language)
	return rest, !slices.ContainsFunc(declared, func(word string) bool { return lang.Fold(word) == first })
}

// importBlocks declares the monsters of stat blocks, as if their script had been typed. If a line of it fails, nothing changes.
func (r *REPL) importBlocks(ctx context.Context, arguments string) error {
	paths, name := importArguments(arguments)
	if len(paths) == 0 {
		return message.New("which stat block? Write, say, `import ogre.txt` or `import ogre.txt as Grum`",
			"welcher Werteblock? Schreibe etwa `importiere oger.txt` oder `importiere oger.txt als Grum`")
	}
	if game := r.session.Rules().Game; game != "" && game != "d20" {
		return message.New("stat blocks need `rules d20`, and this session plays %s", "Werteblöcke brauchen `regeln d20`, und diese Sitzung spielt %s", game)
	}
	sources := make([]*lang.Source, len(paths))
	for i, path := range paths {
		var err error
		if sources[i], err = r.config.Store.Open(pathOf(r.config.Store, path)); err != nil {
			return err
		}
	}
	result, faults := statblock.ImportAll(sources, statblock.Options{Name: name, Language: r.out.Language})
	if result.Script == "" {
		return faults
	}
	if err := r.declare(ctx, result.Script); err != nil {
		return err
	}
	for _, warning := range result.Warnings {
		r.out.Notice(warning.In(r.out.Language))
	}
	r.out.tell("Imported %s. Bring one in with, say, `combatant Foe like %s`.", "Importiert: %s. In den Kampf kommt eines etwa mit `kämpfer Feind wie %s`.",
		strings.Join(result.Templates, ", "), lang.QuoteName(result.Templates[0]))
	return faults
}

// declare enters the statements of an imported script, without its `rules` if those are chosen.
func (r *REPL) declare(ctx context.Context, script string) error {
	statements, err := lang.Parse(lang.NewSource(SourceName, script))
	if err != nil {
		return err
	}
	if r.session.Rules().Game != "" {
		statements = statements[1:]
	}
	before := r.history.Mark()
	for _, statement := range statements {
		if err := r.runner.enter(ctx, r.history.Last(), history.Line{Statement: statement}); err != nil {
			r.history.Return(before)
			return err
		}
	}
	return nil
}

// importArguments reads `FILE... [as NAME]`. A file's name that holds a space stands in quotes.
func importArguments(text string) (paths []string, name string) {
	reader := csv.NewReader(strings.NewReader(strings.TrimSpace(text)))
	reader.Comma, reader.LazyQuotes = ' ', true
	words, _ := reader.Read()
	words = slices.DeleteFunc(words, func(word string) bool { return word == "" })
	at := slices.IndexFunc(words, func(word string) bool { return slices.Contains([]string{"as", "--as", "als"}, lang.Fold(word)) })
	if at < 0 || at == len(words)-1 {
		return words, ""
	}
	return words[:at], strings.Join(words[at+1:], " ")
}
