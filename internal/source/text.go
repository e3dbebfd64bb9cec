package source

import (
	"bytes"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

// Text returns a file as people save it (a byte-order mark, UTF-16 with one, CRLF) as UTF-8 with LF.
func Text(data []byte) []byte {
	data, _, _ = transform.Bytes(decoder(), data) // it replaces what it cannot decode, and never fails
	if bytes.IndexByte(data, '\r') < 0 {
		return data // ReplaceAll would copy it
	}
	return bytes.ReplaceAll(data, []byte("\r\n"), []byte("\n"))
}

// ReadText reads a file through Text.
func ReadText(path string) (string, error) {
	data, err := os.ReadFile(path)
	return string(Text(data)), err
}

func decoder() transform.Transformer { return unicode.BOMOverride(transform.Nop) }
