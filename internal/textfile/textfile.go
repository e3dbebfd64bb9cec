// Package textfile reads text files as people really save them.
package textfile

import (
	"bytes"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/docgen/docgen/render/diag"
)

// Decode returns a file as people save it (a byte-order mark, UTF-16 with one, CRLF) as UTF-8 with LF.
func Decode(data []byte) []byte {
	data, _, _ = transform.Bytes(Decoder(), data) // It replaces what it cannot decode, and never fails.
	if bytes.IndexByte(data, '\r') < 0 {
		return data // ReplaceAll would copy it.
	}
	return bytes.ReplaceAll(bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n")), []byte("\r"), []byte("\n"))
}

// CheckUTF8 returns an error with the line of the first byte that is not UTF-8, if there is one.
func CheckUTF8(name string, text []byte) error {
	if utf8.Valid(text) {
		return nil
	}
	place := diag.Place{File: name}
	for line := range bytes.Lines(text) {
		place.Line++
		if !utf8.Valid(line) {
			break
		}
	}
	return diag.Errorf(place, "this is not UTF-8; save the file as UTF-8")
}

// Decoder turns a stream into UTF-8, as its byte-order mark says.
func Decoder() transform.Transformer { return unicode.BOMOverride(transform.Nop) }
