# The SIMD kernels need this toolchain and experiment. The go command fetches the toolchain itself.
export GOTOOLCHAIN := go1.27.3
export GOEXPERIMENT := simd

# What `go install` gives someone who sets nothing: no experiment, on the oldest Go that go.mod allows.
PLAIN := GOTOOLCHAIN=go1.26.8 GOEXPERIMENT=
WASM := GOOS=js GOARCH=wasm GOEXPERIMENT=simd,nojsonv2
# Every other package has the same files on all platforms.
WASM_PACKAGES := ./wasm/... ./engine/internal/kernel

STATICCHECK_VERSION := v0.8.2
STATICCHECK := build/staticcheck-$(STATICCHECK_VERSION)-$(GOTOOLCHAIN)/staticcheck
ACTIONLINT_VERSION := v1.7.12
ACTIONLINT := build/actionlint-$(ACTIONLINT_VERSION)/actionlint
NPM_TOOLS := axe-core@4.10.3 typescript@5.9.3
TOOLS := build/node_modules/.$(subst $() ,-,$(NPM_TOOLS))
TSC := build/node_modules/.bin/tsc --noEmit --allowJs --checkJs --strict --target es2022 web/static/globals.d.ts

PLATFORMS := linux-amd64 linux-arm64 darwin-amd64 darwin-arm64 windows-amd64 windows-arm64
COMMANDS := $(PLATFORMS:%=dist/lacuna-%.zip)

ADDR := 127.0.0.1:8080

# Set MASC, CRAFT or VECTORS to a folder to read a local copy in place of the download.
CORPUS := build/corpus
CHECKPOINTS := build/checkpoints
PACK := modelpack/english/english.pack
CREDITS := \
	--credit "MASC, by the American National Corpus project (Nancy Ide and colleagues). Free of restrictions on use and redistribution." \
	--credit "CRAFT, by the University of Colorado (Karin Verspoor and colleagues). CC BY 3.0; its trees were cleaned for training." \
	--credit "GloVe, by Jeffrey Pennington, Richard Socher and Christopher D. Manning. Public domain (PDDL 1.0)."
LABELS := data/teacher/labels
TEXT_CREDITS := \
	--credit "RoBERTa, by Yinhan Liu and colleagues at Facebook AI. MIT. The teacher that labelled the texts started from it." \
	--credit "Texts from Standard Ebooks, Common Voice, Pratham Books, African Storybook, GSM8K, FairytaleQA and others, credited in NOTICE."
PYTHON_ENV := build/teacher-env

# make eval scores DATA/masc/SPLIT.mrg, and the classroom suites in data/ and DATA.
DATA := $(CORPUS)
SPLIT := test

.PHONY: serve site build/lacuna test test-wasm test-arm64 race lint tools bench eval eval-paper eval-recovery eval-conll models lessons teacher student refresh linker check-teacher frames masc craft vectors dist $(COMMANDS)

serve: site build/lacuna
	build/lacuna serve --addr $(ADDR) dist/site

site:
	go run ./internal/cmd/site

build/lacuna:
	go build -o $@ ./cmd/lacuna

# go test hides what a passing package prints, so the last line reports the tests that were left out.
test:
	@$(MAKE) -s tools >/dev/null 2>&1 || true
	go test -timeout 30m ./...
	go test -tags purego ./engine/internal/kernel
	@go test -v -count=1 -run '^TestToolsAreInstalled$$' ./internal/browser | \
		awk -F'[/ ]+' '/--- SKIP/ { names = names " " $$5 } END { if (names) print "Some tests were left out for want of:" names }'

# Apart from test, because it needs Node.js.
test-wasm:
	$(WASM) go test -exec "'$$(go env GOROOT)/lib/wasm/go_js_wasm_exec'" ./engine/internal/kernel

# Apart from test, because it needs Debian's qemu-user.
test-arm64:
	GOARCH=arm64 go test -exec qemu-aarch64 ./engine/internal/kernel

