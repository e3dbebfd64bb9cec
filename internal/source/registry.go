package source

import (
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"path"
	"slices"
	"strings"

	"github.com/docgen/docgen/render/diag"
)

const (
	registryMediaType = "application/vnd.pulumi+9"
	maxSearchPages    = 20
)

// registrySource is a package in the Pulumi Registry.
type registrySource struct{ ref Ref }

// release is the Registry's record of one version.
type release struct {
	Source    string `json:"source"`
	Publisher string `json:"publisher"`
	Name      string `json:"name"`
	Version   string `json:"version"`
	SchemaURL string `json:"schemaURL"`
}

func (registrySource) inputs() []string { return nil }

func (s registrySource) list(ctx context.Context, l *Loader) ([]Entry, diag.List) {
	if l.Mirror != "" {
		entries, problems := l.listFromMirror(s.ref)
		for i := range entries {
			entries[i].InPublicRegistry = s.isPublic(l.account())
		}
		return entries, problems
	}
	api := registryAPI{l, l.account()}
	address := api.server + "\n" + s.ref.Location
	var newest *release
	exact := s.ref
	if exact.pinned() == "" {
		var err error
		newest, err = l.releases.get(address, func() (*release, error) { return api.lookUp(ctx, s.ref) })
		if err != nil {
			return nil, inFile(s.ref.Name(), err)
		}
		exact.Version = strings.TrimPrefix(newest.Version, "v")
	}
	read := func(ctx context.Context) ([]byte, error) {
		return cached(l.cachePath(address, exact.pinned()), func() ([]byte, error) {
			if newest != nil {
				return l.downloadSchema(ctx, newest.SchemaURL, exact.String())
			}
			found, err := api.lookUp(ctx, s.ref)
			if err != nil {
				return nil, err
			}
			return l.downloadSchema(ctx, found.SchemaURL, exact.String())
		})
	}
	return []Entry{{
		Name: exact.String(), Version: exact.pinned(), ID: hashOf(address, exact.pinned()),
		InPublicRegistry: s.isPublic(api.account), read: read,
	}}, nil
}

// isPublic must not depend on the cache, so it goes by what the name can mean. With a token, a short name may
// be that of a private package.
func (s registrySource) isPublic(a account) bool {
	if strings.Count(s.ref.Location, "/") == 2 {
		return sameServer(a.server, publicRegistry) && !strings.HasPrefix(s.ref.Location, "private/")
	}
	return sameServer(a.server, publicRegistry) && (a.token == "" || strings.HasPrefix(s.ref.Location, "pulumi/"))
}

// registryAPI asks one Registry.
type registryAPI struct {
	loader *Loader
	account
}

// lookUp resolves a name as the Pulumi CLI does: a private package comes before a public one, and a
// refusal to say whether there is a private one does not end the search.
func (api registryAPI) lookUp(ctx context.Context, ref Ref) (*release, error) {
	names, others, err := api.candidates(ctx, ref.Location)
	if err != nil {
		return nil, err
	}
	var refusal error
	for _, name := range names {
		found, err := api.release(ctx, name, cmp.Or(ref.pinned(), latest))
		switch {
		case isRefusal(err):
			refusal = err
		case !isNotFound(err):
			return found, api.explain(err)
		}
	}
	if refusal != nil {
		return nil, fault(fmt.Sprintf("the Registry at %s refused access: %v", redact(api.server), refusal), api.hint)
	}
	hint := api.hint
	if len(others) > 0 {
		hint = "did you mean " + strings.Join(others[:min(len(others), 3)], " or ") + "?"
	} else if !strings.Contains(ref.Location, "/") {
		hint = "for a file, write ./" + ref.Location
	}
	return nil, fault("no such file, and the Registry at "+redact(api.server)+" has no such package or version", hint)
}

// candidates returns each SOURCE/PUBLISHER/NAME that a name may stand for, in the order to try them,
// and other publishers' packages of that name.
func (api registryAPI) candidates(ctx context.Context, name string) (names, others []string, err error) {
	switch strings.Count(name, "/") {
	case 1:
		return []string{"private/" + name, "pulumi/" + name}, nil, nil
	case 2:
		return []string{name}, nil, nil
	}
	namesakes, err := api.search(ctx, name)
	if err != nil && !isRefusal(err) && !isNotFound(err) {
		return nil, nil, api.explain(err)
	}
	official := "pulumi/pulumi/" + name
	for _, namesake := range namesakes {
		if strings.HasPrefix(namesake, "private/") {
			names = append(names, namesake)
		} else if namesake != official {
			others = append(others, namesake)
		}
	}
	switch len(names) {
	case 0:
		return []string{official}, others, nil
	case 1:
		return names, nil, nil
	}
	return nil, nil, fault("several private packages have this name", "write one of "+strings.Join(names, ", "))
}

// search returns the full names of the packages called name.
func (api registryAPI) search(ctx context.Context, name string) ([]string, error) {
	var names []string
	query := url.Values{"limit": {"499"}, "name": {name}}
	for range maxSearchPages {
		var page struct {
			Packages          []release `json:"packages"`
			ContinuationToken string    `json:"continuationToken"`
		}
		if err := api.get(ctx, "?"+query.Encode(), &page); err != nil {
			return nil, err
		}
		for _, found := range page.Packages {
			if full := path.Join(found.Source, found.Publisher, found.Name); found.Name == name && registryName.MatchString(full) {
				names = append(names, full)
			}
		}
		if page.ContinuationToken == "" {
			break
		}
		query.Set("continuationToken", page.ContinuationToken)
	}
	slices.Sort(names)
	return slices.Compact(names), nil
}

func (api registryAPI) release(ctx context.Context, name, version string) (*release, error) {
	var found release
	err := api.get(ctx, "/"+name+"/versions/"+version, &found)
	if isRefusal(err) && api.token != "" && !strings.HasPrefix(name, "private/") {
		api.token = "" // A public package needs none, so a stale token should not hide it.
		return api.release(ctx, name, version)
	}
	if err != nil {
		return nil, err
	}
	if found.SchemaURL == "" || !versionPattern.MatchString(found.Version) {
		return nil, errNotARegistry
	}
	return &found, nil
}

var errNotARegistry = errors.New("not a Registry")

func (api registryAPI) get(ctx context.Context, suffix string, answer any) error {
	data, err := api.loader.download(ctx, request{
		address: api.server + "/api/registry/packages" + suffix, token: api.token, accept: registryMediaType,
	})
	if err == nil && json.Unmarshal(data, answer) != nil {
		return errNotARegistry
	}
	return err
}

func (api registryAPI) explain(err error) error {
	switch {
	case err == nil:
		return nil
	case errors.Is(err, errNotARegistry):
		return fault(redact(api.server)+" did not answer as a Pulumi Registry does", "give the address of the API, not of the website")
	}
	return fmt.Errorf("cannot ask the Registry at %s: %w", redact(api.server), err)
}

func isNotFound(err error) bool { return errors.Is(err, statusError(http.StatusNotFound)) }

func isRefusal(err error) bool {
	return errors.Is(err, statusError(http.StatusUnauthorized)) || errors.Is(err, statusError(http.StatusForbidden))
}
