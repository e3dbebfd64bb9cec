package textfile

import (
	"testing"
)

func TestALoneCarriageReturnEndsALine(t *testing.T) {
	if got := string(Decode([]byte("a\rb\r\n"))); got != "a\nb\n" {
		t.Errorf("got %q", got)
	}
}
