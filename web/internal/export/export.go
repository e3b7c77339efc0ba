// Package export makes the files that a user downloads or copies.
package export

import (
	"encoding/json"
	"errors"
	"math"
	"strings"
	"unicode"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/draw"
	"github.com/lacuna/lacuna/internal/notation"
	"github.com/lacuna/lacuna/internal/school"
	"github.com/lacuna/lacuna/web/internal/lesson"
	"github.com/lacuna/lacuna/web/internal/wording"
)

// A File is something to download or to put on the clipboard.
type File struct {
	Name, Type, Data string
	// HTML, if there is any, is what a word processor pastes.
	HTML string
	// Width and Height are set for a PNG. They count its pixels, and Data is the SVG for the browser to paint.
	Width, Height int
}

// A Format is a kind of export.
type Format string

// The formats.
const (
	TreePNG        Format = "tree-png"
	TreeSVG        Format = "tree-svg"
	ClausesPNG     Format = "clauses-png"
	ClausesSVG     Format = "clauses-svg"
	TreeBrackets   Format = "tree-brackets"
	ClauseBrackets Format = "clause-brackets"
	Square         Format = "square"
	Penn           Format = "penn"
	LaTeX          Format = "forest"
	JSON           Format = "json"
	CoNLL          Format = "conll"
)

const plainText = "text/plain"

// A Request is what to export, and how it should look.
type Request struct {
	Title         string
	Sentences     []lesson.Sentence
	View          lesson.View
	BlackAndWhite bool
	// Lines holds, by a sentence's place in Sentences, the words and gaps that start the lines of its clause view on the page.
	Lines map[int][]int
}

// Make writes the sentences in a format. Pictures and labelled brackets follow the view; data formats do not.
func (r Request) Make(format Format) (File, error) {
	if len(r.Sentences) == 0 {
		return File{}, errors.New("no sentence has been analysed yet")
	}
	name, ink := r.Title, draw.Colour
	if len(r.Sentences) == 1 {
		name = r.Sentences[0].Analysis.Text
	}
	name = fileName(name)
	if r.BlackAndWhite {
		ink = draw.BlackAndWhite
	}
	if r.isSchoolPicture(format) {
		return r.schoolPicture(format, name, ink)
	}
	switch format {
	case TreePNG:
		return png(name, draw.Trees(r.views(notation.Tree), ink))
	case TreeSVG:
		return svg(name, draw.Trees(r.views(notation.Tree), ink)), nil
	case ClausesPNG:
		return png(name+"-clauses", r.clauses(ink))
	case ClausesSVG:
		return svg(name+"-clauses", r.clauses(ink)), nil
	case TreeBrackets:
		return brackets(name, r.views(notation.Tree)), nil
	case ClauseBrackets:
		return brackets(name+"-clauses", r.views(notation.Clauses)), nil
	case LaTeX:
		return File{Name: name + ".tex", Type: "application/x-tex", Data: draw.ForestDocument(r.views(notation.Tree))}, nil
	case Square:
		var lines string
		for _, view := range r.views(notation.Tree) {
			lines += view.Square() + "\n"
		}
		return File{Name: name + ".txt", Type: plainText, Data: lines}, nil
	case Penn:
		return r.each(name+".mrg", func(s syntax.Sentence) string { return s.Tree.String() }), nil
	case JSON:
		return r.each(name+".jsonl", jsonLine), nil
	case CoNLL:
		return r.each(name+".conll", syntax.Sentence.Columns), nil
	}
	return File{}, errors.New("there is no format " + string(format))
}

func (r Request) views(show func(syntax.Sentence, notation.Options) notation.View) []notation.View {
	views := make([]notation.View, len(r.Sentences))
	for i, s := range r.Sentences {
		views[i] = show(s.Analysis, s.Options(r.View, s.Folded))
	}
	return views
}

// clauses draws the clause views with the spaces and line breaks that the page gave them.
func (r Request) clauses(ink draw.Ink) draw.Picture {
	views := r.views(notation.Clauses)
	settings := make([]draw.Setting, len(views))
	for i, v := range views {
		settings[i] = draw.Setting{Clings: map[*notation.Item]bool{}, Lines: r.Lines[i]}
		for parent := range (notation.View{Items: []*notation.Item{{Children: v.Items}}}).All() {
			for j := 1; j < len(parent.Children); j++ {
				settings[i].Clings[parent.Children[j]] = wording.Clings(r.Sentences[i].Analysis.Tokens, parent.Children[j-1], parent.Children[j])
			}
		}
	}
	return draw.Clauses(views, settings, ink)
}

func (r Request) each(name string, write func(syntax.Sentence) string) File {
	var b strings.Builder
	for _, s := range r.Sentences {
		b.WriteString(write(s.Analysis) + "\n")
	}
	return File{Name: name, Type: plainText, Data: b.String()}
}

func jsonLine(s syntax.Sentence) string {
	line, _ := json.Marshal(struct {
		syntax.Sentence
		School *school.Analysis `json:"school"`
	}{s, school.Analyse(s)}) // Without Decisions there is no number that could fail.
	return string(line)
}

func svg(name string, picture draw.Picture) File {
	return File{Name: name + ".svg", Type: "image/svg+xml", Data: picture.SVG}
}

// Browsers paint no canvas with a side longer than maxSide, and Safari none of more pixels than maxArea.
const maxSide, maxArea = 16_384, 4096 * 4096

// png asks for three times the picture's size, or as much as every browser can paint. It never shrinks one.
func png(name string, picture draw.Picture) (File, error) {
	scale := min(3, maxSide/max(picture.Width, picture.Height), math.Sqrt(maxArea/(picture.Width*picture.Height)))
	if scale < 1 {
		return File{}, errors.New("the picture is too large for a PNG; choose SVG, or one sentence at a time")
	}
	return File{Name: name + ".png", Type: "image/png", Data: picture.SVG, Width: int(picture.Width * scale), Height: int(picture.Height * scale)}, nil
}

func brackets(name string, views []notation.View) File {
	var text, rich []string
	for _, view := range views {
		text, rich = append(text, view.Brackets()), append(rich, "<p>"+view.HTML()+"</p>")
	}
	return File{Name: name + ".txt", Type: plainText, Data: strings.Join(text, "\n") + "\n", HTML: strings.Join(rich, "")}
}

// Text is plain text for the clipboard.
func Text(text string) File { return File{Type: plainText, Data: text} }

// Lesson is the file that opens as l again.
func Lesson(l lesson.Lesson) File {
	return File{Name: fileName(l.Name()) + ".lacuna.json", Type: "application/json", Data: string(l.Encode()) + "\n"}
}

// Backup is the file that holds all lessons.
func Backup(data []byte) File {
	return File{Name: "all-lessons.lacuna.json", Type: "application/json", Data: string(data) + "\n"}
}

// fileName joins the first words of a title, in characters that every system allows.
func fileName(title string) string {
	const mostWords, mostLetters = 6, 50
	words := strings.FieldsFunc(strings.ToLower(title), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	if len(words) == 0 {
		return "lesson"
	}
	name := []rune(strings.Join(words[:min(len(words), mostWords)], "-"))
	return string(name[:min(len(name), mostLetters)])
}
