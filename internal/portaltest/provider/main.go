// Command provider is a Pulumi plugin for tests, which needs no network.
//
// With the parameters OWNER/NAME and VERSION it serves a made-up package of that name, as a bridge to
// Terraform would. With none it serves the file source.json in its folder, as a component serves what it
// finds in its source. Installed as pulumi-language-NAME, it is a language host that runs such components.
package main

import (
	"context"
	"errors"
	"fmt"
	"log"
	"os"
	"path"
	"path/filepath"
	"strings"

	"github.com/pulumi/pulumi/sdk/v3/go/common/util/rpcutil"
	pulumirpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/types/known/emptypb"
)

const (
	pluginVersion = "1.1.3"
	// folderVariable tells a provider that the language host started where its component is.
	folderVariable = "PORTALTEST_COMPONENT"
)

func main() {
	isLanguageHost := strings.HasPrefix(filepath.Base(os.Args[0]), "pulumi-language-") && os.Getenv(folderVariable) == ""
	handle, err := rpcutil.ServeWithOptions(rpcutil.ServeOptions{Init: func(s *grpc.Server) error {
		if isLanguageHost {
			pulumirpc.RegisterLanguageRuntimeServer(s, languageHost{})
		} else {
			pulumirpc.RegisterResourceProviderServer(s, &server{})
		}
		return nil
	}})
	if err != nil {
		log.Fatal(err)
	}
	fmt.Println(handle.Port) // The CLI reads it, and connects.
	log.Fatal(<-handle.Done)
}

type server struct {
	pulumirpc.UnimplementedResourceProviderServer
	parameterized string // the schema
}

func (*server) GetPluginInfo(context.Context, *emptypb.Empty) (*pulumirpc.PluginInfo, error) {
	return &pulumirpc.PluginInfo{Version: pluginVersion}, nil
}

func (s *server) Parameterize(ctx context.Context, req *pulumirpc.ParameterizeRequest) (*pulumirpc.ParameterizeResponse, error) {
	args := req.GetArgs().GetArgs()
	if len(args) < 2 {
		return nil, errors.New("give OWNER/NAME and VERSION")
	}
	name, version := path.Base(args[0]), args[1]
	if name == "slow" {
		if err := os.WriteFile(os.Getenv("PORTALTEST_PID_FILE"), fmt.Append(nil, os.Getpid()), 0o666); err != nil {
			return nil, err
		}
		<-ctx.Done()
	}
	kind := "parameterization"
	if strings.HasPrefix(args[0], "crds/") {
		kind = "extensionParameterization"
	}
	s.parameterized = fmt.Sprintf(`{
		"name": %[1]q, "version": %[2]q, "description": %[3]q,
		%[4]q: {"baseProvider": {"name": "terraform-provider", "version": %[5]q}, "parameter": "AA=="},
		"resources": {"%[1]s:index:Thing": {"inputProperties": {"size": {"type": "integer"}}}}
	}`, name, version, "Made from "+strings.Join(args, ", ")+".", kind, pluginVersion)
	return &pulumirpc.ParameterizeResponse{Name: name, Version: version}, nil
}

func (s *server) GetSchema(context.Context, *pulumirpc.GetSchemaRequest) (*pulumirpc.GetSchemaResponse, error) {
	fmt.Println("A plugin may print whatever it likes.")
	if s.parameterized != "" {
		return &pulumirpc.GetSchemaResponse{Schema: s.parameterized}, nil
	}
	folder := os.Getenv(folderVariable)
	if folder == "" {
		folder = filepath.Dir(os.Args[0])
	}
	schema, err := os.ReadFile(filepath.Join(folder, "source.json"))
	return &pulumirpc.GetSchemaResponse{Schema: string(schema)}, err
}
