package source

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"runtime"
	"strings"
	"sync"
	"time"

	"github.com/docgen/docgen/render/diag"
)

const (
	timeLimitVariable = "DOCGEN_PLUGIN_TIMEOUT"
	defaultTimeLimit  = 5 * time.Minute
	// timeToStop is how long the CLI has to end its plugins after an interrupt.
	timeToStop    = 2 * time.Second
	maxLinesShown = 20
	maxStderrKept = 64 << 10
)

var terminalColour = regexp.MustCompile("\x1b\\[[0-9;]*[A-Za-z]")

// getSchema runs `pulumi package get-schema`, which runs the plugin.
func (l *Loader) getSchema(ctx context.Context, d dependency) ([]byte, error) {
	cli, err := exec.LookPath("pulumi")
	if err != nil {
		return nil, fault("its schema comes from the Pulumi CLI, but there is no pulumi on PATH", "install it from https://www.pulumi.com/docs/install/")
	}
	limit, err := timeLimit()
	if err != nil {
		return nil, err
	}
	finish, err := l.runs.wait(ctx, d.label(), l.Running)
	if err != nil {
		return nil, err
	}
	defer finish()

	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	stdout, stderr := &cappedBuffer{limit: maxSize + 1}, &cappedBuffer{limit: maxStderrKept}
	cmd := exec.CommandContext(ctx, cli, append([]string{"package", "get-schema"}, d.arguments()...)...)
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = d.folder, stdout, stderr, timeToStop
	cmd.Env = append(cmd.Environ(), "PULUMI_SKIP_UPDATE_CHECK=true")
	err = runWithChildren(cmd)

	chatter, schema := splitAtSchema(stdout.data)
	// After it prints a schema the CLI binds it, and so fails at a reference to a package that is no installed
	// plugin, such as another of the project. docgen resolves references itself.
	failedOnlyToBind := len(schema) > 0 && bytes.Contains(stderr.data, []byte("failed to bind schema"))
	// A daemon that the CLI started may keep its output open.
	succeeded := err == nil || errors.Is(err, exec.ErrWaitDelay) || failedOnlyToBind
	switch {
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		failure := fault(fmt.Sprintf("`pulumi package get-schema` took longer than %v", limit), "to wait longer, set "+timeLimitVariable)
		return nil, append(failure, quoted(chatter, stderr.data)...)
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case !succeeded:
		return nil, append(fault("`pulumi package get-schema` failed: "+err.Error(), ""), quoted(chatter, stderr.data)...)
	case len(stdout.data) > maxSize:
		return nil, errTooLarge
	case len(schema) == 0:
		return nil, append(fault("`pulumi package get-schema` printed no schema", ""), quoted(chatter, stderr.data)...)
	}
	return toJSON("", schema)
}

func timeLimit() (time.Duration, error) {
	setting := os.Getenv(timeLimitVariable)
	if setting == "" {
		return defaultTimeLimit, nil
	}
	limit, err := time.ParseDuration(setting)
	if err != nil || limit <= 0 {
		return 0, fault(fmt.Sprintf("%s is %q, which is not a length of time", timeLimitVariable, setting), "write one like 90s or 10m")
	}
	return limit, nil
}

// splitAtSchema sets apart what a plugin printed, which the CLI passes on around the schema. The CLI indents
// the schema, so only its outermost braces start a line.
func splitAtSchema(stdout []byte) (chatter, schema []byte) {
	start := bytes.LastIndex(stdout, []byte("\n{")) + 1
	if !bytes.HasPrefix(stdout[start:], []byte("{")) {
		return stdout, nil
	}
	chatter, schema = stdout[:start], stdout[start:]
	if end := bytes.LastIndex(schema, []byte("\n}\n")); end >= 0 {
		schema = schema[:end+len("\n}\n")]
	}
	return chatter, schema
}

// quoted returns the last lines that the CLI printed, each as a problem, without credentials.
func quoted(stdout, stderr []byte) diag.List {
	text := withoutCredentials(terminalColour.ReplaceAllString(string(stdout)+"\n"+string(stderr), ""))
	if token := strings.TrimSpace(os.Getenv("PULUMI_ACCESS_TOKEN")); token != "" {
		text = strings.ReplaceAll(text, token, "[token]")
	}
	var lines diag.List
	for line := range strings.Lines(text) {
		if words := strings.TrimSpace(line); words != "" {
			lines = append(lines, fault(fmt.Sprintf("pulumi: %.500s", strings.TrimPrefix(words, "error: ")), "")...)
		}
	}
	return lines[max(len(lines)-maxLinesShown, 0):]
}

// cappedBuffer keeps the last bytes that are written to it, up to a limit.
type cappedBuffer struct {
	data  []byte
	limit int
}

func (b *cappedBuffer) Write(p []byte) (int, error) {
	b.data = append(b.data, p...)
	b.data = b.data[max(len(b.data)-b.limit, 0):]
	return len(p), nil
}

// runQueue bounds how many runs of the CLI go on at once, and counts them.
type runQueue struct {
	mu          sync.Mutex
	slots       chan struct{}
	done, total int
}

// wait returns when a run may start. The run must then call finish.
func (q *runQueue) wait(ctx context.Context, name string, report func(name string, done, total int)) (finish func(), err error) {
	q.mu.Lock()
	if q.slots == nil {
		q.slots = make(chan struct{}, min(max(runtime.NumCPU(), 4), 8)) // A run mostly waits, but may take much memory.
	}
	if q.done == q.total {
		q.done, q.total = 0, 0
	}
	q.total++
	q.mu.Unlock()

	select {
	case q.slots <- struct{}{}:
	case <-ctx.Done():
		q.countDone()
		return nil, ctx.Err()
	}
	if report != nil {
		q.mu.Lock()
		report(name, q.done, q.total)
		q.mu.Unlock()
	}
	return func() {
		q.countDone()
		<-q.slots
	}, nil
}

func (q *runQueue) countDone() {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.done++
}
