package source

import (
	"errors"
	"slices"

	"github.com/docgen/docgen/render/diag"
)

// fault is an error that does not yet know its file.
func fault(message, hint string) diag.List {
	return diag.List{{Severity: diag.Error, Message: message, Hint: hint}}
}

func faultAt(line int, format string, args ...any) diag.List {
	return diag.Errorf(diag.Place{Line: line}, format, args...)
}

// inFile returns err as problems of one file.
func inFile(name string, err error) diag.List {
	list, ok := errors.AsType[diag.List](err)
	if !ok {
		list = fault(err.Error(), "")
	}
	list = slices.Clone(list)
	for i := range list {
		list[i].Place.File = name
	}
	return list
}
