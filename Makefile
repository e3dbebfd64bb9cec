# SCHEMAS=DIR takes published schemas from a folder of NAME-VERSION.json files, in place of downloads.
SCHEMAS ?=
BASE_URL ?=
OUTPUT ?= public
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64
DIST ?= dist

DOCGEN := bin/docgen
BASE := $(if $(BASE_URL),--base-url "$(BASE_URL)")
MIRROR := $(if $(SCHEMAS),--schemas "$(SCHEMAS)")

# Programs that only tests use are modules of their own, so that they do not choose docgen's dependencies.
TOOLS := internal/conformance/tools
# pulumi-hcl needs a newer Go than docgen does. The go command fetches it.
HCL_GO := GOTOOLCHAIN=go1.27.3 go -C $(TOOLS)/hclcheck

.PHONY: site serve kubernetes check test lint tidy conformance bench dist $(DOCGEN) bin/pulumi bin/sdkgen bin/hclcheck

site: $(DOCGEN) ## Build the sample site
	$(DOCGEN) build --output "$(OUTPUT)" $(BASE)

serve: $(DOCGEN) ## Preview the sample site
	$(DOCGEN) serve

kubernetes: $(DOCGEN) ## Build the Kubernetes site
	$(DOCGEN) build --config kubernetes.yaml --output "$(OUTPUT)" $(BASE) $(MIRROR)

check: $(DOCGEN) ## Check the links of the site that was built last
	$(DOCGEN) check "$(OUTPUT)" $(BASE)

$(DOCGEN):
	CGO_ENABLED=0 go build -ldflags "-X main.version=$(VERSION)" -o $@ ./cmd/docgen

test: ## Run the tests; those that need more than Go skip without it
	go test -timeout 30m ./...

# golangci-lint cannot read a module that needs a newer Go than its own, so go vet and gofmt check hclcheck.
lint: node_modules tidy ## Lint all Go and JavaScript
	golangci-lint run --build-tags conformance,release ./...
	cd $(TOOLS)/sdkgen && golangci-lint run ./...
	cd $(TOOLS)/hclcheck/bridge && golangci-lint run ./...
	$(HCL_GO) vet ./...
	! gofmt -l $(TOOLS) | grep .
	npx eslint .
	npx tsc

tidy: ## Check that every go.mod is tidy
	go mod tidy -diff
	go -C $(TOOLS)/pulumi mod tidy -diff
	go -C $(TOOLS)/sdkgen mod tidy -diff
	$(HCL_GO) mod tidy -diff

# SCHEMA=FILE checks that package alone, and SDK=DIR takes its published SDKs in place of generated ones.
GIVEN := $(if $(SCHEMA),-run TestGiven -schema "$(abspath $(SCHEMA))" -sdk "$(abspath $(SDK))")

conformance: bin/sdkgen bin/hclcheck internal/conformance/node_modules ## Check what pages show against real SDKs
	go test -v -tags conformance -timeout 60m ./internal/conformance $(GIVEN) $(FLAGS)

bin/sdkgen:
	go -C $(TOOLS)/sdkgen build -o "$(CURDIR)/$@" .

bin/hclcheck:
	$(HCL_GO) build -o "$(CURDIR)/$@" .

bin/pulumi: ## Build the Pulumi CLI, which the tests of projects and plugins look for on PATH
	go -C $(TOOLS)/pulumi build -o "$(CURDIR)/$@" \
		-ldflags "-s -X github.com/pulumi/pulumi/sdk/v3/go/common/version.Version=$$(go -C $(TOOLS)/pulumi list -m -f '{{.Version}}' github.com/pulumi/pulumi/pkg/v3)" \
		github.com/pulumi/pulumi/pkg/v3/cmd/pulumi

node_modules: package-lock.json
	npm ci && touch $@

internal/conformance/node_modules: internal/conformance/package-lock.json
	npm ci --prefix internal/conformance && touch $@

bench: $(DOCGEN) ## Time every command, beside its peers
	go run ./internal/bench -docgen $(DOCGEN) -schemas "$(or $(SCHEMAS),../shared/schemas)"

dist: ## Make release archives and their checksums
	go run ./internal/dist -version "$(VERSION)" -out "$(DIST)" $(PLATFORMS)
