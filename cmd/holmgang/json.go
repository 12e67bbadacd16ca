package main

import (
	"encoding/json"
	"fmt"
	"unicode"
)

// printJSONLine writes a value as one line. Characters that could steer a terminal are escaped, also those that JSON allows.
func (a *app) printJSONLine(value any) error {
	data, err := json.Marshal(value)
	if err != nil {
		return err
	}
	for _, r := range string(data) {
		if r > '~' && (unicode.IsControl(r) || unicode.Is(unicode.Bidi_Control, r)) {
			_, _ = fmt.Fprintf(a.stdout, `\u%04x`, r)
		} else {
			_, _ = a.stdout.WriteRune(r)
		}
	}
	return a.stdout.WriteByte('\n') // the screen keeps an earlier failure
}