# Apart from test, because the race detector needs a C compiler.
race:
	@mkdir -p build
	go test -race -v -run '^TestConcurrent' ./engine ./modelpack/english >build/race.log || { cat build/race.log; false; }
	grep -e '--- PASS' build/race.log

lint: $(STATICCHECK) $(ACTIONLINT) tools
	@unformatted=$$("$$(go env GOROOT)/bin/gofmt" -l $$(git ls-files -co --exclude-standard '*.go')) && \
		{ test -z "$$unformatted" || { echo "gofmt would change: $$unformatted"; false; }; }
	go vet ./...
	go vet -tags purego ./engine/internal/kernel
	$(WASM) go vet $(WASM_PACKAGES)
	GOARCH=arm64 go vet ./engine/internal/kernel
	$(PLAIN) go vet ./...
	GOARCH=arm64 $(PLAIN) go vet ./engine/internal/kernel
	$(STATICCHECK) ./...
	$(STATICCHECK) -tags purego ./engine/internal/kernel
	$(WASM) $(STATICCHECK) $(WASM_PACKAGES)
	$(TSC) --lib es2022,dom $(addprefix web/static/,supervisor.js offline.js loader.js)
	$(TSC) --lib es2022,webworker $(addprefix web/static/,worker.js sw.js)
	$(ACTIONLINT)

$(ACTIONLINT):
	GOBIN="$(CURDIR)/$(@D)" go install github.com/rhysd/actionlint/cmd/actionlint@$(ACTIONLINT_VERSION)

$(STATICCHECK):
	GOBIN="$(CURDIR)/$(@D)" go install honnef.co/go/tools/cmd/staticcheck@$(STATICCHECK_VERSION)

tools: $(TOOLS)

$(TOOLS):
	npm install --prefix build --no-save --no-audit --no-fund --ignore-scripts --prefer-offline $(NPM_TOOLS)
	touch $@

bench:
	go run ./internal/cmd/bench $(BENCHFLAGS)

