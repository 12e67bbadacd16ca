// Package serve is the live table over HTTP: the pages, a stream of server-sent events for each of the two keys, and
// the game master's requests. It touches only a live.Table, and package guard stands before it. Start at NewServer.
package serve

import (
	"embed"
	"io"
	"io/fs"
	"log"
	"net/http"
	"path"
	"time"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/guard"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/live"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/report"
)

//go:embed assets
var embedded embed.FS

// Config says who is served.
type Config struct {
	// Hosts are as in guard.Guard.
	Hosts                 []string
	MasterKey, PlayersKey string
	// QR, if not nil, is the players' address as an SVG picture.
	QR []byte
}

// NewServer returns the server of a table. The players' key leads to no handler that can act, or that reads the session.
func NewServer(table *live.Table, config Config) *http.Server {
	master, players := pages("table.html"), pages("players.html")
	master.Handle("GET /events", newStream(table.Master, true))
	players.Handle("GET /events", newStream(table.Players, false))
	addRequests(master, table)
	if config.QR != nil {
		master.HandleFunc("GET /qr.svg", func(w http.ResponseWriter, _ *http.Request) { send(w, "qr.svg", config.QR) })
	}
	return &http.Server{
		Handler:           guard.Guard{Hosts: config.Hosts, Routes: []guard.Route{{Key: config.MasterKey, Handler: master}, {Key: config.PlayersKey, Handler: players}}},
		ReadHeaderTimeout: clientTimeout, IdleTimeout: time.Minute, MaxHeaderBytes: 16 << 10,
		ErrorLog: log.New(io.Discard, "", 0), // it would write into the terminal's prompt
	}
}

// clientTimeout is how long a client may take to send a request, or to take a piece of an answer.
const clientTimeout = 20 * time.Second

// pages serves the embedded files, with one of them as the index.
func pages(index string) *http.ServeMux {
	own, _ := fs.Sub(embedded, "assets") // fails only for a malformed name
	from := func(files fs.FS, name func(*http.Request) string) http.HandlerFunc {
		return func(w http.ResponseWriter, r *http.Request) {
			if data, err := fs.ReadFile(files, name(r)); err == nil {
				send(w, name(r), data)
			} else {
				http.NotFound(w, r)
			}
		}
	}
	named := func(r *http.Request) string { return r.PathValue("name") }
	mux := http.NewServeMux()
	mux.Handle("GET /{$}", from(own, func(*http.Request) string { return index }))
	mux.Handle("GET /{name}", from(own, named))
	mux.Handle("GET /shared/{name}", from(report.Shared(), named))
	return mux
}

// contentTypes are fixed here, since package mime asks the registry of Windows, which often has wrong ones.
var contentTypes = map[string]string{
	".html": "text/html; charset=utf-8", ".css": "text/css; charset=utf-8", ".js": "text/javascript; charset=utf-8",
	".json": "application/json", ".svg": "image/svg+xml",
}

func send(w http.ResponseWriter, name string, data []byte) {
	if kind, known := contentTypes[path.Ext(name)]; known {
		w.Header().Set("Content-Type", kind)
	}
	_, _ = w.Write(data) // the client is gone
}
