package diag

import (
	"slices"
	"testing"
)

func TestGroupedCountsEachKindOnOneSafeLine(t *testing.T) {
	list := List{
		{Kind: "dead link", Place: Place{File: "b.md", Line: 10}, Message: "late"},
		{Kind: "dead link", Place: Place{File: "b.md", Line: 9}, Message: "one\n::error::\x1b[2J", Hint: "mend it"},
		{Kind: "dangling reference", Place: Place{File: "a.json", Path: "#/x"}, Message: "gone"},
	}
	want := []string{"warning: a.json: #/x: gone", "warning: b.md:9: one ::error:: [2J; mend it (dead link: 1 more)"}
	if got := list.Sorted().Grouped(); !slices.Equal(got, want) || list.Err() != nil {
		t.Errorf("got %q, and the error %v", got, list.Err())
	}
}

func TestDidYouMean(t *testing.T) {
	for word, want := range map[string]string{"baseurl": `did you mean "baseURL"?`, "titel": `did you mean "title"?`, "colour": ""} {
		if got := DidYouMean(word, []string{"title", "baseURL"}); got != want {
			t.Errorf("%s gives %q", word, got)
		}
	}
}
