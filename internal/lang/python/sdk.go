package python

import (
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

// SDK is a Python SDK, with the further answers that a reader of Python code needs.
type SDK struct {
	lang.SDK
	printer *printer
}

// SDKOf extends an SDK that Language has described.
func SDKOf(sdk lang.SDK) SDK { return SDK{sdk, sdk.Printer().(*printer)} }

// Module is the path that a program imports the member from, such as "pulumi_kubernetes.core.v1".
func (s SDK) Module(m *model.Member) string { return s.printer.importPath(m) }

// InputClass names the class of an object type that the inputs of a resource or of a function take.
// It is "" if the SDK has no such class.
func (s SDK) InputClass(object *model.Member, takenBy model.Kind) string {
	place := lang.InFunctionInput
	if takenBy == model.KindResource {
		place = lang.InResourceInput
	}
	if !s.Generates(object) || !s.printer.UsedAs(object, place) {
		return ""
	}
	return s.printer.class(object, lang.Use{Input: true, Args: takenBy == model.KindResource})
}

// ArgsClass names the class of a resource's arguments. It is "" for an overlay.
func (s SDK) ArgsClass(resource *model.Member) string {
	if !s.Generates(resource) {
		return ""
	}
	return s.printer.argsClass(resource)
}

// TakesDicts reports whether the SDK takes a dict in place of the object's input classes.
func (s SDK) TakesDicts(object *model.Member) bool { return s.printer.hasDicts(object) }
