package engine

import (
	"reflect"
	"strings"
	"testing"
	"unicode/utf8"

	"pgregory.net/rapid"

	"github.com/lacuna/lacuna/engine/internal/token"
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/seeded"
)

// dumpTokens writes a space between tokens, ‖ between sentences, and a mark in ⟨⟩.
func dumpTokens(sentences ...syntax.Sentence) string {
	var parts []string
	for i, s := range sentences {
		if i > 0 {
			parts = append(parts, "‖")
		}
		if s.Mark != "" {
			parts = append(parts, "⟨"+s.Mark+"⟩")
		}
		for _, t := range s.Tokens {
			parts = append(parts, t.Text)
		}
	}
	return strings.Join(parts, " ")
}

var splitCases = []struct{ text, want string }{
	{" \n\t\ufeff", ""},
	{"\ufeffThe\u00a0owl \u200b hoo\u00adted\t. ", "The owl hoo\u00adted ."},

	{"She said (quietly [sic]) that {x} won. (He left.) We ate.", "She said ( quietly [ sic ] ) that { x } won . ‖ ( He left . ) ‖ We ate ."},
	{"My aunt (she is tall! Really.) sings.", "My aunt ( she is tall ! Really . ) sings ."},
	{"It ended.[3] Then we left.", "It ended . [ 3 ] ‖ Then we left ."},
	{`Add <i>x</i> & "**go**".`, `Add < i > x < / i > & " ** go ** " .`},

	{"Go to www.example.com/a?b=1&c=2. Mail jo.lee+x@mail.example.co.uk, or @ann.", "Go to www.example.com/a?b=1&c=2 . ‖ Mail jo.lee+x@mail.example.co.uk , or @ann ."},
	{`See (https://example.org/a_(b)), "http://example.org/c" or my-site.org.We did.`, `See ( https://example.org/a_(b) ) , " http://example.org/c " or my-site.org . ‖ We did .`},
	{"Version 2.0.1 of node.js is in notes.txt.", "Version 2.0.1 of node.js is in notes.txt ."},

	{"Prof. J. R. Okoro met St. John in the U.S. last Jan. 5.", "Prof. J. R. Okoro met St. John in the U.S. last Jan. 5 ."},
	{"He lives in the U.S. Then he left Acme Inc.", "He lives in the U.S . ‖ Then he left Acme Inc ."},
	{"Buy fruit, e.g. Gala apples, figs, etc. Tom will.", "Buy fruit , e.g. Gala apples , figs , etc . ‖ Tom will ."},
	{"At 3 p.m. I left. We met at 5p.m. Monday.", "At 3 p.m. I left . ‖ We met at 5 p.m. Monday ."},
	{"See No. 5 on p. 4. He said no. We sat. Gen. Lee has a Ph.D. in it.", "See No. 5 on p. 4 . ‖ He said no . ‖ We sat . ‖ Gen. Lee has a Ph.D. in it ."},
	{"So did I. Mary got an A. Tom chose plan B. Ann F. Lee won.", "So did I . ‖ Mary got an A . ‖ Tom chose plan B . ‖ Ann F. Lee won ."},
	{"A U. S. team watched Dr. Who on Elm St. They left.", "A U. S. team watched Dr. Who on Elm St . ‖ They left ."},
	{"so did i. then we left! why? no idea", "so did i . ‖ then we left ! ‖ why ? ‖ no idea"},
	{"IT'S LATE. DON'T GO", "IT 'S LATE . ‖ DO N'T GO"},

	{"Why? she asked. Is it far? asked the girl, yawning. Run! he cried wildly.", "Why ? she asked . ‖ Is it far ? asked the girl , yawning . ‖ Run ! he cried wildly ."},
	{"why? she asked me to. what then? we called the vet.", "why ? ‖ she asked me to . ‖ what then ? ‖ we called the vet ."},
	{"Oh! yes, I forgot. He came, but alas! too late. Oh! He left.", "Oh ! yes , I forgot . ‖ He came , but alas ! too late . ‖ Oh ! ‖ He left ."},
	{"wow! we won! it was close.", "wow ! ‖ we won ! ‖ it was close ."},
	{"Save a .pdf or an .mp3 on .NET. We left .Doc stayed .then we ate.", "Save a .pdf or an .mp3 on .NET . ‖ We left . ‖ Doc stayed . ‖ then we ate ."},
	{"We saw Mount St. Helens and Mr. St. John on Mount St. It was late.", "We saw Mount St. Helens and Mr. St. John on Mount St . ‖ It was late ."},
	{`"Why?" she asked. "Why?" Tom asked. "Stop!" The man ran.`, `" Why ? " she asked . ‖ " Why ? " Tom asked . ‖ " Stop ! " ‖ The man ran .`},
	{"He said, “I left.” ‘Hello,’ said James’ friend. 'Begin' it.", "He said , “ I left . ” ‖ ‘ Hello , ’ said James ’ friend . ‖ ' Begin ' it ."},
	{`Is it you?"Yes," he said.`, `Is it you ? ‖ " Yes , " he said .`},
	{"It rained.Tom left.I ran!Why?Well,no.we did", "It rained . ‖ Tom left . ‖ I ran ! ‖ Why ? ‖ Well , no . ‖ we did"},
	{"Wait... what? Wait… Then go. Really?! Yahoo! bought it.", "Wait ... what ? ‖ Wait … ‖ Then go . ‖ Really ?! ‖ Yahoo ! bought it ."},
	{"Great! 👍🏽 We won :) 👨‍👩‍👧🇬🇧🇫🇷", "Great ! 👍🏽 ‖ We won :) 👨‍👩‍👧 🇬🇧 🇫🇷"},

	{"Its raining. Your going to slip, its so wet. Its so called owner saw your going.", "It s raining . ‖ You r going to slip , it s so wet . ‖ Its so called owner saw your going ."},
	{"Lets run. so lets stay. Jo lets go, lets us in. Ill be there. Ill health came.", "Let s run . ‖ so let s stay . ‖ Jo lets go , lets us in . ‖ I ll be there . ‖ Ill health came ."},
	{"Their going to win. I think their too slow. Were going to see whos next.", "Thei r going to win . ‖ I think thei r too slow . ‖ We re going to see who s next ."},
	{"Is their a bus? Their going was sad. Put it over their so it dries. Were going rates high?", "Is their a bus ? ‖ Their going was sad . ‖ Put it over their so it dries . ‖ Were going rates high ?"},
	{"Its a cat, its not mine and your the owner.", "It s a cat , it s not mine and you r the owner ."},
	{"Its tail, your not coming, its a priori basis, your A grade and its not-so-new roof.", "Its tail , your not coming , its a priori basis , your A grade and its not - so - new roof ."},
	{"I can't, won’t, cannot, shouldn't've; I'm gonna. dont", "I ca n't , wo n’t , can not , should n't 've ; I 'm gon na . ‖ do nt"},
	{"O'Brien's rock 'n' roll, goin' on at 5 o'clock in the '90s or 1960's", "O'Brien 's rock 'n' roll , goin' on at 5 o'clock in the '90s or 1960's"},
	{"Rene\u0301e’s naïve Ærø", "Rene\u0301e ’s naïve Ærø"},
	{"Pay £3.50, US$5m or .5% by 3:30pm on 2020-01-02: -5, 1/2, 10km, 5-10, 21st.", "Pay £ 3.50 , US$ 5 m or .5 % by 3:30 pm on 2020-01-02 : -5 , 1/2 , 10 km , 5 - 10 , 21st ."},
	{"A well-known e-mail, two-a-day re-entry, AK-47, and/or AT&T, C++", "A well - known e-mail , two - a - day re-entry , AK-47 , and / or AT&T , C++"},
	{"The idea--mine—failed – twice, 1990–95.", "The idea -- mine — failed – twice , 1990 – 95 ."},
	{"0 is *T*-1.", "0 is * T * - 1 ."},

	{"We met\r\nMary, and\rI left with Dr.\nWho in\n1990. He thinks\nI lied.", "We met Mary , and I left with Dr. Who in 1990 . ‖ He thinks I lied ."},
	{"Notes\r\n \r\nowls hoot\r\rand\u2029fly", "Notes ‖ owls hoot ‖ and ‖ fly"},
	{"The Water Cycle\nWater evaporates.", "The Water Cycle ‖ Water evaporates ."},
	{"John left\nMary stayed\nWho did you talk to\nWhat fell", "John left ‖ Mary stayed ‖ Who did you talk to ‖ What fell"},
	{"the owl flew\nshe said that\nit hooted", "the owl flew ‖ she said that it hooted"},

	{"a) Owls hoot\n(b) Who came\n• Dogs bark\n- Cats nap\niv. Go\n10.Stop", "⟨a)⟩ Owls hoot ‖ ⟨(b)⟩ Who came ‖ ⟨•⟩ Dogs bark ‖ ⟨-⟩ Cats nap ‖ ⟨iv.⟩ Go ‖ ⟨10.⟩ Stop"},
	{"1. Owls hoot. 2. Who came?", "⟨1.⟩ Owls hoot . ‖ ⟨2.⟩ Who came ?"},
	{"1.) Go 2.) Stop\no\tnow\n§\tlater\n\uf0d8 never", "⟨1.)⟩ Go ‖ ⟨2.)⟩ Stop ‖ ⟨o⟩ now ‖ ⟨§⟩ later ‖ ⟨\uf0d8⟩ never"},
	{"Do this: a) Wash it b) Dry it", "Do this : ‖ ⟨a)⟩ Wash it ‖ ⟨b)⟩ Dry it"},
	{"1. Read chapter 2. We need: (a) eggs and (b) milk.", "⟨1.⟩ Read chapter 2 . ‖ We need : ( a ) eggs and ( b ) milk ."},
	{"I can`t go, and Jo`s `it`.", "I ca n`t go , and Jo `s ` it ` ."},
	{"_He left._ **She stayed.** _Why?_ he asked. _I don't._", "_He left . _ ‖ ** She stayed . ** ‖ _Why ? _ he asked . ‖ _I do n't . _"},
	{"It fell.[4][note 5] We fled in 1453.² It failed.12 War came.", "It fell . [ 4 ] [ note 5 ] ‖ We fled in 1453 . ² ‖ It failed . 12 ‖ War came ."},
	{"I waited . . . and left. . . . Night fell.", "I waited . . . and left . . . . ‖ Night fell ."},
	{"Cllr. Jones is in bldg. 7. Hmm. Tom left.", "Cllr. Jones is in bldg. 7 . ‖ Hmm . ‖ Tom left ."},
	{"How many? 12. That is all.", "How many ? ‖ 12 . ‖ That is all ."},
	{"(1) a. *Who left?\n    b. ??Who did\n#Ideas sleep. *Left John. ?Who came", "⟨(1) a. *⟩ Who left ? ‖ ⟨b. ??⟩ Who did ‖ ⟨#⟩ Ideas sleep . ‖ ⟨*⟩ Left John . ‖ ⟨?⟩ Who came"},
	{"J. K. Lee wrote.\nE. coli grows.\n#1 won.\n*Very* good.\n1.5 is less.\n\n*", "J. K. Lee wrote . ‖ E. coli grows . ‖ # 1 won . ‖ * Very * good . ‖ 1.5 is less . ‖ *"},
}

