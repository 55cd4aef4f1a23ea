// Package text reads text as people type and save it, and writes the numbers
// and quotations that go into messages.
package text

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"strings"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var errNotText = errors.New("it is not text; save it as plain text in UTF-8, " +
	"or name its encoding, such as --encoding utf-16le")

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "")

// Decode turns a file's bytes into UTF-8 with plain line ends. It reads UTF-8,
// or UTF-16 that starts with a byte-order mark. A stray byte becomes U+FFFD.
func Decode(raw []byte) (string, error) { return DecodeAs(raw, "") }

// DecodeAs is Decode for a named encoding, where "" is UTF-8. A byte-order mark overrides the name.
func DecodeAs(raw []byte, name string) (string, error) {
	source, err := encodingNamed(name)
	if err != nil {
		return "", err
	}
	// A file may be large, so each stage writes into one buffer of the right size.
	var decoded, plain strings.Builder
	decoded.Grow(len(raw))
	_, err = io.Copy(&decoded, transform.NewReader(bytes.NewReader(raw), unicode.BOMOverride(source.NewDecoder())))
	if err != nil || strings.ContainsRune(decoded.String(), 0) {
		return "", errNotText
	}
	plain.Grow(decoded.Len())
	// After a UTF-8 mark, BOMOverride passes stray bytes through as they are.
	_, err = lineEnds.WriteString(&plain, strings.ToValidUTF8(decoded.String(), "\ufffd"))
	return plain.String(), err
}

// CheckEncoding returns an error if DecodeAs does not know the name.
func CheckEncoding(name string) error {
	_, err := encodingNamed(name)
	return err
}

func encodingNamed(name string) (encoding.Encoding, error) {
	source, err := htmlindex.Get(cmp.Or(name, "utf-8"))
	// The index answers Replacement for the encodings that it knows but cannot read.
	if err != nil || source == encoding.Replacement {
		return nil, fmt.Errorf("there is no encoding %s; use a name such as windows-1252 or utf-16le", Quote(name))
	}
	return source, nil
}
