package screen

import (
	"slices"
	"testing"
)

func TestWrapBreaksOnlyWhatFitsNoLine(t *testing.T) {
	got := Wrap("der Torwächterlehrling und 剣士剣士剣士 ruhen", 10)
	if want := []string{"der", "Torwächter", "lehrling", "und", "剣士剣士剣", "士 ruhen"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
