package sentence

import (
	"slices"
	"strings"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

// Grammar has every way to say a game's actions, or its commands. It never changes.
type Grammar struct {
	verbs []*verb
	// vocabulary has the words of all patterns, which are never taken for a misspelt name.
	vocabulary map[string]bool
	// stock has the names of the library's entries that an argument could take.
	stock []Spelling
}

// verb is an action with its patterns, and with those of its options, which may stand anywhere in them.
type verb struct {
	action            *schema.Action
	patterns, options []*pattern
}

// New returns the grammar of some actions of a game. It passes over a phrasing that fails Check.
func New(declared *schema.Schema, actions []*schema.Action) *Grammar {
	g := &Grammar{vocabulary: map[string]bool{}}
	for _, action := range actions {
		v := &verb{action: action}
		v.add(action.Phrasings, false)
		v.add(namedPhrasings(action), true)
		for _, option := range action.Options.All {
			for _, phrasing := range slices.Concat(option.Phrasings, declared.OptionPhrasings[option.Name], optionPhrasings(option)) {
				if patterns, err := compile(action, option, phrasing); err == nil {
					v.options = append(v.options, patterns...)
				}
			}
		}
		g.verbs = append(g.verbs, v)
		g.learn(slices.Concat(v.patterns, v.options))
	}
	for _, kind := range declared.Kinds.All {
		if kind.Index != schema.CombatantKind && slices.ContainsFunc(actions, func(action *schema.Action) bool { return takesKind(action, kind) }) {
			for _, name := range kind.Library.Spellings() {
				g.stock = append(g.stock, Spelling{Said: name, Name: name, parts: partsOf(lang.Fold(name))})
			}
		}
	}
	return g
}

func takesKind(action *schema.Action, kind *schema.Kind) bool {
	return slices.ContainsFunc(action.Params(), func(param *schema.Param) bool {
		return slices.ContainsFunc(param.Type.Forms, func(form schema.Form) bool { return form.Base == schema.OfKind && form.Kind == kind })
	})
}

func (g *Grammar) learn(patterns []*pattern) {
	for _, p := range patterns {
		for _, e := range p.elements {
			for _, key := range e.keys {
				g.vocabulary[key] = true
			}
		}
	}
}

func (v *verb) add(phrasings []schema.Phrasing, derived bool) {
	for _, phrasing := range phrasings {
		for _, arg := range v.action.Args {
			if arg.Optional && !strings.Contains(phrasing.Text, "{"+arg.Name) {
				phrasing.Text += " [{" + arg.Name + "}]"
			}
		}
		patterns, err := compile(v.action, nil, phrasing)
		if err != nil {
			continue
		}
		for _, p := range patterns {
			p.derived, p.elements[0].verb = derived, p.elements[0].param == nil
			v.patterns = append(v.patterns, p)
			if p.language == message.German && p.elements[0].verb {
				v.patterns = append(v.patterns, p.withVerbLast()...)
			}
		}
	}
}

// withVerbLast turns "greift {target} an" into "{target} angreifen", and "schießt auf {target}" into "auf {target} schießen".
func (p *pattern) withVerbLast() []*pattern {
	infinitive, rest := p.elements[0], p.elements[1:]
	to := element{written: []string{"zu"}, keys: []string{"zu"}, optional: true}
	rows := [][]element{slices.Concat(rest, []element{to, infinitive})}
	last := len(rest) - 1
	for last >= 0 && !rest[last].takesWords() {
		last--
	}
	if last >= 0 && rest[last].param == nil {
		infinitive.particles = rest[last].keys
		rows = append(rows, slices.Concat(rest[:last], rest[last+1:], []element{infinitive}))
	}
	patterns := make([]*pattern, len(rows))
	for i, row := range rows {
		patterns[i] = &pattern{elements: row, language: p.language, derived: true, verbLast: true}
	}
	return patterns
}

// frames are how any action can be said by one of its names.
var frames = map[message.Language][]string{
	message.English: {"NAME ARGS", "(makes|uses|performs|does|takes|tries|attempts|starts) the [action|manoeuvre|maneuver] NAME ARGS"},
	message.German: {
		"NAME ARGS", "(macht|nutzt|benutzt|versucht|wählt|unternimmt|beginnt) die [Handlung|Aktion|Manöver] NAME ARGS",
		"führt die [Handlung|Aktion|Manöver] NAME ARGS aus", "setzt die NAME ARGS ein",
	},
}

// namedPhrasings derives phrasings from an action's names, so that one which declares none can be said too.
func namedPhrasings(action *schema.Action) []schema.Phrasing {
	var phrasings []schema.Phrasing
	for _, language := range []message.Language{message.English, message.German} {
		names, args := namesIn(&action.Word, language), argumentsIn(action, language)
		for _, frame := range frames[language] {
			text := strings.NewReplacer("NAME", "("+strings.Join(names, "|")+")", "ARGS", args).Replace(frame)
			phrasings = append(phrasings, schema.Phrasing{Text: text, Language: language})
		}
		for _, name := range names {
			if text := conjugated(name, args); language == message.German && text != "" {
				phrasings = append(phrasings, schema.Phrasing{Text: text, Language: language})
			}
		}
	}
	return phrasings
}

// namesIn returns a word's names in one language, with its label. Without German ones, the English serve.
func namesIn(word *schema.Word, language message.Language) []string {
	names := append([]string{word.Name}, word.Aliases...)
	if language == message.German && len(word.German) > 0 {
		names = slices.Clone(word.German)
	}
	if label := word.Label.In(language); label != "" && !strings.ContainsAny(label, "()[]{}|") {
		names = append(names, label)
	}
	return names
}

func argumentsIn(action *schema.Action, language message.Language) string {
	var parts []string
	for _, arg := range action.Args {
		part := "{" + arg.Name + "}"
		if arg.TakesCombatant() {
			part = language.Say("[on|at|against] ", "[auf|gegen] ") + part
		}
		if arg.Optional {
			part = "[" + part + "]"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, " ")
}

// conjugated splits a German infinitive: "anspucken" gives "spucken ARGS an", and "zu_Fall_bringen" "bringen ARGS zu Fall".
func conjugated(name, args string) string {
	if !strings.HasSuffix(name, "n") {
		return ""
	}
	if gap := strings.LastIndexAny(name, "_ "); gap >= 0 {
		return name[gap+1:] + " " + args + " " + name[:gap]
	}
	const shortestVerb = 5
	for _, particle := range particles {
		if verb, found := strings.CutPrefix(lang.Fold(name), particle); found && len(verb) >= shortestVerb {
			return verb + " " + args + " " + particle
		}
	}
	return ""
}

// optionPhrasings are an option's names, each before its value.
func optionPhrasings(option *schema.Param) []schema.Phrasing {
	var phrasings []schema.Phrasing
	for _, language := range []message.Language{message.English, message.German} {
		text := "(" + strings.Join(namesIn(&option.Word, language), "|") + ") {" + option.Name + "}"
		phrasings = append(phrasings, schema.Phrasing{Text: text, Language: language})
	}
	return phrasings
}

// Verbs returns the words with which the declared phrasings begin.
func (g *Grammar) Verbs() []string {
	var words []string
	for _, v := range g.verbs {
		for _, p := range v.patterns {
			if !p.derived {
				words = append(words, p.elements[0].written...)
			}
		}
	}
	return words
}

// Examples shows an action's first few phrasings in each language. It is zero unless both have some.
func Examples(action *schema.Action) message.Text {
	const mostShown = 3
	shown := map[message.Language][]string{}
	for _, phrasing := range action.Phrasings {
		if patterns, err := compile(action, nil, phrasing); err == nil && len(shown[phrasing.Language]) < mostShown {
			shown[phrasing.Language] = append(shown[phrasing.Language], "`"+patterns[0].String()+"`")
		}
	}
	if len(shown) < 2 {
		return message.Text{}
	}
	return message.Text{En: strings.Join(shown[message.English], ", "), De: strings.Join(shown[message.German], ", ")}
}
