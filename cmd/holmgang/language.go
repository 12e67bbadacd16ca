package main

import (
	"cmp"
	"os"
	"strings"

	"github.com/holmgang/holmgang/lang/message"
)

// chooseLanguage looks ahead for --lang, since the help texts are made before the flags are parsed.
func chooseLanguage(args []string) message.Language {
	chosen := cmp.Or(os.Getenv("LC_ALL"), os.Getenv("LC_MESSAGES"), os.Getenv("LANG"), systemLocale())
	for i, arg := range args {
		if value, joined := strings.CutPrefix(arg, "--lang="); joined {
			chosen = value
		} else if arg == "--lang" && i+1 < len(args) {
			chosen = args[i+1]
		}
	}
	if language, known := parseLanguage(chosen); known {
		return language
	}
	return message.English
}

// parseLanguage takes a language's code, or a locale such as de_AT.UTF-8.
func parseLanguage(locale string) (message.Language, bool) {
	if end := strings.IndexAny(locale, "_-.@"); end >= 0 {
		locale = locale[:end]
	}
	language := message.Language(strings.ToLower(locale))
	return language, language == message.English || language == message.German
}

// languageFlag checks the value of --lang.
type languageFlag struct{ language *message.Language }

func (f languageFlag) String() string { return string(*f.language) }
func (f languageFlag) Type() string   { return "en|de" }

func (f languageFlag) Set(value string) error {
	language, known := parseLanguage(value)
	if !known {
		return message.New("the languages are en and de", "die Sprachen sind en und de")
	}
	*f.language = language
	return nil
}
