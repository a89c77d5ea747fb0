package cli_test

import (
	"regexp"
	"strings"
	"testing"

	"pavise/rules/app/cli"
	"pavise/rules/internal/assert"
)

func TestErrorsNameTheirCause(t *testing.T) {
	for query, expected := range map[string]string{
		"lurasko armor type=Gambeson":                             "wgt: is needed",
		"lurasko armor type=Gambeson wgt=7.5":                     `wgt: "7.5" is not a whole number`,
		"lurasko armor type=Gambeson wgt=99999999999999999999999": "wgt: ",
		"lurasko armor type=Gambeson wgt=7 colour=red":            "colour: is not a key",
		"lurasko armor type=Gambeson wgt=7 wgt=8":                 "wgt: is given twice",
		"lurasko armor type=Gambeson wgt=":                        "wgt: has no value",
		"lurasko armor type=Gambeson wgt=7 range=1-2":             "range: does not go with",
		"lurasko armor type=Steel lamellar wgt=7":                 `"lamellar" is not key=value`,
		"lurasko shield type=Heater wgt=7":                        `no row is named "Heater"; did you mean "Heater (house)"`,
		`lurasko shield type="Tower (house)" wgt=7 spiked=yes`:    "spiked: this type cannot be spiked",
		"lurasko hit damage=1 drive=1 con=5":                      "wgt: is needed with bCON",
		"lurasko hit damage=1 drive=1 armor=28-10":                "did you mean 10-28?",
		"lurasko hit damage=1 drive=1 shield_material=Tin":        `shield_material: no row is named "Tin"`,
		"lurasko hit attacker=Drake":                              "Drake's attack is not stated",
		"lurasko hit damage=1 drive=1 natural=1-2;3-4":            "cannot split",
		"lurasko fly": `no action is named "fly"`,
		"chess hit":   `no game is named "chess"`,
	} {
		if actual := runQuery(t, query).Error; !strings.Contains(actual, expected) {
			t.Errorf("%s: error %q, expected %q", query, actual, expected)
		}
	}
}

func TestFiguresAreTyped(t *testing.T) {
	figures := runQuery(t, `LURASKO Armor TYPE="steel FULL plate" wgt=7 variant=Reduced`).Figures
	for key, expected := range map[string]string{
		"price": `113`, "range": `"24-40"`, "wearable": `true`, "noise": `"Medium"`, "dex": `0`,
	} {
		if actual := string(figures[key]); actual != expected {
			t.Errorf("%s is %s, expected %s", key, actual, expected)
		}
	}
	if dex, ok := runQuery(t, "lurasko armor type=Gambeson wgt=7 size=20").Figures["dex"]; ok {
		t.Errorf("a suit that cannot be worn has dex %s", dex)
	}
}

func TestHouseRowsAreReported(t *testing.T) {
	actual := runQuery(t, `lurasko hit armor="Adamant mail (house)" damage=1 drive=1`).House
	assert.Equal(t, actual, []string{"Adamant mail (house)"})
	out, _, _ := run("", "calc", "lurasko", "shield", "type=Kite (house)", "wgt=7")
	if !strings.Contains(out, "Built on house figures") {
		t.Errorf("no house note in:\n%s", out)
	}
}

func TestBatchProcessesEveryLine(t *testing.T) {
	input := "\ufefflurasko combine ranges=1-2\r\n\n# a comment\nlurasko combine ranges=\"1\n" +
		strings.Repeat("x", 200_000) + "\nlurasko combine 'ranges=3 to 4'"
	out, _, status := run(input, "calc", "--json", "-")
	lines := strings.Split(strings.TrimSpace(out), "\n")
	expected := []string{`"range":"1-2"`, "cannot split", "longer than 64 KiB", `"range":"3-4"`}
	if len(lines) != len(expected) || status != cli.Failed {
		t.Fatalf("status %d, output:\n%s", status, out)
	}
	for i, line := range lines {
		if !strings.Contains(line, expected[i]) {
			t.Errorf("line %d is %s, expected %s", i+1, line, expected[i])
		}
	}
}