eval: build/lacuna $(if $(filter $(CORPUS),$(DATA)),masc)
	build/lacuna eval $(EVALFLAGS) $(addprefix --suite ,$(wildcard data/*.tsv $(DATA)/textbook.tsv)) $(DATA)/masc/$(SPLIT).mrg

# Table 2 of the empty-node paper, by its own method and by the shipped pack. This pack is never shipped.
eval-recovery: build/lacuna $(if $(filter $(CORPUS),$(DATA)),masc)
	build/lacuna train --paper-recovery --start $(PACK) --train $(DATA)/masc/train.mrg --dev $(DATA)/masc/dev.mrg \
		--checkpoints $(CHECKPOINTS)/recovery --out build/paper-recovery.pack
	go run ./engine/internal/cmd/table2 $(DATA)/masc/$(SPLIT).mrg build/paper-recovery.pack

# DATA holds the CoNLL-2001 files, or a folder conll2001 that does. These packs are never shipped.
CONLL = $(if $(wildcard $(DATA)/train3),$(DATA),$(DATA)/conll2001)
TRAIN_CONLL = build/lacuna train --from conll --train $(CONLL)/train3 --dev $(CONLL)/testa3 --checkpoints $(CHECKPOINTS)/conll

eval-paper: build/lacuna
	$(TRAIN_CONLL) --out build/conll-paper.pack
	go run ./engine/internal/cmd/conll $(CONLL) build/conll-paper.pack

# The paper's tables come first: they need no download, and the network takes far longer.
eval-conll: eval-paper vectors
	$(TRAIN_CONLL) --vectors $(CORPUS)/glove.txt --out build/conll.pack $(TRAINFLAGS)
	build/lacuna eval --model build/conll.pack --method network --columns $(CONLL)/testa3 --columns $(CONLL)/testb3
	build/lacuna eval --model build/conll.pack --method combined --columns $(CONLL)/testa3 --columns $(CONLL)/testb3

# START=PACK skips the epochs on the treebanks alone. WEIGHTS=FILE, from make student or make refresh, skips all the network's.
START := $(if $(WEIGHTS),modelpack/english/english.pack)
models: masc craft $(if $(START),,vectors) build/lacuna
	@test -n "$(TEXT)" || echo "Without TEXT=DIR there is no teacher, so this pack will be weaker than the shipped one."
	build/lacuna train --train $(CORPUS)/masc/train.mrg --extra $(CORPUS)/craft/train.mrg --dev $(CORPUS)/masc/dev.mrg \
		$(if $(START),--start "$(START)",--vectors $(CORPUS)/glove.txt) $(if $(WEIGHTS),--weights "$(WEIGHTS)") \
		$(if $(TEXT),--text "$(TEXT)" --labels $(LABELS) $(TEXT_CREDITS)) --checkpoints $(CHECKPOINTS) --out $(PACK) $(CREDITS) $(TRAINFLAGS)

lessons: masc craft $(PYTHON_ENV)/ready
	@test -n "$(TEXT)" || { echo "The teacher needs TEXT=DIR, a folder of .txt files to label."; false; }
	go run ./engine/internal/cmd/teach -extra $(CORPUS)/craft/train.mrg build/teacher $(CORPUS)/masc "$(TEXT)" $(wildcard data/*.tsv) $(HELD_OUT)

# Run it again to go on after an interruption. Remove a file of LABELS to have it made anew.
teacher: lessons
	PYTHONPATH=data/teacher $(PYTHON_ENV)/bin/python -m teacher build/teacher $(LABELS) $(TEACHERFLAGS)

student: lessons
	PYTHONPATH=data/teacher $(PYTHON_ENV)/bin/python -m teacher.student build/teacher build/student.weights $(TEACHERFLAGS)

refresh: lessons
	PYTHONPATH=data/teacher $(PYTHON_ENV)/bin/python -m teacher.student.refresh build/teacher build/student.weights $(TEACHERFLAGS)

linker: masc $(PYTHON_ENV)/ready
	@test -n "$(TEXT)" || { echo "make linker needs TEXT=DIR, a folder of .txt files to label."; false; }
	go run ./engine/internal/cmd/teach -links build/linker $(CORPUS)/masc "$(TEXT)" $(wildcard data/*.tsv) $(HELD_OUT)
	PYTHONPATH=data/teacher $(PYTHON_ENV)/bin/python -m teacher.links build/linker $(LABELS)/links $(TEACHERFLAGS)

check-teacher: $(PYTHON_ENV)/ready
	$(PYTHON_ENV)/bin/pip install -q -r data/teacher/requirements-checks.txt
	cd data/teacher && PATH="$(abspath $(PYTHON_ENV))/bin:$$PATH" && ruff check . && ruff format --check . && mypy && pytest -q

$(PYTHON_ENV)/ready: data/teacher/requirements.txt
	python3 -m venv $(PYTHON_ENV)
	$(PYTHON_ENV)/bin/pip install -q -r $<
	touch $@

frames: masc
	go run ./internal/cmd/frames $(CORPUS)/masc/train.mrg internal/lexicon/frames.txt

masc:
	go run ./internal/cmd/corpus masc $(CORPUS) "$(MASC)"

craft:
	go run ./internal/cmd/corpus craft $(CORPUS) "$(CRAFT)"

vectors:
	go run ./internal/cmd/corpus vectors $(CORPUS) "$(VECTORS)"

dist: site $(COMMANDS)
	rm -f dist/lacuna-site.zip
	cd dist/site && zip -qr ../lacuna-site.zip .

$(COMMANDS): dist/lacuna-%.zip: site
	CGO_ENABLED=0 GOOS=$(word 1,$(subst -, ,$*)) GOARCH=$(word 2,$(subst -, ,$*)) \
		go build -trimpath -buildvcs=auto -ldflags='-s -w' -o build/$*/ ./cmd/lacuna
	rm -f $@
	zip -qj $@ build/$*/lacuna* dist/site/LICENSE.txt dist/site/NOTICE.txt
