package languages

import "strings"

// CutAnchorSuffix returns the name in one of the Pulumi Registry's field anchors, such as "skip_crds_python".
func CutAnchorSuffix(fragment string) (name string, isAnchor bool) {
	for _, language := range List {
		if name, found := strings.CutSuffix(fragment, "_"+language.AnchorSuffix); found {
			return name, true
		}
	}
	return "", false
}
