package screen

import "strings"

var lineBreaks = strings.NewReplacer("\n", " ", "\t", " ", "\u2028", " ", "\u2029", " ")

// OneLine is Harmless for a name, in which line ends and tabs become spaces.
func OneLine(text string) string { return lineBreaks.Replace(Harmless(text)) }
