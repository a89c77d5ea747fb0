package stamina_test

import (
	"fmt"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pavise/rules"
	"pavise/rules/games/internal/gametest"
	"pavise/rules/games/stamina"
	"pavise/rules/internal/assert"
)

var game = gametest.NewGame(stamina.Game)

func TestTheBooksExample(t *testing.T) {
	jonbril := game.LoadSample(t, "Jonbril")
	for _, c := range []struct{ lost, protect, want, left string }{
		{"15", "sp", "sp_loss=7 ip_loss=3", "24 29"},
		{"15", "ip", "sp_loss=8 ip_loss=0", "23 28"},
		// At the 6 SP the book gives him, 3 of the damage overflows.
		{"18", "sp", "sp_loss=4 ip_loss=6", "24 29"},
		{"18", "ip", "sp_loss=6 ip_loss=2", "23 28"},
	} {
		before := game.ApplyAction(t, jonbril, "Repair", "").With(rules.Values{"sp_lost": c.lost})
		outcome := game.ResolveHit(t, &before, "damage=9 direct=3 protect="+c.protect)
		gametest.AssertFigures(t, outcome.Report, c.want)
		if actual := describeDurability(t, outcome.After); actual != c.left {
			t.Errorf("%+v: Durability is %s", c, actual)
		}
	}
}

// describeDurability returns what each worn piece has left.
func describeDurability(t assert.T, c rules.Character) string {
	var left []string
	for _, meter := range game.GetStatus(t, c).Meters {
		if meter.Label != "SP" && meter.Label != "IP" {
			left = append(left, fmt.Sprint(meter.Filled))
		}
	}
	return strings.Join(left, " ")
}

func TestHits(t *testing.T) {
	for in, expected := range map[string]string{
		"damage=9 sp=20 half=3 protect=sp":                               "sp_loss=7",
		"damage=1 direct=5 sp=20 half=3 protect=sp":                      "sp_loss=0 ip_loss=4",
		"damage=9 sp=0 full=2 none=3 protect=sp":                         "sp_loss=0 ip_loss=4",
		"damage=9 direct=3 sp=20 half=4 split=1":                         "sp_loss=7 ip_loss=2",
		"damage=9 direct=3 sp=20 full=2 half=2 shield=1 split=1":         "sp_loss=6 ip_loss=1",
		"damage=1 direct=4 sp=20 full=4 protect=split split=1":           "sp_loss=0 ip_loss=1",
		"damage=5 sp=20 dex=3 dex_limit=1 protect=ip":                    "sp_loss=4",
		"damage=5 sp=20 dex=1 dex_limit=3 protect=ip":                    "sp_loss=4",
		"direct=6 sp=20 shield=5 shield_durability=2 protect=ip":         "sp_loss=0 ip_loss=4",
		"damage=9 sp=20 half=8 half_durability=3 protect=sp":             "sp_loss=6",
		"damage=9 sp=20 full=8 full_durability=0 protect=sp":             "sp_loss=9",
		"damage=2 direct=9 sp=5 ip=4 protect=IP":                         "ip_loss=9 ip_left=0 sp_left=3",
		"damage=9 direct=2 sp=8 half=4 dex=2 bypass=yes":                 "sp_loss=8 ip_loss=3",
		"damage=9 sp=20 half=1 armor=steel helmet (house) protect=sp":    "sp_loss=8",
		"damage=9 sp=2 shield_type=Buckler (house) dex=1 protect=injury": "sp_loss=2 ip_loss=3",
	} {
		gametest.AssertFigures(t, game.ResolveHit(t, nil, in).Report, expected)
	}
}

func TestErrorsNameTheirField(t *testing.T) {
	for in, key := range map[string]rules.Key{
		"damage=9 sp=5":                                              "protect",
		"damage=9 protect=sp":                                        "sp",
		"sp=5 protect=sp":                                            "damage",
		"damage=9 sp=5 protect=both":                                 "protect",
		"damage=9 sp=5 half=2 protect=sp split=1":                    "split",
		"damage=9 sp=5 half=2 shield=9 split=3":                      "split",
		"damage=9 sp=5 half_durability=3 protect=sp":                 "half",
		"damage=9 sp=5 dex=-1 protect=sp":                            "dex",
		"damage=9 sp=5 armor=Brigandine protect=sp":                  "armor",
		"damage=9 sp=5 split=0 shield=2 shield_type=Buckler (house)": "shield_type",
	} {
		_, err := game.Hit.Resolve(game.Env, nil, gametest.ParseValues(in))
		gametest.AssertFieldError(t, err, key)
	}
}

