package empty

// A question is what one classifier answers with yes or no.
type question int

const (
	// Is this site the gap of this filler? There is one question for each sort of filler.
	nominalGap question = iota
	adverbialGap
	otherGap
	// Has this fronted phrase left a gap at all?
	hasGap
	// Is this phrase the antecedent of this empty node?
	objectLink
	subjectLink
	displacedLink
	// Has this gap the function tag? There is one question for each of gapFunctions.
	firstFunction
	// Does this shape belong at this site? There is one question for each shape that training met often enough.
	firstShape = firstFunction + question(len(gapFunctions))

	// maxQuestions is the size of a questionSet.
	maxQuestions = 64
)

// gapFunctions is in the order in which the treebanks write them.
var gapFunctions = [...]string{"LOC", "DIR", "TMP", "MNR", "PRP", "PRD"}

var questionNames = [firstFunction]string{
	"nominal gap", "adverbial gap", "other gap", "fronting", "link of object", "link of subject", "link of displaced",
}

// strayQuestion asks whether a stray phrase has left this site. It follows the shapes, and older versions lack it.
func (m *Model) strayQuestion() question { return firstShape + question(len(m.shapes)) }

// questions counts the model's classifiers.
func (m *Model) questions() int {
	if m.version < extended {
		return int(m.strayQuestion())
	}
	return int(m.strayQuestion()) + 1
}

func (m *Model) name(q question) string {
	switch {
	case q < firstFunction:
		return questionNames[q]
	case q == m.strayQuestion():
		return "origin of stray"
	case q < firstShape:
		return "function " + gapFunctions[q-firstFunction]
	}
	return m.shapes[q-firstShape].String()
}

// commonShapes counts *PRO*, WHNP 0 and the * of a subject and of an object, which come first since they are the commonest.
const commonShapes = 4

// isCommon reports whether a question is one of those that decide most empty nodes.
func (q question) isCommon() bool {
	return q == nominalGap || q == adverbialGap || q == subjectLink || firstShape <= q && q < firstShape+commonShapes
}

type questionSet uint64

func (s questionSet) has(q question) bool { return s>>q&1 == 1 }

// shapeQuestions lists the members that ask about a shape.
func (s questionSet) shapeQuestions() []question {
	var questions []question
	for q := firstShape; s>>q != 0; q++ {
		if s.has(q) {
			questions = append(questions, q)
		}
	}
	return questions
}
