package site_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/lacuna/lacuna/internal/browser"
	"github.com/lacuna/lacuna/internal/site"
)

func TestMain(m *testing.M) { browser.Main(m) }

// release builds the site with its name in a <meta> element, and in the bytes of its UI and worker.
func release(t *testing.T, name string) site.Files {
	t.Helper()
	s := browser.Sources(t)
	s.Page = bytes.Replace(s.Page, []byte("</head>"), []byte(`<meta name="release" content="`+name+`"></head>`), 1)
	s.Runtime = slices.Concat(s.Runtime, []byte("// "+name+"\n"))
	customSection := []byte{0, byte(len(name) + 1), byte(len(name))}
	s.UI = slices.Concat(s.UI, customSection, []byte(name))
	files, err := s.Assemble()
	if err != nil {
		t.Fatal(err)
	}
	return files
}

// analyse types a sentence about the noun, and waits for its tree.
func analyse(p *browser.Page, noun string) {
	p.Fill("#text", "The "+noun+" we watched was long.")
	waitForTree(p, noun)
}

func waitForTree(p *browser.Page, word string) {
	p.Wait(`[...document.querySelectorAll("svg text")].some((text) => text.textContent.includes(` + browser.Quote(word) + `))`)
}

func wantMessage(t *testing.T, p *browser.Page, want string) {
	t.Helper()
	p.Wait(`document.documentElement.dataset.engine === "failed"`)
	if got := p.Text("#boot-message"); !strings.Contains(got, want) {
		t.Errorf("the page says %q, want %q", got, want)
	}
	p.Wait(`document.querySelector("#boot-message").checkVisibility()`)
}
