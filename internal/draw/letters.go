package draw

import "strings"

// The characters past ASCII that pdflatex prints with no package, and those for which it needs the T1 encoding.
const (
	plainLetters = "\u00a0¡¢£¤¥¦§¨©ª¬®¯°±²³´µ¶·¸¹º¼½¾¿ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÑÒÓÔÕÖ×ØÙÚÛÜÝßàáâãäåæçèéêëìíîïñòóôõö÷øùúûüýÿ" +
		"ĀāĂăĆćĈĉĊċČčĎďĒēĔĕĖėĚěĜĝĞğĠġĢģĤĥĨĩĪīĬĭİıĴĵĶķĹĺĻļĽľŁłŃńŅņŇňŌōŎŏŐőŒœŔŕŖŗŘřŚśŜŝŞşŠšŢţŤťŨũŪūŬŭŮůŰűŴŵŶŷŸŹźŻżŽž" +
		"ȘșȚț‐‑†‡•‰€™←↑→↓"
	t1Letters = "«»ÐÞðþĄąĐđĘęĮįŊŋŲų‚„‹›"
)

// turned holds the phonetic letters that are a plain one upside down.
var turned = map[rune]string{'ə': "e", 'ɔ': "c", 'ʌ': "v", 'ɐ': "a", 'ɹ': "r", 'ɯ': "m", 'ʍ': "w", 'ʎ': "y", 'ɥ': "h"}

var greek = map[rune]string{'α': "alpha", 'β': "beta", 'γ': "gamma", 'θ': "theta", 'λ': "lambda", 'φ': "phi", 'Σ': "Sigma"}

// letter writes a character past ASCII so that every engine compiles it, with no package but forest.
// XeLaTeX and LuaLaTeX, which define \Umathchar, get the character itself. pdflatex gets its likeness, or else its number.
func letter(r rune) string {
	standIn := codePoint(r)
	switch {
	case strings.ContainsRune(plainLetters, r):
		return string(r)
	case strings.ContainsRune(t1Letters, r):
		standIn = `{\fontencoding{T1}\selectfont ` + string(r) + `}`
	case turned[r] != "":
		standIn = `\rotatebox[origin=c]{180}{` + turned[r] + `}`
	case greek[r] != "":
		return `$\` + greek[r] + `$`
	}
	return `\ifdefined\Umathchar ` + string(r) + `\else` + standIn + `\fi{}`
}
