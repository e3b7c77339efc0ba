package document

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/h2non/filetype"
)

const (
	saveAs   = "save it as .docx, or as plain text in UTF-8"
	copyText = "copy its text into a plain text file"
)

// advice names the likelier kinds of file, by their usual extension, and says what to do with each.
var advice = map[string]string{
	"pdf":  "a PDF file: " + copyText + ", or convert it with a tool such as pdftotext",
	"rtf":  "an RTF file: " + saveAs,
	"ps":   "a PostScript file: " + copyText,
	"html": "an HTML page: open it in a browser and " + copyText,
	"xml":  "an XML file: " + copyText,
	"doc":  "an Office file in an older format such as .doc, or one with a password: " + saveAs,
	"odt":  "an OpenDocument file: " + saveAs,
	"epub": "an EPUB book: " + copyText,
	"pptx": "a PowerPoint file: " + copyText,
	"xlsx": "an Excel file: " + copyText,
	"zip":  "a ZIP archive: unpack it first",
	"tar":  "a tar archive: unpack it first",
	"gz":   "a gzip archive: unpack it first",
}

// spelledOut holds the starts, in lower case, of the formats that may be written in characters alone.
// Other signatures do not count against text: an essay may well start with "MZ" or "BMW".
var spelledOut = map[string]string{
	"%pdf-": "pdf", `{\rtf`: "rtf", "%!ps": "ps", "<!doctype html": "html", "<html": "html", "<head>": "html", "<?xml": "xml", "<svg": "xml",
}

// officeSignature starts every older Office file, though the library knows only some of them.
const officeSignature = "\xd0\xcf\x11\xe0"

// refuse names the kind of a file that starts with head. It is nil for text, and for bytes of no known kind,
// of which the decoder has more to say.
func refuse(head []byte) error {
	// The decoder stops at the first byte that is not text, and so gives the start in either encoding.
	text, _ := io.ReadAll(Decode(bytes.NewReader(head)))
	start := strings.ToLower(strings.TrimSpace(string(text)))
	for signature, kind := range spelledOut {
		if strings.HasPrefix(start, signature) {
			return named(kind)
		}
	}
	if bytes.HasPrefix(head, []byte(officeSignature)) {
		return named("doc")
	}
	if utf16Order(head) != nil || isText(head) {
		return nil
	}
	switch kind, _ := filetype.Match(head); {
	case kind == filetype.Unknown:
		return nil
	case advice[kind.Extension] != "":
		return named(kind.Extension)
	default:
		return errors.New("this is a file of the type " + kind.MIME.Value + ", and not text: give a .docx file, or plain text in UTF-8")
	}
}

func named(kind string) error { return errors.New("this is " + advice[kind]) }

// isText allows for a last character that is cut short.
func isText(head []byte) bool {
	for range utf8.UTFMax - 1 {
		if r, size := utf8.DecodeLastRune(head); r == utf8.RuneError && size == 1 {
			head = head[:len(head)-1]
		}
	}
	return utf8.Valid(head) && bytes.IndexByte(head, 0) < 0
}
