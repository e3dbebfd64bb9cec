package reference

import (
	"net/url"
	"strings"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/prose"
)

// Cards is a block that presents packages, as a catalogue does.
type Cards []Card

// Card presents one package.
type Card struct {
	Name    Span
	Version string
	// Logo is a full URL, or empty.
	Logo string
	// Summary is nil if the package has no description.
	Summary *prose.Summary
	Counts  string
}

func (Cards) isBlock() {}

// Listing is the same content as a plain list.
func (cards Cards) Listing() Listing {
	rows := make(Listing, len(cards))
	for i, card := range cards {
		name := Link(strings.TrimSpace(card.Name.Text+" "+card.Version), card.Name.Href)
		rows[i] = Row{Name: name, Summary: card.Summary}
		if card.Counts != "" {
			rows[i].Detail = []Span{Words("(" + card.Counts + ")")}
		}
	}
	return rows
}

// LogoURL is the address of a package's logo. It is empty unless a page served over https could show it.
func LogoURL(v *catalog.Version) string {
	address, err := url.Parse(v.Info.LogoURL)
	if err != nil || address.Scheme != "https" {
		return ""
	}
	return address.String()
}
