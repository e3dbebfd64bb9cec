// Package portaltest tests project and plugin sources against the real Pulumi CLI, with no network.
package portaltest
