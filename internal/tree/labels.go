package tree

import (
	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/internal/label"
)

// A Label is a phrase's category or a word's tag. A typed tree may have any other than those named here.
type Label string

// The categories of the Penn Treebank.
const (
	Root   Label = syntax.Root
	S      Label = "S"
	SBAR   Label = "SBAR"
	SBARQ  Label = "SBARQ"
	SINV   Label = "SINV"
	SQ     Label = "SQ"
	NP     Label = "NP"
	VP     Label = "VP"
	PP     Label = "PP"
	ADJP   Label = "ADJP"
	ADVP   Label = "ADVP"
	WHNP   Label = "WHNP"
	WHPP   Label = "WHPP"
	WHADJP Label = "WHADJP"
	WHADVP Label = "WHADVP"
	NML    Label = "NML"
	NX     Label = "NX"
	NAC    Label = "NAC"
	QP     Label = "QP"
	PRT    Label = "PRT"
	CONJP  Label = "CONJP"
	UCP    Label = "UCP"
	RRC    Label = "RRC"
	PRN    Label = "PRN"
	INTJ   Label = "INTJ"
	FRAG   Label = "FRAG"
	LST    Label = "LST"
	X      Label = "X"
)

// The tags of words. PRPS and WPS are the possessives, which the treebank writes with a dollar sign.
const (
	None   Label = syntax.None
	NN     Label = "NN"
	NNS    Label = "NNS"
	NNP    Label = "NNP"
	NNPS   Label = "NNPS"
	PRP    Label = "PRP"
	PRPS   Label = "PRP$"
	EX     Label = "EX"
	VB     Label = "VB"
	VBP    Label = "VBP"
	VBZ    Label = "VBZ"
	VBD    Label = "VBD"
	VBG    Label = "VBG"
	VBN    Label = "VBN"
	MD     Label = "MD"
	AUX    Label = "AUX"
	AUXG   Label = "AUXG"
	TO     Label = "TO"
	JJ     Label = "JJ"
	JJR    Label = "JJR"
	JJS    Label = "JJS"
	RB     Label = "RB"
	RBR    Label = "RBR"
	RBS    Label = "RBS"
	DT     Label = "DT"
	PDT    Label = "PDT"
	CD     Label = "CD"
	IN     Label = "IN"
	CC     Label = "CC"
	RP     Label = "RP"
	POS    Label = "POS"
	WDT    Label = "WDT"
	WP     Label = "WP"
	WPS    Label = "WP$"
	WRB    Label = "WRB"
	UH     Label = "UH"
	FW     Label = "FW"
	AFX    Label = "AFX"
	GW     Label = "GW"
	ADD    Label = "ADD"
	LS     Label = "LS"
	SYM    Label = "SYM"
	Dollar Label = "$"
	Pound  Label = "#"
	XX     Label = syntax.Untagged
)

// The tags of punctuation.
const (
	Stop         Label = "."
	Comma        Label = ","
	Colon        Label = ":"
	OpenQuote    Label = "``"
	CloseQuote   Label = "''"
	OpenBracket  Label = "-LRB-"
	CloseBracket Label = "-RRB-"
	HYPH         Label = "HYPH"
	NFP          Label = "NFP"
)

// IsPunctuation reports whether a tag is that of a punctuation mark, the hyphen included.
func (l Label) IsPunctuation() bool { return label.IsPunctuation(string(l)) }

// IsVerb reports whether a tag is that of a verb or a modal. It allows for the V and Aux of trees drawn in class.
func (l Label) IsVerb() bool {
	switch l {
	case VB, VBP, VBZ, VBD, VBG, VBN, MD, AUX, AUXG, "V", "Aux":
		return true
	}
	return false
}

// IsFinite reports whether a tag is that of a modal, or of a verb in the present or past tense.
func (l Label) IsFinite() bool { return l == VBD || l == VBZ || l == VBP || l == MD }

// IsNoun reports whether a tag is that of a common or proper noun.
func (l Label) IsNoun() bool { return l == NN || l == NNS || l == NNP || l == NNPS || l == "N" }

// A Function is a function tag, such as the SBJ of NP-SBJ.
type Function string

// The function tags. Purpose is written PRP, as the pronoun's tag is. OBJ and ARB are not Penn's. A correction
// writes OBJ on a direct object that would else be taken for something other, and ARB on an understood subject
// that would else be given a controller.
const (
	ARB     Function = "ARB"
	OBJ     Function = "OBJ"
	SBJ     Function = "SBJ"
	PRD     Function = "PRD"
	LGS     Function = "LGS"
	DTV     Function = "DTV"
	BNF     Function = "BNF"
	PUT     Function = "PUT"
	CLR     Function = "CLR"
	TPC     Function = "TPC"
	VOC     Function = "VOC"
	NOM     Function = "NOM"
	ADV     Function = "ADV"
	TMP     Function = "TMP"
	LOC     Function = "LOC"
	DIR     Function = "DIR"
	MNR     Function = "MNR"
	Purpose Function = "PRP"
	EXT     Function = "EXT"
	IMP     Function = "IMP"
	CLF     Function = "CLF"
	SEZ     Function = "SEZ"
	TTL     Function = "TTL"
	HLN     Function = "HLN"
	ETC     Function = "ETC"
	UNF     Function = "UNF"
)

// An EmptyKind is what an empty leaf has in place of a word.
type EmptyKind string

// The kinds of empty leaf.
const (
	// Trace is left by a wh-phrase or a fronted phrase, and NPTrace by a passive or by raising.
	Trace   EmptyKind = "*T*"
	NPTrace EmptyKind = "*"
	PRO     EmptyKind = "*PRO*"
	// Null is a silent "that" or a silent wh-word.
	Null   EmptyKind = "0"
	Elided EmptyKind = "*?*"
	// Extraposed stands beside the "it" that holds a clause's place.
	Extraposed EmptyKind = "*EXP*"
	Displaced  EmptyKind = "*ICH*"
	Shared     EmptyKind = "*RNR*"
	Unit       EmptyKind = "*U*"
)

// IsCoordinator reports whether the label is that of "and" or the like, in one word or several.
func (l Label) IsCoordinator() bool { return l == CC || l == CONJP }
