package model

import (
	"slices"
	"strings"
)

// The ids of a page's own sections. No field or heading may take one.
const (
	SectionTop           = "top"
	SectionCreate        = "create"
	SectionUsing         = "using"
	SectionInputs        = "inputs"
	SectionOutputs       = "outputs"
	SectionFields        = "fields"
	SectionValues        = "values"
	SectionDefinition    = "definition"
	SectionMethods       = "methods"
	SectionLookUp        = "look-up"
	SectionListInputs    = "list-inputs"
	SectionConfiguration = "configuration"
	SectionUsedBy        = "used-by"
	SectionInstall       = "install"
	SectionModules       = "modules"
	SectionResources     = "resources"
	SectionFunctions     = "functions"
	SectionTypes         = "types"
)

var sectionIDs = []string{
	SectionTop, SectionCreate, SectionUsing, SectionInputs, SectionOutputs, SectionFields, SectionValues,
	SectionDefinition, SectionMethods, SectionLookUp, SectionListInputs, SectionConfiguration, SectionUsedBy,
	SectionInstall, SectionModules, SectionResources, SectionFunctions, SectionTypes,
}

// The ids of the headings that most descriptions have. No field may take one.
const (
	HeadingImport   = "import"
	HeadingExamples = "example-usage"
)

// IsReservedID reports whether an id belongs to a page's sections or, by its prefix, to the theme.
func IsReservedID(id string) bool {
	return slices.Contains(sectionIDs, id) || strings.HasPrefix(id, "dg-")
}
