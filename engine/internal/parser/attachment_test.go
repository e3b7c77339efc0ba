package parser

import (
	"fmt"
	"testing"

	"github.com/lacuna/lacuna/engine/syntax"
)

func TestReattachmentsGoBothWays(t *testing.T) {
	for _, pair := range [][2]string{
		{"(ROOT (VP (VB see) (NP (NNS cats)) (PP (IN with) (NP (NNS hats)))))", "(ROOT (VP (VB see) (NP (NP (NNS cats)) (PP (IN with) (NP (NNS hats))))))"},
		{"(ROOT (VP (VB vow) (S (VP (TO to) (VP (VB go)))) (NP-TMP (NN today))))", "(ROOT (VP (VB vow) (S (VP (TO to) (VP (VB go) (NP-TMP (NN today)))))))"},
	} {
		for i, text := range pair {
			tree, err := syntax.ParseTree(text)
			if err != nil {
				t.Fatal(err)
			}
			if got, want := fmt.Sprint(reattachments(tree)), "["+pair[1-i]+"]"; got != want {
				t.Errorf("got  %s\nwant %s", got, want)
			}
		}
	}
}
