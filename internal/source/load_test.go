package source

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"testing"
	"time"

	"golang.org/x/text/encoding/unicode"

	"github.com/docgen/docgen/internal/testenv"
	"github.com/docgen/docgen/internal/textfile"
	"github.com/docgen/docgen/render/diag"
)

const small = `{"name":"p","description":"é😀"}`

// TestMain hides the user's own Pulumi login from every test.
func TestMain(m *testing.M) {
	home, err := os.MkdirTemp("", "pulumi-home")
	if err != nil {
		panic(err)
	}
	for _, name := range []string{"PULUMI_ACCESS_TOKEN", "PULUMI_BACKEND_URL", "PULUMI_API", "PULUMI_CREDENTIALS_PATH"} {
		_ = os.Unsetenv(name)
	}
	_ = os.Setenv("PULUMI_HOME", home)
	m.Run()
	_ = os.RemoveAll(home)
}

// isolate moves to an empty folder, where a path mistaken for a Registry name stays on loopback.
func isolate(t *testing.T) {
	t.Setenv("DOCGEN_CACHE_DIR", t.TempDir())
	t.Chdir(t.TempDir())
	t.Setenv("PULUMI_BACKEND_URL", serve(t, nil).URL)
}

func write(t *testing.T, path, content string) string {
	t.Helper()
	if err := errors.Join(os.MkdirAll(filepath.Dir(path), 0o755), os.WriteFile(path, []byte(content), 0o644)); err != nil {
		t.Fatal(err)
	}
	return path
}

func gzipped(text string) string {
	var out bytes.Buffer
	w := gzip.NewWriter(&out)
	_, _ = io.WriteString(w, text) // a buffer cannot fail
	_ = w.Close()
	return out.String()
}

func utf16(text string, order unicode.Endianness) string {
	encoded, _ := unicode.UTF16(order, unicode.UseBOM).NewEncoder().String(text)
	return encoded
}

func wantSchema(t *testing.T, l *Loader, source, json string) *Schema {
	t.Helper()
	s, err := l.Load(t.Context(), source)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	if got := strings.TrimSpace(string(s.JSON)); got != json {
		t.Errorf("%s:\n got %s\nwant %s", source, got, json)
	}
	return s
}

func list(t *testing.T, l *Loader, spec Spec) []Entry {
	t.Helper()
	entries, problems := l.List(t.Context(), spec)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return entries
}

func wantProblem(t *testing.T, l *Loader, spec Spec, texts ...string) string {
	t.Helper()
	_, problems := l.List(t.Context(), spec)
	for _, text := range texts {
		if !strings.Contains(problems.Error(), text) {
			t.Errorf("got %v\nwant %s", problems, text)
		}
	}
	return problems.Error()
}

func wantError(t *testing.T, l *Loader, source, text string) string {
	t.Helper()
	_, err := l.Load(t.Context(), source)
	if !errors.As(err, new(diag.List)) || !strings.Contains(err.Error(), text) {
		t.Fatalf("%s:\n got %v\nwant %s", source, err, text)
	}
	return err.Error()
}

func TestFilesAsPeopleSaveThem(t *testing.T) {
	isolate(t)
	yaml := "name: p\r\ndescription: é😀\r\n"
	for name, content := range map[string]string{
		"plain.json": small, "bom.json": "\ufeff" + small + "\r\n", "bare": small, "at@1.0.0": small,
		"le.json": utf16(small, unicode.LittleEndian), "be.yaml": utf16(yaml, unicode.BigEndian),
		"a.json.gz": gzipped(utf16(small, unicode.LittleEndian)), "twice.gz": gzipped(gzipped(yaml)),
		"flow.yml": "{name: p, description: é😀}", "@scope/x@1.0.0-rc.json": small,
	} {
		if s := wantSchema(t, &Loader{}, write(t, name, content), small); s.Name != name || s.Version != "" {
			t.Errorf("%s is %q at %q", name, s.Name, s.Version)
		}
		if s := wantSchema(t, &Loader{}, name+"@v1.2.3", small); s.Version != "1.2.3" {
			t.Errorf("%s has version %q", name, s.Version)
		}
	}
	for _, content := range []string{"é\nb\n", "\ufeffé\r\nb\r\n", utf16("é\r\nb\n", unicode.LittleEndian)} {
		if text := string(textfile.Decode([]byte(content))); text != "é\nb\n" {
			t.Errorf("%q reads as %q", content, text)
		}
	}
}

