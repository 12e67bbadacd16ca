package main

import "testing"

func TestADoubleClickIsToldFromACommand(t *testing.T) {
	type variables = map[string]string
	terminalApp := variables{"TERM_PROGRAM": "Apple_Terminal", "HOME": "/Users/a"}
	for name, c := range map[string]struct {
		launch
		environment variables
		want        bool
	}{
		"Explorer":              {launch{system: "windows", byExplorer: true}, nil, true},
		"PowerShell":            {launch{system: "windows"}, nil, false},
		"typed on a Mac":        {launch{system: "darwin", program: "holmgang", folder: "/Users/a"}, terminalApp, false},
		"a file manager":        {launch{system: "linux", noInput: true}, variables{"DISPLAY": ":0"}, true},
		"one under Wayland":     {launch{system: "linux", noInput: true}, variables{"WAYLAND_DISPLAY": "wayland-0", "TERM": "linux"}, true},
		"a pipe":                {launch{system: "linux"}, variables{"DISPLAY": ":0"}, false},
		"no input, in a shell":  {launch{system: "linux", noInput: true}, variables{"DISPLAY": ":0", "TERM": "xterm"}, false},
		"no input, as cron has": {launch{system: "linux", noInput: true}, nil, false},
		"the Finder":            {launch{system: "darwin", program: repository(t), folder: "/Users/a"}, terminalApp, true},
	} {
		c.getenv = func(name string) string { return c.environment[name] }
		if got := c.fromDesktop(); got != c.want {
			t.Errorf("%s: got %t", name, got)
		}
	}
}
