//go:build !windows

package main

// systemLocale returns "", since the environment alone names the locale here.
func systemLocale() string { return "" }
