// Package tfbridge stands in for the Terraform bridge, which pulumi-hcl pins at an unreleased commit
// and which would bring in most of Terraform. Only PulumiToTerraformName is ever called.
package tfbridge

import (
	"regexp"
	"strings"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge/info"
	shim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"
)

// SchemaInfo is what a bridged provider changes about an attribute.
type SchemaInfo = info.Schema

// ProviderInfo is a provider's Terraform mapping.
type ProviderInfo struct {
	Name                              string
	P                                 shim.Provider
	Config                            map[string]*SchemaInfo
	Resources, DataSources, Functions map[string]*struct {
		Tok    string
		Fields map[string]*SchemaInfo
	}
}

// MarshallableProviderInfo is a mapping as a provider sends it.
type MarshallableProviderInfo struct{}

// Unmarshal needs a running provider's reply.
func (MarshallableProviderInfo) Unmarshal() *ProviderInfo { panic("there is no Terraform mapping") }

// TerraformToPulumiNameV2 needs a mapping.
func TerraformToPulumiNameV2(string, shim.SchemaMap, map[string]*SchemaInfo) string {
	panic("there is no Terraform mapping")
}

var capital = regexp.MustCompile(`[A-Z]`)

// PulumiToTerraformName follows the bridge's rule for a name without a mapping: each capital starts a word.
func PulumiToTerraformName(name string, _ shim.SchemaMap, _ map[string]*SchemaInfo) string {
	return strings.ToLower(name[:1] + capital.ReplaceAllString(name[1:], "_$0"))
}
