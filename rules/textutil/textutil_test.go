package textutil

import (
	"strings"
	"testing"

	"pavise/rules/internal/assert"
)

func TestFoldPunctuationKeepsOperatorsAndCase(t *testing.T) {
	assert.Equal(t, strings.Map(FoldPunctuation, "Ｏ’Hara、１７\u00a0−\u2013×÷é"), "O'Hara,17 --×÷é")
}

func TestFoldSignUsesTheGivenTimesSign(t *testing.T) {
	assert.Equal(t, FoldSign('×', '*'), '*')
	assert.Equal(t, FoldSign('·', 'x'), 'x')
	assert.Equal(t, FoldSign('x', '*'), 'x')
}

func TestFoldSigns(t *testing.T) {
	assert.Equal(t, FoldSigns("\u00a0８ − 1.5×\u200bWGT÷2 "), "8 - 1.5xwgt/2")
}

func TestNormalize(t *testing.T) {
	assert.Equal(t, Normalize("\ufeff Zoe\u0308\t\x00 Stra\u00adße\n"), "Zoë Straße")
}

func TestFoldForSearch(t *testing.T) {
	for text, expected := range map[string]string{
		"Plate": "plate", "ÉPÉE": "epee", "Bjørn Þórðarson": "bjorn thordarson", "Straße": "strasse",
		"Οδυσσεύς": "οδυσσευσ", "İzmir": "izmir", "10–28": "10-28", "米拉": "米拉",
	} {
		assert.Equal(t, FoldForSearch(text), expected)
	}
}

func TestFoldSpelling(t *testing.T) {
	assert.Equal(t, FoldSpelling("your four armoured defences"), "your four armored defenses")
}

func TestEditDistance(t *testing.T) {
	for text, expected := range map[string]int{
		"shield": 0, "shiedl": 1, "hsield": 1, "shild": 1, "shields": 1, "shiéld": 1, "hsiedl": 2, "": 6,
	} {
		assert.Equal(t, EditDistance(text, "shield"), expected)
	}
}
