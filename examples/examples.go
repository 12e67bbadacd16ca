// Package examples holds the example encounters and the files beside them, so that they can be played from any folder.
package examples

import (
	"embed"
	"io/fs"
)

//go:embed */*
var files embed.FS

// Files returns the examples, in a folder for each ruleset or topic.
func Files() fs.FS { return files }