func TestEachOptionGivesWhatItShows(t *testing.T) {
	form := rules.ExampleValues(game.Hit.Inputs())
	outcome, _ := game.Hit.Resolve(game.Env, nil, form)
	var actual []string
	for _, o := range outcome.Report.Options {
		picked, err := game.Hit.Resolve(game.Env, nil, form.Merge(o.Set))
		if err != nil {
			t.Fatal(o.Title, err)
		}
		gametest.AssertFigures(t, picked.Report, fmt.Sprintf("sp_loss=%s ip_loss=%s", o.Figures[0].Value, o.Figures[1].Value))
		actual = append(actual, o.Title+" = "+picked.Report.Headline)
	}
	expected := "Protect SP = 7 SP, 3 IP lost; Split: 1 to IP = 7 SP, 2 IP lost; Protect IP = 8 SP lost"
	if strings.Join(actual, "; ") != expected {
		t.Errorf("got %q", actual)
	}
}

func readFigure(report rules.Report, key rules.Key) int { return int(report.Figure(key).(rules.Int)) }

// With nothing wearing out, the two plain choices have a closed form, however the points are divided among pieces.
func TestLayersAreOnePoolAndWearMatchesWhatWasStopped(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := func(label string, maximum int) int { return rapid.IntRange(0, maximum).Draw(t, label) }
		sp, dex, damage, direct := n("sp", 15), n("dex", 2), n("damage", 20), n("direct", 8)
		c := rules.Character{}.With(gametest.ParseValues(fmt.Sprintf("max_sp=%d dex=%d", sp, dex)))
		points := map[string]int{}
		for range n("pieces", 5) {
			defense, own := rapid.SampledFrom([]string{"full", "half", "half", "none"}).Draw(t, "defense"), n("points", 4)
			points[defense] += own
			figures := fmt.Sprintf("sheet=yes sp_defense=%s points=%d durability=50", defense, own)
			c.Pieces = append(c.Pieces, gametest.NewPiece("armor", figures))
		}
		full, half, spRisk := points["full"]+dex, points["half"], min(damage, sp)
		ipRisk := max(damage-spRisk+direct-points["none"], 0)

		byFull := min(spRisk, full)
		byHalf := min(spRisk-byFull, (half+1)/2)
		halfOnIP := min(ipRisk, half)
		fullOnIP := min(ipRisk-halfOnIP, full)
		for protect, expected := range map[string][2]int{
			"sp": {spRisk - byFull - byHalf, max(ipRisk-(full-byFull)-max(half-2*byHalf, 0), 0)},
			"ip": {max(spRisk-(full-fullOnIP)-(half-halfOnIP+1)/2, 0), ipRisk - halfOnIP - fullOnIP},
		} {
			outcome := game.ResolveHit(t, &c, fmt.Sprintf("damage=%d direct=%d protect=%s", damage, direct, protect))
			gametest.AssertFigures(t, outcome.Report, fmt.Sprintf("sp_loss=%d ip_loss=%d", expected[0], expected[1]))
			wear := 0
			for _, meter := range game.GetStatus(t, outcome.After).Meters[min(sp, 1):] {
				wear += meter.Max - meter.Filled
			}
			if byDEX := readFigure(outcome.Report, "stopped") - wear; byDEX < 0 || byDEX > dex {
				t.Fatalf("%d wear in\n%s", wear, outcome.Report)
			}
		}
	})
}

