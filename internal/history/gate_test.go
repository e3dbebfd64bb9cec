package history

import (
	"strings"
	"testing"
)

func TestWhichVersionsAllowBreaks(t *testing.T) {
	for pair, want := range map[string]bool{
		"1.4.0 2.0.0": true, "1.4.0 2.0.0-alpha.1": true, "1.4.0 1.5.0": false, "1.4.0 1.4.1": false, "1.4.0 1.5.0-rc.1": false,
		"0.4.0 0.5.0": true, "0.4.0 0.4.1": false, "0.0.4 0.0.5": true, "0.9.0 1.0.0": true,
		"2.0.0-beta.1 2.0.0": true, "2.0.0-beta.1 2.0.0-beta.2": true, "2.0.0 2.0.0": false, "2.0.0 1.0.0": false,
	} {
		from, to, _ := strings.Cut(pair, " ")
		if got, err := (&Step{From: from, To: to}).AllowsBreaks(); got != want || err != nil {
			t.Errorf("%s: got %v, %v", pair, got, err)
		}
	}
	if _, err := (&Step{From: "1.0.0"}).AllowsBreaks(); err == nil {
		t.Error("a missing version was judged")
	}
}
