//go:build unix

package main

import (
	"encoding/json"
	"fmt"
	"io"
	"maps"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
)

// enlarged makes a large schema in a child process, whose memory is then given back.
func (b *bench) enlarged(source string, copies int) string {
	path := filepath.Join(b.work, "large-"+filepath.Base(fileOf(source)))
	cmd := exec.Command(must(os.Executable()), "-enlarge", strconv.Itoa(copies))
	in, out := must(os.Open(fileOf(source))), must(os.Create(path))
	cmd.Stdin, cmd.Stdout, cmd.Stderr = in, out, os.Stderr
	check(cmd.Run())
	check(in.Close())
	check(out.Close())
	return path
}

// enlarge repeats a schema's members in new modules. Each copy has its own descriptions, so that no
// cache makes the copies cheaper than the first.
func enlarge(in io.Reader, out io.Writer, copies int) error {
	var schema map[string]any
	if err := json.NewDecoder(in).Decode(&schema); err != nil {
		return err
	}
	name, _ := schema["name"].(string)
	for _, section := range []string{"resources", "functions", "types"} {
		original, _ := schema[section].(map[string]any)
		all := maps.Clone(original)
		for n := 1; n < copies && all != nil; n++ {
			maps.Copy(all, relabel(original, "", name+":", n).(map[string]any))
		}
		schema[section] = all
	}
	encoder := json.NewEncoder(out)
	encoder.SetEscapeHTML(false)
	encoder.SetIndent("", "    ")
	return encoder.Encode(schema)
}

func relabel(value any, key, prefix string, n int) any {
	move := func(token string) string {
		return strings.Replace(token, prefix, fmt.Sprintf("%scopy%d/", prefix, n), 1)
	}
	switch value := value.(type) {
	case map[string]any:
		copied := make(map[string]any, len(value))
		for key, item := range value {
			copied[move(key)] = relabel(item, key, prefix, n)
		}
		return copied
	case []any:
		copied := make([]any, len(value))
		for i, item := range value {
			copied[i] = relabel(item, key, prefix, n)
		}
		return copied
	case string:
		if key == "description" {
			return fmt.Sprintf("%s\n\nThis is copy %d.", value, n)
		}
		return move(value)
	}
	return value
}
