// Package document turns a file as its user saved it into text, or says what the file is and what to do with it.
// Start from [Text], or from [NewReader] for a file of any size.
package document

import (
	"bufio"
	"bytes"
	"io"
)

// headLength is as much of a file as tells its kind.
const headLength = 4096

// Text returns the text of a file, as [NewReader] reads it.
func Text(file []byte) (string, error) {
	r, err := NewReader(bytes.NewReader(file))
	if err != nil {
		return "", err
	}
	text, err := io.ReadAll(r)
	if err != nil {
		return "", err
	}
	return string(text), nil
}

// NewReader reads a file as UTF-8 whose lines end in \n. The file may be UTF-8, UTF-16 with a byte-order mark,
// or a .docx document, whose paragraphs get blank lines between them. A file of another kind is refused by name.
// A byte that is not text ends the reading with a *syntax.Error.
func NewReader(file io.Reader) (io.Reader, error) {
	r := bufio.NewReaderSize(file, headLength)
	head := Head(r)
	if bytes.HasPrefix(head, []byte(zipSignature)) {
		return readArchive(r)
	}
	if err := refuse(head); err != nil {
		return nil, err
	}
	return Decode(r), nil
}

// Head returns the start of what r holds and leaves it unread.
// It waits for no more than one line, since a program at the other end of a pipe may be waiting for the answer.
func Head(r *bufio.Reader) []byte {
	for {
		head, _ := r.Peek(r.Buffered())
		if bytes.ContainsAny(head, "\r\n") {
			return head
		}
		// Peek would swallow an error, so the reader under r must give it again, as files do.
		if head, err := r.Peek(len(head) + 1); err != nil {
			return head
		}
	}
}
