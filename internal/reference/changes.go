package reference

import (
	"slices"
	"time"

	"github.com/docgen/docgen/internal/catalog"
	"github.com/docgen/docgen/internal/lang"
	"github.com/docgen/docgen/internal/model"
)

// ChangesDir is the folder of the page that lists the changes between a package's versions.
func ChangesDir(series *catalog.Series) string { return model.Dir(series.Newest.Name) + "/changes/" }

// stepDir is the folder of the page about the step that ends at a version.
func stepDir(v *catalog.Version) string { return ChangesDir(v.Series) + model.Slug(v.Version) + "/" }

// UpgradeDir is the folder of the page about upgrading from a version to the newest, or "" if there is none.
func UpgradeDir(v *catalog.Version) string {
	if !v.HasPages() || !v.IsOld() || v.IsAhead() {
		return ""
	}
	return ChangesDir(v.Series) + "upgrade-from-" + model.Slug(v.Version) + "/"
}

func stepTitle(v *catalog.Version) string { return v.Previous().Version + " to " + v.Version }

func upgradeTitle(v *catalog.Version) string {
	return "Upgrade from " + v.Version + " to " + v.Series.Newest.Version
}

func (s *Site) addChanges(series *catalog.Series) {
	if len(series.Versions) == 1 {
		return
	}
	add := func(dir, name string, content func(*builder) []Block) {
		s.add(&Topic{Dir: dir, Kind: KindChanges, Version: series.Newest, name: name, content: content})
	}
	add(ChangesDir(series), "Changes", func(*builder) []Block { return changesIndex(series) })
	for _, v := range series.Versions {
		if v.Previous() != nil {
			add(stepDir(v), "From "+stepTitle(v), func(*builder) []Block { return stepPage(v) })
		}
		if dir := UpgradeDir(v); dir != "" {
			add(dir, upgradeTitle(v), func(*builder) []Block { return upgradePage(v) })
		}
	}
}

func changesIndex(series *catalog.Series) []Block {
	intro := "What changed between the versions in this site, read from their schemas."
	if slices.ContainsFunc(series.Versions[1:], func(v *catalog.Version) bool { return !v.FollowsDirectly() }) {
		intro += " There may be releases between them."
	}
	var upgrades, steps Listing
	for _, v := range slices.Backward(series.Versions) {
		if dir := UpgradeDir(v); dir != "" {
			upgrades = append(upgrades, Row{Name: LinkTo(upgradeTitle(v), dir), Detail: []Span{Words(v.Upgrade().Tally())}})
		}
		if v.Previous() == nil {
			continue
		}
		detail := v.Step().Tally()
		if !v.Date.IsZero() {
			detail = date(v) + ": " + detail
		}
		steps = append(steps, Row{Name: LinkTo(stepTitle(v), stepDir(v)), Detail: []Span{Words(detail)}})
	}
	if oldest := series.Versions[0]; !oldest.Date.IsZero() {
		steps = append(steps, Row{Name: Words(oldest.Version), Detail: []Span{Words(date(oldest) + ": the oldest version here")}})
	}
	if upgrades == nil {
		return []Block{sentence(intro), steps}
	}
	return []Block{sentence(intro), section("upgrades", "Upgrade to "+series.Newest.Version, upgrades), section("versions", "Version by version", steps)}
}

func date(v *catalog.Version) string { return v.Date.Format(time.DateOnly) }

func stepPage(v *catalog.Version) []Block {
	summary := lang.UpperFirst(v.Step().Tally()) + "."
	if !v.Date.IsZero() {
		summary = "Released on " + date(v) + ". " + summary
	}
	var neighbours []Span
	if previous := v.Previous(); previous.Previous() != nil {
		neighbours = append(neighbours, LinkTo("Previous: "+stepTitle(previous), stepDir(previous)))
	}
	if next := v.Next(); next != nil {
		neighbours = append(neighbours, LinkTo("Next: "+stepTitle(next), stepDir(next)))
	}
	neighbours = append(neighbours, LinkTo("All versions", ChangesDir(v.Series)))
	return append([]Block{sentence(summary), Paragraph(joined(neighbours, " · "))}, notes{v.Previous(), v}.blocks(v.Step())...)
}

func upgradePage(v *catalog.Version) []Block {
	step := v.Upgrade()
	summary := Paragraph{
		Words(lang.UpperFirst(step.Tally()) + ". This compares the two versions directly, so it leaves out what a later release undid. "),
		LinkTo("All versions", ChangesDir(v.Series)),
	}
	return append([]Block{summary}, notes{v, v.Series.Newest}.blocks(step)...)
}
