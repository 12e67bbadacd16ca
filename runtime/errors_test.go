package runtime

import (
	"context"
	"errors"
	"strings"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
)

func TestExplain(t *testing.T) {
	_, syntax := lang.Parse(lang.NewSource("s", "say )\nsay ]"))
	session := played(t, Options{}, "rules d20")
	refused, failed := playLine(t, session, "next"), playLine(t, session, "expect false")
	if !errors.Is(refused, ErrRefused) || errors.Is(refused, ErrFailed) || !errors.Is(failed, ErrFailed) || errors.Is(failed, ErrRefused) {
		t.Errorf("%#v must be only refused, and %#v only failed", refused, failed)
	}
	for _, c := range []struct {
		err  error
		want string
	}{
		{refused, "line:1:1: es läuft kein Kampf|next|^|`beginn` würfelt"},
		{syntax, "s:1:5: |s:2:5: "},
		{message.New("no", "nein"), "nein"},
		{errors.New("foreign"), "foreign"},
		{context.Canceled, "abgebrochen"},
	} {
		for want := range strings.SplitSeq(c.want, "|") {
			if shown := Explain(c.err, message.German); !strings.Contains(shown, want) {
				t.Errorf("%s\nlacks: %s", shown, want)
			}
		}
	}
}
