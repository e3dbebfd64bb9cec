package lang

import (
	"strings"

	"github.com/docgen/docgen/internal/model"
)

// yamlPrinter has no SDK behind it: a program uses the schema's own tokens and keys.
type yamlPrinter struct{ *sdk }

var (
	yamlLeaves = leaves{
		model.Any: "Any", model.JSON: "JSON", model.String: "String", model.Integer: "Integer",
		model.Number: "Number", model.Boolean: "Boolean", model.Asset: "Asset | Archive", model.Archive: "Archive",
	}
	// yamlKeywords are not strings to some version of YAML.
	yamlKeywords = wordSet("true false null yes no on off y n")
)

func (p *yamlPrinter) locate(m *model.Member) place                    { return place{name: m.Name} }
func (p *yamlPrinter) qualifiedName(m *model.Member) string            { return m.Token }
func (p *yamlPrinter) names(*model.Member) []string                    { return nil }
func (p *yamlPrinter) fieldName(f *model.Field) string                 { return f.Name }
func (p *yamlPrinter) enumName(*model.Member, *model.EnumValue) string { return "" }
func (p *yamlPrinter) refer(*writer, *model.Member) string             { return "" }
func (p *yamlPrinter) importLine(*writer, claim)                       {}
func (p *yamlPrinter) narrow(union *model.Type, _ use) *model.Type     { return union }

func (p *yamlPrinter) install(w *writer) {
	w.text("pulumi plugin install resource ", shellWord(p.pkg.Name))
	if p.pkg.Version != "" {
		w.text(" ", shellWord(p.pkg.Version))
	}
	if server := p.pkg.Info.PluginDownloadURL; server != "" {
		w.text(" --server ", shellWord(server))
	}
}

func (p *yamlPrinter) openType(w *writer, t *model.Type, u use) level {
	l := level{inner: u, separator: " | "}
	switch {
	case isCollection(t):
		w.text(pick(t.Kind == model.Array, "List<", "Map<"))
		l.closing = ">"
	case t.Member != nil:
		w.link(t, t.Member.Name)
	case t.Kind != model.Union:
		w.text(yamlLeaves[t.Kind])
	}
	return l
}

// yamlString writes a string, in quotes unless it is plainly one.
func yamlString(w *writer, s string) {
	isOdd := func(r rune) bool { return !isWordRune(r) && !strings.ContainsRune("-./:@", r) }
	startsWell := s != "" && (isWordRune(rune(s[0])) && !isDigit(rune(s[0])) && s[0] != '_' || s[0] == '/' || strings.HasPrefix(s, "./"))
	if startsWell && !strings.ContainsFunc(s, isOdd) && !strings.HasSuffix(s, ":") && !yamlKeywords[strings.ToLower(s)] {
		w.text(s)
	} else {
		w.quoted(s)
	}
}

// yamlOutline writes a key with a comment in place of its value.
func yamlOutline(w *writer, key, comment string) {
	w.line(key, ": ")
	w.comment("# ", comment)
}

func (p *yamlPrinter) constructor(w *writer, m *model.Member) {
	w.text("type: ")
	yamlString(w, m.Token)
	yamlOutline(w, "properties", "the inputs")
	yamlOutline(w, "options", "resource options")
}

func (p *yamlPrinter) lookup(w *writer, m *model.Member) {
	w.text("type: ")
	yamlString(w, m.Token)
	w.line("get:")
	w.depth++
	yamlOutline(w, "id", "the resource's ID")
	if len(m.State) > 0 {
		yamlOutline(w, "state", "the state inputs")
	}
}

func (p *yamlPrinter) function(w *writer, m *model.Member, _ call) {
	w.text("fn::invoke:")
	w.depth++
	w.line("function: ")
	yamlString(w, m.Token)
	if len(m.Inputs) > 0 {
		yamlOutline(w, "arguments", "the inputs")
	}
	yamlOutline(w, "options", "invoke options")
	if len(m.Outputs) > 0 {
		yamlOutline(w, "return", "one output, if not all are wanted")
	}
}

func (p *yamlPrinter) program(w *writer, steps []*step) {
	w.text("name: ", placeholderName, "\nruntime: yaml")
	for i, s := range steps {
		isFunction := s.member.Kind == model.KindFunction
		if i == 0 || isFunction {
			w.text("\n", pick(isFunction, "variables:", "resources:"))
		}
		w.depth = 1
		w.line(s.variable, ":")
		w.depth++
		if isFunction {
			w.line("fn::invoke:")
			w.depth++
		}
		w.line(pick(isFunction, "function: ", "type: "))
		yamlString(w, s.member.Token)
		if s.existing {
			w.line("get:")
			w.line("  id: ", existingID)
		} else if len(s.args.items) > 0 {
			w.line(pick(isFunction, "arguments:", "properties:"))
			w.fields(s.args, use{}, "")
		}
	}
}

func (p *yamlPrinter) openValue(w *writer, v *value, u use) level {
	switch kind := v.t.Kind; {
	case (kind == model.Object || isCollection(v.t)) && len(v.items) == 0:
		w.text(pick(kind == model.Array, " []", " {}"))
	case kind == model.Object:
	case isCollection(v.t):
		w.depth++
		yamlEntry(w)
		w.text(pick(kind == model.Array, "-", placeholderKey+":"))
	case kind == model.Resource:
		w.text(" ${", v.step.variable, "}")
	case kind == model.Asset, kind == model.Archive, kind == model.JSON:
		w.depth++
		yamlEntry(w)
		w.text(pick(kind == model.JSON, placeholderKey, "fn::f"+v.fileClass()[1:]), ":")
		fallthrough
	default:
		w.text(" ")
		if s, ok := v.scalar.(string); ok {
			yamlString(w, strings.ReplaceAll(s, "${", "$${")) // or it would be interpolated
		} else {
			w.literal(v.scalar)
		}
	}
	return level{inner: u}
}

// yamlEntry starts a key or an item. The first one in an item of a list shares the line of its dash.
func yamlEntry(w *writer) {
	if w.endsWith(" -") {
		w.text(" ")
	} else {
		w.line()
	}
}

func (p *yamlPrinter) openField(w *writer, object *value, i int, _ use) string {
	yamlEntry(w)
	yamlString(w, object.items[i].field.Name)
	w.text(":")
	return ""
}
