package share

// FormatHeader returns a text with a valid checksum and only a character block, whose head continues with words.
func FormatHeader(words ...string) string {
	return formatBlocks([]block{{head: append([]string{characterBlock}, words...)}})
}
