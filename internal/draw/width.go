package draw

import "unicode"

// fontFamily names fonts that share the advances below. No font is measured at run time, so that the
// page and the command line draw the same picture.
const fontFamily = "Arial, Helvetica, 'Liberation Sans', Arimo, sans-serif"

// Advances of the characters from space to tilde, in hundredths of an em, rounded up.
var (
	regularAdvances = [95]uint8{
		28, 28, 36, 56, 56, 89, 67, 20, 34, 34, 39, 59, 28, 34, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 28, 28, 59, 59, 59, 56,
		102, 67, 67, 73, 73, 67, 62, 78, 73, 28, 50, 67, 56, 84, 73, 78, 67, 78, 73, 67, 62, 73, 67, 95, 67, 67, 62, 28, 28, 28, 47, 56,
		34, 56, 56, 50, 56, 56, 28, 56, 56, 23, 23, 50, 23, 84, 56, 56, 56, 56, 34, 50, 28, 56, 50, 73, 50, 50, 50, 34, 26, 34, 59,
	}
	boldAdvances = [95]uint8{
		28, 34, 48, 56, 56, 89, 73, 24, 34, 34, 39, 59, 28, 34, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56, 56, 56, 34, 34, 59, 59, 59, 62,
		98, 73, 73, 73, 73, 67, 62, 78, 73, 28, 56, 73, 62, 84, 73, 78, 67, 78, 73, 67, 62, 73, 67, 95, 67, 67, 62, 34, 28, 34, 59, 56,
		34, 56, 62, 56, 62, 56, 34, 62, 62, 28, 28, 56, 28, 89, 62, 62, 62, 62, 39, 56, 34, 62, 56, 78, 56, 56, 50, 39, 28, 39, 59,
	}
)

// A face is a size and weight of type.
type face struct {
	size         float64
	bold, italic bool
}

func (f face) width(text string) float64 {
	advances := &regularAdvances
	if f.bold {
		advances = &boldAdvances
	}
	total := 0
	for _, r := range text {
		if ' ' <= r && r <= '~' {
			total += int(advances[r-' '])
		} else {
			total += widest(r)
		}
	}
	return float64(total) * f.size / 100
}

// widest errs on the wide side, since the font that will supply the character is unknown.
func widest(r rune) int {
	switch {
	case 0x300 <= r && r < 0x370, 0x200b <= r && r <= 0x200f, 0xfe00 <= r && r <= 0xfe0f: // accents and joiners
		return 0
	case r == '‘', r == '’', r == '′':
		return 34
	case r == '“', r == '”', r == '–':
		return 56
	case r == 'æ', r == 'œ', r == 'ŵ', r == '∅':
		return 95
	case r < 0x180 && unicode.IsLower(r):
		return 72
	case r < 0x530 && unicode.IsLower(r): // phonetic symbols, Greek, Cyrillic
		return 92
	case 0x590 <= r && r < 0x700: // Hebrew, Arabic
		return 95
	case r < 0x530, 0x1e00 <= r && r < 0x2190, 0x3000 <= r && r < 0xd800: // capitals, punctuation, East Asian scripts
		return 110
	case r == 0xfdfd: // a whole phrase in one Arabic ligature
		return 1100
	case r == '⸺', r == '⸻', 0xfdf0 <= r && r < 0xfe00, 0x12000 <= r && r < 0x12550: // long dashes, ligatures, cuneiform
		return 470
	}
	return 150
}
