package source

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"strings"
)

const defaultRegistry = "https://api.pulumi.com"

// release is the Registry's record of one version.
type release struct {
	Version   string `json:"version"`
	SchemaURL string `json:"schemaURL"`
}

func (l *Loader) loadRegistry(ctx context.Context, ref Ref, s *Schema) error {
	server := l.server()
	var found *release
	var err error
	if s.Version == "" {
		if found, err = l.lookUp(ctx, server, ref); err != nil {
			return err
		}
		s.Version = strings.TrimPrefix(found.Version, "v")
		s.Name = Ref{ref.Location, s.Version}.String()
	}
	s.JSON, err = cached(l.cachePath(server+"\n"+ref.Location, s.Version), func() ([]byte, error) {
		if found == nil {
			if found, err = l.lookUp(ctx, server, ref); err != nil {
				return nil, err
			}
		}
		return l.downloadSchema(ctx, found.SchemaURL, s.Name)
	})
	return err
}

func (l *Loader) server() string {
	backend := os.Getenv("PULUMI_BACKEND_URL")
	if httpURL(backend) == nil {
		backend = "" // file:// and s3:// backends hold state, and have no Registry
	}
	return strings.TrimRight(cmp.Or(l.Registry, backend, defaultRegistry), "/")
}

func (l *Loader) lookUp(ctx context.Context, server string, ref Ref) (*release, error) {
	token, tokenHint := tokenFor(server)
	for _, name := range fullNames(ref.Location, token != "") {
		data, err := l.download(ctx, request{
			address: server + "/api/registry/packages/" + name + "/versions/" + cmp.Or(ref.pinned(), latest),
			token:   token,
		})
		switch status, _ := errors.AsType[statusError](err); {
		case status == http.StatusNotFound:
			continue
		case status == http.StatusUnauthorized || status == http.StatusForbidden:
			return nil, fault(fmt.Sprintf("the Registry at %s refused access: %v", redact(server), err), tokenHint)
		case err != nil:
			return nil, fmt.Errorf("cannot ask the Registry at %s: %w", redact(server), err)
		}
		var found release
		if json.Unmarshal(data, &found) != nil || found.SchemaURL == "" || !versionPattern.MatchString(found.Version) {
			return nil, fault(redact(server)+" did not answer as a Pulumi Registry does", "give the address of the API, not of the website")
		}
		return &found, nil
	}
	hint := "for a file, write ./" + ref.Location
	if strings.Contains(ref.Location, "/") {
		hint = tokenHint
	}
	return nil, fault("no such file, and the Registry at "+redact(server)+" has no such package or version", hint)
}

// fullNames lists the SOURCE/PUBLISHER/NAME that a name may stand for, in the order to try them.
func fullNames(name string, signedIn bool) []string {
	switch slashes := strings.Count(name, "/"); {
	case slashes == 0:
		return []string{"pulumi/pulumi/" + name}
	case slashes == 1 && signedIn:
		return []string{"private/" + name, "pulumi/" + name}
	case slashes == 1:
		return []string{"pulumi/" + name}
	}
	return []string{name}
}

// tokenFor returns the token that server may see, and what to advise if access fails.
func tokenFor(server string) (token, hint string) {
	token = strings.TrimSpace(os.Getenv("PULUMI_ACCESS_TOKEN"))
	u := httpURL(server)
	switch {
	case token == "":
		return "", "a private package needs PULUMI_ACCESS_TOKEN"
	case u == nil || u.Scheme != "https" && u.Hostname() != "localhost" && !net.ParseIP(u.Hostname()).IsLoopback():
		return "", "PULUMI_ACCESS_TOKEN is sent only over https"
	}
	return token, "check that PULUMI_ACCESS_TOKEN is current and may read this package"
}