func TestStdin(t *testing.T) {
	l := &Loader{Stdin: strings.NewReader(small)}
	wantSchema(t, l, "-", small)
	if s := wantSchema(t, l, "-@2.0.0", small); s.Name != "stdin" || s.Version != "2.0.0" {
		t.Errorf("got %q at %q", s.Name, s.Version)
	}

	silent, w := io.Pipe()
	defer func() { _ = w.Close() }()
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := (&Loader{Stdin: silent}).Load(ctx, "-"); err == nil {
		t.Error("a cancelled load succeeded")
	}
}

func TestBadInput(t *testing.T) {
	isolate(t)
	bomb, merges := "name: p\na0: &a0 [xxxxxxxx, x]\n", "name: p\na0: &a0 {}\n"
	for i := range 40 {
		bomb += fmt.Sprintf("a%d: &a%[1]d [*a%d, *a%[2]d]\n", i+1, i)
		merges += fmt.Sprintf("a%d: &a%[1]d {<<: [*a%d, *a%[2]d]}\n", i+1, i)
	}
	for _, test := range [][2]string{
		{" \n", "s: this is empty"},
		{"# nothing\n", "s: this is empty"},
		{"{\n \"é\": 1,\n \"é\": x}", "s:3: invalid JSON at column 7"},
		{"{\"name\": \"p\",\n}", "s:2: invalid JSON at column 1"},
		{small + "\n{}", "s:2: invalid JSON at column 1"},
		{"{\n\"name\": \"p", "s:2: the JSON ends too soon"},
		{gzipped(small)[:25], "cut short"},
		{"name: p\ntypes:\n\ta: b\n", "s:3: invalid YAML"},
		{"name: p\nname: q\n? [a]\n: b\n", "s:2: the key \"name\" is already on line 1\nerror: ./s:3: a key must be text"},
		{"name: p\n<<: 1\n", "s:2: only a mapping"},
		{"name: p\n---\nname: q\n", "s:2: a second YAML document"},
		{`{"name":"p","version":"1.0.0","types":"index.d.ts","dependencies":{}}`, "a package.json, not a Pulumi schema"},
		{"name: p\nruntime: yaml\nresources: {a: {}}\n", "a Pulumi.yaml"},
		{"\n<!DOCTYPE html><title>404</title>", "an HTML page"},
		{`<?xml version="1.0"?><Error/>`, "an XML document"},
		{`{"$schema":"https://json-schema.org/draft/2020-12/schema"}`, "a JSON Schema"},
		{"openapi: 3.0.0", "an OpenAPI document"},
		{"sources: [a]", "a docgen.yaml"},
		{"version https://git-lfs.github.com/spec/v1\n", "Git LFS"},
		{"\x7fELF\x02\x00", "binary data"},
		{"Not found", "plain text"},
		{"404: Not Found", `no "name"`},
		{`{"name":"NotFound","message":"x"}`, `it has "message"`},
		{"[1]", "a list"},
		{"{\n\"a\":" + strings.Repeat("[", 1e6), "s:2: nested deeper"},
		{"a: " + strings.Repeat("[", 300) + strings.Repeat("]", 300), "s:1: nested deeper"},
		{"a: &a [*a]", "nested deeper"},
		{"a: &a {<<: *a}", "nested deeper"},
		{bomb, "YAML aliases expand"},
		{merges, "YAML aliases expand"},
		{strings.Repeat(gzipped(strings.Repeat(" ", 1<<20)), 2000), "gzip data expands"},
	} {
		wantError(t, &Loader{}, write(t, "./s", test[0]), test[1])
	}
	if err := os.Truncate("s", maxSize+1); err != nil {
		t.Fatal(err)
	}
	wantError(t, &Loader{}, "./s", "larger than the limit of 512 MiB")
}

func TestYAMLScalars(t *testing.T) {
	for yaml, json := range map[string]string{
		"{version: 1.10, description: 2024-01-02, keywords: [1, true]}":             `{"version":"1.10","description":"2024-01-02","keywords":["1","true"]}`,
		"{1: a, true: ~, secret: yes, respectSchemaVersion: true}":                  `{"1":"a","true":null,"secret":true,"respectSchemaVersion":true}`,
		"{default: 1.0, type: string}":                                              `{"default":"1.0","type":"string"}`,
		"{type: integer, default: 0x10, const: .inf}":                               `{"type":"integer","default":16,"const":".inf"}`,
		"{default: 9223372036854775807, const: 1.10, value: +1e400}":                `{"default":9223372036854775807,"const":1.10,"value":"+1e400"}`,
		"{default: 0x7fffffffffffffff, const: .5, value: 100000000000000000000001}": `{"default":9223372036854775807,"const":0.5,"value":100000000000000000000001}`,
		"{type: string, enum: [{name: True, value: true}]}":                         `{"type":"string","enum":[{"name":"True","value":"true"}]}`,
		"{type: boolean, default: false, const: 'true'}":                            `{"type":"boolean","default":false,"const":"true"}`,
		"[&a {x: a, y: a}, {<<: [{y: b}, *a], x: c}, {}, []]":                       `[{"x":"a","y":"a"},{"x":"c","y":"b"},{},[]]`,
	} {
		l := &Loader{Stdin: strings.NewReader("name: p\nmeta: " + yaml + "\n---\n")}
		wantSchema(t, l, "-", `{"name":"p","meta":`+json+`}`)
	}
}

