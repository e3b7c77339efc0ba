package document

import (
	"bytes"
	"errors"
	"io"
	"strings"
	"unicode/utf8"

	"github.com/gabriel-vasile/mimetype"
)

const (
	saveAs   = "save it as .docx, or as plain text in UTF-8"
	copyText = "copy its text into a plain text file"
)

// spelledOut holds the formats that may be written in characters alone, by their usual extension.
// Other signatures do not count against text: an essay may well start with "MZ" or "BMW".
var spelledOut = map[string]string{
	".pdf":  "a PDF file: " + copyText + ", or convert it with a tool such as pdftotext",
	".rtf":  "an RTF file: " + saveAs,
	".ps":   "a PostScript file: " + copyText,
	".html": "an HTML page: open it in a browser and " + copyText,
	".xml":  "an XML file: " + copyText,
	".svg":  "an SVG picture: " + copyText,
}

var documents = map[string]string{
	".doc":  "a Word file in the older .doc format: " + saveAs,
	".odt":  "an OpenDocument file (.odt): " + saveAs,
	".epub": "an EPUB book: " + copyText,
	".pptx": "a PowerPoint file (.pptx): " + copyText,
	".xlsx": "an Excel file (.xlsx): " + copyText,
	".zip":  "a ZIP archive: unpack it first",
	".tar":  "a tar archive: unpack it first",
	".gz":   "a gzip archive: unpack it first",
}

// refuse names the kind of a file that starts with head. It is nil for text, and for bytes of no known kind,
// of which the decoder has more to say.
func refuse(head []byte) error {
	if utf16Order(head) != nil {
		// The head may end in half a character.
		head, _ = io.ReadAll(Decode(bytes.NewReader(head)))
	}
	kind := mimetype.Detect(head)
	// The library finds a PDF's signature anywhere near the start, where prose may quote it.
	quoted := kind.Extension() == ".pdf" && isText(head) && !bytes.HasPrefix(bytes.TrimSpace(head), []byte("%PDF"))
	if advice, found := spelledOut[kind.Extension()]; found && !quoted {
		return errors.New("this is " + advice)
	}
	if isText(head) || strings.HasPrefix(kind.String(), "text/") || kind.Parent() == nil {
		return nil
	}
	if advice, found := documents[kind.Extension()]; found {
		return errors.New("this is " + advice)
	}
	if kind.Is("application/x-ole-storage") {
		return errors.New("this is an Office file in an older format such as .doc, or one with a password: " + saveAs)
	}
	return errors.New("this is a file of the type " + kind.String() + ", and not text: give a .docx file, or plain text in UTF-8")
}

// isText allows for a last character that is cut short.
func isText(head []byte) bool {
	for range utf8.UTFMax - 1 {
		if r, size := utf8.DecodeLastRune(head); r == utf8.RuneError && size == 1 {
			head = head[:len(head)-1]
		}
	}
	return utf8.Valid(head) && bytes.IndexByte(head, 0) < 0
}