func TestPlainOutput(t *testing.T) {
	out, _, status := run("", "calc", "lurasko", "hit", "armor=16-28", "shield_bonus=8", "damage=17", "drive=20")
	for _, expected := range []string{"HALF: 8 damage", "9 more drive and it is full damage", "Shield ignored: melee attack"} {
		if status != cli.OK || !strings.Contains(out, expected) {
			t.Errorf("status %d; no %q in:\n%s", status, expected, out)
		}
	}
	out, errOut, status := run("", "calc", "lurasko", "hit")
	if out != "" || status != cli.Failed || !strings.Contains(errOut, "damage: is needed") {
		t.Errorf("status %d, output %q, error %q", status, out, errOut)
	}
}

func TestDiceInAHit(t *testing.T) {
	// Half of 1 to 4 is 0, 1, 1, 2.
	odds := runQuery(t, "lurasko hit armor=16-28 damage=1d4 drive=20").Figures
	if string(odds["no_damage"]) != `"1/4"` || string(odds["damage_mean"]) != `"1"` {
		t.Errorf("odds: %s", odds)
	}
	rolled := runQuery(t, "lurasko hit armor=16-28 damage=3d1+5 drive=20 roll=yes")
	if string(rolled.Figures["damage"]) != "4" || !strings.Contains(rolled.Steps[0], "[1 1 1]") {
		t.Errorf("rolled: %s %q", rolled.Figures, rolled.Steps)
	}
}

func TestDiceRollerNotation(t *testing.T) {
	doubled := runQuery(t, `lurasko hit armor=16-28 "damage=/r (1d4[fire]+1)*2" drive=20`)
	if string(doubled.Figures["damage_mean"]) != `"7/2"` || !strings.Contains(doubled.Steps[0], `"fire"`) {
		t.Errorf("%s %q", doubled.Figures, doubled.Steps)
	}
	if actual := runQuery(t, "lurasko hit damage=2d6! drive=20").Error; !strings.Contains(actual, "exploding") {
		t.Errorf("error %q", actual)
	}
	if steps := runQuery(t, "lurasko hit damage=7 drive=20 roll=yes").Steps; !strings.Contains(steps[0], "Roll ignored") {
		t.Errorf("steps %q", steps)
	}
}

func TestHelpMarksSheetOnlyKeys(t *testing.T) {
	out, _, _ := run("", "calc", "lurasko", "forge", "--help")
	if regexp.MustCompile(`(?m)^  (material|str) .*sheet=yes`).MatchString(out) || !strings.Contains(out, "  material ") {
		t.Errorf("forge's help is:\n%s", out)
	}
	out, _, _ = run("", "calc", "lurasko", "armor", "--help")
	if !regexp.MustCompile(`(?m)^  limb_range .*sheet=yes`).MatchString(out) {
		t.Errorf("armor's help is:\n%s", out)
	}
}

func TestFind(t *testing.T) {
	out, _, status := run("", "find", "lurasko", "dual", "wield", "--json")
	if status != cli.OK || !strings.HasPrefix(out, `{"title":"Dual-wielding a shield","text":"`) {
		t.Errorf("status %d, output:\n%s", status, out)
	}
	if out, _, _ := run("", "find", "LURASKO", "brigandin"); !strings.HasPrefix(out, "Steel brigandine (Suits)\n") {
		t.Errorf("output:\n%s", out)
	}
	out, errOut, status := run("", "find", "slots", "zzzz", "--json")
	if out != "" || status != cli.OK || !strings.Contains(errOut, "Nothing here mentions") {
		t.Errorf("status %d, output %q, error %q", status, out, errOut)
	}
	for _, args := range [][]string{{"find", "--json"}, {"find", "chess", "rook", "--json"}} {
		if out, _, status := run("", args...); status != cli.Failed || !strings.HasPrefix(out, `{"error":`) {
			t.Errorf("%q: status %d, output %q", args, status, out)
		}
	}
}

func TestHelpAndVersion(t *testing.T) {
	for expected, args := range map[string][]string{
		"pavise 1.2.3":  {"--version"},
		"combine":       {"--help"},
		"power_defense": {"calc", "lurasko", "hit", "--help"},
	} {
		if out, _, status := run("", args...); status != cli.OK || !strings.Contains(out, expected) {
			t.Errorf("%q: status %d, no %q in:\n%s", args, status, expected, out)
		}
	}
}

func BenchmarkBatch(b *testing.B) {
	queries := strings.Repeat("lurasko hit armor=Gambeson variant=reduced natural=12-26 damage=20 drive=31 con=4 wgt=7\n", 1000)
	for b.Loop() {
		run(queries, "calc", "-", "--json")
	}
}
