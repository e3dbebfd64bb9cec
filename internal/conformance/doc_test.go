// Package conformance holds what docgen shows against SDKs that Pulumi's own generators write.
// It has only tests, which "make conformance" runs. docs/conformance.md describes them.
package conformance
