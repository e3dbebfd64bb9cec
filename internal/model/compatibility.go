package model

import "encoding/json"

// Compatibility is a mode in which an SDK keeps names that are older than today's rules.
type Compatibility string

// The modes.
const (
	Kubernetes20 Compatibility = "kubernetes20"
	TFBridge20   Compatibility = "tfbridge20"
)

// readCompatibility records each language's mode. If one is Kubernetes20, the modules take their
// addresses from Go's packages, as they do in the Registry.
func (p *Package) readCompatibility() {
	p.Compatibility = map[string]Compatibility{}
	var goPackages map[string]string
	usesGoPackages := false
	for name, raw := range p.Info.Language {
		var section struct {
			Compatibility   Compatibility
			ModuleToPackage map[string]string
		}
		_ = json.Unmarshal(raw, &section) // The language reports a faulty section.
		p.Compatibility[name] = section.Compatibility
		if section.Compatibility == Kubernetes20 {
			usesGoPackages = true
		}
		if name == "go" {
			goPackages = section.ModuleToPackage
		}
	}
	if usesGoPackages {
		p.moduleRenames = goPackages
	}
}