func TestPathOrName(t *testing.T) {
	isolate(t)
	write(t, "schemas/vault.json", small)
	write(t, "site/bare", small)
	for source, want := range map[string]bool{
		"schemas@latest": false, "acme/net@1.0.0": false, "private/acme/net": false, "-": false, "https://h.test/a": false,
		"schemas": true, "schemas/net": true, "net.json": true, "./net": true, "a/b/c/d": true, `C:\net`: true,
	} {
		if ref := Parse(source); ref.IsFile() != want || ref.String() != source {
			t.Errorf("%s is %#v, and IsFile is not %v", source, ref, want)
		}
	}
	for _, test := range [][3]string{
		{"site", "bare@1.0.0", "site/bare@1.0.0"}, {"site", "../a.json", "a.json"}, {".", "./net", "./net"},
		{"site", "vault@1.0.0", "vault@1.0.0"}, {"site", "-", "-"},
	} {
		if got := filepath.ToSlash(Parse(test[1]).In(test[0]).String()); got != test[2] {
			t.Errorf("%s in %s is %s", test[1], test[0], got)
		}
	}
	wantError(t, &Loader{}, "schemas/valt.json", `no such file; did you mean "vault.json"?`)
	wantError(t, &Loader{}, "schemas/net", "write pulumi/schemas/net")
	wantError(t, &Loader{}, "vault@4.x", `"4.x" is not a version`)
	wantError(t, &Loader{}, "./schemas", "this is a folder")
	wantError(t, &Loader{}, "schemas", "this is a folder")
}

func TestAFileHasANewIDWhenItChanges(t *testing.T) {
	isolate(t)
	now := time.Now()
	id := func(content string, age time.Duration) string {
		written := now.Add(-age)
		if err := os.Chtimes(write(t, "s.json", content), written, written); err != nil {
			t.Fatal(err)
		}
		return list(t, &Loader{}, Spec{Schema: "s.json"})[0].ID
	}
	first := id(small, 48*time.Hour)
	if again := list(t, &Loader{}, Spec{Schema: "s.json"})[0].ID; first == "" || again != first {
		t.Errorf("an unchanged file has the IDs %q and %q", first, again)
	}
	if id(small, 24*time.Hour) == first || id(small+" ", 48*time.Hour) == first {
		t.Error("a changed file kept its ID")
	}
}

func TestMirror(t *testing.T) {
	server := serve(t, nil)
	l := &Loader{Mirror: t.TempDir(), Registry: server.URL}
	write(t, filepath.Join(l.Mirror, "net-1.0.0.json"), small)
	write(t, filepath.Join(l.Mirror, "net-extra-1.0.0.yaml"), "name: extra")
	wantSchema(t, l, "acme/net@v1.0.0", small)
	wantSchema(t, l, server.URL+"/pulumi-net/schema.json?x=net-extra@1.0.0", small)
	wantSchema(t, l, server.URL+"/pulumi-net-extra/schema.json@1.0.0", `{"name":"extra"}`)
	wantError(t, l, "net@2.0.0", "has no net-2.0.0.json")
	wantError(t, l, "net", "add @VERSION")
	if n := server.hits.Load(); n != 0 {
		t.Errorf("%d requests went to the network", n)
	}
}

func TestAFileIsHeldOnce(t *testing.T) {
	text := `{"name":"p","description":"` + strings.Repeat("x", 20<<20) + `"}`
	path := write(t, filepath.Join(t.TempDir(), "s.json"), text)
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	_, err := new(Loader).Load(t.Context(), path)
	runtime.ReadMemStats(&after)
	if used := after.TotalAlloc - before.TotalAlloc; err != nil || used > 22<<20 {
		t.Errorf("allocated %d MiB, %v", used>>20, err)
	}
}

func BenchmarkLoad(b *testing.B) {
	path := testenv.Shared(b, "schemas/kubernetes-4.20.0.json")
	b.ReportAllocs()
	for b.Loop() {
		if _, err := new(Loader).Load(b.Context(), path); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkText(b *testing.B) {
	data := bytes.Repeat([]byte("a line.\n"), 7<<17)
	for b.Loop() {
		textfile.Decode(data)
	}
}
