package document

import (
	"archive/zip"
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"strings"
)

const zipSignature = "PK\x03\x04"

// largestDocx bounds a .docx file, and its markup once unpacked. A long novel's markup takes some 10 MB.
const largestDocx = 64 << 20

var errDocxTooLarge = fmt.Errorf("this file, or its text once unpacked, is past the limit of %d MB for .docx: save it as plain text in UTF-8", largestDocx>>20)

// readArchive reads a ZIP archive if it is a Word document.
func readArchive(r io.Reader) (io.Reader, error) {
	file, err := io.ReadAll(io.LimitReader(r, largestDocx+1))
	if err != nil {
		return nil, err
	}
	if len(file) > largestDocx {
		return nil, errDocxTooLarge
	}
	archive, err := zip.NewReader(bytes.NewReader(file), int64(len(file)))
	if err != nil {
		return nil, damaged(err)
	}
	for _, part := range archive.File {
		// Word for the web calls it document2.xml.
		if strings.HasPrefix(part.Name, "word/document") && strings.HasSuffix(part.Name, ".xml") {
			return readBody(part)
		}
	}
	return nil, cmp.Or(refuse(file), errors.New("this is "+documents[".zip"]))
}

func damaged(cause error) error {
	return fmt.Errorf("this .docx file or ZIP archive is damaged or cut short (%w): save or copy it again", cause)
}

func readBody(part *zip.File) (io.Reader, error) {
	// The zip reader gives no more than the size that a part declares.
	if part.UncompressedSize64 > largestDocx {
		return nil, errDocxTooLarge
	}
	markup, err := part.Open()
	if err != nil {
		return nil, damaged(err)
	}
	defer markup.Close()
	paragraphs, err := readParagraphs(xml.NewDecoder(markup))
	if err != nil {
		return nil, damaged(err)
	}
	return Decode(strings.NewReader(strings.Join(paragraphs, "\n\n"))), nil
}

// characters holds the elements that stand for a character.
var characters = map[string]string{"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}

// unread elements hold no text that Word shows: properties, tracked deletions, and the second copy of a text box.
var unread = map[string]bool{"pPr": true, "rPr": true, "del": true, "moveFrom": true, "Fallback": true}

// readParagraphs gives the paragraphs that have text, those of tables included. A text box comes before its paragraph.
func readParagraphs(markup *xml.Decoder) (paragraphs []string, err error) {
	var open [][]byte
	// skipped counts the open elements from an unread one inwards.
	skipped, inText := 0, false
	add := func(text string) {
		if last := len(open) - 1; last >= 0 {
			open[last] = append(open[last], text...)
		}
	}
	for {
		token, err := markup.Token()
		if err == io.EOF {
			return paragraphs, nil
		} else if err != nil {
			return nil, err
		}
		switch token := token.(type) {
		case xml.StartElement:
			switch name := token.Name.Local; {
			case skipped > 0 || unread[name]:
				skipped++
			case name == "p":
				open = append(open, nil)
			default:
				inText = name == "t"
				add(characters[name])
			}
		case xml.CharData:
			if inText && skipped == 0 {
				add(string(token))
			}
		case xml.EndElement:
			if inText = false; skipped > 0 {
				skipped--
			} else if last := len(open) - 1; token.Name.Local == "p" {
				if text := strings.TrimSpace(string(open[last])); text != "" {
					paragraphs = append(paragraphs, text)
				}
				open = open[:last]
			}
		}
	}
}
