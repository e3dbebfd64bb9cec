package source

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"io/fs"
	"os/exec"
	"strconv"
	"strings"
	"sync"
	"time"
)

const objectReaderIdleTime = time.Second

// objectReader reads a repository's objects through one `git cat-file` process. Pages read their files on
// request, so nobody could close it. It starts the process when needed, and ends it when it has been idle.
type objectReader struct {
	folder string

	mu       sync.Mutex
	process  *exec.Cmd // nil while none runs
	requests io.Writer
	replies  *bufio.Reader
	idle     *time.Timer
}

// objectHeader is the first line of a reply. It is zero for an object that is missing.
type objectHeader struct {
	id, objectType string
	size           int64
}

type object struct {
	objectHeader
	data []byte
}

// parseObjectHeader reads "ID TYPE SIZE", "NAME missing", or "REASON SIZE" for a symbolic link that leads
// nowhere or out of the repository.
func parseObjectHeader(line string) objectHeader {
	words := strings.Fields(line)
	if len(words) < 2 {
		return objectHeader{}
	}
	size, err := strconv.ParseInt(words[len(words)-1], 10, 64)
	switch {
	case err != nil:
		return objectHeader{}
	case len(words) == 2:
		return objectHeader{objectType: words[0], size: size}
	}
	return objectHeader{words[0], words[1], size}
}

// isBrokenLink reports whether the header is that of such a link. A path follows it, in place of content.
func (h objectHeader) isBrokenLink() bool { return h.id == "" && h.objectType != "" }

// read returns the object with an ID, or at COMMIT:PATH. The error is fs.ErrNotExist if there is none.
func (o *objectReader) read(name string) (object, error) {
	if strings.ContainsAny(name, "\r\n\x00") {
		return object{}, fs.ErrNotExist
	}
	o.mu.Lock()
	defer o.mu.Unlock()
	if o.process == nil {
		if err := o.start(); err != nil {
			return object{}, fmt.Errorf("cannot run git: %w", err)
		}
	}
	defer o.idle.Reset(objectReaderIdleTime)
	found, err := o.ask(name)
	if err != nil {
		o.stop() // Part of a reply may be unread.
		return object{}, fmt.Errorf("cannot read from git: %w", err)
	}
	if found.id == "" {
		return object{}, fs.ErrNotExist
	}
	return found, nil
}

func (o *objectReader) ask(name string) (object, error) {
	if _, err := io.WriteString(o.requests, name+"\n"); err != nil {
		return object{}, err
	}
	line, err := o.replies.ReadString('\n')
	header := parseObjectHeader(line)
	if err != nil || header.objectType == "" {
		return object{}, err
	}
	if err := withinSize(header.size); err != nil {
		return object{}, err
	}
	data := make([]byte, header.size+1) // A line end follows the content.
	_, err = io.ReadFull(o.replies, data)
	return object{header, data[:header.size]}, err
}

func (o *objectReader) start() error {
	cmd := gitCommand(context.Background(), o.folder, "cat-file", "--batch", "--follow-symlinks")
	requests, err := cmd.StdinPipe()
	if err != nil {
		return err
	}
	replies, err := cmd.StdoutPipe()
	if err != nil {
		return err
	}
	if err := cmd.Start(); err != nil {
		return err
	}
	o.process, o.requests, o.replies = cmd, requests, bufio.NewReader(replies)
	if o.idle == nil {
		o.idle = time.AfterFunc(objectReaderIdleTime, func() {
			o.mu.Lock()
			defer o.mu.Unlock()
			o.stop()
		})
	}
	return nil
}

func (o *objectReader) stop() {
	if o.process != nil {
		_ = o.process.Process.Kill() // It only reads, so how it ends does not matter.
		_ = o.process.Wait()
		o.process = nil
	}
}
