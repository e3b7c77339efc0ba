package syntax

import (
	"errors"
	"io"
	"reflect"
	"strings"
	"testing"
	"testing/iotest"
)

func mustParse(t testing.TB, text string) *Node {
	t.Helper()
	tree, err := ParseTree(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return tree
}

// readAll gives the trees of r one a line, and then the error if there is one.
func readAll(r io.Reader) string {
	var lines []string
	for tree, err := range ReadTrees(r) {
		if err != nil {
			lines = append(lines, err.Error())
		} else {
			lines = append(lines, tree.String())
		}
	}
	return strings.Join(lines, "\n")
}

var treeCases = []struct{ text, want string }{
	{"", ""},
	{"(ROOT (NP (NN dog)))", "(ROOT (NP (NN dog)))"},
	{"( (NP (NN dog)) )", "(ROOT (NP (NN dog)))"},
	{"(TOP(NP(NN dog)))", "(ROOT (NP (NN dog)))"},
	{"(S1 (VP (AUX is)))", "(ROOT (VP (AUX is)))"},
	{"(NP-A (NPB (NN dog)))", "(ROOT (NP-A (NPB (NN dog))))"},
	{"(NN dog)(NN cat)", "(ROOT (NN dog))\n(ROOT (NN cat))"},
	{"\ufeff*x* header *x*\r\n# one\r(NP\r\n\u00a0\t(NN\u00a0dog))\r\n\x1a", "(ROOT (NP (NN dog)))"},
	{"(CD 1\u00a01/2\u00a0)", "(ROOT (CD 1\u00a01/2))"},
	{"(PRN (-LRB- () (NN [x]) (-RRB- )))", "(ROOT (PRN (-LRB- -LRB-) (NN -LSB-x-RSB-) (-RRB- -RRB-)))"},
	{"(-LRB- (NN a))", "(ROOT (-LRB- (NN a)))"},
	{"[\"a\u200bb\" c]", "(ROOT (a_b c))"},
	{"(NP-SBJ=2-1 (-NONE- *T*-3))", "(ROOT (NP-SBJ-1=2 (-NONE- *T*-3)))"},

	{"[S [NP the dog][VP [V bit] [NP Ann]]]", "(ROOT (S (NP (XX the) (XX dog)) (VP (V bit) (NP (XX Ann)))))"},
	{"[.S [.NP ^a<>dog ] [.V' left ] ]", "(ROOT (S (NP (XX a) (XX dog)) (V' (XX left))))"},
	{"[S [NP [Ann]] [V [left]]]", "(ROOT (S (NP (XX Ann)) (V left)))"},
	{"[CP [DP who_i] [C ∅] [TP [DP_j_ Ann] saw t_{i} ->1]]", "(ROOT (CP (DP_i (XX who)) (C (-NONE- ∅)) (TP (DP_j (XX Ann)) (XX saw) (-NONE- t_i))))"},
	{"[S [NP-SBJ₁ It] [VP broke [NP *₁] [NP_1 t]]]", "(ROOT (S (NP-SBJ-1 (XX It)) (VP (XX broke) (NP (-NONE- *-1)) (NP (-NONE- t-1)))))"},
	{"[S [N what+>1] [NP [-NONE- *T*+1]] [CD 0] [VBP go]]", "(ROOT (S (N-1 (XX what)) (NP (-NONE- *T*-1)) (CD 0) (VBP go)))"},
	{`["Main clause" [N_pl "ice cream"] [Q "] \[ f(x) [. .]]`, `(ROOT (Main_clause (N_pl (XX ice) (XX cream)) (Q ") (XX -LSB-) (XX f-LRB-x-RRB-) (. .)))`},

	{"[S [NP^ The old dog] [VP^_a ran]]", "(ROOT (S (NP (XX The) (XX old) (XX dog)) (VP_a (XX ran))))"},
	{"[CP [DP_wh Who] [C’ [C_b did] [TP [T <b>] [V see] [DP t<wh>]]]]", "(ROOT (CP (DP-1 (XX Who)) (C' (C_b (XX did)) (TP (T (-NONE- t_b)) (V see) (DP (-NONE- t-1))))))"},
	{"[S [NP_a It] [VP [V fell] <a>]]", "(ROOT (S (NP_a (XX It)) (VP (V fell) (-NONE- t_a))))"},
	{"[S [NP [D the] [N pie]] [VP [V was] [V eaten] [NP t ->2]]]", "(ROOT (S (NP-1 (D the) (N pie)) (VP (V was) (V eaten) (NP (-NONE- t-1)))))"},
	{"[S [NP the pie <-3] [V fell] [NP __]]", "(ROOT (S (NP-1 (XX the) (XX pie)) (V fell) (NP (-NONE- __-1))))"},
	{"[TP [DP [D Sam+>1]] [T was+>2] [V ~was~+2] [DP *t*+1]]", "(ROOT (TP (DP-1 (D Sam)) (T-2 (XX was)) (V (-NONE- ⟨was⟩-2)) (DP (-NONE- t-1))))"},
	{"[TP [DP Jo_i] saw [DP him_{*i/j}]]", `(ROOT (TP (DP_i (XX Jo)) (XX saw) (DP_j (XX him))))`},
	{"[CP [DP Which book] [C did] [TP [DP Jo] [T <did>] [VP read [DP <which book>]]]]", "(ROOT (CP (DP-2 (XX Which) (XX book)) (C-1 (XX did)) (TP (DP (XX Jo)) (T (-NONE- ⟨did⟩-1)) (VP (XX read) (DP (-NONE- ⟨which\u00a0book⟩-2))))))"},
	{"[S [DP_1 a] [DP_i b] [DP ~which book~_i] saw him_1]", "(ROOT (S (DP-1 (XX a)) (DP_i (XX b)) (DP (-NONE- ⟨which\u00a0book⟩_i)) (XX saw) (XP-1 (XX him))))"},
	{`[CP [C] [TP [DP [I]] [Tbar [T [+past]] [V [go]]]]]`, "(ROOT (CP (C (-NONE- ∅)) (TP (DP (XX I)) (T' (T (-NONE- +past)) (V go)))))"},
	{`[S [N "t"] [N "a_1"] [N 1+1] [T -ed]]`, "(ROOT (S (N t) (N a_1) (N 1+1) (T (-NONE- -ed))))"},
	{"[S [NP [the cat]] [V [slept]]]", "(ROOT (S (NP (XX the) (XX cat)) (V slept)))"},
	{`\Tree [.S [.NP$_i$ Ann ] [ [.V\1 met ] \qroof{the mayor}.NP !\qsetw{1cm} $t_i$ ].VP ]`, "(ROOT (S (NP_i (XX Ann)) (VP (V' (XX met)) (NP (XX the) (XX mayor)) (-NONE- t_i))))"},
	{`\begin{tikzpicture}[scale=2] \Tree [.CP [.DP \node(wh){what}; ] [.VP \edge[roof]; {you saw} [.DP \node(t){$t$}; ] ] ]
		\draw[->] (t)..controls +(south:1) and +(south:1)..(wh); \end{tikzpicture}`, "(ROOT (CP (DP-1 (XX what)) (VP (XX you) (XX saw) (DP (-NONE- t-1)))))"},
	{`\documentclass{article}\usepackage[linguistics]{forest}\begin{document}See [1]. \begin{forest} for tree={l=[2]} % a [ comment
		[TP [DP, name=s [the cat, roof]] [$\bar{T}$ [T] [VP [V\\fell] [DP [\textit{t}, name=o]]]]]
		\draw[->] (o) to[out=south] (s.south); \end{forest}\end{document}`, "(ROOT (TP (DP-1 (XX the) (XX cat)) (T' (T (-NONE- ∅)) (VP (V fell) (DP (-NONE- t-1))))))"},
	{`[TP [DP\textsubscript{i} [the cat, roof]] [T$'$ [T [$\emptyset$]] [DP [\sout{the cat}$_i$]]]]`, "(ROOT (TP (DP_i (XX the) (XX cat)) (T' (T (-NONE- ∅)) (DP (-NONE- ⟨the\u00a0cat⟩_i)))))"},
	{"(S (NP_i the goat) (VP ate (NP hats) (NP t_i)))", "(ROOT (S (NP_i (XX the) (XX goat)) (VP (XX ate) (NP (XX hats)) (NP (-NONE- t_i)))))"},

	{"/* a\n(b) */ <S ID=1>\n( (CODE <P_1>) )\n( (IP-MAT (NP-SBJ *con*) (C 0) (CODE <P_2>) (VBD left)) (ID A,1.2))", "(ROOT (IP-MAT (NP-SBJ (-NONE- *con*)) (C (-NONE- 0)) (VBD left)))"},
	{"(S^TOP (NP[wh=-, per=3] (NN_sg t)) (VP/ran (VBD;past ran)))", "(ROOT (S^TOP (NP[wh=-,per=3] (NN_sg t)) (VP/ran (VBD;past ran))))"},

	{"(NN a)\r\n  (S (NP (NN b))", "(ROOT (NN a))\nline 2, column 17: a ) is missing here or earlier: the bracket at line 2, column 3 is never closed"},
	{"[S [NP [Det the [N dog]] [VP ran]]", `line 1, column 16: a ] seems to be missing here, to close "Det" before "N"`},
	{"[S [NP the dog [VP ran]]", `line 1, column 15: a ] seems to be missing here, to close "NP" before "VP"`},
	{"(S\n  (VP (VB a)\n    (NP (NN b)\n    (PP (IN c))))", `line 3, column 15: a ) seems to be missing here, to close "NP" before "PP"`},
	{"S [NP a] [VP b]]", `line 1, column 1: a [ seems to be missing before "S"`},
	{"[S NP a b] [VP c]]", "(ROOT (S (XX NP) (XX a) (XX b)))\n(ROOT (VP (XX c)))\n" + `line 1, column 4: an opening bracket seems to be missing before "NP"`},
	{"[S [NP a]] [VP c]]", "(ROOT (S (NP (XX a))))\n(ROOT (VP (XX c)))\nline 1, column 10: the tree ends at this bracket, but more follows; is it closed too early?"},
	{`\begin{forest} [S [a]]`, `line 1, column 1: this environment has no \end{forest}`},
	{"(ROOT (S (NN a))\n(ROOT (NN b))", "line 1, column 1: this tree is not closed before the next starts on line 2"},
	{"(NN é))", "(ROOT (NN é))\nline 1, column 7: this bracket closes nothing"},
	{"\rThe dog left.", `line 2, column 1: "The" is outside the brackets of any tree`},
	{"(NP (DT the (NN dog)))", `line 1, column 13: the bracket round the word "the" should close before this one opens`},
	{"(S (NP) (VB go))", `line 1, column 4: "NP" needs a word or a phrase after it`},
	{"(S ((NN a)))", "line 1, column 4: this bracket has no label"},
	{"(())", "line 1, column 2: these brackets are empty"},
	{"[S [] a]", "line 1, column 4: these brackets are empty"},
	{strings.Repeat("(S ", 2*MaxDepth), "line 1, column 3001: the tree is more than 1000 brackets deep"},
}

func TestReadTrees(t *testing.T) {
	for _, c := range treeCases {
		if got := readAll(iotest.OneByteReader(strings.NewReader(c.text))); got != c.want {
			t.Errorf("%.80q\n got %s\nwant %s", c.text, got, c.want)
		}
	}
}

func TestMarkupThatIsNotDrawnIsNamed(t *testing.T) {
	for text, want := range map[string]string{
		`[S [#NP **Ann**] [@red:VP ran ->1]]`:                        "a frame (#); an arrow between spoken words; colour; italic, bold or boxed type",
		`\Forest{[S, circle [\fbox{Ann}] [ran]] \node at (0,0) {};}`: `\fbox; the drawing "\\node at (0,0) {}"; the option "circle"`,
		`[S [NP Ann] [VP ran [NP *t*]]]`:                             "",
	} {
		tree := mustParse(t, text)
		if got := strings.Join(tree.Skipped, "; "); got != want || len(tree.Words()) != 2 || tree.Words()[0].Word != "Ann" {
			t.Errorf("%s gave %s, and skipped %s", text, tree, got)
		}
	}
}

func TestReadTreesReportsTheReadersFailure(t *testing.T) {
	for _, text := range []string{"(NN a) ", "(NN a) (NN"} {
		got := readAll(io.MultiReader(strings.NewReader(text), iotest.ErrReader(errors.New("disk failed"))))
		if want := "(ROOT (NN a))\ndisk failed"; got != want {
			t.Errorf("%q gave %q, want %q", text, got, want)
		}
	}
}

func TestParseTreeSplitsLabels(t *testing.T) {
	got := mustParse(t, "(NP-SBJ-TMP-1=2 (-NONE- *-3) (NN-HL COX-2) f-LRB-x-RRB-)").Children[0]
	want := &Node{Label: "NP", Functions: []string{"SBJ", "TMP"}, Index: 1, Gapping: 2, Children: []*Node{
		{Label: None, Word: "*", Index: 3}, {Label: "NN-HL", Word: "COX-2"}, {Label: Untagged, Word: "f(x)"},
	}}
	if !reflect.DeepEqual(got, want) {
		t.Errorf("got %#v, want %#v", got, want)
	}
}

func TestParseTreeWantsExactlyOne(t *testing.T) {
	for text, column := range map[string]int{" ": 2, "(NN a) (NN b)": 8, "(NN a))": 7, "[N a] b": 7} {
		_, err := ParseTree(text)
		if mistake, ok := errors.AsType[*Error](err); !ok || mistake.Column != column {
			t.Errorf("%q gave %v, want an error in column %d", text, err, column)
		}
	}
}

func TestDeepestTreeCanBeReadAgain(t *testing.T) {
	tree := mustParse(t, strings.Repeat("(S ", MaxDepth)+"a"+strings.Repeat(")", MaxDepth))
	if again := mustParse(t, tree.String()); !reflect.DeepEqual(tree, again) {
		t.Error("the tree changed")
	}
}

func FuzzReadTrees(f *testing.F) {
	for _, c := range treeCases {
		f.Add(c.text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		trees := []*Node{}
		if tree, err := ParseTree(text); err == nil {
			trees = append(trees, tree)
		}
		for tree, err := range ReadTrees(strings.NewReader(text)) {
			if err == nil {
				trees = append(trees, tree)
			} else if _, ok := errors.AsType[*Error](err); !ok {
				t.Fatalf("%v has no position", err)
			}
		}
		for _, tree := range trees {
			if again := mustParse(t, tree.String()); len(again.Words()) != len(tree.Words()) {
				t.Fatalf("%s was read back as %s", tree, again)
			}
		}
	})
}
