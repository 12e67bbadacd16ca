package serve

import (
	"context"
	"encoding/json"
	"errors"
	"io"
	"mime"
	"net/http"
	"time"

	"github.com/holmgang/holmgang/cmd/holmgang/internal/guard"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/live"
	"github.com/holmgang/holmgang/cmd/holmgang/internal/relay"
	"github.com/holmgang/holmgang/lang/message"
	"github.com/holmgang/holmgang/runtime"
)

// request is the body of any of the game master's requests. Each takes the fields that it needs.
type request struct {
	Text   string `json:"text"`
	At     int    `json:"at"`
	Target string `json:"target"`
	runtime.Placement
}

// done is the answer of a request that has nothing to return.
type done struct{}

// addRequests lets a mux take all that the game master's page asks, each as a POST of JSON.
func addRequests(mux *http.ServeMux, t *live.Table) {
	type ctx = context.Context
	for name, answer := range map[string]func(ctx, request) (any, error){
		"line":      func(c ctx, r request) (any, error) { return done{}, t.Enter(c, r.Text, r.At) },
		"cancel":    func(ctx, request) (any, error) { t.Cancel(); return done{}, nil },
		"complete":  func(c ctx, r request) (any, error) { return t.Complete(c, r.Text) },
		"look":      func(c ctx, r request) (any, error) { return t.Look(c, r.Text) },
		"timing":    func(c ctx, r request) (any, error) { return t.Timing(c, r.Text) },
		"offers":    func(c ctx, r request) (any, error) { return t.Offers(c, r.Name, r.Target) },
		"chances":   func(c ctx, r request) (any, error) { return t.Chances(c, r.Name) },
		"options":   func(c ctx, r request) (any, error) { return t.Options(c, r.Text) },
		"reach":     func(c ctx, r request) (any, error) { return t.Reach(c, r.Text) },
		"preview":   func(c ctx, r request) (any, error) { return t.Preview(c, r.Text) },
		"place":     func(c ctx, r request) (any, error) { return t.Place(c, r.Placement) },
		"placeable": func(c ctx, _ request) (any, error) { return t.Placeable(c) },
		"start":     func(c ctx, _ request) (any, error) { return t.StartPage(c) },
		"resume":    func(c ctx, _ request) (any, error) { return done{}, t.Resume(c) },
		"paste":     func(c ctx, r request) (any, error) { return done{}, t.Paste(c, r.Text) },
		"language":  func(c ctx, r request) (any, error) { return done{}, t.SetLanguage(c, message.Language(r.Text)) },
	} {
		mux.HandleFunc("POST /"+name, func(w http.ResponseWriter, r *http.Request) {
			var result any
			asked, err := read(w, r)
			if err == nil {
				result, err = answer(r.Context(), asked)
			}
			w.Header().Set("Content-Type", "application/json")
			if err != nil {
				w.WriteHeader(statusOf(err))
				result = map[string]string{"error": t.Explain(err)}
			}
			_ = json.NewEncoder(w).Encode(result) // the client is gone
		})
	}
}

var (
	errNoJSON   = message.New("a request must be JSON", "eine Anfrage muss JSON sein")
	errTooLarge = message.New("a request holds at most %d MiB", "eine Anfrage umfasst höchstens %d MiB", guard.MostBytes>>20)
)

// read decodes a request. No form of another site can send the type that it asks for.
func read(w http.ResponseWriter, r *http.Request) (asked request, _ error) {
	if kind, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")); kind != "application/json" {
		return asked, errNoJSON
	}
	connection := http.NewResponseController(w)
	_ = connection.SetReadDeadline(time.Now().Add(clientTimeout))
	body, err := io.ReadAll(r.Body)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return asked, errTooLarge
	}
	if err != nil || json.Unmarshal(body, &asked) != nil {
		return asked, errNoJSON
	}
	return asked, connection.SetReadDeadline(time.Time{})
}

func statusOf(err error) int {
	switch {
	case errors.Is(err, relay.ErrStale):
		return http.StatusConflict
	case errors.Is(err, relay.ErrClosed):
		return http.StatusGone
	case errors.Is(err, errTooLarge):
		return http.StatusRequestEntityTooLarge
	default:
		return http.StatusBadRequest
	}
}
