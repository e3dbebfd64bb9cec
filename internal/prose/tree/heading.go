package tree

import (
	"regexp"
	"strings"
)

// CutCustomID moves the id of "## Title {#id}" out of the heading's text.
func CutCustomID(heading *Node) {
	if len(heading.Children) == 0 {
		return
	}
	last := heading.Children[len(heading.Children)-1]
	if last.Kind != Text || !strings.HasSuffix(last.Text, "}") {
		return
	}
	if m := customID.FindStringSubmatch(last.Text); m != nil && AnchorID.MatchString(m[1]) {
		last.Text, heading.ID = strings.TrimSuffix(last.Text, m[0]), m[1]
	}
}

// customID matches an id in braces, among any of the classes and attributes that Hugo allows there.
var customID = regexp.MustCompile(` *\{:? *(?:\.[\w-]+ +)*#([^\s{}]+)(?: +(?:\.[\w-]+|[\w-]+="[^"]*"))* *\}$`)

// AnchorID matches the ids that an author may give.
var AnchorID = regexp.MustCompile(`^[\pL\pN_][\pL\pN_.:-]*$`)
