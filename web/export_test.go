package web_test

import (
	"fmt"
	"log"
	"strings"

	"github.com/lacuna/lacuna/engine/syntax"
	"github.com/lacuna/lacuna/web"
)

func passive() syntax.Sentence {
	tree, err := syntax.ParseTree("(S (NP-SBJ-1 (PRP It)) (VP (VBD was) (VP (VBN broken) (NP (-NONE- *-1)))))")
	if err != nil {
		log.Fatal(err)
	}
	return syntax.Sentence{Tree: tree}
}

func ExampleSVG() {
	_, rest, _ := strings.Cut(web.SVG(passive()), "<desc>")
	description, _, _ := strings.Cut(rest, "</desc>")
	fmt.Println(description)
	// Output: [S [NP-SBJ₁ [PRP It]] [VP [VBD was] [VP [VBN broken] [NP *₁]]]]
}

func ExampleForest() {
	for line := range strings.Lines(web.Forest(passive())) {
		if strings.Contains(line, "[{") {
			fmt.Print(line)
		}
	}
	// Output:
	// [{S}
	//   [{NP-SBJ\textsubscript{1}}
	//     [{PRP} [{It}, name=n1]]]
	//   [{VP}
	//     [{VBD} [{was}]]
	//     [{VP}
	//       [{VBN} [{broken}]]
	//       [{NP} [{\textit{*}\textsubscript{1}}, name=n2]]]]]
}
