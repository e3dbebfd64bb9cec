package history

import (
	"cmp"
	"encoding/json"
	"regexp"
	"strings"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

// This file stands in for what lang and prose are about to offer.

type sdkName struct{ What, Text string }

const moduleName = "module"

func packageNames(lang.SDK) []sdkName { return nil }

func memberNames(sdk lang.SDK, m *model.Member) []sdkName { return []sdkName{{"name", sdk.Name(m)}} }

func hasForms(sdk lang.SDK, v Version) bool {
	return sdk.Language().HasForms && TakesDicts(v.pkg, v.options.InputTypes)
}

var markup = regexp.MustCompile(`\{\{% */?(?:notes|examples?)\b[^%]*%\}\}|<!--(?:Start|End) PulumiCodeChooser -->|<span pulumi-lang-(?s:.*?)">|</span>`)

func wording(text string) string { return strings.TrimSpace(markup.ReplaceAllString(text, "")) }

// TakesDicts is about to move to the Python package.
func TakesDicts(pkg *model.Package, override string) bool {
	var python struct{ InputTypes string }
	_ = json.Unmarshal(pkg.Info.Language["python"], &python)
	return cmp.Or(override, python.InputTypes) != "classes"
}
