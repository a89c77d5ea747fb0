package share

import (
	"errors"
	"fmt"
	"hash/crc32"
	"html"
	"maps"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"pavise/rules"
	"pavise/rules/textutil"
)

// Shared text is blocks such as {using suit | armor: Mail; size: 7}. Whatever lies
// outside the braces is ignored, and inside them it uses no character that chat
// apps format, so that such characters can be removed before parsing.

const (
	maxTextBytes = 1 << 20 // bytes
	checkBlock   = "check"
)

// valuelessBlocks are those that may have no values.
var valuelessBlocks = []string{characterBlock, sheetBlock, usingBlock, offBlock, spareBlock, fittedBlock, checkBlock}

type block struct {
	head   []string
	values rules.Values
}

func formatBlocks(blocks []block) string {
	lines := make([]string, len(blocks))
	for i, b := range blocks {
		lines[i] = b.String()
	}
	return strings.Join(append(lines, "{"+checkBlock+" "+computeChecksum(blocks)+"}"), "\n")
}

func computeChecksum(blocks []block) string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE([]byte(rules.Join(blocks))))
}

func (b block) String() string {
	var words []string
	for _, word := range b.head {
		words = append(words, strings.ReplaceAll(escape(word), " ", "%20"))
	}
	head := strings.Join(words, " ")
	var pairs []string
	for _, key := range sortKeys(b.values) {
		pairs = append(pairs, escape(strings.ReplaceAll(string(key), "_", " "))+": "+escape(b.values[key]))
	}
	if pairs == nil {
		return "{" + head + "}"
	}
	return "{" + head + " | " + strings.Join(pairs, "; ") + "}"
}

// sortKeys puts a name first.
func sortKeys[T any](m map[rules.Key]T) []rules.Key {
	keys := slices.Sorted(maps.Keys(m))
	if i := slices.Index(keys, rules.NameKey); i > 0 {
		keys = slices.Insert(slices.Delete(keys, i, i+1), 0, rules.NameKey)
	}
	return keys
}

// escape writes as %XX whatever a chat app, or reading the text back, might change.
func escape(text string) string {
	var out strings.Builder
	last := ' '
	for i, c := range text {
		isSafe := unicode.In(c, unicode.L, unicode.M, unicode.Nd) || strings.ContainsRune(" ,.+-/()'=!?", c)
		// Spaces are collapsed, lines are wrapped after a hyphen, and -- and ... become single signs.
		isUnstableSpace := c == ' ' && (strings.ContainsRune(" -/", last) || i == len(text)-1)
		isDoubled := c == last && (c == '-' || c == '.')
		if !isSafe || isUnstableSpace || isDoubled {
			for _, b := range []byte(string(c)) {
				fmt.Fprintf(&out, "%%%02X", b)
			}
		} else {
			out.WriteRune(c)
		}
		last = c
	}
	return out.String()
}

var (
	blockPattern   = regexp.MustCompile(`\{([^{}]*)\}`)
	tagPattern     = regexp.MustCompile(`</?[a-zA-Z][^<>{}]*>`)
	markupReplacer = strings.NewReplacer("🏠", "(house)", ">", " ", "*", "", "_", "", "~", "", "`", "", `\`, "",
		"‘", "'", "’", "'", "–", "-", "—", "-", "‑", "-", "−", "-", "‐", "-")
	lineWrapReplacer = strings.NewReplacer("- ", "-", "/ ", "/")
)

// removeFormatting undoes what chat apps add: markup, quoting, typography and invisible marks.
func removeFormatting(text string) string {
	text = html.UnescapeString(tagPattern.ReplaceAllStringFunc(text, func(tag string) string {
		if strings.HasPrefix(tag, "<br") {
			return " "
		}
		return ""
	}))
	return textutil.Normalize(markupReplacer.Replace(strings.Map(func(c rune) rune {
		if unicode.Is(unicode.Cf, c) {
			return -1
		}
		return c
	}, text)))
}

// parseBlocks finds one character's blocks in a message and checks that they are as written.
func parseBlocks(text string) ([]block, error) {
	if len(text) > maxTextBytes {
		return nil, errors.New("that text is far too long to be a character")
	}
	var blocks []block
	var check string
	for _, match := range blockPattern.FindAllStringSubmatch(removeFormatting(text), -1) {
		b := parseBlock(lineWrapReplacer.Replace(match[1]))
		switch {
		case len(b.head) == 0 || b.values == nil && !slices.Contains(valuelessBlocks, b.head[0]): // such as a sender's {GM}
		case b.head[0] == characterBlock && blocks != nil:
			return nil, errors.New("that text holds more than one character; paste them one at a time")
		case b.head[0] == checkBlock && check == "":
			check = strings.Join(b.head, " ")
		case b.head[0] == characterBlock || blocks != nil && check == "":
			blocks = append(blocks, b)
		}
	}
	switch {
	case blocks == nil && check == "":
		return nil, errors.New("there is no character in that text; a copied one starts with {Pavise")
	case blocks == nil:
		return nil, errors.New("the start of that character is missing; copy it from {Pavise onwards")
	case check == "":
		return nil, errors.New("that character is cut short; copy it down to its {check} line")
	case check != checkBlock+" "+computeChecksum(blocks):
		return nil, errors.New("that character was altered on the way; have it copied and sent again")
	}
	return blocks, nil
}

// parseBlock is lenient, since the checksum detects any misreading.
func parseBlock(text string) block {
	head, pairs, _ := strings.Cut(text, "|")
	var b block
	for word := range strings.FieldsSeq(head) {
		b.head = append(b.head, unescape(word))
	}
	for pair := range strings.SplitSeq(pairs, ";") {
		if key, value, ok := strings.Cut(pair, ":"); ok {
			if b.values == nil {
				b.values = rules.Values{}
			}
			b.values[rules.Key(strings.ReplaceAll(unescape(key), " ", "_"))] = unescape(value)
		}
	}
	return b
}

// unescape returns text as it is if it has an invalid escape, so that the checksum fails.
func unescape(text string) string {
	text = strings.TrimSpace(text)
	if unescaped, err := url.PathUnescape(text); err == nil {
		return unescaped
	}
	return text
}
