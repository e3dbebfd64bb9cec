package search_test

import (
	"bytes"
	"path/filepath"
	"slices"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"

	"github.com/docgen/docgen/internal/search"
	"github.com/docgen/docgen/internal/testenv"
	"github.com/docgen/docgen/render/config"
)

func TestFirstResults(t *testing.T) {
	t.Parallel()
	archive, err := txtar.ParseFile("testdata/garden.txtar")
	if err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	if err := txtar.Write(archive, dir); err != nil {
		t.Fatal(err)
	}
	cfg, err := config.Load(filepath.Join(dir, "docgen.yaml"))
	if err != nil {
		t.Fatal(err)
	}
	const bed = "garden/api-docs/soil/bed/"
	onBed := func(text string) query { return query{Text: text, Path: bed, Title: "Bed"} }
	cases := []struct {
		query
		want []string
	}{
		{query{Text: "bed"}, []string{bed, "garden/api-docs/soil/getbed/"}},
		{query{Text: "LookupBedOutput"}, []string{"garden/api-docs/soil/getbed/"}},
		{query{Text: `new garden.soil.Bed("front", {`}, []string{bed}},
		{query{Text: "soil"}, []string{"garden/api-docs/soil/", bed, "garden/api-docs/soil/compostheap/"}},
		{query{Text: "heap"}, []string{"garden/api-docs/soil/compostheap/", bed + "#heap"}},
		{query{Text: "compsot he"}, []string{"garden/api-docs/soil/compostheap/"}},
		{query{Text: "Breadth"}, []string{bed + "#width"}},
		{query{Text: "YARD_PILE"}, []string{bed + "#heap"}},
		{query{Text: "full-sun"}, []string{"garden/types/soil/light/#value-full-sun"}},
		{query{Text: "LightBright"}, []string{"garden/types/soil/light/#value-full-sun"}},
		{query{Text: "bed.rows[0].seed_depth"}, []string{bed + "#rows.seedDepth"}},
		{query{Text: "bed.rows.next.next.seedD"}, []string{bed + "#rows.next.next.seedDepth"}},
		{query{Text: "bed.crop.seedDepth"}, []string{bed + "#output-crop.seedDepth"}},
		{onBed("heap"), []string{bed + "#heap", "garden/api-docs/soil/compostheap/"}},
		{onBed("seed depth"), []string{bed + "#rows.seedDepth"}},
		{onBed("crop seed depth"), []string{bed + "#output-crop.seedDepth"}},
		{query{Text: "shed"}, []string{"garden/api-docs/shed/", "yard/api-docs/shed/"}},
		{query{Text: "gate"}, []string{"yard/api-docs/gate/"}},
		{query{Text: "open_gate"}, []string{bed + "#openGate"}},
		{query{Text: "changelog"}, []string{"garden/changes/"}},
		{query{Text: "watering"}, []string{"care/#watering"}},
		{query{Text: "how to get rid of slugs"}, []string{"care/#pests"}},
		{query{Text: "frost"}, []string{"garden/#winter"}},
		{query{Text: "rotting leaves"}, []string{"garden/api-docs/soil/compostheap/"}},
		{query{Text: "水やり"}, []string{"care/#watering"}},
	}
	var queries []query
	for _, c := range cases {
		queries = append(queries, c.query)
	}
	for i, answer := range ask(t, load(t, cfg), []string{"garden/", "", "yard/"}, queries) {
		want := cases[i].want
		if got := answer.Addresses[:min(len(answer.Addresses), len(want))]; !slices.Equal(got, want) {
			t.Errorf("%q finds %q, want %q", cases[i].Text, got, want)
		}
	}
}

func TestAFileMadeAloneIsTheSame(t *testing.T) {
	t.Parallel()
	site := loadSite(t, testenv.Shared(t, "schemas/digitalocean-4.76.0.json"))
	files := search.Files(site)
	if len(files) < 5 {
		t.Fatalf("the index has only %d files", len(files))
	}
	for i, file := range files {
		if !bytes.Equal(marshal(t, file.Value()), marshal(t, search.Files(site)[i].Value())) {
			t.Errorf("%s differs when it is made alone", file.Path)
		}
	}
}
