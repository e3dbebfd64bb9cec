package catalog

import "github.com/docgen/docgen/internal/model"

// FoldName has moved to the model.
var FoldName = model.FoldName
