package parser

import "strings"

// A word without a vector borrows that of its kin, a known word inside it, and has a feature that says where that lies.
// Only a network that has these features has learned to read such vectors.
const (
	lastPartKin = "k part"
	// The kin is the word's end, as in "auto|immune", or its start, as in "internal|ize".
	endKin, startKin = "k end", "k start"
	// farKin is added if the kin leaves more than an affix over.
	farKin = "k far"
)

var kinFeatures = []string{lastPartKin, endKin, startKin, farKin}

// borrow gives a word the vector of its kin, or none.
func (l *lexicon) borrow(w *word) {
	w.vector = nil
	if _, learned := l.features.ids[farKin]; !learned {
		return
	}
	kin, features := l.kin(w.folded)
	w.vector = l.vector(kin)
	for _, name := range features {
		w.features = append(w.features, int32(l.features.ids[name]))
	}
}

// kin returns the part after the last hyphen, or else the longest known end or start.
func (l *lexicon) kin(folded string) (kin string, features []string) {
	const shortest, longest, longestAffix = 3, 20, 3
	if cut := strings.LastIndexAny(folded, "-/"); cut >= 0 && l.vector(folded[cut+1:]) != nil {
		return folded[cut+1:], []string{lastPartKin}
	}
	for size := min(len(folded)-1, longest); size >= shortest; size-- {
		if len(folded)-size > longestAffix {
			if features = []string{farKin}; size == shortest {
				break
			}
		}
		if end := folded[len(folded)-size:]; l.vector(end) != nil {
			return end, append(features, endKin)
		}
		if start := folded[:size]; l.vector(start) != nil {
			return start, append(features, startKin)
		}
	}
	return "", nil
}
