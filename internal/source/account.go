package source

import (
	"cmp"
	"net"
	"os"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/env"
	"github.com/pulumi/pulumi/sdk/v3/go/common/workspace"
)

const publicRegistry = "https://api.pulumi.com"

// account is the Registry to ask, and the token that it may see.
type account struct {
	server string
	token  string
	// hint says what to do if access is refused.
	hint string
}

func (l *Loader) account() account {
	logins, err := workspace.GetStoredCredentials()
	userServer, ownsToken := serverOfUser(logins.Current)
	a := account{server: strings.TrimRight(cmp.Or(l.UserRegistry, l.Registry, userServer), "/")}
	if err != nil && env.BackendURL.Value() == "" && l.UserRegistry == "" {
		// The token may belong to whichever server the unreadable file names.
		a.hint = "no token was sent, because the state of `pulumi login` cannot be read; set PULUMI_BACKEND_URL"
		return a
	}

	namedByUser := ownsToken && sameServer(a.server, userServer)
	selfHostedToPublic := sameServer(a.server, publicRegistry) && !sameServer(userServer, publicRegistry)
	namedByFlag := l.UserRegistry != "" && !selfHostedToPublic
	fromEnvironment := strings.TrimSpace(os.Getenv("PULUMI_ACCESS_TOKEN"))
	if namedByUser || namedByFlag {
		a.token = fromEnvironment
	}
	a.token = cmp.Or(a.token, storedToken(logins, a.server))

	switch {
	case a.token == "" && fromEnvironment != "":
		a.hint = "PULUMI_ACCESS_TOKEN was not sent, because it may be for another server; if it is for this one, set PULUMI_BACKEND_URL to its address"
	case a.token == "":
		a.hint = "a private package needs PULUMI_ACCESS_TOKEN or `pulumi login`"
	case !isConfidential(a.server):
		a.token, a.hint = "", "the token is sent only over https"
	default:
		a.hint = "check that the token is current and may read this package"
	}
	return a
}

// serverOfUser finds the server in the Pulumi CLI's order, and tells whether PULUMI_ACCESS_TOKEN is for
// it. A backend such as file:// or s3:// has no Registry, and says nothing of whose the token is.
func serverOfUser(currentLogin string) (server string, ownsToken bool) {
	backend := cmp.Or(env.BackendURL.Value(), currentLogin)
	switch {
	case httpURL(backend) != nil:
		return backend, true
	case env.APIURL.Value() != "":
		return env.APIURL.Value(), true
	}
	return publicRegistry, backend == ""
}

// storedToken returns the token that `pulumi login` keeps for a server, or "".
func storedToken(logins workspace.Credentials, server string) string {
	for address, login := range logins.Accounts {
		if sameServer(address, server) && login.AccessToken != "" {
			return login.AccessToken
		}
	}
	return ""
}

func sameServer(a, b string) bool {
	return strings.EqualFold(strings.TrimRight(a, "/"), strings.TrimRight(b, "/"))
}

// isConfidential reports whether nobody on the way can read a request to server.
func isConfidential(server string) bool {
	u := httpURL(server)
	return u != nil && (u.Scheme == "https" || u.Hostname() == "localhost" || net.ParseIP(u.Hostname()).IsLoopback())
}
