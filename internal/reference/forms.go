package reference

import (
	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/pyform"
)

// formConverter gives the written examples of a site in both forms.
type formConverter struct {
	// language is the one that has forms. It is empty if the site does not show it.
	language lang.ID
	// packages lists, for the texts of each version, the packages that an example may use: that version,
	// and then the newest of each other package. The key nil serves texts outside any package.
	packages map[*catalog.Version][]*pyform.Package
}

func newFormConverter(c *catalog.Catalog) *formConverter {
	converter := &formConverter{packages: map[*catalog.Version][]*pyform.Package{}}
	own := map[*catalog.Version]*pyform.Package{}
	for _, v := range c.WithPages() {
		for _, sdk := range v.SDKs {
			if sdk.Language().HasForms {
				converter.language = sdk.ID()
				own[v] = pyform.NewPackage(v.Package, sdk)
				converter.packages[v] = []*pyform.Package{own[v]}
			}
		}
	}
	for _, series := range c.Series {
		converter.packages[nil] = append(converter.packages[nil], own[series.Newest])
		for v := range own {
			if v.Series != series {
				converter.packages[v] = append(converter.packages[v], own[series.Newest])
			}
		}
	}
	return converter
}

// convert returns a block of code from a text of the version from, with classes and with dicts.
func (f *formConverter) convert(language, code string, from *catalog.Version) (class, dict string) {
	if f.language == "" || language != string(f.language) {
		return code, code
	}
	forms := pyform.Convert(code, f.packages[from])
	return forms.Class, forms.Dict
}
