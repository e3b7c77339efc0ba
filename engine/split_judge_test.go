package engine_test

import (
	"strings"
	"testing"

	"github.com/lacuna/lacuna/modelpack/english"
)

func TestTheParserSettlesDoubtfulEnds(t *testing.T) {
	e, err := english.New()
	if err != nil {
		t.Fatal(err)
	}
	for _, want := range []string{
		"Why bees matter‖\nBees pollinate crops.",
		"My best friend‖\nTom lives next door.",
		"Results‖\n43 students took the test.",
		"The Decline of the Honeybee in North America and Western Europe‖\nHoneybees have been vanishing for years.",
		"•\ta pencil‖\n•\tyour lunch‖\nStudents who forget will be sent home.",
		"Yesterday I met\nMary at the station.",
		"My mother told me\nSam had left.",
		"We counted\n43 students in the hall.",
		"She moved to the U.S.‖ People there were kind.",
		"He lives on Main St.‖ Sarah lives nearby.",
		"He joined the U.S. Army in 1990.",
		"I think the U.S. Senate should pay.",
		"Do you mean to say you can really guess where Ralph\nPaton is hiding?",
		"We called Ofc. Diaz about it.",
		"They met Amb. Rice at the airport.",
		"Keep the temp. below ten degrees.",
		"We thanked Raj.‖ Priya left early.",
		"He left . . .‖ Mary cried all night.",
	} {
		var got []string
		for _, s := range e.Split(strings.ReplaceAll(want, "‖", "")) {
			got = append(got, s.Text)
		}
		if strings.Join(got, "‖") != strings.NewReplacer("‖\n", "‖", "‖ ", "‖").Replace(want) {
			t.Errorf("got %q, want %q", got, want)
		}
	}
}

func TestAWordBrokenOverTwoLinesIsOneToken(t *testing.T) {
	e, err := english.New()
	if err != nil {
		t.Fatal(err)
	}
	for text, want := range map[string]string{
		"The experi-\nment failed.":              "The experiment failed .",
		"The experi\u00ad\r\nment failed.":       "The experiment failed .",
		"It is well-\nknown to grown-\nups.":     "It is well - known to grown - ups .",
		"Some-\nthing re-\nturned.":              "Something returned .",
		"Infor-\nmation is non-\nlinear.":        "Information is non-linear .",
		"The pre-\nand post-war Anglo-\nIrish.":  "The pre - and post-war Anglo - Irish .",
		"The chil-\ndren's pages 10-\n12 tore.":  "The children 's pages 10 - 12 tore .",
		"It was thermo-\nregulating, Amb. Rice.": "It was thermoregulating , Amb. Rice .",
	} {
		sentences := e.Split(text)
		var words []string
		for _, token := range sentences[0].Tokens {
			words = append(words, token.Text)
		}
		if got := strings.Join(words, " "); got != want || len(sentences) != 1 {
			t.Errorf("%q gave %s", text, got)
		}
	}
}
