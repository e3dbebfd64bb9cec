package lang

// Language describes a language to the parts of docgen that generate no code in it.
type Language struct {
	ID ID
	// Label is the language's name for readers.
	Label string
	// Section is its key in a schema's language sections and in overlaySupportedLanguages.
	Section string
	// Tags are the lower-case words that mean it after a code fence or in a chooser. The first is its ID.
	Tags []string
	// StandIns are the tags of other languages whose code serves its readers where they have none of their own.
	StandIns []string
	// Extensions end the names of its files, and start with a dot.
	Extensions []string
	// SpanAttribute is the attribute of a description's span that holds its spelling of a name.
	SpanAttribute string
	// AnchorSuffix ends the Pulumi Registry's field anchors, after an underscore.
	AnchorSuffix string
	// HasForms reports whether its inputs can be written in a class form and in a dict form.
	HasForms bool
}
