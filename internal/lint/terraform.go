package lint

import (
	"regexp"
	"strings"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/content"
	"github.com/docgen/docgen/internal/markdown"
	"github.com/docgen/docgen/internal/model"
	"github.com/docgen/docgen/render/diag"
)

var (
	terraformSyntax = regexp.MustCompile(`\bterraform (init|plan|apply|import|destroy|refresh|state|taint)\b|\$\{(var|data|local)\.|\b(resource|data) "\w+" "[\w-]+"|\.tfvars\b|\bTF_VAR_\w+`)
	snakeCaseName   = regexp.MustCompile(`\b[a-z][a-z0-9]*(_[a-z0-9]+)+\b`)
	// unseen matches what a reader sees under another name, or not at all.
	unseen = regexp.MustCompile(`<span pulumi-lang-[^>]*>[^<]*</span>|https?://\S+|\]\([^)]*\)`)
)

// terraformNames has a version's resources and functions by the folded form of their likely names in Terraform.
type terraformNames struct {
	prefix  string
	members map[string]*model.Member
}

func newTerraformNames(v *catalog.Version) *terraformNames {
	names := &terraformNames{prefix: v.Name + "_", members: map[string]*model.Member{}}
	for _, list := range [][]*model.Member{v.Functions, v.Resources} {
		for _, m := range list {
			names.members[model.FoldName(v.Name+m.Module+strings.TrimPrefix(m.Name, "get"))] = m
		}
	}
	return names
}

// leftover is a piece of a text that was written for Terraform.
type leftover struct {
	line       int // from 0
	text, hint string
}

// terraformIn finds Terraform's commands, syntax and type names in a text. In blocks of code it looks only for
// commands, since Pulumi HCL has the same syntax and names.
func (p *page) terraformIn(text string) []leftover {
	names := &terraformNames{prefix: "terraform"}
	if v := p.site.VersionOf(p.topic); v != nil {
		names = p.leftovers.Get(v, newTerraformNames)
	}
	var found []leftover
	var fences markdown.Fences
	number := -1
	for line := range strings.Lines(text) {
		number++
		if fences.InCode(line) && !strings.HasPrefix(strings.TrimLeft(line, " >$"), "terraform ") {
			continue
		}
		if mayHaveTerraform(line) || strings.Contains(line, names.prefix) {
			found = append(found, names.leftoversIn(unseen.ReplaceAllString(line, ""), number)...)
		}
	}
	return found
}

// mayHaveTerraform spares most lines the patterns.
func mayHaveTerraform(line string) bool {
	for _, mark := range []string{"terraform ", "${", `" "`, ".tfvars", "TF_VAR_"} {
		if strings.Contains(line, mark) {
			return true
		}
	}
	return false
}

func (names *terraformNames) leftoversIn(line string, number int) (found []leftover) {
	for _, syntax := range terraformSyntax.FindAllString(line, -1) {
		found = append(found, leftover{number, syntax, "say how to do this in Pulumi"})
	}
	for _, word := range snakeCaseName.FindAllString(line, -1) {
		if m := names.members[model.FoldName(word)]; m != nil && strings.HasPrefix(word, names.prefix) {
			found = append(found, leftover{number, word, "write " + m.Name + ", or refer to it with a ref shortcode"})
		}
	}
	return found
}

func (p *page) addLeftover(l leftover, place diag.Place) {
	p.add(Finding{Rule: TerraformLeftover, Place: place, Subject: l.text, Message: "the text has Terraform's " + l.text, Hint: l.hint, Code: l.text})
}

func (p *page) checkGuideText(g *content.Guide) {
	for _, l := range p.terraformIn(g.Text) {
		p.addLeftover(l, diag.Place{File: g.File, Line: g.Line + l.line})
	}
}
