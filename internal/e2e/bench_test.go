package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"github.com/docgen/docgen/internal/testenv"
)

var benchmarkQueries = []string{
	"service", "deploymnet", "cron job", "skip_crds", "PostRendererArgsDict", "pod spec containers image pull policy",
	"kubernetes:admissionregistration.k8s.io/v1alpha1:ValidatingAdmissionPolicyBindingPatch",
	"pulumi_kubernetes.core.v1.PersistentVolumeClaimSpecArgsDict", "a set of resources that is managed as one",
}

// timeSearch opens the search and types each query. A keystroke's time includes laying out its results.
const timeSearch = `(async (queries) => {
	const type = (text) => {
		const start = performance.now();
		$(".search input").value = text;
		$(".search input").dispatchEvent(new Event("input"));
		$(".search").getBoundingClientRect();
		return performance.now() - start;
	};
	const start = performance.now();
	$(".find").click();
	type(queries[0]);
	await new Promise((done) => new MutationObserver(() => $("[role=option]") && done()).observe($("#dg-results"), {childList: true}));
	const load = performance.now() - start;
	let worst = 0;
	for (const query of queries) {
		for (let length = 1; length <= query.length; length++) {
			await new Promise((next) => requestAnimationFrame(() => setTimeout(next)));
			worst = Math.max(worst, type(query.slice(0, length)));
		}
	}
	return {load, worst};
})(%s)`

func median(values []float64) float64 { return slices.Sorted(slices.Values(values))[len(values)/2] }

// BenchmarkSearch reports medians over visits, each by a new reader with an empty cache.
func BenchmarkSearch(b *testing.B) {
	queries, err := json.Marshal(benchmarkQueries)
	must(b, err)
	measure := func(of func(testing.TB) *site) func(*testing.B) {
		return func(b *testing.B) {
			s := of(b)
			var loads, worsts []float64
			for b.Loop() {
				times := eval[map[string]float64](visit(b, s, ""), fmt.Sprintf(timeSearch, queries))
				loads, worsts = append(loads, times["load"]), append(worsts, times["worst"])
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(loads), "load-ms")
			b.ReportMetric(median(worsts), "worst-keystroke-ms")
		}
	}
	b.Run("kubernetes", measure(kubernetesSite))
	b.Run("sample", measure(sampleSite))
}

// BenchmarkReload reports the median time from a save to the first paint of the changed page, on a
// site with the Kubernetes schema.
func BenchmarkReload(b *testing.B) {
	measure := func(file, path, text string) func(*testing.B) {
		return func(b *testing.B) {
			p := newProject(b, "harbor")
			p.write("schema.json", readFile(b, testenv.Shared(b, "schemas/kubernetes-4.20.0.json")))
			p.write("docgen.yaml", "sources: [schema.json@4.20.0]\n")
			reader := p.serve().preview(path)
			var times []float64
			for from := text; b.Loop(); from += " again" {
				var saved time.Time
				// Polling would take processor time from what is being measured.
				_, err := perform(reader, chromedp.WaitEvent(page.LoadEventFired, nil, chromedp.Func(func(context.Context, *chromedp.Target) error {
					p.edit(file, from, from+" again")
					saved = time.Now()
					return nil
				})))
				must(b, err)
				reader.sees("main", from+" again")
				const paint = `performance.getEntriesByName("first-contentful-paint")[0]`
				reader.wait(paint)
				times = append(times, eval[float64](reader, "performance.timeOrigin + "+paint+".startTime")-float64(saved.UnixMicro())/1000)
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(times), "to-screen-ms")
		}
	}
	b.Run("guide", measure("content/mooring.md", "mooring/", "Tie the bow line"))
	b.Run("schema", measure("schema.json", deploymentPage, "Deployment enables declarative updates"))
}
