package render_test

import (
	"fmt"
	"testing"

	"github.com/docgen/docgen/internal/testenv"
)

// The tests of cases_*_test.go follow testdata/cases/EXPECTED.md. Its searches are browser tests.

func casePath(name string) string { return testenv.Root("testdata/cases/" + name + ".json") }

func loadCase(t *testing.T, name string) site {
	t.Helper()
	return load(t, sources(casePath(name)))
}

func TestCasePythonArgsAndDicts(t *testing.T) {
	s := loadCase(t, "python-args-and-dicts")
	hive := s.page("apiary/api-docs/yard/hive/", "python").lacks("HiveArgsDict", "ventCount")
	hive.field("inputs", "lid").shows("parts.LidArgs", "parts.LidArgsDict").
		links("LidArgsDict", "types/parts/lid/").at("a [data-form=dict]").shows("Dict")
	hive.field("inputs", "frames").shows("Sequence[", "FrameArgs", "FrameArgsDict")
	hive.field("outputs", "fittedLid").shows("fitted_lid", "parts.outputs.Lid").lacks("LidArgs")
	hive.at("#create [data-form=class]").shows("lid:", "# required", "args: HiveArgs", "LidArgs(", "vent_count=").lacks("ArgsDict")
	hive.at("#create [data-form=dict]").shows("LidArgsDict", `"vent_count":`)
	lid := s.page("apiary/types/parts/lid/", "python").shows("pulumi_apiary.parts", "Number of vents.").lacks("ventCount")
	lid.at("[data-form=dict]").shows("class LidArgsDict(TypedDict)", "vent_count: pulumi.Input[int]", "paint_color: NotRequired[")
}

func TestCasePythonClassesOnly(t *testing.T) {
	s := loadCase(t, "python-classes-only")
	s.page("skep/api-docs/yard/hive/", "python").none("[data-form], .forms").at("#inputs").
		shows("FrameArgs").links("LidArgs", "types/parts/lid/")
	s.nowhere("ArgsDict", "argsdict")
}

func TestCasePlainAndRequired(t *testing.T) {
	s := loadCase(t, "plain-and-required")
	p := s.page("ferry/api-docs/crossing/", "python")
	p.field("inputs", "routeName").shows("route_name", "Input[str]", "required").lacks("optional", "plain")
	p.field("inputs", "deckCount").shows("required", "plain: takes no Output").lacks("Input[")
	p.field("inputs", "stops").shows("Sequence[pulumi.Input[str]]", "though its items do")
	p.at("#outputs").lacks("required").none("[data-field=id]")
	p.field("outputs", "ticketUrl").lacks("absent")
	p.field("outputs", "delayNote").shows("may be absent")
	s.page("ferry/api-docs/crossing/", "typescript").lacks("Input<number>")
}

func TestCaseEnumsAndUnions(t *testing.T) {
	s := loadCase(t, "enums-and-unions")
	for _, language := range languages {
		s.page("tea/types/method/", language).at("#values").
			shows(`"slow-steep"`, "Leave it for an hour.", `"quick"`, "Pour at once.", "Deprecated", "It scalds the leaves.", `"*"`, "Whichever is free.")
		s.page("tea/types/strength/", language).at("#values").shows("10", "40")
		brew := s.page("tea/api-docs/brew/", language)
		brew.at("[data-code=example]").shows("pot").lacks(`"Weak"`, `"urn"`)
		brew.field("inputs", "vessel").shows("kind", `"pot"`, `"urn"`).links("Pot", "types/pot/").links("Urn", "types/urn/")
		brew.links("Values of Method", "types/method/").links("Values of Strength", "types/strength/")
	}
	s.page("tea/types/method/", "python").at("#values").shows("SLOW_STEEP", "QUICK", "ASTERISK")
	s.page("tea/types/strength/", "typescript").at("#values").shows("Weak", "10", "Stout", "40")
	s.nowhere("Coming soon", "PANIC", "%!")
}

func TestCaseTypeFanout(t *testing.T) {
	s := loadCase(t, "type-fanout")
	for n := 2; n <= 32; n++ {
		s.page(fmt.Sprintf("delta/types/fork%02d/", n-1), "yaml").links(fmt.Sprintf("Fork%02d", n), fmt.Sprintf("fork%02d/", n))
	}
	s.page("delta/types/fork32/", "python").shows("Salt at the river mouth.", "Used by", "Fork31")
	s.page("delta/types/fork12/", "python").shows("River", "source.left.left")
	for _, path := range s.Paths() {
		if size := len(s.file(path)); size > 100_000 {
			t.Errorf("%s has %d bytes", path, size)
		}
	}
}

func TestCaseManyTypes(t *testing.T) {
	s := loadCase(t, "many-types")
	if n := s.page("archive/api-docs/", "python").at("#types dt a").Length(); n != 1057 {
		t.Errorf("%d types are listed", n)
	}
	s.page("archive/types/zzz/", "python").shows("The very last field.", "Used by", "Vault")
}

