package main

import "golang.org/x/sys/windows"

// systemLocale returns the user's display language, such as de-AT, or "".
func systemLocale() string {
	languages, err := windows.GetUserPreferredUILanguages(windows.MUI_LANGUAGE_NAME)
	if err != nil || len(languages) == 0 {
		return ""
	}
	return languages[0]
}
