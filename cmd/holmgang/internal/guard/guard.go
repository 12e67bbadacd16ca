// Package guard decides which requests reach the live table: those that name this machine as their host, come from
// no other site, hold a key, and are small. It knows nothing of what is served. Start at Guard.
package guard

import (
	"crypto/rand"
	"crypto/subtle"
	"net/http"
	"slices"
	"strings"
)

// MostBytes bounds the body of a request.
const MostBytes = 1 << 20

// NewKey returns a key of 130 random bits that can stand in an address.
func NewKey() string { return rand.Text() }

// Route gives the requests whose path begins with a Key to a Handler, which gets the rest of the path.
type Route struct {
	Key     string
	Handler http.Handler
}

// Guard is the handler in front of all others.
type Guard struct {
	// Hosts are all that a request may name, each with its port. So a site whose name leads to this machine gets nothing.
	Hosts  []string
	Routes []Route
}

// headers keep a page from loading, or being loaded by, anything foreign, and its key out of caches and referrers.
var headers = map[string]string{
	"Content-Security-Policy":      "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
	"Cross-Origin-Resource-Policy": "same-origin",
	"Referrer-Policy":              "same-origin",
	"X-Content-Type-Options":       "nosniff",
	"Cache-Control":                "no-store",
}

func (g Guard) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	for name, value := range headers {
		w.Header().Set(name, value)
	}
	key, _, slashed := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	route := slices.IndexFunc(g.Routes, func(route Route) bool { return subtle.ConstantTimeCompare([]byte(key), []byte(route.Key)) == 1 })
	switch {
	case !g.isHost(r.Host) || isForeign(r):
		http.Error(w, "This table answers only its own pages.\nDieser Tisch antwortet nur seinen eigenen Seiten.", http.StatusForbidden)
	case route < 0:
		http.Error(w, "This address has no valid key. Ask the game master for it.\nDiese Adresse hat keinen gültigen Schlüssel. Frage die Spielleitung danach.", http.StatusForbidden)
	case r.ContentLength > MostBytes:
		http.Error(w, "This request is too large.\nDiese Anfrage ist zu groß.", http.StatusRequestEntityTooLarge)
	case !slashed:
		http.Redirect(w, r, "/"+key+"/", http.StatusFound)
	default:
		http.MaxBytesHandler(http.StripPrefix("/"+key, g.Routes[route].Handler), MostBytes).ServeHTTP(w, r)
	}
}

// isHost allows for browsers leaving out port 80.
func (g Guard) isHost(host string) bool {
	host = strings.ToLower(host)
	return slices.Contains(g.Hosts, host) || slices.Contains(g.Hosts, host+":80")
}

// isForeign reports whether another site's page has made a request. A link from there that is followed has no Origin.
func isForeign(r *http.Request) bool {
	return slices.ContainsFunc(r.Header.Values("Origin"), func(origin string) bool { return !strings.EqualFold(origin, "http://"+r.Host) })
}
