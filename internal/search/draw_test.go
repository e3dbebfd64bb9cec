package search_test

import (
	"fmt"
	"math/rand/v2"
	"regexp"
	"slices"
	"strings"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/model"
)

// trial is a query with the addresses that would answer it, any one of which will do.
type trial struct {
	query
	kind   string
	wanted []string
}

// kinds has a way to draw each kind of query. A draw that the package cannot give has no text.
var kinds = map[string]func(*drawer) trial{
	"name":           (*drawer).name,
	"plural":         (*drawer).plural,
	"typo":           (*drawer).typo,
	"word order":     (*drawer).wordOrder,
	"unknown word":   (*drawer).unknownWord,
	"code":           (*drawer).code,
	"token":          (*drawer).token,
	"terraform":      (*drawer).terraform,
	"enum value":     (*drawer).enumValue,
	"enum member":    (*drawer).enumMember,
	"field path":     (*drawer).fieldPath,
	"field, by name": (*drawer).ownerAndField,
	"field, on page": (*drawer).ownField,
	"module":         (*drawer).module,
}

type drawer struct {
	*catalog.Version
	random *rand.Rand
}

func one[T any](d *drawer, list []T) (chosen T) {
	if len(list) == 0 {
		return chosen
	}
	return list[d.random.IntN(len(list))]
}

var wordPattern = regexp.MustCompile(`[A-Z]?[a-z0-9]+|[A-Z][A-Z0-9]*`)
var acronymEnd = regexp.MustCompile(`([A-Z])([A-Z][a-z])`)

func words(name string) []string {
	return strings.Fields(strings.ToLower(strings.Join(wordPattern.FindAllString(acronymEnd.ReplaceAllString(name, "$1 $2"), -1), " ")))
}

// namesakes lists the members that a bare name cannot tell from m, each with a suffix to its address.
func (d *drawer) namesakes(m *model.Member, suffix string) []string {
	var addresses []string
	for other := range d.Shown() {
		if other.Kind == m.Kind && strings.EqualFold(other.Name, m.Name) {
			addresses = append(addresses, d.Dir+other.Path+suffix)
		}
	}
	return addresses
}

func (d *drawer) member() *model.Member {
	return one(d, one(d, [][]*model.Member{d.Resources, d.Resources, d.Functions, d.Types}))
}

// aboutResource draws a resource, and rewrites the words of its name, half the time after those of its module.
func (d *drawer) aboutResource(rewrite func(words []string) []string) trial {
	m := one(d, d.Resources)
	if m == nil {
		return trial{}
	}
	typed, wanted := words(m.Name), d.namesakes(m, "")
	switch d.random.IntN(4) {
	case 0:
		typed = []string{strings.Join(typed, "")}
	case 1:
		typed = append(words(d.Name), typed...)
	case 2:
		module, _, _ := strings.Cut(m.Parent.Name, "/")
		typed = append(words(module), typed...)
		wanted = slices.DeleteFunc(wanted, func(address string) bool { return !strings.Contains(address, "/"+strings.ToLower(module)) })
	}
	return trial{query: query{Text: strings.Join(rewrite(typed), " ")}, wanted: wanted}
}

func (d *drawer) name() trial {
	m := d.member()
	if m == nil {
		return trial{}
	}
	text := one(d, []string{m.Name, strings.ToLower(m.Name), strings.Join(words(m.Name), " "), strings.Join(words(m.Name), "-")})
	return trial{query: query{Text: text}, wanted: d.namesakes(m, "")}
}

func (d *drawer) plural() trial {
	return d.aboutResource(func(words []string) []string {
		last := &words[len(words)-1]
		switch {
		case regexp.MustCompile(`[^aeiou]y$`).MatchString(*last):
			*last = strings.TrimSuffix(*last, "y") + "ies"
		case regexp.MustCompile(`(ss|us|as|x|ch|sh)$`).MatchString(*last):
			*last += "es"
		case strings.HasSuffix(*last, "s"):
			*last = strings.TrimSuffix(*last, "s")
		default:
			*last += "s"
		}
		return words
	})
}

func (d *drawer) typo() trial {
	return d.aboutResource(func(words []string) []string {
		i := d.random.IntN(len(words))
		word := words[i]
		if len(word) < 4 {
			return nil
		}
		at, letter := d.random.IntN(len(word)-1), string(rune('a'+d.random.IntN(26)))
		words[i] = word[:at] + one(d, []string{
			word[at+1:], letter + word[at:], letter + word[at+1:], word[at+1:at+2] + word[at:at+1] + word[at+2:],
		})
		return words
	})
}

func (d *drawer) wordOrder() trial {
	return d.aboutResource(func(words []string) []string {
		shuffled := slices.Clone(words)
		d.random.Shuffle(len(words), func(i, j int) { shuffled[i], shuffled[j] = shuffled[j], shuffled[i] })
		if slices.Equal(shuffled, words) {
			return nil
		}
		return shuffled
	})
}

func (d *drawer) unknownWord() trial {
	pattern := one(d, []string{
		"k8s %s", "how to %s", "how do I create a %s", "%s example", "%s tutorial", "terraform %s", "%s in python",
		"deploy a %s", "%s please", "what is a %s", "set up %s", "my company's %s",
	})
	return d.aboutResource(func(words []string) []string { return []string{fmt.Sprintf(pattern, strings.Join(words, " "))} })
}

