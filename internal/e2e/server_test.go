package e2e

import (
	"bufio"
	"bytes"
	"io"
	"net/http"
	"os/exec"
	"regexp"
	"strings"
	"time"
)

// server is a running docgen serve.
type server struct {
	*project
	cmd *exec.Cmd
	// url is the home page's address, and origin is that without its path.
	url, origin string
	// stderr may be read once the process has ended.
	stderr bytes.Buffer
}

var servingAt = regexp.MustCompile(`(http://[^/]+)/\S*`)

// serve starts docgen serve on a port of the system's choice.
func (p *project) serve(args ...string) *server {
	p.Helper()
	return p.start(append([]string{"serve", "--addr", "127.0.0.1:0"}, args...)...)
}

func (p *project) start(args ...string) *server {
	p.Helper()
	s := &server{project: p, cmd: p.command(binary, args...)}
	s.cmd.Stderr = &s.stderr
	stdout, err := s.cmd.StdoutPipe()
	must(p, err)
	must(p, s.cmd.Start())
	p.Cleanup(func() {
		_, _ = s.cmd.Process.Kill(), s.cmd.Wait() // the test may have stopped it
		if p.Failed() {
			p.Logf("docgen serve said:\n%s", &s.stderr)
		}
	})
	defer s.killIfStuck().Stop()
	line, _ := bufio.NewReader(stdout).ReadString('\n')
	match := servingAt.FindStringSubmatch(line)
	if match == nil {
		p.Fatalf("docgen serve printed %q, not its address", line)
	}
	s.url, s.origin = match[0], match[1]
	return s
}

func (s *server) killIfStuck() *time.Timer {
	return time.AfterFunc(patience, func() { _ = s.cmd.Process.Kill() })
}

type reply struct {
	status int
	header http.Header
	body   string
	// location is where a redirect leads, from the host's root.
	location string
}

// get asks for a path from the host's root, and follows no redirect.
func (s *server) get(path string, edits ...func(*http.Request)) reply {
	s.Helper()
	request, err := http.NewRequestWithContext(s.Context(), http.MethodGet, s.origin+path, nil)
	must(s, err)
	for _, edit := range edits {
		edit(request)
	}
	client := http.Client{Timeout: patience, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }}
	response, err := client.Do(request)
	must(s, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	must(s, err)
	r := reply{status: response.StatusCode, header: response.Header, body: string(body)}
	if to, err := response.Location(); err == nil {
		r.location = to.RequestURI()
	}
	return r
}

// await asks for a path until its body has this text in it.
func (s *server) await(path, text string) {
	s.Helper()
	retry := time.NewTicker(15 * time.Millisecond)
	defer retry.Stop()
	for deadline := time.Now().Add(patience); !strings.Contains(s.get(path).body, text); <-retry.C {
		if time.Now().After(deadline) {
			s.Fatalf("%s never had %q in it", path, text)
		}
	}
}
