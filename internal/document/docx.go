package document

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
	"strings"
)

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
	parts, err := listParts(file)
	if err != nil {
		return nil, damaged(err)
	}
	// Word for the web uses the second name.
	for _, name := range []string{"word/document.xml", "word/document2.xml"} {
		if body, found := parts[name]; found {
			return readBody(body)
		}
	}
	for _, other := range [][2]string{{"content.xml", "odt"}, {"META-INF/container.xml", "epub"}, {"ppt/presentation.xml", "pptx"}, {"xl/workbook.xml", "xlsx"}} {
		if _, found := parts[other[0]]; found {
			return nil, named(other[1])
		}
	}
	return nil, named("zip")
}

func damaged(cause error) error {
	return fmt.Errorf("this .docx file or ZIP archive is damaged or cut short (%w): save or copy it again", cause)
}

func readBody(body part) (io.Reader, error) {
	markup, err := body.unpack()
	if err != nil {
		return nil, err
	}
	paragraphs, err := readParagraphs(xml.NewDecoder(bytes.NewReader(markup)))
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
