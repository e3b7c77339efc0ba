package notation

import (
	"github.com/lacuna/lacuna/internal/notation/figure"
	"github.com/lacuna/lacuna/internal/notation/glossary"
)

// What a view is made of, and the glossary's entries, so that a caller needs only this package.
type (
	View  = figure.View
	Item  = figure.Item
	Link  = figure.Link
	Kind  = figure.Kind
	Entry = glossary.Entry
)

// The kinds of item.
const (
	Phrase = figure.Phrase
	Tag    = figure.Tag
	Word   = figure.Word
	Gap    = figure.Gap
	Fold   = figure.Fold
	Clause = figure.Clause
	Part   = figure.Part
)

// The glossary's lists, and the escaping of text for markup.
var (
	Categories = glossary.Categories
	Tags       = glossary.Tags
	Functions  = glossary.Functions
	EmptyKinds = glossary.EmptyKinds
	Escape     = figure.Escape
)
