package main

import (
	"context"
	"path/filepath"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/view"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/rulesets"
	"github.com/holmgang/holmgang/runtime"
)

func (a *app) rulesCommand() *cobra.Command {
	command := &cobra.Command{
		Use: "rules [NAME [TOPIC]]",
		Short: a.out.Say("List the rulesets, one's words and named rules, or a topic with its Lua",
			"Die Regelwerke zeigen, die Wörter und Regeln von einem, oder ein Thema mit seinem Lua"),
		Example: "  holmgang rules d20 damage\n  holmgang rules goetterdaemmerung hits --mod house.lua\n  holmgang rules my-game.lua",
		RunE: func(command *cobra.Command, args []string) error {
			if len(args) == 0 {
				return a.listRulesets(command.Context())
			}
			return a.showRules(command.Context(), args[0], strings.Join(args[1:], " "))
		},
	}
	a.addModFlag(command)
	return command
}

func (a *app) listRulesets(ctx context.Context) error {
	if len(a.given.Mods) > 0 {
		return message.New("--mod needs a ruleset: holmgang rules NAME --mod FILE", "--mod braucht ein Regelwerk: holmgang rules NAME --mod DATEI")
	}
	for _, name := range rulesets.Names() {
		session, err := a.sessionUnder(ctx, name)
		if err != nil {
			return err
		}
		game := session.Reference()[0]
		view.New(session, a.out).Articles([]runtime.Article{
			{Title: game.Sort, Sort: game.Title, Paragraphs: game.Paragraphs},
		})
		a.out.Line("")
	}
	a.out.Line(a.out.Say("`holmgang rules NAME` lists what one declares; NAME may be a Lua file.",
		"`holmgang rules NAME` zeigt, was eines deklariert; NAME darf eine Lua-Datei sein."))
	return nil
}

func (a *app) showRules(ctx context.Context, name, topic string) error {
	session, err := a.sessionUnder(ctx, name)
	if err != nil {
		return err
	}
	articles := session.Reference()
	if topic != "" {
		if articles, err = session.Help(topic); err != nil {
			return err
		}
	}
	// A modder has come for the Lua.
	slices.SortStableFunc(articles, func(a, b runtime.Article) int { return min(len(b.Listings), 1) - min(len(a.Listings), 1) })
	view.New(session, a.out).Articles(articles)
	return nil
}

// sessionUnder returns a session that has only loaded a ruleset, by its name or from a file, and the mods.
func (a *app) sessionUnder(ctx context.Context, ruleset string) (*runtime.Session, error) {
	session, err := runtime.New(runtime.Options{Mods: a.given.Mods, OnPrint: a.out.Notice, OnWarning: a.showError})
	if err != nil {
		return nil, err
	}
	name := lang.Name{Text: ruleset, Key: lang.Fold(ruleset)}
	name.Quoted = filepath.Ext(ruleset) != "" || filepath.Base(ruleset) != ruleset
	statement := &lang.Statement{Span: lang.Span{Source: lang.NewSource("", "")}, Node: &lang.Rules{Name: name}}
	return session, session.Play(ctx, statement)
}
