package main

import (
	"cmp"
	"context"
	"io"
	"net"
	"net/http"
	"time"

	"github.com/pkg/browser"
	"github.com/spf13/cobra"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/disk"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/files"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/guard"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/lan"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/live"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/screen"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/serve"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/terminal"
	"github.com/holmgang/holmgang/lang"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// serveFlags are those that only `serve` has.
type serveFlags struct {
	port           uint16
	lan, noBrowser bool
}

func (a *app) serveCommand() *cobra.Command {
	var given serveFlags
	command := &cobra.Command{
		Use:   "serve [FILE]",
		Short: a.out.Say("Show the fight in a browser, to the game master and the players", "Den Kampf im Browser zeigen, für Spielleitung und Spieler"),
		RunE:  func(command *cobra.Command, args []string) error { return a.serve(command, args, given) },
	}
	a.playFlags(command)
	flags := command.Flags()
	flags.Uint16Var(&given.port, "port", 0, a.out.Say("listen on port `N`; 0 picks a free one", "auf Port `N` lauschen; 0 wählt einen freien"))
	flags.BoolVar(&given.lan, "lan", false, a.out.Say("let other devices in the network connect", "andere Geräte im Netz zulassen"))
	flags.BoolVar(&given.noBrowser, "no-browser", false, a.out.Say("do not open the browser", "den Browser nicht öffnen"))
	return command
}

// serve plays one session with the pages and, if there is one, the terminal.
func (a *app) serve(command *cobra.Command, args []string, given serveFlags) error {
	script, err := a.openingScript(command, args)
	if err != nil {
		return err
	}
	options := a.options(command)
	folder, err := disk.OpenFolder(namedBy(script, options))
	if err != nil {
		return err
	}
	defer folder.Close()
	saved := serverState(script, options, folder)
	site, err := given.site(lan.Interfaces)
	if err != nil {
		return err
	}
	listener, err := listen(site, saved)
	if err != nil {
		return err
	}
	defer saved.Remove()
	served := serve.Config{Hosts: site.Hosts(), MasterKey: saved.MasterKey, PlayersKey: saved.PlayersKey}
	if served.QR, err = invite(a.out, site, served); err != nil {
		return err
	}

	config := live.Config{
		Options: options, Language: a.out.Language, Folder: folder, Journals: disk.Journals{}, Recovery: saved, Progress: disk.Lessons{},
		Invitation: live.Invitation{Players: site.Shared(saved.PlayersKey), QR: served.QR != nil},
	}
	attached := terminal.Attached(a.stdin, a.out)
	if attached {
		console := a.openConsole()
		defer console.Close()
		if console.Interactive() {
			config.Terminal, config.Screen = console, a.out
		}
	}
	table := live.New(config)
	if config.Terminal == nil {
		defer context.AfterFunc(command.Context(), table.Close)()
	}
	server := serve.NewServer(table, served)
	go func() {
		_ = server.Serve(listener) // it ends when it is shut down, or can accept nobody any more
		table.Close()
	}()
	defer shutDown(server)
	if (attached || startedFromDesktop()) && !given.noBrowser {
		browser.Stdout, browser.Stderr = io.Discard, io.Discard
		go browser.OpenURL(site.Local(saved.MasterKey)) //nolint:errcheck // the address has been printed
	}
	return table.Run(command.Context(), script)
}

// serverState returns what a killed server with the same script and options has left. A script that was edited begins anew,
// but one that the session itself saves over still leads back to it.
func serverState(script *lang.Source, options runtime.Options, folder *disk.Folder) *disk.ServerState {
	start := func(script *lang.Source) []any { return []any{script, options.Seed, options.Settings, options.Mods} }
	state := disk.FindServerState(start(script)...)
	folder.OnSave = func(path string) {
		if script == nil || !files.Same(path, script.Name) {
			return
		}
		if saved, err := folder.Open(script.Name); err == nil {
			state.Move(start(saved)...)
		}
	}
	return state
}

// namedBy returns the files that the command line names, and those that these read.
func namedBy(script *lang.Source, options runtime.Options) []string {
	if script == nil {
		return options.Mods
	}
	statements, _ := lang.Parse(script) // it has been parsed before
	return append(runtime.Inputs(statements, options), append([]string{script.Name}, options.Mods...)...)
}

// site returns where the flags say to serve. It asks for the interfaces only for --lan.
func (f serveFlags) site(interfaces func() []lan.Interface) (*lan.Site, error) {
	site := &lan.Site{Port: f.port}
	if f.lan {
		if site.Addresses = lan.Addresses(interfaces()); len(site.Addresses) == 0 {
			return nil, message.New("--lan needs a network, and this computer is in none", "--lan braucht ein Netz, und dieser Rechner ist in keinem")
		}
	}
	return site, nil
}

// listen opens the site's port, and saves that and the keys. What a killed server has saved gives the keys and, unless
// the site has one, the port; so its pages find their way back.
func listen(site *lan.Site, saved *disk.ServerState) (net.Listener, error) {
	for saved.Port != 0 && isTaken(saved.Port) {
		saved.Skip()
	}
	site.Port = cmp.Or(site.Port, saved.Port)
	listener, err := site.Listen()
	if err != nil {
		return nil, message.New("port %d cannot be used; --port 0 picks a free one (%v)", "Port %d lässt sich nicht nutzen; --port 0 wählt einen freien (%v)", site.Port, err)
	}
	saved.Port, saved.MasterKey, saved.PlayersKey = site.Port, cmp.Or(saved.MasterKey, guard.NewKey()), cmp.Or(saved.PlayersKey, guard.NewKey())
	_ = saved.Save() // the journal goes to the same folder, and warns if that fails
	return listener, nil
}

func isTaken(port uint16) bool {
	listener, err := (&lan.Site{Port: port}).Listen()
	return err != nil || listener.Close() != nil
}

// invite prints the two addresses. If other devices reach the players', it also draws that as a QR code, and returns the code as SVG.
func invite(out *screen.Screen, site *lan.Site, keys serve.Config) (svg []byte, err error) {
	out.Line(out.Say("Game master: %s", "Spielleitung: %s", site.Local(keys.MasterKey)))
	out.Line(out.Say("Players:     %s", "Spieler:      %s", site.Shared(keys.PlayersKey)))
	if len(site.Addresses) > 0 {
		code, err := lan.Encode(site.Shared(keys.PlayersKey))
		if err != nil {
			return nil, err
		}
		const whiteOnBlack screen.Style = "97;40"
		for _, line := range code.Lines() {
			out.Line(out.Paint(whiteOnBlack, line))
		}
		svg = code.SVG()
	}
	return svg, out.Flush()
}

// shutDown gives the pages a moment to hear that the table has ended.
func shutDown(server *http.Server) {
	ctx, cancel := context.WithTimeout(context.Background(), time.Second)
	defer cancel()
	if server.Shutdown(ctx) != nil {
		_ = server.Close()
	}
}
