package scaffold

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func TestABrokenSchemaIsNotPassedOver(t *testing.T) {
	for content, want := range map[string]string{`{"name": "a", "resources": {`: "cut short", `{"openapi": "3.0"}`: ""} {
		dir := t.TempDir()
		if err := os.WriteFile(filepath.Join(dir, "schema.json"), []byte(content), 0o666); err != nil {
			t.Fatal(err)
		}
		written, _, err := Write(t.Context(), dir, Options{})
		if want == "" && len(written) != 2 || want != "" && (len(written) > 0 || !strings.Contains(err.Error(), want)) {
			t.Errorf("%s: wrote %q, with the error %v", content, written, err)
		}
	}
}
