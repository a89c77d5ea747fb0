package slots

import (
	"strings"
	"testing"

	"pavise/rules"
)

// Each expected value is the score, Evasion and Agility: a figure, "." for none, or the candidates.
func TestModifiersInFeatures(t *testing.T) {
	for feature, expected := range map[string]string{
		"Heavy (-1 to Evasion)":                                         ". -1 .",
		"Very Heavy: −2 to Evasion; −1 to Agility":                      ". -2 -1",
		"-2 to Evasion and -1 to Agility.":                              ". -2 -1",
		"Guarding: +2 to Armor Score; -1 to Evasion":                    "+2 -1 .",
		"Clumsy: -1 to all character traits and Evasion":                ". -1 -1",
		"Spiked: +1 to Armor Score; +1 to weapon damage in Melee range": "+1 . .",
		"Mark a slot to vanish":                                         ". . .",
		"When hidden: +2 to Evasion":                                    ". 0|+2 .",
		"+1 to Evasion against arrows":                                  ". 0|+1 .",
		"+1 to Evasion; only in darkness":                               ". 0|+1 .",
		"Evasion -1":                                                    ". 0|-1 .",
		"Roll a d4 and add it to your Evasion":                          ". 0 .",
	} {
		cells := rules.Values{featureColumn.Key: feature}
		var actual []string
		for _, column := range []*rules.Field{bonusColumn, evasionColumn, agilityColumn} {
			figure := column.Infer(cells) + strings.Join(listModifierCandidates(cells, column), "|")
			if figure == "" {
				figure = "."
			}
			actual = append(actual, figure)
		}
		if strings.Join(actual, " ") != expected {
			t.Errorf("%s: got %q, expected %s", feature, actual, expected)
		}
	}
}
