package clause

import "github.com/lacuna/lacuna/engine/syntax"

// openBrackets gives each accepted S-point one, two or three open brackets (section 2.3.1).
func (sh *sheet) openBrackets(starts []syntax.Point, judge judge) {
	for p := range starts {
		start := &starts[p]
		if start.Confidence <= 0 {
			continue
		}
		sh.describeWord(start.Token)
		for _, end := range sh.ends {
			if end >= start.Token {
				sh.addPattern(toEnd, start.Token, end+1)
			}
		}
		start.Brackets = 1
		for _, another := range [...]decision{opensSecond, opensThird} {
			if confidence, _ := judge(another, word(start.Token), sh.features); confidence <= 0 {
				break
			}
			start.Brackets++
		}
	}
}
