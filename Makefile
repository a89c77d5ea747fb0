# Fyne's emoji font and animations are left out: they cost memory and idle time, and Pavise uses neither.
export TAGS := no_emoji,migrated_fynedo,no_animations
GO_BUILD := go build -tags $(TAGS) -trimpath -ldflags '-s -w'
GOLANGCI := .tools/golangci-lint
ACTIONLINT := .tools/actionlint
PACKAGING := assets/packaging
NEED := $(PACKAGING)/need.sh

# Property tests draw the same cases on every run.
export RAPID_SEED ?= 1

.PHONY: run build test test-race test-wine lint bench dist dist-linux dist-windows dist-macos verify clean
# Targets share the package manager and dist/, and Go uses every core anyway.
.NOTPARALLEL:

run: build
	dist/pavise

build:
	$(NEED) go graphics
	$(GO_BUILD) -o dist/pavise .

# The smoke test drives the real window, so it is given the real build.
test: build
	$(NEED) display
	PAVISE_BINARY=$(CURDIR)/dist/pavise go test -tags ci,$(TAGS) ./...

# The window's jobs and the saver run on other goroutines.
test-race:
	$(NEED) go graphics
	go test -race -tags ci,$(TAGS) -timeout 30m ./gui/... ./rules/app/workspace ./rules/app/store ./rules/app/campaign ./rules/app/repository

# The same tests, built for Windows. PACKAGES picks some.
test-wine:
	$(NEED) go windows-packages wine
	$(PACKAGING)/verify/suite.sh $(or $(PACKAGES),./...)

# The release build is measured beside a bare Fyne window built the same way.
bench: build
	$(NEED) display
	$(GO_BUILD) -o dist/bare ./gui/internal/bare
	PAVISE_BINARY=$(CURDIR)/dist/pavise PAVISE_BARE=$(CURDIR)/dist/bare \
		go test -tags ci,$(TAGS) -p 1 -timeout 0 -run '^$$' -bench '$(or $(BENCH),.)' -benchtime 300ms ./...

dist: dist-linux dist-windows

dist-linux:
	$(NEED) go graphics linux-packages
	$(PACKAGING)/linux/package.sh

dist-windows:
	$(NEED) go windows-packages
	$(PACKAGING)/windows/package.sh

dist-macos:
	$(NEED) go graphics
	$(PACKAGING)/macos/package.sh

# This installs and removes the .deb on this machine, so it asks for root.
verify: dist
	$(NEED) display verify wine
	$(PACKAGING)/verify/linux.sh
	$(PACKAGING)/verify/windows.sh
	$(PACKAGING)/verify/source.sh

lint: $(GOLANGCI) $(ACTIONLINT)
	$(NEED) shellcheck
	go vet -tags ci,$(TAGS) ./...
	go vet -tags $(TAGS) -trimpath . ./gui
	go run ./$(PACKAGING)/typecheck darwin -tags $(TAGS) ./...
	go run ./$(PACKAGING)/typecheck windows -tags $(TAGS) ./...
	$(GOLANGCI) run ./...
	shellcheck --external-sources --source-path=SCRIPTDIR:$(PACKAGING) .ci/run $(PACKAGING)/*.sh $(PACKAGING)/*/*.sh
	$(ACTIONLINT) .github/workflows/*.yml

$(GOLANGCI):
	GOBIN=$(CURDIR)/.tools go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.16.0

$(ACTIONLINT):
	GOBIN=$(CURDIR)/.tools go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12

clean:
	rm -rf dist .tools
