package store

import (
	"bytes"
	"encoding/json/jsontext"
	"encoding/json/v2"
	"errors"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"
)

// Header starts every JSON file. Embed it in the struct that a file is decoded into.
type Header struct {
	Format  string `json:"format"` // such as "pavise campaign"
	Version int    `json:"version"`
}

func (h Header) header() Header { return h }

// Versioned is a struct that embeds Header.
type Versioned interface{ header() Header }

// Problem is why a file cannot be used.
type Problem string

// The problems.
const (
	Missing Problem = "has been moved or deleted"
	Empty   Problem = "is empty"
	Damaged Problem = "is damaged"
	Newer   Problem = "was saved by a newer version of Pavise"
)

// FileError is a file that cannot be used. It must not be overwritten.
type FileError struct {
	Path    string
	Problem Problem
	Cause   error // may be nil
}

func (e *FileError) Error() string {
	if e.Cause == nil {
		return e.Path + " " + string(e.Problem)
	}
	return fmt.Sprintf("%s %s: %v", e.Path, e.Problem, e.Cause)
}

// IsNewer reports whether err is about a file saved by a later release. Such a file is not damaged.
func IsNewer(err error) bool {
	fileError, ok := errors.AsType[*FileError](err)
	return ok && fileError.Problem == Newer
}

// Load decodes a file of the expected format, at that version or an older one, into destination.
// It returns fs.ErrNotExist for a missing file, and a *FileError for an unusable one.
func (f DataDirectory) Load(name string, expected Header, destination Versioned) error {
	data, err := f.Read(name)
	if err != nil {
		return err
	}
	return Decode(f.Path(name), data, expected, destination)
}

// Save writes a file as indented JSON.
func (f DataDirectory) Save(name string, file Versioned) error {
	data, err := json.Marshal(file, EncodeOptions, jsontext.WithIndent("  "))
	if err != nil {
		return err
	}
	return f.Write(name, append(data, '\n'))
}

// EncodeOptions make equal data encode to equal bytes, and replace invalid UTF-8 so that it cannot fail a save.
var EncodeOptions = json.JoinOptions(json.Deterministic(true), jsontext.AllowInvalidUTF8(true))

// Decode is Load for contents already read from path. An unknown or duplicate
// key counts as damage, since the next save would drop its value.
func Decode(path string, data []byte, expected Header, destination Versioned) error {
	data = bytes.TrimPrefix(data, []byte("\ufeff"))
	if len(bytes.TrimSpace(data)) == 0 {
		return &FileError{Path: path, Problem: Empty}
	}
	err := decodeStrict(data, destination)
	actual := destination.header()
	// A newer file may have any schema after its header.
	var header Header
	if err != nil && json.Unmarshal(data, &header, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true)) == nil {
		actual = header
	}
	switch {
	case actual.Format == expected.Format && actual.Version > expected.Version:
		return &FileError{Path: path, Problem: Newer}
	case actual.Format != expected.Format && (err == nil || actual.Format != ""):
		err = fmt.Errorf("it is not a %s file", expected.Format)
	case err == nil && actual.Version < 1:
		err = errors.New("it has no version")
	}
	if err != nil {
		return &FileError{path, Damaged, err}
	}
	return nil
}

func decodeStrict(data []byte, destination Versioned) error {
	if !utf8.Valid(data) {
		return errors.New("it is not UTF-8 text")
	}
	err := json.Unmarshal(data, destination, json.RejectUnknownMembers(true), json.MatchCaseInsensitiveNames(true))
	if errors.Is(err, io.ErrUnexpectedEOF) {
		return errors.New("it is cut short")
	}
	if syntax, ok := errors.AsType[*jsontext.SyntacticError](err); ok {
		line := 1 + bytes.Count(data[:syntax.ByteOffset], []byte("\n"))
		if errors.Is(err, jsontext.ErrDuplicateName) {
			return fmt.Errorf("line %d: duplicate key %.80q", line, syntax.JSONPointer.LastToken())
		}
		return fmt.Errorf("line %d: %w", line, syntax.Err)
	}
	if semantic, ok := errors.AsType[*json.SemanticError](err); ok {
		line := 1 + bytes.Count(data[:semantic.ByteOffset], []byte("\n"))
		if errors.Is(err, json.ErrUnknownName) {
			return fmt.Errorf("line %d: unknown field %.80q", line, semantic.JSONPointer.LastToken())
		}
		return fmt.Errorf("line %d: unexpected value at /%.200s", line, strings.TrimPrefix(string(semantic.JSONPointer), "/"))
	}
	return err
}
