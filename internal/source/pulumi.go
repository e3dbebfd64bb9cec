package source

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"regexp"
	"strings"
	"time"

	"github.com/docgen/docgen/internal/credential"
)

const (
	getSchemaCommand  = "`pulumi package get-schema`"
	timeLimitVariable = "DOCGEN_PLUGIN_TIMEOUT"
	defaultTimeLimit  = 5 * time.Minute
	// outputDelay is how long the CLI's output may stay open after it has ended.
	outputDelay   = 2 * time.Second
	maxLinesShown = 12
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

	if d.runsApart {
		d = d.withAbsolutePaths()
		d.folder, err = os.MkdirTemp("", "docgen")
		if err != nil {
			return nil, err
		}
		defer func() { _ = os.RemoveAll(d.folder) }()
	}
	ctx, cancel := context.WithTimeout(ctx, limit)
	defer cancel()
	stdout, stderr := &cappedBuffer{limit: maxSize + 1}, &cappedBuffer{limit: maxStderrKept}
	cmd := exec.CommandContext(ctx, cli, append([]string{"package", "get-schema"}, d.arguments()...)...)
	cmd.Dir, cmd.Stdout, cmd.Stderr, cmd.WaitDelay = d.folder, stdout, stderr, outputDelay
	cmd.Env = append(cmd.Environ(), "PULUMI_SKIP_UPDATE_CHECK=true")
	cmd.SysProcAttr = ownProcessGroup()
	cmd.Cancel = func() error { return killWithDescendants(cmd.Process) }
	err = cmd.Run()

	chatter, schema := splitAtSchema(stdout.data)
	words := lastWords(string(chatter) + "\n" + string(stderr.data))
	// After it prints a schema the CLI binds it, and so fails at a reference to a package that is no installed
	// plugin, such as another of the project. docgen resolves references itself.
	failedOnlyToBind := len(schema) > 0 && bytes.Contains(stderr.data, []byte("failed to bind schema"))
	// A daemon that the CLI started may keep its output open.
	succeeded := err == nil || errors.Is(err, exec.ErrWaitDelay) || failedOnlyToBind
	switch {
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return nil, fault(fmt.Sprintf("%s took longer than %v%s", getSchemaCommand, limit, words), "to wait longer, set "+timeLimitVariable)
	case ctx.Err() != nil:
		return nil, ctx.Err()
	case !succeeded:
		return nil, fmt.Errorf("%s failed with %w%s", getSchemaCommand, err, words)
	case len(stdout.data) > maxSize:
		return nil, errTooLarge
	case len(schema) == 0:
		return nil, fmt.Errorf("%s printed no schema%s", getSchemaCommand, words)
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

// lastWords returns the end of what the CLI printed, without credentials, to follow a message.
func lastWords(printed string) string {
	printed = credential.Strip(terminalColour.ReplaceAllString(printed, ""))
	if token := strings.TrimSpace(os.Getenv("PULUMI_ACCESS_TOKEN")); token != "" {
		printed = strings.ReplaceAll(printed, token, "[token]")
	}
	var lines []string
	for line := range strings.Lines(printed) {
		if text := strings.TrimSpace(line); text != "" {
			lines = append(lines, fmt.Sprintf("%.500s", text))
		}
	}
	if len(lines) == 0 {
		return ""
	}
	return ", and said: " + strings.Join(lines[max(len(lines)-maxLinesShown, 0):], " | ")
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