func TestEverySplitLiesBetweenThePlainChoices(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		in, either := "", 0
		for key := range strings.FieldsSeq("damage direct sp full half dex none shield full_durability half_durability") {
			n := rapid.IntRange(0, 9).Draw(t, key)
			in += fmt.Sprintf("%s=%d ", key, n)
		}
		form := gametest.ParseValues(in)
		for _, key := range []rules.Key{"full", "half", "dex"} {
			n, _ := rules.ParseInt(form[key], 0, 9)
			if form[key+"_durability"] != "0" {
				either += n
			}
		}
		split := game.ResolveHit(t, nil, fmt.Sprintf("%ssplit=%d", in, rapid.IntRange(0, either).Draw(t, "split"))).Report
		if readFigure(split, "sp_loss") < readFigure(game.ResolveHit(t, nil, in+"protect=sp").Report, "sp_loss") ||
			readFigure(split, "ip_loss") < readFigure(game.ResolveHit(t, nil, in+"protect=ip").Report, "ip_loss") {
			t.Fatal(split)
		}
	})
}

func TestHitLine(t *testing.T) {
	for line, expected := range map[string]string{
		"jon 9 direct 3":              "damage=9 direct=3",
		"jon 9, 3 direct, protect ip": "damage=9 direct=3 protect=ip",
		"jon 2d8 direct 1d6 sp first": "damage=2d8 direct=1d6 protect=sp",
		"jon 9 direct 3 split 1":      "damage=9 direct=3 split=1",
		"lark 5 bypass":               "damage=5 bypass=yes",
		"lark 5 surprised":            "damage=5 dex_limit=0",
		"lark direct 4 dex 1":         "direct=4 dex_limit=1",
	} {
		game.AssertLine(t, line, expected)
	}
	for _, c := range []struct{ name, in, answers string }{
		{"Jonbril", "damage=9 direct=3", "split 1, protect ip"},
		{"Jonbril", "damage=12", "split 1, protect ip"},
		{"Jonbril", "damage=9", ""},
		{"Jonbril", "direct=3", ""},
		{"Jonbril", "damage=9 direct=1", ""}, // protecting IP stops as much SP
		{"Jonbril", "damage=9 direct=3 bypass=yes", ""},
		{"Lark", "damage=2 direct=4", "protect sp, protect ip"},
		{"Jonbril", "damage=9 direct=3 protect=sp", ""},
		{"Jonbril", "damage=9 direct=3 split=1", ""},
		{"Hesper", "damage=9 direct=3", ""}, // her shield takes all the Direct damage
	} {
		target := game.LoadSample(t, c.name)
		if answers := game.ListChoiceWords(target, c.in); answers != c.answers {
			t.Errorf("%+v: offers %q", c, answers)
		}
		if _, err := game.Hit.Resolve(game.Env, &target, gametest.ParseValues(c.in)); (err != nil) != (c.answers != "") {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestDominatedChoiceNamesABetterOne(t *testing.T) {
	notes := game.ResolveHit(t, nil, "damage=9 direct=3 sp=20 half=4 protect=sp").Report.Notes
	if len(notes) != 1 || notes[0] != `"Split: 1 to IP" does better: 7 SP, 2 IP lost.` {
		t.Errorf("%q", notes)
	}
}

func TestLongChoiceListIsSampled(t *testing.T) {
	c := rules.Character{}.With(gametest.ParseValues("dex=10000"))
	answers := strings.Split(game.ListChoiceWords(c, "damage=10000 direct=10000"), ", ")
	if len(answers) != 12 || answers[0] != "protect sp" || answers[11] != "protect ip" {
		t.Errorf("%q", answers)
	}
}

func TestUnusedFieldsAreRecorded(t *testing.T) {
	hit := game.ResolveHit(t, nil, "damage=4 sp=9 half=2 protect=ip dex_limit=2 full=0 full_durability=5").Report
	gametest.AssertIgnored(t, hit, "Protect", "DEX allowed", "Full Durability")
	bypassed := game.ResolveHit(t, nil, "damage=4 sp=9 split=1 bypass=yes").Report
	gametest.AssertIgnored(t, bypassed, "Points to IP", "Armor Points and DEX")
	gametest.AssertIgnored(t, game.BuildPiece(t, "armor", "armor=Breastplate (house) cut=yes left=5").Report, "Durability left")
}

func BenchmarkResolve(b *testing.B) {
	hesper, quiet, in := game.LoadSample(b,
		"Hesper"), game.Env.WithoutWorking(), gametest.ParseValues("damage=9 direct=7 protect=ip")
	for b.Loop() {
		if _, err := game.Hit.Resolve(quiet, &hesper, in); err != nil {
			b.Fatal(err)
		}
	}
}