func TestCaseExternalTypeRef(t *testing.T) {
	s := loadCase(t, "external-type-ref")
	for _, language := range languages {
		wall := s.page("mason/api-docs/wall/", language).lacks("%2F", "schema.json#", "Quarrystone")
		wall.field("inputs", "footing").shows("Block", "quarry").lacks("Any").none(".head code a")
		wall.field("inputs", "finish").shows("Polish", "quarry").none(`a[href*="types/polish"]`)
		wall.field("inputs", "wax").at(`.head a[href$="types/polish/"]`)
	}
	cfg := sources(casePath("external-type-ref"))
	cfg.External = map[string]string{"quarry": "https://example.com/quarry"}
	load(t, cfg).page("mason/api-docs/wall/", "go").
		links("Block", "https://example.com/quarry/api-docs/stone/block/").links("Polish", "https://example.com/quarry/types/stone/polish/")

	tree(t, map[string]string{"quarry.json": `{"name": "quarry", "meta": {"moduleFormat": "(.*)(?:/[^/]*)"},
		"resources": {"quarry:stone/block:Block": {}}, "types": {"quarry:stone/Polish:Polish": {"type": "object"}}}`})
	load(t, sources(casePath("external-type-ref"), "quarry.json")).page("mason/api-docs/wall/", "python").
		links("Block", "../../../quarry/api-docs/stone/block/").links("Polish", "../../../quarry/types/stone/polish/")
}

func TestCaseOverlayLanguages(t *testing.T) {
	s := loadCase(t, "overlay-languages")
	for i, language := range languages {
		puppet := s.page("stage/api-docs/puppet/", language).shows("hand-written", "Python and TypeScript only", "Number of strings.")
		puppet.none("[data-code]").lacks("NewPuppet", "PuppetArgs", "may differ")
		if i >= 2 {
			puppet.at("#create").shows("not available in")
		}
		s.page("stage/api-docs/curtain/", language).lacks("hand-written").at("#create [data-code=example]")
	}
}

func TestCaseMethods(t *testing.T) {
	s := loadCase(t, "methods")
	s.page("tower/api-docs/clock/", "python").at("#methods").shows("Rings the bell now.", "def ring_bell", "chime", "echo_seconds", "def wind_up", "no arguments", "no value")
	s.page("tower/api-docs/clock/", "typescript").at("#method-ringBell").shows("ringBell(", "echoSeconds").links("Fields of Chime", "types/chime/")
	for _, language := range languages {
		if method := s.page("tower/api-docs/clock/", language).at("#method-windUp"); method.Find("[data-code=signature]").Length() == 0 {
			method.shows("not available in")
		}
	}
	s.page("tower/api-docs/", "python").none("#functions")
	s.nowhere("__self__")
}

func TestCasePropertyFlags(t *testing.T) {
	s := loadCase(t, "property-flags")
	box := s.page("safe/api-docs/strongbox/", "python").lacks("3.0", "<nil>")
	for name, marks := range map[string][]string{
		"dials": {"default 3"}, "alarm": {"default false"}, "delay": {"default 0"}, "label": {`default ""`},
		"room": {`default "cellar"`, "SAFE_ROOM", "replaces"}, "steel": {"replaces"}, "model": {`always "mk-two"`}, "code": {"secret"},
	} {
		box.field("inputs", name).shows(marks...)
	}
	box.field("inputs", "note").none(".marks")
	box.field("outputs", "spareKey").shows("secret")
	box.field("outputs", "id")
	s.page("safe/types/keypad/", "go").field("fields", "pin").shows("secret")
}

func TestCaseProviderConfig(t *testing.T) {
	s := loadCase(t, "provider-config")
	for _, language := range languages {
		p := s.page("weather/api-docs/provider/", language).lacks("weather:station_url", "weather:StationUrl").none("#look-up, #inputs [data-field=quietHours]")
		p.at("#configuration").shows("weather:passPhrase", "secret", "weather:quietHours", "weather:retry", "weather:stationUrl", "WEATHER_STATION_URL, then WEATHER_URL").
			links("Retry", "types/retry/")
		p.at("#inputs").links("Fields of Retry", "types/retry/")
	}
	s.page("weather/api-docs/provider/", "python").shows("pulumi:providers:weather", "station_url")
}

func TestCaseTypeUsedBy(t *testing.T) {
	s := loadCase(t, "type-used-by")
	s.page("orchard/types/pruning/", "python").shows("How hard the branches are cut back.").at("#used-by").
		links("Care", "../care/").links("pruning", "../care/#pruning").links("care.pruning", "api-docs/tree/#care")
	s.page("orchard/types/care/", "python").shows("Care given each winter.").at("#used-by").
		links("seasons", "api-docs/hedge/#seasons").links("care", "api-docs/tree/#care")
	s.page("orchard/types/rootstock/", "python").shows("dwarf").none("#used-by")
}
