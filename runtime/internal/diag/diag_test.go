package diag_test

import (
	"context"
	"errors"
	"fmt"
	"testing"

	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime/internal/diag"
	"github.com/holmgang/holmgang/runtime/internal/sandbox"
	"github.com/holmgang/holmgang/runtime/internal/schema"
)

var (
	script       = lang.NewSource("s", "one\ntwo")
	first, later = lang.Span{Source: script, End: 3}, lang.Span{Source: script, Start: 4, End: 7}
	no           = message.New("no", "nein")
)

func TestLocate(t *testing.T) {
	placed := lang.Errorf(first, "no", "nein")
	overridden := &schema.Rule{Word: schema.Word{Name: "damage"}, Versions: []schema.Code{{File: "game.lua", Line: 1}, {File: "mod.lua", Line: 9}}}
	for name, c := range map[string]struct {
		err          error
		at           lang.Span
		german, hint string
		refused      bool
	}{
		"a text":             {err: fmt.Errorf("wrapped: %w", no), at: later, german: "nein"},
		"a foreign error":    {err: errors.New("odd"), at: later, german: "odd"},
		"one with a place":   {err: placed, at: first, german: "nein"},
		"that through Lua":   {err: &sandbox.Error{Cause: placed, Chunk: "mod.lua"}, at: first, german: "nein"},
		"a refusal":          {err: &diag.Refusal{Message: no, Hint: message.Verbatim("wait")}, at: later, german: "nein", hint: "wait", refused: true},
		"a placed refusal":   {err: diag.Refused(first, "no", "nein"), at: first, german: "nein", refused: true},
		"a refusal no more":  {err: diag.NotRefused(diag.Refused(first, "no", "nein")), at: first, german: "nein"},
		"a slip of a name":   {err: diag.Unknown(lang.Name{Span: first, Text: "Ana"}, []string{"Bert", "Anna"}, "no", "nein"), at: first, german: "nein", hint: lang.Suggest("Ana", []string{"Anna"}).En},
		"the last of a rule": {err: diag.Blame(overridden, no), at: later, german: "mod.lua:9: das Ergebnis der Regel `damage` taugt nicht: nein"},
		"Lua without a line": {err: &sandbox.Error{Message: no, Chunk: "mod.lua"}, at: later, german: "mod.lua: nein"},
		"Lua with its frames": {
			err: &sandbox.Error{Message: no, Chunk: "mod.lua", Line: 3, Stack: []sandbox.Frame{{Chunk: "game.lua", Line: 7, Function: "hit"}}},
			at:  later, german: "mod.lua:3: nein", hint: "Lua stack, innermost first:\n  game.lua:7 hit",
		},
	} {
		err := diag.Locate(c.err, later)
		got, ok := errors.AsType[*lang.Error](err)
		if !ok || got.Span != c.at || got.Message.De != c.german || got.Hint.En != c.hint || errors.Is(err, diag.ErrRefused) != c.refused {
			t.Errorf("%s: got %#v", name, got)
		}
		if diag.AsRefusal(err) != nil {
			t.Errorf("%s: with a place it must be no Refusal any more", name)
		}
	}
}

func TestSuccessAndInterruptionGetNoPlace(t *testing.T) {
	for _, err := range []error{nil, context.Canceled, &sandbox.Error{Cause: context.DeadlineExceeded}} {
		got := diag.Locate(err, later)
		if _, placed := errors.AsType[*lang.Error](got); placed || !errors.Is(got, err) {
			t.Errorf("%v became %v", err, got)
		}
	}
}

func TestAFailedExpectationIsNoRefusal(t *testing.T) {
	err := diag.NotRefused(diag.Mark(lang.Errorf(first, "no", "nein"), diag.ErrFailed))
	if !errors.Is(err, diag.ErrFailed) || errors.Is(err, diag.ErrRefused) {
		t.Errorf("got %#v", err)
	}
}
