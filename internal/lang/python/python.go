// Package python describes Python SDKs.
package python

import (
	"cmp"
	"fmt"
	"slices"

	pygen "github.com/pulumi/pulumi/pkg/v3/codegen/python"

	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/memo"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/diag"
)

// ID names the language.
const ID lang.ID = "python"

// Language is the entry for the list of languages.
var Language = &lang.Language{
	ID:            ID,
	Label:         "Python",
	Section:       "python",
	Folder:        "python",
	Tags:          []string{"python", "py", "python3"},
	Extensions:    []string{".py", ".pyi"},
	SpanAttribute: "pulumi-lang-python",
	AnchorSuffix:  "python",
	HasForms:      true,
	Switches:      []lang.Switch{lang.LiftSwitch},
	Syntax:        lang.Syntax{Indent: "    ", Comment: "#", True: "True", False: "False", UnionSeparator: ", ", TrailingComma: true},
	NewPrinter:    newPrinter,
}

type printer struct {
	*lang.Base
	settings     *lang.Settings[pygen.PackageInfo]
	snakeNames   memo.Map[string, string]
	inputClasses memo.Map[*model.Package, map[lang.Location]bool]
}

func newPrinter(base *lang.Base) (lang.Printer, diag.List) {
	settings, problems := lang.ReadSettings[pygen.PackageInfo](base)
	p := &printer{Base: base, settings: settings}
	return p, append(problems, p.checkInputTypes()...)
}

func (p *printer) checkInputTypes() diag.List {
	known := []string{pygen.InputTypesSettingClasses, pygen.InputTypesSettingClassesAndDicts}
	setting := p.settings.Own.InputTypes
	if setting == "" || slices.Contains(known, setting) {
		return nil
	}
	problem := p.Malformed(diag.Place{File: p.Package.File, Path: "#"}, fmt.Errorf("%q is neither %q nor %q", setting, known[0], known[1]))
	problem.Place.Path += "/inputTypes"
	problem.Hint = diag.DidYouMean(setting, known)
	return diag.List{problem}
}

func (p *printer) IsPublished() bool { return p.settings.Own.PackageName != "" }

func (p *printer) WriteInstall(w *lang.Writer) {
	w.Text("pip install ", p.Pinned(p.distribution(p.Package), "=="))
}

// InputUse has functions take the same classes in both forms, and methods take no dicts.
func (p *printer) InputUse(m *model.Member, c lang.Call) lang.Use {
	u := p.Base.InputUse(m, c)
	if m.Receiver != nil {
		u.Form = lang.ClassForm
	} else if m.Kind == model.KindFunction {
		u.Args = false
	}
	return u
}

func (p *printer) ArgsUsage() lang.Usage { return lang.InResourceInput }

// Counts has the class of a named result lie beside its function. No other result gets a class.
func (p *printer) Counts(owner *model.Member, place lang.Usage) lang.Usage {
	switch {
	case place != lang.AsResult:
		return p.Base.Counts(owner, place)
	case owner.Returns.Kind == model.Object:
		return lang.AsResult
	}
	return 0
}

// Knows nothing of a type that only methods return, because each method has a result class of its own.
func (p *printer) Knows(m *model.Member) lang.Knowledge {
	if lang.IsObject(m) && !p.UsedAs(m, lang.InInput|lang.InOutput) && returnedBy(m) == nil {
		return lang.KnowsNothing
	}
	return lang.KnowsAll
}

// returnedBy is the first generated function whose result is the object type, or nil.
func returnedBy(m *model.Member) *model.Member {
	for _, use := range m.UsedBy {
		if use.Field == nil && use.By.Receiver == nil && !use.By.IsOverlay && use.By.Returns.Member == m {
			return use.By
		}
	}
	return nil
}

func (p *printer) HasForms() bool {
	if p.Options.InputTypes == "" && p.Options.Committed.LacksDicts {
		return false
	}
	return cmp.Or(p.Options.InputTypes, p.settings.Own.InputTypes) != pygen.InputTypesSettingClasses
}

// hasDicts reports whether the object's input classes have TypedDicts that this package's SDK takes.
func (p *printer) hasDicts(m *model.Member) bool {
	return m.Package == p.Package && !m.IsOverlay && p.HasForms()
}

func (p *printer) Forms(m *model.Member) []lang.Form {
	for _, f := range m.Inputs {
		for t := range f.Type.Named() {
			if t.Kind == model.Object && p.hasDicts(t.Member) {
				return []lang.Form{lang.ClassForm, lang.DictForm}
			}
		}
	}
	return []lang.Form{lang.AnyForm}
}
