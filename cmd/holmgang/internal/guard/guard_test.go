package guard

import (
	"cmp"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

// echo answers with its name and the path that it got, after it has read the body.
func echo(name string) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if _, err := io.Copy(io.Discard, r.Body); err != nil {
			w.WriteHeader(http.StatusRequestEntityTooLarge)
			return
		}
		_, _ = fmt.Fprint(w, name, " ", r.URL.Path)
	}
}

func TestGuard(t *testing.T) {
	guard := Guard{
		Hosts:  []string{"localhost:7000", "127.0.0.1:7000", "127.0.0.1:80"},
		Routes: []Route{{Key: "MASTER", Handler: echo("master")}, {Key: "PLAYERS", Handler: echo("players")}},
	}
	large := strings.Repeat("x", MostBytes+1)
	for name, c := range map[string]struct {
		path, host, origin string
		body               io.Reader
		status             int
		answer             string
	}{
		"the master's key":           {path: "/MASTER/line", status: 200, answer: "master /line"},
		"the players' key":           {path: "/PLAYERS/", status: 200, answer: "players /"},
		"one key after the other":    {path: "/PLAYERS/../MASTER/line", status: 200, answer: "players /../MASTER/line"},
		"no slash":                   {path: "/MASTER", status: 302},
		"no key":                     {path: "/", status: 403},
		"part of a key":              {path: "/MASTE/", status: 403},
		"more than a key":            {path: "/MASTERS/", status: 403},
		"a host in capitals":         {path: "/MASTER/", host: "LOCALHOST:7000", status: 200, answer: "master /"},
		"a host without port 80":     {path: "/MASTER/", host: "127.0.0.1", status: 200, answer: "master /"},
		"a foreign host":             {path: "/MASTER/", host: "other.example:7000", status: 403},
		"a host that begins alike":   {path: "/MASTER/", host: "localhost.other.example:7000", status: 403},
		"another port":               {path: "/MASTER/", host: "localhost:7001", status: 403},
		"its own origin":             {path: "/MASTER/", origin: "http://127.0.0.1:7000", status: 200, answer: "master /"},
		"a foreign origin":           {path: "/MASTER/", origin: "http://other.example", status: 403},
		"an origin of another port":  {path: "/MASTER/", origin: "http://127.0.0.1:7001", status: 403},
		"the origin of a local file": {path: "/MASTER/", origin: "null", status: 403},
		"the largest body":           {path: "/MASTER/", body: strings.NewReader(large[1:]), status: 200, answer: "master /"},
		"a large body":               {path: "/MASTER/", body: strings.NewReader(large), status: 413},
		"a large body of no length":  {path: "/MASTER/", body: io.MultiReader(strings.NewReader(large)), status: 413},
	} {
		request, got := httptest.NewRequest(http.MethodPost, c.path, c.body), httptest.NewRecorder()
		if request.Host = cmp.Or(c.host, "127.0.0.1:7000"); c.origin != "" {
			request.Header.Set("Origin", c.origin)
		}
		guard.ServeHTTP(got, request)
		if got.Code != c.status || c.status == http.StatusOK && got.Body.String() != c.answer {
			t.Errorf("%s: %d %s", name, got.Code, got.Body)
		}
		if !strings.HasPrefix(got.Header().Get("Content-Security-Policy"), "default-src 'self'") {
			t.Errorf("%s: the answer may load foreign content", name)
		}
	}
}

func TestKeysAreLongAndDiffer(t *testing.T) {
	if a, b := NewKey(), NewKey(); a == b || len(a) < 26 {
		t.Errorf("%s and %s", a, b)
	}
}
