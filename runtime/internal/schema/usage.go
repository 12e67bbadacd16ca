package schema

import (
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// Usage shows how an action is written: `attack TARGET [with WEAPON] [stunt]`.
func (a *Action) Usage() message.Text {
	parts := []message.Text{a.Typed()}
	for _, arg := range a.Args {
		part := arg.Placeholder()
		if arg.Type.List {
			part = message.New("%s...", "%s...", part)
		}
		if arg.Optional {
			part = bracketed(part)
		}
		parts = append(parts, part)
	}
	for _, option := range a.Options.All {
		part := option.Typed()
		if !option.Type.IsFlag() {
			part = message.New("%s %s", "%s %s", part, option.Type.placeholder())
		}
		parts = append(parts, bracketed(part))
	}
	return message.Join(parts, message.Verbatim(" "))
}

// Placeholder stands for a positional argument in a line.
func (p *Param) Placeholder() message.Text {
	if p.Type.Takes(OfSet) {
		return p.Type.placeholder()
	}
	return upper(p.Typed())
}

func (t *Type) placeholder() message.Text {
	const mostWordsListed = 5
	switch form := t.Forms[0]; form.Base {
	case OfKind:
		if form.Template {
			return message.New("TEMPLATE", "VORLAGE")
		}
		return upper(form.Kind.Typed())
	case OfSet:
		if len(form.Set.Words.All) > mostWordsListed {
			return message.New("WORD", "WORT")
		}
		return JoinTyped(form.Set.Words.All, "|")
	default:
		return bases[form.Base].placeholder
	}
}

func upper(text message.Text) message.Text {
	return message.Text{En: strings.ToUpper(text.En), De: strings.ToUpper(text.De)}
}

func bracketed(text message.Text) message.Text { return message.New("[%s]", "[%s]", text) }
