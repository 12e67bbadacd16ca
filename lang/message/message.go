// Package message holds what the program says, always in both English and German, so that the language is chosen
// only where a message is shown. It prints nothing itself. Start at [New].
package message

import "fmt"

// Language selects one side of a Text.
type Language string

// The languages of every message.
const (
	English Language = "en"
	German  Language = "de"
)

// Say formats a message in this language, as New does in both.
func (l Language) Say(english, german string, args ...any) string {
	return format(l, Text{En: english, De: german}.In(l), args)
}

// Text is one message in English and in German. The zero Text says nothing.
type Text struct {
	En string `json:"en"`
	De string `json:"de"`
}

// New formats a message as fmt.Sprintf does. An argument that is a Text appears in the matching language.
func New(english, german string, args ...any) Text {
	return Text{En: format(English, english, args), De: format(German, german, args)}
}

// Verbatim is text that no language changes, such as a name.
func Verbatim(text string) Text { return Text{En: text, De: text} }

// Join puts the separator between the parts.
func Join(parts []Text, separator Text) Text {
	var english, german []byte
	for i, part := range parts {
		if i > 0 {
			english, german = append(english, separator.En...), append(german, separator.De...)
		}
		english, german = append(english, part.En...), append(german, part.De...)
	}
	return Text{En: string(english), De: string(german)}
}

// In returns the message in a language; any but German gives English.
func (t Text) In(language Language) string {
	if language == German {
		return t.De
	}
	return t.En
}

// IsZero reports whether the message says nothing.
func (t Text) IsZero() bool { return t == Text{} }

// Error lets a Text be returned as an error that has no position yet; errors.As finds both languages again.
func (t Text) Error() string { return t.En }

func format(language Language, template string, args []any) string {
	localised := make([]any, len(args))
	for i, arg := range args {
		if text, ok := arg.(Text); ok {
			arg = text.In(language)
		}
		localised[i] = arg
	}
	return fmt.Sprintf(template, localised...)
}
