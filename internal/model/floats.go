package model

// withFloats gives numbers as float64, until the languages take a Numeral.
func withFloats(p *Package) {
	convert := func(value *any) {
		if number, ok := (*value).(Numeral); ok {
			*value = number.Float()
		}
	}
	for _, members := range p.members {
		for _, m := range members {
			for f := range m.pageFields() {
				convert(&f.Default)
				convert(&f.Const)
			}
			for _, v := range m.Values {
				convert(&v.Value)
			}
		}
	}
}
