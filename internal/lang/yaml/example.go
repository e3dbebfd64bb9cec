package yaml

import (
	"strings"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

// keywords are not strings to some version of YAML.
var keywords = lang.WordSet("true false null yes no on off y n")

// writeString writes a string, in quotes unless it is plainly one.
func writeString(w *lang.Writer, s string) {
	if needsQuotes(s) {
		w.Quoted(s)
	} else {
		w.Text(s)
	}
}

func needsQuotes(s string) bool {
	if s == "" || strings.HasSuffix(s, ":") || keywords[strings.ToLower(s)] {
		return true
	}
	first := rune(s[0])
	startsWithLetter := lang.IsWordRune(first) && !lang.IsDigit(first) && first != '_'
	isPath := first == '/' || strings.HasPrefix(s, "./")
	isSpecial := func(r rune) bool { return !lang.IsWordRune(r) && !strings.ContainsRune("-./:@", r) }
	return !startsWithLetter && !isPath || strings.ContainsFunc(s, isSpecial)
}

func (p *printer) WriteProgram(w *lang.Writer, steps []*lang.Step) {
	w.Text("name: ", lang.PlaceholderName, "\nruntime: yaml")
	for i, s := range steps {
		isFunction := s.Member.Kind == model.KindFunction
		if isFunction {
			w.Text("\nvariables:")
		} else if i == 0 {
			w.Text("\nresources:")
		}
		w.Depth = 1
		w.Line(s.Variable, ":")
		w.Depth++
		if isFunction {
			w.Line("fn::invoke:")
			w.Depth++
			writeStep(w, s, "function: ", "arguments:")
		} else {
			writeStep(w, s, "type: ", "properties:")
		}
	}
}

func writeStep(w *lang.Writer, s *lang.Step, tokenKey, inputsKey string) {
	w.Line(tokenKey)
	writeString(w, s.Member.Token)
	if s.Existing {
		w.Line("get:")
		w.Line("  id: ")
		writeString(w, lang.ExistingID)
	} else if s.HasArgs() {
		w.Line(inputsKey)
		w.Fields(s.Args, lang.Use{}, "")
	}
}

func (p *printer) OpenValue(w *lang.Writer, v *lang.Value, u lang.Use) lang.Use {
	isEmpty := len(v.Items) == 0
	switch kind := v.Type.Kind; {
	case kind == model.Array && isEmpty:
		w.Text(" []")
	case (kind == model.Map || kind == model.Object) && isEmpty:
		w.Text(" {}")
	case kind == model.Object:
	// Its fields follow, each on a line.
	case kind == model.Array:
		startNested(w, "-")
	case kind == model.Map:
		startNested(w, lang.PlaceholderKey+":")
	case kind == model.Resource:
		w.Text(" ${", v.Step.Variable, "}")
	case kind == model.Asset:
		startNested(w, "fn::fileAsset:")
		writeScalar(w, v.Scalar)
	case kind == model.Archive:
		startNested(w, "fn::fileArchive:")
		writeScalar(w, v.Scalar)
	case kind == model.JSON:
		startNested(w, lang.PlaceholderKey+":")
		writeScalar(w, v.Scalar)
	default:
		writeScalar(w, v.Scalar)
	}
	return u
}

func writeScalar(w *lang.Writer, scalar any) {
	w.Text(" ")
	if s, ok := scalar.(string); ok {
		writeString(w, strings.ReplaceAll(s, "${", "$${")) // Pulumi would interpolate it otherwise.
	} else {
		w.Literal(scalar)
	}
}

// startNested starts a key or an item one level further in.
func startNested(w *lang.Writer, text string) {
	w.Depth++
	startEntry(w)
	w.Text(text)
}

// startEntry starts a key or an item. The first one in an item of a list shares the line of its dash.
func startEntry(w *lang.Writer) {
	if w.EndsWith(" -") {
		w.Text(" ")
	} else {
		w.Line()
	}
}

func (p *printer) OpenField(w *lang.Writer, object *lang.Value, i int, _ lang.Use) {
	startEntry(w)
	writeString(w, object.Items[i].Field.Name)
	w.Text(":")
}
