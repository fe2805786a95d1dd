GO_SOURCES := $(shell find zset visualize wasm -name '*.go' ! -name '*_test.go') go.mod
STATICCHECK := honnef.co/go/tools/cmd/staticcheck@v0.8.2
WASM := GOOS=wasip1 GOARCH=wasm
LINK := $(WASM) go build -buildmode=c-shared -trimpath -buildvcs=false -ldflags='-s -w'

# docs/architecture.md says what these flags do. For each package, the last -gcflags that names it holds.
LEAN := -wb=false -d=variablemakehash=qn
HOT := $(addprefix ./zset/,. ascii btree dict index listpack node rbtree resp score skiplist splitmix) \
	encoding/binary github.com/... internal/... math/... sort unicode/utf8
WARM := $(addprefix ./zset/,cli/chars cli/read engine/streams)
COLD := ./visualize/... ./wasm/record ./wasm/survey \
	$(addprefix ./zset/,cli/advise cli/complete cli/hints engine/commandinfo engine/pubsub longdouble syntax ziplist)
# The slack is added to Go's budget of 80 for a function that may be inlined. A slack of 0 would mean 80 more.
GCFLAGS := -gcflags='all=$(LEAN) -d=inlbudgetslack=-60' -gcflags=runtime=-d=inlbudgetslack=1 \
	$(foreach package,$(HOT),-gcflags='$(package)=$(LEAN) -d=inlbudgetslack=1') \
	$(foreach package,$(WARM),-gcflags='$(package)=$(LEAN) -d=inlbudgetslack=-45') \
	$(foreach package,$(COLD),-gcflags='$(package)=$(LEAN) -l')
# This lets the linker drop Unicode's small maps, which nothing here uses, as it does the large ones.
GCFLAGS += -gcflags='unicode=$(LEAN) -d=wrapglobalmapctl=2'
FEATURES := --enable-bulk-memory-opt --enable-sign-ext --enable-nontrapping-float-to-int
WASM_OPT := $(FEATURES) -O3 -O3 \
	--always-inline-max-function-size=2 --flexible-inline-max-function-size=2 --one-caller-inline-max-function-size=20 \
	$(addprefix --skip-pass=,code-folding local-cse memory-packing merge-locals precompute-propagate)

# PACK=0 ships the module as Go links it. That works on any current Go, but is larger and slower.
PACK ?= 1
ifeq ($(PACK),0)
MODULE := build/linked.wasm
else
MODULE := build/zset.wasm
# cmd/packwasm reads the code of Go 1.26.
ifeq ($(filter go1.26%,$(shell go env GOVERSION)),)
export GOTOOLCHAIN := go1.26.8
endif
endif

.PHONY: run live build types test sweeps test-unpacked lint conformance integration bench pictures clean

run: build
	go run ./cmd/serve $(FLAGS)

live: build
	go run ./cmd/serve -live $(FLAGS)

build: node_modules/.package-lock.json $(MODULE) build/lua.wasm types
	ZSET_WASM=$(MODULE) npx tsx web/build/build.ts

test: build
	go test ./...
	npx playwright test --project=product

# The longest browser tests again, on more screens, in both languages and from more seeds.
sweeps: build
	npx playwright test --project=sweeps

# The engine's API, the page and the offline file work without cmd/packwasm. This leaves that build in dist/.
test-unpacked:
	$(MAKE) build PACK=0
	cmp build/linked.wasm dist/zset.wasm
	npx playwright test --project=product --project=hosts engine/connect page/console hosts/offline

lint: node_modules/.package-lock.json types
	@test -z "$$(gofmt -l cmd visualize wasm zset | tee /dev/stderr)"
	go vet -tags conformance ./...
	$(WASM) go vet ./wasm ./wasm/lua
	go run $(STATICCHECK) -tags conformance ./...
	npx biome ci --error-on-warnings .
	npx tsc

# Compares the engine with a real Redis, and the shipped wasm with the one that Go linked.
conformance: build/linked.wasm build/zset.wasm types
	go test -tags conformance -count=1 -timeout 60m -v ./zset/conformance $(FLAGS)

# Drives other people's programs: site generators, WebKit, Firefox, Redis clients.
integration: build docs/examples/node_modules/.package-lock.json
	npx playwright test --project=hosts --project=live

bench: build docs/examples/node_modules/.package-lock.json
	npx tsx web/bench/main.ts $(FLAGS)

pictures: build
	npx tsx web/build/pictures.ts

types: web/wire.gen.ts

web/wire.gen.ts: $(GO_SOURCES) $(wildcard cmd/wiretypes/*.go)
	go run ./cmd/wiretypes $@

build/linked.wasm: $(GO_SOURCES)
	$(LINK) -o $@ ./wasm

build/lua.wasm: $(wildcard wasm/lua/*.go) $(filter zset/lua% zset/resp/% zset/score/% zset/ascii/% go.mod,$(GO_SOURCES)) \
		| node_modules/.package-lock.json
	$(LINK) -o build/lua-linked.wasm ./wasm/lua
	npx wasm-opt $(FEATURES) -O1 build/lua-linked.wasm -o $@

# It has no write barriers, so it is safe to run only once it is packed.
build/lean.wasm: $(GO_SOURCES) Makefile
	GOEXPERIMENT=newinliner $(LINK) $(GCFLAGS) -o $@ ./wasm

build/packed.wasm: build/lean.wasm $(wildcard cmd/packwasm/*.go)
	go run ./cmd/packwasm $< $@

build/zset.wasm: build/packed.wasm node_modules/.package-lock.json
	npx wasm-opt $(WASM_OPT) $< -o $@

node_modules/.package-lock.json: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund

docs/examples/node_modules/.package-lock.json: docs/examples/package-lock.json
	cd docs/examples && npm ci --ignore-scripts --no-audit --no-fund

clean:
	rm -rf build dist test-results web/wire.gen.ts