func TestSplit(t *testing.T) {
	for _, c := range splitCases {
		if got := dumpTokens(Split(c.text)...); got != c.want {
			t.Errorf("%q\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestTokenizeKeepsALineWhole(t *testing.T) {
	if got, want := dumpTokens(Tokenize(" 2) *It fell. It broke. ")), "⟨2) *⟩ It fell . It broke ."; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestPretokenized(t *testing.T) {
	want := syntax.Sentence{Text: "* ( é. )", Tokens: []syntax.Token{
		{Text: "*", End: 1}, {Text: "(", Start: 2, End: 3}, {Text: "é.", Start: 4, End: 7}, {Text: ")", Start: 8, End: 9},
	}}
	if got := Pretokenized("\ufeff*  -LRB-\té. ) "); !reflect.DeepEqual(got, want) {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

// spells accepts the typed form of a token, which may be broken by a soft hyphen at the end of a line.
func spells(typed, word string) bool {
	return typed == word || strings.Contains(typed, "\u00ad") && strings.Join(strings.FieldsFunc(typed, token.IsSpace), "") == strings.Join(strings.FieldsFunc(word, token.IsSpace), "")
}

// checkCoverage checks that sentences are slices of text and tokens slices of sentences,
// and that they leave out nothing but white space and marks.
func checkCoverage(t rapid.TB, text string) {
	blank := func(s string) bool { return strings.TrimFunc(s, token.IsSpace) == "" }
	checkTokens := func(s syntax.Sentence) {
		end := len(s.Mark)
		for _, word := range s.Tokens {
			if word.Start < end || !spells(s.Text[word.Start:word.End], word.Text) || !blank(s.Text[end:word.Start]) {
				t.Fatalf("%+v is out of place in %q", word, s.Text)
			}
			if blank(word.Text) || len(strings.Fields(word.Text)) != 1 || utf8.ValidString(text) && !utf8.ValidString(word.Text) {
				t.Fatalf("%q is a token of %q", word.Text, s.Text)
			}
			end = word.End
		}
		if !strings.HasPrefix(s.Text, s.Mark) || end != len(s.Text) || s.Mark != "" && len(s.Tokens) == 0 {
			t.Fatalf("%q became %s", s.Text, dumpTokens(s))
		}
	}
	checkTokens(Tokenize(text))
	checkTokens(Pretokenized(text))
	rest := text
	for _, s := range Split(text) {
		var found bool
		if rest, found = strings.CutPrefix(strings.TrimLeftFunc(rest, token.IsSpace), s.Text); !found || len(s.Tokens) == 0 {
			t.Fatalf("%q is not the next sentence of %q", s.Text, text)
		}
		checkTokens(s)
	}
	if !blank(rest) {
		t.Fatalf("%q is left over from %q", rest, text)
	}
}

func TestTokensCoverTheText(t *testing.T) {
	pieces := strings.Split("The|I|a|dog|n't|’s|Dr|U.S|e|1|0|20|http://|www.|org|é|．|\u0301|\u200d|\xff|😀|-LRB-| | | |\n|\r\n|.|.|?|!|,|-|'|\"|“|”|(|)|[|]|*|#|@|/|:|•", "|")
	seeded.Check(t, func(t *rapid.T) {
		piece := rapid.OneOf(rapid.SampledFrom(pieces), rapid.SampledFrom(pieces), rapid.StringN(1, 2, -1))
		checkCoverage(t, strings.Join(rapid.SliceOfN(piece, 20, 200).Draw(t, "pieces"), ""))
	})
}

func TestLineEndingsDoNotMatter(t *testing.T) {
	for _, c := range splitCases {
		unix := strings.NewReplacer("\r\n", "\n", "\r", "\n").Replace(c.text)
		for _, ending := range []string{"\n", "\r\n", "\r", " \n"} {
			if got := dumpTokens(Split(strings.ReplaceAll(unix, "\n", ending))...); got != c.want {
				t.Errorf("with %q\n got %s\nwant %s", ending, got, c.want)
			}
		}
	}
}

func FuzzSplit(f *testing.F) {
	for _, c := range splitCases {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) { checkCoverage(t, text) })
}