// code is a name as one language's SDK spells it.
func (d *drawer) code() trial {
	m, sdk := d.member(), one(d, d.SDKs)
	if m == nil || !sdk.Has(m) {
		return trial{}
	}
	if d.random.IntN(2) == 0 {
		return trial{query: query{Text: one(d, sdk.Names(m))}, wanted: d.namesakes(m, "")}
	}
	return trial{query: query{Text: sdk.QualifiedName(m)}, wanted: []string{d.Dir + m.Path}}
}

func (d *drawer) token() trial {
	m := d.member()
	if m == nil {
		return trial{}
	}
	return trial{query: query{Text: m.Token}, wanted: []string{d.Dir + m.Path}}
}

// terraform guesses Terraform's name of a resource or a data source.
func (d *drawer) terraform() trial {
	m := one(d, one(d, [][]*model.Member{d.Resources, d.Resources, d.Functions}))
	if m == nil {
		return trial{}
	}
	name := slices.Compact(slices.Concat([]string{d.Name}, words(m.Parent.Name), words(strings.TrimPrefix(m.Name, "get"))))
	return trial{query: query{Text: strings.Join(name, "_")}, wanted: []string{d.Dir + m.Path}}
}

func (d *drawer) value() (*model.Member, *model.EnumValue) {
	enum := one(d, slices.DeleteFunc(slices.Clone(d.Types), func(m *model.Member) bool { return !m.IsEnum() }))
	if enum == nil {
		return nil, nil
	}
	return enum, one(d, enum.Values)
}

// enumValue is a value, or one language's name for it, alone. Any enum that has it will do.
func (d *drawer) enumValue() trial {
	enum, v := d.value()
	if enum == nil {
		return trial{}
	}
	t := trial{query: query{Text: one(d, []string{fmt.Sprint(v.Value), one(d, d.SDKs).EnumName(enum, v)})}}
	for _, m := range d.Types {
		for _, other := range m.Values {
			if model.FoldName(fmt.Sprint(other.Value)) == model.FoldName(fmt.Sprint(v.Value)) {
				t.wanted = append(t.wanted, d.Dir+m.Path+"#"+other.Anchor)
			}
		}
	}
	return t
}

func (d *drawer) enumMember() trial {
	enum, v := d.value()
	sdk := one(d, d.SDKs)
	if enum == nil || sdk.EnumName(enum, v) == "" {
		return trial{}
	}
	text := sdk.EnumName(enum, v)
	if !strings.HasPrefix(text, sdk.Name(enum)) {
		text = sdk.Name(enum) + "." + text
	}
	return trial{query: query{Text: text}, wanted: d.namesakes(enum, "#"+v.Anchor)}
}

// path draws a resource and a path from one of its inputs, in one language's spelling and as an anchor.
func (d *drawer) path(maxDepth int) (m *model.Member, names []string, anchor string) {
	m, sdk := one(d, d.Resources), one(d, d.SDKs)
	if m == nil {
		return nil, nil, ""
	}
	var anchors []string
	for fields := m.Inputs; len(fields) > 0 && len(names) < maxDepth; {
		f := one(d, fields)
		// A second draw favours the fields that lead on.
		if len(nested(f)) == 0 {
			f = one(d, fields)
		}
		names, anchors, fields = append(names, sdk.FieldName(f)), append(anchors, f.Anchor), nested(f)
	}
	return m, names, "#" + strings.Join(anchors, ".")
}

func nested(f *model.Field) []*model.Field {
	for named := range f.Type.Named() {
		if named.Kind == model.Object {
			return named.Member.Fields
		}
	}
	return nil
}

func (d *drawer) fieldPath() trial {
	m, names, anchor := d.path(6)
	if len(names) == 0 {
		return trial{}
	}
	variable := one(d, []string{m.Name, strings.ToLower(m.Name), strings.Join(words(m.Name), "_")})
	return trial{query: query{Text: variable + "." + strings.Join(names, ".")}, wanted: d.namesakes(m, anchor)}
}

func (d *drawer) ownerAndField() trial {
	m, names, anchor := d.path(1)
	if len(names) == 0 {
		return trial{}
	}
	return trial{query: query{Text: strings.Join(words(m.Name), " ") + " " + names[0]}, wanted: d.namesakes(m, anchor)}
}

// ownField is the last one or two names of a path, on its resource's page. Any path that ends so will do.
func (d *drawer) ownField() trial {
	m, names, anchor := d.path(6)
	if len(names) == 0 {
		return trial{}
	}
	count := min(len(names), 1+d.random.IntN(2))
	anchors := strings.Split(anchor[1:], ".")
	return trial{
		query:  query{Text: strings.Join(names[len(names)-count:], " "), Path: d.Dir + m.Path, Title: m.Name},
		wanted: []string{d.Dir + m.Path + "#*" + strings.Join(anchors[len(anchors)-count:], ".")},
	}
}

func (d *drawer) module() trial {
	module := one(d, d.Modules[1:])
	if module == nil {
		return trial{}
	}
	return trial{query: query{Text: module.Name}, wanted: []string{d.Dir + module.Path}}
}
