// Package shrink rewrites a WebAssembly program from Go's linker so that it is smaller under gzip, and faster.
// Start from [Program].
package shrink

import (
	"bytes"
	"errors"
	"fmt"
	"slices"
)

const (
	header                                                 = "\x00asm\x01\x00\x00\x00"
	customSection, importSection, codeSection, dataSection = 0, 2, 10, 11
)

var errNotGoWasm = errors.New("the program is not WebAssembly as Go's linker writes it")

type section struct {
	id      byte
	content []byte
}

// Program returns a program that behaves as the given one does, but that a traceback names functions alone,
// without files, lines, arguments or inlined calls. It needs relaxed SIMD if it has any [Dots].
func Program(program []byte) ([]byte, error) {
	r := reader{rest: program}
	if string(r.take(len(header))) != header {
		return nil, errNotGoWasm
	}
	var sections []section
	for len(r.rest) > 0 {
		sections = append(sections, section{r.byte(), r.sized()})
	}
	find := func(id byte) int { return slices.IndexFunc(sections, func(s section) bool { return s.id == id }) }
	imports, code, data := find(importSection), find(codeSection), find(dataSection)
	if r.failed || min(imports, code, data) < 0 {
		return nil, errNotGoWasm
	}
	memory, err := readMemory(sections[data].content)
	if err != nil {
		return nil, err
	}
	if slices.ContainsFunc(sections, namesKnownRuntime) {
		imported := (&reader{rest: sections[imports].content}).number()
		if sections[code].content, err = rewrite(sections[code].content, memory, imported); err != nil {
			return nil, err
		}
	}
	sections[data].content = writeMemory(memory)
	shrunk := []byte(header)
	for _, s := range sections {
		shrunk = appendSized(append(shrunk, s.id), s.content)
	}
	putDots(shrunk)
	return shrunk, nil
}

// knownRuntime is the release of Go whose runtime this package was written against. Code from any other is left as it is.
// Before moving it on, read that runtime's symtab.go, stkframe.go and gorecover, and the assembler's wasmobj.go.
const knownRuntime = "go1.27."

func namesKnownRuntime(s section) bool {
	return s.id == customSection && bytes.HasPrefix(s.content, []byte("\x09producers")) && bytes.Contains(s.content, []byte(knownRuntime))
}

// rewrite returns the new code section, and changes the runtime's tables in memory to suit it.
// A call counts the imported functions before those of the section.
func rewrite(code, memory []byte, imported int) ([]byte, error) {
	table, err := readSymbols(memory)
	if err != nil {
		return nil, err
	}
	r := reader{rest: code}
	bodies := make([][]byte, min(r.number(), len(code)))
	for i := range bodies {
		bodies[i] = r.sized()
	}
	if r.failed {
		return nil, errNotGoWasm
	}
	functions := make([]*function, len(bodies))
	for _, s := range table.symbols {
		i := int(s.Entry) - firstFunction
		if i < 0 || i >= len(bodies) {
			return nil, errNotGoWasm
		}
		if s.Flag&writtenInAssembly != 0 || s.frameSizes == nil {
			continue
		}
		if functions[i], err = readFunction(bodies[i], s); err != nil {
			return nil, fmt.Errorf("%s: %w", s.name, err)
		}
	}
	final := map[int64]bool{}
	for i, f := range functions {
		final[int64(imported+i)] = f != nil && !f.returns()
	}
	for i, f := range functions {
		if f != nil {
			f.trim(final)
			f.renumber()
			bodies[i] = f.write()
		}
	}
	table.write()
	code = appendNumber(nil, len(bodies))
	for _, body := range bodies {
		code = appendSized(code, body)
	}
	return code, nil
}
