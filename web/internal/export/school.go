package export

import (
	"errors"

	"github.com/lacuna/lacuna/internal/draw"
	"github.com/lacuna/lacuna/internal/notation"
	picture "github.com/lacuna/lacuna/internal/notation/school"
	"github.com/lacuna/lacuna/internal/school"
	"github.com/lacuna/lacuna/internal/school/kellogg"
	"github.com/lacuna/lacuna/web/internal/lesson"
)

// The formats of a Reed-Kellogg diagram.
const (
	DiagramPNG Format = "diagram-png"
	DiagramSVG Format = "diagram-svg"
)

// isSchoolPicture reports whether a format is a diagram, or clauses that the page shows as boxes.
func (r Request) isSchoolPicture(format Format) bool {
	return format == DiagramPNG || format == DiagramSVG || r.View.Notation == notation.School && (format == ClausesPNG || format == ClausesSVG)
}

func (r Request) schoolPicture(format Format, name string, ink draw.Ink) (File, error) {
	var drawn draw.Picture
	if format == ClausesPNG || format == ClausesSVG {
		views := make([]notation.View, len(r.Sentences))
		for i, s := range r.Sentences {
			views[i] = picture.Picture(school.Analyse(s.Analysis), r.View.School.Terms, r.View.School.Detail())
		}
		name, drawn = name+"-clauses", draw.Boxes(views, r.Lines, ink)
	} else {
		diagrams := make([]draw.Diagram, len(r.Sentences))
		for i, s := range r.Sentences {
			var err error
			if diagrams[i], err = kellogg.Diagram(school.Analyse(s.Analysis)); err != nil && len(diagrams) == 1 {
				return File{}, errors.New("the sentence cannot be diagrammed, as " + err.Error())
			}
		}
		name, drawn = name+"-diagram", draw.Diagrams(diagrams, ink)
	}
	if format == ClausesPNG || format == DiagramPNG {
		return png(name, drawn)
	}
	return svg(name, drawn), nil
}

// HandIn is the file in which a pupil sends their answers.
func HandIn(l lesson.Lesson) File {
	file := Lesson(l)
	file.Name = fileName(l.Pupil) + "-" + file.Name
	return file
}

// Marks is the file of a class's marks on a lesson.
func Marks(title string, csv []byte) File {
	return File{Name: fileName(title) + "-marks.csv", Type: "text/csv", Data: string(csv)}
}
