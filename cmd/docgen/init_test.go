package main

import "testing"

func TestInstallableVersion(t *testing.T) {
	for version, want := range map[string]string{
		"v1.2.3": "v1.2.3", "1.2.3": "v1.2.3", "v1.2.3-rc.1": "v1.2.3-rc.1", "v1.2.3-dirty": "v1.2.3",
		"v0.0.0-20270102120000-ae72486aaaaa+dirty": "v0.0.0-20270102120000-ae72486aaaaa",
		"v1.2.3-4-gae72486":                        "ae72486", "ae72486-dirty": "ae72486", "(devel)": "main", "": "main",
	} {
		if got := installableVersion(version); got != want {
			t.Errorf("%q gives %q, want %q", version, got, want)
		}
	}
}
