package source

import (
	"fmt"
	"io"
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// registry serves public and private packages, with their schemas on another port.
func registry(t *testing.T, schema string) *server {
	store := serve(t, func(_ int32, w http.ResponseWriter, r *http.Request) {
		if leak := r.Header.Get("Authorization") + r.Referer(); leak != "" {
			t.Errorf("another server was sent %q", leak)
		}
		switch r.URL.Path {
		case "/signed":
			http.Redirect(w, r, "/schema", http.StatusFound)
		case "/schema":
			fmt.Fprint(w, gzipped(schema))
		default:
			fmt.Fprintf(w, `{"version":"2.0.0","schemaURL":"http://%s/signed?sig=x"}`, r.Host)
		}
	})
	return serve(t, func(_ int32, w http.ResponseWriter, r *http.Request) {
		if accept := r.Header.Get("Accept"); accept != "application/vnd.pulumi+9" {
			t.Errorf("the request accepts %q", accept)
		}
		path, token := strings.TrimPrefix(r.URL.Path, "/api/registry/packages"), r.Header.Get("Authorization")
		switch {
		case token != "" && token != "token "+secret, token == "" && strings.HasPrefix(path, "/private/"):
			w.WriteHeader(http.StatusUnauthorized)
		case path == "":
			fmt.Fprint(w, searchResults(r))
		case path == "/pulumi/pulumi/net/versions/latest", path == "/pulumi/pulumi/net/versions/2.0.0", path == "/private/acme/db/versions/2.0.0":
			http.Redirect(w, r, store.URL, http.StatusTemporaryRedirect)
		case path == "/private/acme/moved/versions/2.0.0":
			http.Redirect(w, r, "/api/registry/packages/private/acme/db/versions/2.0.0", http.StatusFound)
		case path == "/pulumi/pulumi/web/versions/latest":
			fmt.Fprint(w, "<html>")
		default:
			http.NotFound(w, r)
		}
	})
}

// searchResults gives one package a page.
func searchResults(r *http.Request) string {
	name := r.FormValue("name")
	owners := map[string][]string{"db": {"pulumi/pulumi", "private/acme"}, "twin": {"private/a", "private/b"}, "tofu": {"opentofu/acme"}}[name]
	if len(owners) == 0 {
		return `{"packages":[]}`
	}
	owner, next := owners[0], "more"
	if r.FormValue("continuationToken") != "" {
		owner, next = owners[len(owners)-1], ""
	}
	source, publisher, _ := strings.Cut(owner, "/")
	return fmt.Sprintf(`{"packages":[{"source":%q,"publisher":%q,"name":%q}],"continuationToken":%q}`, source, publisher, name, next)
}

func TestRegistry(t *testing.T) {
	api := registry(t, small)
	t.Setenv("PULUMI_BACKEND_URL", api.URL)
	l := loader(t, api.URL+"/")
	if s := wantSchema(t, l, "net", small); s.Name != "net@2.0.0" || s.Version != "2.0.0" {
		t.Errorf("got %q at %q", s.Name, s.Version)
	}
	wantError(t, l, "net@3.0.0", "no such package or version")
	wantError(t, l, "tofu", "did you mean opentofu/acme/tofu?")
	wantError(t, l, "web", "did not answer as a Pulumi Registry")
	wantError(t, l, "acme/db@2.0.0", "needs PULUMI_ACCESS_TOKEN")

	t.Setenv("PULUMI_ACCESS_TOKEN", "stale-"+secret)
	wantSchema(t, l, "pulumi/net@latest", small)
	if text := wantError(t, l, "acme/db@2.0.0", "401"); strings.Contains(text, secret) {
		t.Errorf("the error leaks: %s", text)
	}
	t.Setenv("PULUMI_ACCESS_TOKEN", secret+"\n")
	for _, name := range []string{"db@2.0.0", "acme/db@2.0.0", "private/acme/moved@2.0.0"} {
		wantSchema(t, l, name, small)
	}
	wantError(t, l, "twin", "write one of private/a/twin, private/b/twin")

	before := api.hits.Load()
	wantSchema(t, l, "net@v2.0.0", small)
	wantSchema(t, l, "net", small)
	if api.hits.Load() != before {
		t.Error("a known version needed the Registry")
	}
	other := &Loader{Registry: registry(t, `{"name":"other"}`).URL, CacheDir: l.CacheDir}
	wantSchema(t, other, "net@2.0.0", `{"name":"other"}`)
	for _, file := range cacheEntries(l) {
		if data, _ := os.ReadFile(file); strings.Contains(file+string(data), secret) {
			t.Errorf("%s holds the token", file)
		}
	}
}

// transportFunc answers requests in place of the network.
type transportFunc func(*http.Request) *http.Response

func (f transportFunc) RoundTrip(r *http.Request) (*http.Response, error) { return f(r), nil }

func answer(status int, body string) *http.Response {
	return &http.Response{StatusCode: status, Body: io.NopCloser(strings.NewReader(body))}
}

func TestWhoGetsWhichToken(t *testing.T) {
	const own, other, public = "https://own.test", "https://other.test", "https://api.pulumi.com"
	const loggedIn = `{"current": "https://own.test", "accounts": {"https://own.test": {"accessToken": "stored"}}}`
	for name, test := range map[string]struct {
		token, backend, api, login, config, flag string
		wantServer, wantToken                    string
	}{
		"the default":                       {token: "env", wantServer: public, wantToken: "env"},
		"a backend":                         {token: "env", backend: own + "/", api: other, wantServer: own, wantToken: "env"},
		"PULUMI_API":                        {token: "env", api: own, wantServer: own, wantToken: "env"},
		"a login":                           {login: loggedIn, wantServer: own, wantToken: "stored"},
		"a login and a token":               {token: "env", login: loggedIn, wantServer: own, wantToken: "env"},
		"a backend that is not the login's": {backend: other, login: loggedIn, wantServer: other},
		"a flag":                            {token: "env", config: other, flag: own, wantServer: own, wantToken: "env"},
		"a config alone":                    {token: "env", config: other, wantServer: other},
		"a config against a login":          {token: "env", login: loggedIn, config: other, wantServer: other},
		"a config that agrees":              {token: "env", backend: own, config: own + "/", wantServer: own, wantToken: "env"},
		"a config that names the public":    {token: "env", backend: own, config: public, wantServer: public},
		"a flag that names the public":      {token: "env", login: loggedIn, flag: public, wantServer: public},
		"a backend with no Registry":        {token: "env", backend: "s3://state", wantServer: public},
		"a login that cannot be read":       {token: "env", login: "{", wantServer: public},
		"plain http":                        {token: "env", backend: "http://own.test", wantServer: "http://own.test"},
	} {
		t.Run(name, func(t *testing.T) {
			t.Setenv("PULUMI_HOME", t.TempDir())
			t.Setenv("PULUMI_ACCESS_TOKEN", test.token)
			t.Setenv("PULUMI_BACKEND_URL", test.backend)
			t.Setenv("PULUMI_API", test.api)
			if test.login != "" {
				write(t, filepath.Join(os.Getenv("PULUMI_HOME"), "credentials.json"), test.login)
			}
			var server, token string
			l := &Loader{Registry: test.config, UserRegistry: test.flag, transport: transportFunc(func(r *http.Request) *http.Response {
				server, token = r.URL.Scheme+"://"+r.URL.Host, strings.TrimPrefix(r.Header.Get("Authorization"), "token ")
				return answer(http.StatusNotFound, "")
			})}
			wantError(t, l, "private/acme/db", "no such package")
			if server != test.wantServer || token != test.wantToken {
				t.Errorf("%s got the token %q", server, token)
			}
		})
	}
}
