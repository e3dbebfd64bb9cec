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
	if before, rest, found := strings.Cut(last.Text, " {#"); found && last.Kind == Text {
		if id, closed := strings.CutSuffix(rest, "}"); closed && AnchorID.MatchString(id) {
			last.Text, heading.ID = before, id
		}
	}
}

// AnchorID matches the ids that an author may give.
var AnchorID = regexp.MustCompile(`^[\pL\pN_][\pL\pN_.:-]*$`)
