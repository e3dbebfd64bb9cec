// Package conformance checks docgen's examples against SDKs that Pulumi's own generators write.
// It holds only tests: run "npm ci" here, then "go test -tags conformance".
package conformance
