package sample

import (
	"math/rand/v2"
	"slices"

	"github.com/lacuna/lacuna/engine/syntax"
)

// Mangled returns one of the trees with a few slips in it, such as a parser or a user makes. Rules of grammar
// mostly wait for a shape of real English, which a tree drawn at random never has.
func Mangled(random *rand.Rand, trees []*syntax.Node) *syntax.Node {
	anyTree := func() *syntax.Node { return trees[random.IntN(len(trees))].Clone() }
	root := anyTree()
	for range 1 + random.IntN(3) {
		slip(random, anyPhrase(random, root), anyPhrase(random, anyTree()))
	}
	return root
}

// anyPhrase picks the root only if there is no phrase below it.
func anyPhrase(random *rand.Rand, root *syntax.Node) *syntax.Node {
	phrases := slices.DeleteFunc(slices.Collect(root.All())[1:], (*syntax.Node).IsLeaf)
	if len(phrases) == 0 {
		return root
	}
	return phrases[random.IntN(len(phrases))]
}

// slip changes a phrase or one of its children, and takes what it needs from the donor. No phrase is left childless.
func slip(random *rand.Rand, phrase, donor *syntax.Node) {
	children, at := phrase.Children, random.IntN(len(phrase.Children))
	child, gift := children[at], donor.Children[random.IntN(len(donor.Children))]
	switch random.IntN(9) {
	case 0:
		phrase.Children = children[at:]
	case 1:
		phrase.Children = children[:at+1]
	case 2:
		if len(children) > 1 {
			phrase.Children = slices.Delete(children, at, at+1)
		}
	case 3:
		if !child.IsLeaf() {
			phrase.Children = slices.Replace(children, at, at+1, child.Children...)
		}
	case 4:
		children[at] = &syntax.Node{Label: donor.Label, Functions: donor.Functions, Children: []*syntax.Node{child}}
	case 5:
		children[0], children[at] = child, children[0]
	case 6:
		phrase.Children = slices.Insert(children, random.IntN(len(children)+1), gift)
	case 7:
		children[at] = gift
	default:
		phrase.Label, phrase.Functions = donor.Label, donor.Functions
	}
}
