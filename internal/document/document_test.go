package document

import (
	"archive/zip"
	"encoding/binary"
	"io"
	"strings"
	"testing"
	"testing/iotest"
	"unicode/utf16"
)

func inUTF16(order binary.AppendByteOrder, text string) string {
	var b []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		b = order.AppendUint16(b, unit)
	}
	return string(b)
}

func zipped(t *testing.T, name, content string) string {
	t.Helper()
	var b strings.Builder
	archive := zip.NewWriter(&b)
	part, err := archive.Create(name)
	if err != nil {
		t.Fatal(err)
	}
	io.WriteString(part, content)
	if err := archive.Close(); err != nil {
		t.Fatal(err)
	}
	return b.String()
}

func TestEncodingsAndLineEndings(t *testing.T) {
	const want, saved = "é\n\n😀\ufffd\nb\n", "\ufeffé\r\n\r😀\ufffd\nb\r\n"
	for _, file := range []string{want, saved, inUTF16(binary.LittleEndian, saved), inUTF16(binary.BigEndian, saved)} {
		r, err := NewReader(iotest.OneByteReader(strings.NewReader(file)))
		if err != nil {
			t.Fatal(err)
		}
		if got, err := io.ReadAll(iotest.OneByteReader(r)); err != nil || string(got) != want {
			t.Errorf("%q gave %q, %v", file, got, err)
		}
	}
}

func TestProseThatStartsLikeASignatureIsText(t *testing.T) {
	for _, text := range []string{"", "MZ twins share their genes.", "BMW makes cars.", "ID3 builds trees.", "GIF89a is a format.", "From: Ann\nTo: Bo\n\nHello.",
		"a,b\nc,d\n", "[1]", "A PDF starts with %PDF-1.4, they say.", "<3 is a heart.", `{"format": "lacuna-lesson"}`} {
		if got, err := Text([]byte(text)); err != nil || got != text {
			t.Errorf("%q gave %q, %v", text, got, err)
		}
	}
}

func TestARefusalNamesTheCause(t *testing.T) {
	whole, docx := inUTF16(binary.LittleEndian, "\ufeffa\n😀"), zipped(t, "word/document.xml", "<p><t>Go.</t></p>")
	for _, c := range []struct{ file, want string }{
		{"a\r\né\x92s", "line 2, column 2: this is not UTF-8"},
		{"\ufeffa\xe9", "line 1, column 2: this is not UTF-8"},
		{inUTF16(binary.LittleEndian, "ab"), "line 1, column 2: this is a NUL byte; the file may be UTF-16 without a byte-order mark"},
		{"\xff\xfe\x00\x00a\x00\x00\x00", "line 1, column 1: this is a NUL byte"},
		{"a \x1b[32mb", "line 1, column 3: this is an escape character"},
		{whole[:len(whole)-1], "line 2, column 1: this is half a character of UTF-16"},
		{whole[:len(whole)-2], "line 2, column 1: this is half a character of UTF-16"},
		{whole[:3], "line 1, column 1: this is half a character of UTF-16"},
		{`{\rtf1\ansi Hello.\par}`, "this is an RTF file: save it as .docx"},
		{"%PDF-1.4\n1 0 obj\n", "this is a PDF file"},
		{"%PDF-1.7\n%\xe2\xe3\xcf\xd3\n", "this is a PDF file"},
		{"<!DOCTYPE html>\n<p>Hello.", "this is an HTML page"},
		{inUTF16(binary.LittleEndian, "\ufeff<html>\n<p>Hello."), "this is an HTML page"},
		{"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "this is a file of the type image/png"},
		{"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\x00\x00", "this is an Office file in an older format"},
		{zipped(t, "a.txt", "Go."), "this is a ZIP archive: unpack it"},
		{zipped(t, "content.xml", ""), "this is an OpenDocument file"},
		{docx[:len(docx)/2], "this .docx file or ZIP archive is damaged or cut short"},
		{zipped(t, "word/document.xml", "<p><t>Go."), "this .docx file or ZIP archive is damaged"},
		{zipped(t, "word/document.xml", strings.Repeat(" ", largestDocx+1)), "this file, or its text once unpacked, is past the limit of 64 MB"},
	} {
		if text, err := Text([]byte(c.file)); err == nil || !strings.HasPrefix(err.Error(), c.want) || text != "" {
			t.Errorf("%.40q gave %q, %v; want %s", c.file, text, err, c.want)
		}
	}
}

func TestDocxGivesWhatWordShows(t *testing.T) {
	const box = `<w:txbxContent><w:p><w:r><w:t>A box</w:t></w:r></w:p></w:txbxContent>`
	const body = `<?xml version="1.0"?><w:document xmlns:w="w" xmlns:mc="mc"><w:body>
		<w:p><w:pPr><w:tabs><w:tab w:pos="1"/></w:tabs></w:pPr><w:r><w:t>Ti</w:t></w:r><w:r><w:t>tle</w:t></w:r></w:p><w:p/>
		<w:p><w:r><w:t xml:space="preserve">Tom &amp; Zoë </w:t></w:r><w:del><w:r><w:delText>hate</w:delText><w:tab/></w:r></w:del>
		<mc:AlternateContent><mc:Choice>` + box + `</mc:Choice><mc:Fallback>` + box + `</mc:Fallback></mc:AlternateContent>
		<w:ins><w:r><w:t>re</w:t><w:noBreakHyphen/><w:t>read</w:t><w:br/><w:instrText>PAGE</w:instrText><w:t>it.</w:t></w:r></w:ins></w:p>
		<w:tbl><w:tr><w:tc><w:p><w:r><w:t>A</w:t><w:tab/><w:t>cell</w:t></w:r></w:p></w:tc></w:tr></w:tbl></w:body></w:document>`
	const want = "Title\n\nA box\n\nTom & Zoë re-read\nit.\n\nA\tcell"
	if got, err := Text([]byte(zipped(t, "word/document.xml", body))); err != nil || got != want {
		t.Errorf("got %q, %v", got, err)
	}
}

func TestADamagedDocxIsNeverReadAsAnotherText(t *testing.T) {
	whole := zipped(t, "word/document.xml", "<p><t>Owls hoot.</t></p>")
	for i := len(zipSignature); i < len(whole); i++ {
		for _, file := range []string{whole[:i], whole[:i] + "\xff" + whole[i+1:]} {
			if text, err := Text([]byte(file)); err == nil && text != "Owls hoot." {
				t.Errorf("damage at byte %d gave %q", i, text)
			}
		}
	}
}
