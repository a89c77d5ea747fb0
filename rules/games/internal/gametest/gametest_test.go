package gametest_test

import (
	"testing"

	"pavise/rules"
	"pavise/rules/games/internal/gametest"
	"pavise/rules/internal/assert"
)

func TestParseValuesReadsUpToTheNextKey(t *testing.T) {
	assert.Equal(t, gametest.ParseValues(" type=Steel full plate  armor2= wgt=7 "),
		rules.Values{"type": "Steel full plate", "armor2": "", "wgt": "7"})
	assert.Equal(t, gametest.ParseValues(""), rules.Values{})
}
