package source

import (
	"bufio"
	"bytes"
	"compress/gzip"
	"errors"
	"fmt"
	"io"

	"golang.org/x/text/transform"

	"github.com/docgen/docgen/internal/textfile"
)

// The limits, which docs/sources.md states.
const (
	maxSize     = 512 << 20
	maxYAMLSize = 64 << 20 // its node tree takes many times the text's memory
	maxDepth    = 200
	// Past freeExpansion bytes, gzip and YAML aliases may multiply their input by these at most.
	maxGzipRatio  = 500
	maxAliasRatio = 20
	freeExpansion = 16 << 20
)

var errTooLarge = fault(fmt.Sprintf("larger than the limit of %d MiB", maxSize>>20), "")

// countingReader counts the bytes that pass, and lets check end the read.
type countingReader struct {
	io.Reader
	count int64
	check func(count int64) error
}

func (w *countingReader) Read(p []byte) (int, error) {
	n, err := w.Reader.Read(p)
	w.count += int64(n)
	if refusal := w.check(w.count); refusal != nil {
		return n, refusal
	}
	return n, err
}

func withinSize(count int64) error {
	if count > maxSize {
		return errTooLarge
	}
	return nil
}

// readAll unpacks and decodes r as it reads, so that a plain file of known size is held only once.
func readAll(r io.Reader, size int64) ([]byte, error) {
	if err := withinSize(size); err != nil {
		return nil, err
	}
	raw := &countingReader{Reader: r, check: withinSize}
	in, packed := bufio.NewReaderSize(raw, 64<<10), false
	for range 2 { // a server may compress a .gz file again
		magic, err := in.Peek(2)
		if err != nil && !errors.Is(err, io.EOF) {
			return nil, readError(err, packed)
		}
		if string(magic) != "\x1f\x8b" {
			break
		}
		unpacked, err := gzip.NewReader(in)
		packed = true
		if err != nil {
			return nil, readError(err, packed)
		}
		in = bufio.NewReaderSize(&countingReader{Reader: unpacked, check: func(count int64) error {
			if count > freeExpansion+maxGzipRatio*raw.count {
				return fault(fmt.Sprintf("the gzip data expands more than %d times, which no schema does", maxGzipRatio), "")
			}
			return withinSize(count)
		}}, 64<<10)
	}
	text := transform.NewReader(in, textfile.Decoder())
	if packed || size <= 0 {
		data, err := io.ReadAll(text)
		return data, readError(err, packed)
	}
	buffer := bytes.NewBuffer(make([]byte, 0, size+bytes.MinRead))
	_, err := buffer.ReadFrom(text)
	return buffer.Bytes(), readError(err, packed)
}

// unpack is readAll for bytes that are in memory. JSON as tools write it needs no copy.
func unpack(data []byte) ([]byte, error) {
	if bytes.HasPrefix(data, []byte("{")) {
		return data, nil
	}
	return readAll(bytes.NewReader(data), int64(len(data)))
}

func readError(err error, packed bool) error {
	switch {
	case errors.Is(err, io.ErrUnexpectedEOF):
		return errors.New("the data is cut short")
	case err != nil && packed:
		return fmt.Errorf("cannot unpack the gzip data: %w", err)
	}
	return err
}
