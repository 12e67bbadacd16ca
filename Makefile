export CGO_ENABLED = 0

BUILD    = go build -trimpath -ldflags="-s -w"
TARGETS  = linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64
FUZZTIME = 10m

.PHONY: build demo test docs picture lint api bench fuzz dist clean

build: ## the program, as ./holmgang
	$(BUILD) -o holmgang ./cmd/holmgang

demo: build ## plays and narrates an encounter
	./holmgang run examples/goetterdaemmerung/ambush.fight

test:
	go test -timeout 30m ./...

docs: ## rewrites the manual's lists, and the index of the parts, from the rulesets' declarations
	go test ./runtime/internal/loader -run TestTheIndexOfThePartsIsCurrent -update
	go test ./runtime/internal/reference -run TestManualLists -update

picture: ## rewrites docs/table.png; needs Chromium
	go test ./cmd/holmgang -count 1 -run TestTheManualsPicture -picture

lint: node_modules ## needs golangci-lint, luacheck, lua-language-server and npm
	go build ./...
	golangci-lint run
	luacheck --quiet .
	.ci/lua-types
	npm run --silent lint

node_modules: package-lock.json
	npm ci --ignore-scripts --no-audit --no-fund
	touch $@

api: ## compares the exported Go names with the latest release; needs apidiff
	.ci/api

bench: ## the figures of docs/performance.md; GOGC stands in for the program's own pacing
	GOGC=300 go test -p 1 -run '^$$' -bench 'Sim|Odds|Undo|Start|Viewers|Pointing' -benchtime 3s ./runtime ./runtime/internal/odds ./cmd/holmgang ./cmd/holmgang/internal/repl ./cmd/holmgang/internal/serve

fuzz: ## every fuzz target, for FUZZTIME each
	@set -e; for package in $$(go list ./...); do \
		for target in $$(go test -list '^Fuzz' $$package | grep '^Fuzz'); do \
			go test -run '^$$' -fuzz "^$$target$$" -fuzztime $(FUZZTIME) -fuzzminimizetime 10x $$package; \
		done; \
	done

dist: $(TARGETS:%=dist/holmgang-%) ## an archive for each platform
	cd dist && sha256sum holmgang-*.tar.gz holmgang-*.zip > SHA256SUMS

dist/holmgang-%: FORCE
	rm -rf $@ $@.zip && mkdir -p $@
	GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*)) $(BUILD) -o $@/ ./cmd/holmgang
	cp -R LICENSE README.md docs $@/
	$(if $(findstring windows,$*),cd dist && python3 -m zipfile -c $(@F).zip $(@F),tar -C dist -czf $@.tar.gz $(@F))
	rm -rf $@

clean:
	rm -rf holmgang dist node_modules

FORCE:
