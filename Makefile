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

.PHONY: site serve kubernetes check test lint conformance bench dist $(DOCGEN)

site: $(DOCGEN) ## Build the sample site
	$(DOCGEN) build --output "$(OUTPUT)" $(BASE)

serve: $(DOCGEN) ## Preview the sample site
	$(DOCGEN) serve

kubernetes: $(DOCGEN) ## Build the Kubernetes site
	$(DOCGEN) build --config kubernetes.yaml --output "$(OUTPUT)" $(BASE) $(MIRROR)

check: $(DOCGEN) ## Check the links of the site that was built last
	$(DOCGEN) check "$(OUTPUT)" $(BASE)

$(DOCGEN):
	CGO_ENABLED=0 go build -o $@ ./cmd/docgen

test:
	go test -timeout 30m ./...

lint: node_modules
	golangci-lint run --build-tags conformance,release ./...
	npx eslint .
	npx tsc

conformance: internal/conformance/node_modules ## Check the examples against real SDKs
	go test -tags conformance -timeout 60m ./internal/conformance

node_modules: package-lock.json
	npm ci && touch $@

internal/conformance/node_modules: internal/conformance/package-lock.json
	npm ci --prefix internal/conformance && touch $@

bench: $(DOCGEN) ## Time every command, beside its peers
	go run ./internal/bench -docgen $(DOCGEN) -schemas "$(or $(SCHEMAS),../shared/schemas)"

dist: ## Make release archives and their checksums
	go run ./internal/dist -version "$(VERSION)" -out "$(DIST)" $(PLATFORMS)
