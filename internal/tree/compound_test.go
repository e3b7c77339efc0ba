package tree

import (
	"strings"
	"testing"
)

func TestCompounds(t *testing.T) {
	const h = " (HYPH -) "
	for brackets, want := range map[string]string{
		"(NP (DT the) (VB break)" + h + "(RP in))":                                                  "break-in/NN",
		"(NP (DT a) (NML (CD ten)" + h + "(NN year))" + h + "(JJ old))":                             "ten-year-old/NN",
		"(NP (DT a) (NML (CD ten)" + h + "(NN year)) (NN plan))":                                    "ten-year/JJ",
		"(NP (NML (NN ice)" + h + "(NN cream)) (NNS vans))":                                         "ice-cream/NN",
		"(NP (NML (RB once)" + h + "(PP (IN in)" + h + "(NP (DT a)" + h + "(NN year)))) (NN trip))": "once-in-a-year/JJ",
		"(NP (NP (NN son)" + h + "(IN in)" + h + "(NN law) (POS 's)) (NN car))":                     "son-in-law/NN",
		"(NP (QP (CD twenty)" + h + "(CD one)) (NNS days))":                                         "twenty-one/CD",
		"(NP (NN rock)" + h + "(CC and)" + h + "(NN roll))":                                         "rock-and-roll/NN",
		"(VP (VBZ is) (PP-PRD (IN off)" + h + "(NP (NN duty))))":                                    "off-duty/JJ",
		"(VP (VB go) (PP (IN to)" + h + "(NP (NN night))))":                                         "to-night/RB",
		"(VP (RB double)" + h + "(VBD checked) (NP (PRP it)))":                                      "double-checked/VBD",
		"(NP (JJ first)" + h + "(CC and) (JJ second)" + h + "(NN class) (NNS seats))":               "second-class/JJ",
		"(ADJP (NML (NNP New) (NNP York))" + h + "(VBN based))":                                     "",
		"(NP (PRP$ his) (SYM /) (PRP$ her) (NN pen))":                                               "his/her/PRP$",
		"(NP (CD 2) (SYM +) (CD 2))":                                                                "",
		"(NP-TMP (RB part)" + h + "(RB time))":                                                      "part-time/RB",
		"(NP (NN tea)" + h + "(. .))":                                                               "",
	} {
		var found []string
		for _, word := range parse(t, brackets).Words {
			if c := word.Compound(); c != nil && c.Head == word {
				var text string
				for _, w := range c.Words {
					text += w.Word
				}
				found = append(found, text+"/"+string(c.Tag))
			}
		}
		if got := strings.Join(found, " "); got != want {
			t.Errorf("%s: got %q, want %q", brackets, got, want)
		}
	}
}
