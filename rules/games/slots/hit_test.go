package slots_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pavise/rules"
	"pavise/rules/games/internal/gametest"
	"pavise/rules/games/slots"
)

var game = gametest.NewGame(slots.Game)

func TestTheBooksExample(t *testing.T) {
	built := game.BuildPiece(t, "armor", "armor=Chainmail Armor")
	gametest.AssertFigures(t, built.Report, "score=5 evasion=-1 stops=30")
	c := game.Equip(rules.Character{Pieces: []rules.Piece{built.Piece}}, 0)
	for n := 1; n <= 6; n++ {
		outcome := game.ResolveHit(t, &c, "damage=12 mark=1")
		gametest.AssertFigures(t, outcome.Report, fmt.Sprintf("damage=7 marked=%d broken=%s", n, rules.YesNo(n == 6)))
		c = outcome.After
	}
	gametest.AssertFigures(t, game.ResolveHit(t, &c, "damage=12").Report, "damage=12")
	c = game.ApplyAction(t, c, "Repair", "")
	gametest.AssertFigures(t, game.ResolveHit(t, &c, "damage=12 mark=2").Report, "damage=2 marked=2")
}

func TestHits(t *testing.T) {
	const limits = "major=7 severe=14 score=5 mark=1 "
	for in, expected := range map[string]string{
		limits + "damage=5":                                           "damage=0 hp=0",
		limits + "damage=6":                                           "hp=1",
		limits + "damage=11":                                          "hp=1",
		limits + "damage=12":                                          "hp=2",
		limits + "damage=18":                                          "hp=2",
		limits + "damage=19":                                          "hp=3",
		"score=5 damage=9 mark=0 major=9 severe=9":                    "hp=3",
		"score=0 damage=9 mark=0":                                     "damage=9 marked=0 broken=no hp=absent",
		"score=0 temporary=3 damage=9 mark=2":                         "damage=3",
		"score=2 bonus=-5 damage=9 mark=0":                            "score=0",
		"score=2 slots=9 marked=1 damage=20 mark=8":                   "damage=4 broken=yes",
		"armor=leather armor shield=Tower Shield damage=20 mark=2":    "damage=6",
		"armor=Leather Armor score=6 shield_score=1 damage=20 mark=2": "damage=6",
	} {
		gametest.AssertFigures(t, game.ResolveHit(t, nil, in).Report, expected)
	}
}

func TestErrorsNameTheirField(t *testing.T) {
	for in, key := range map[string]rules.Key{
		"score=5":                         "mark",
		"mark=0":                          "score",
		"score=5 mark=7":                  "mark",
		"score=5 mark=1 marked=6":         "mark",
		"score=5 mark=1 slots=0":          "mark",
		"score=5 mark=0 marked=7":         "marked",
		"score=5 mark=1 major=7":          "severe",
		"score=5 mark=1 severe=7":         "major",
		"score=5 mark=1 major=9 severe=7": "severe",
		"score=5 mark=1 shield=Door":      "shield",
	} {
		_, err := game.Hit.Resolve(game.Env, nil, gametest.ParseValues("damage=12 "+in))
		gametest.AssertFieldError(t, err, key)
	}
}

func TestAdvice(t *testing.T) {
	for in, expected := range map[string]string{
		"damage=25 mark=0 major=7 severe=14":          "The fewest that save a Hit Point: 3 slots.",
		"damage=18 mark=2 major=7 severe=14":          "Marking 1 slot would cost the same Hit Points.",
		"damage=25 mark=0 major=7 severe=14 marked=4": "No number of slots saves a Hit Point.",
		"damage=9 mark=3":                             "Marking 2 slots would cost the same damage.",
	} {
		if notes := game.ResolveHit(t, nil, "score=5 "+in).Report.Notes; !slices.Contains(notes, expected) {
			t.Errorf("%s: %q", in, notes)
		}
	}
}

func TestEachSlotOptionMatchesItsResult(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		n := func(label string, least, most int) int { return rapid.IntRange(least, most).Draw(t, label) }
		damage, score, open, major := n("damage", 0, 40), n("score", 1, 8), n("open", 1, 9), n("major", 1, 12)
		severe := n("severe", major, 24)
		in := fmt.Sprintf("damage=%d score=%d slots=9 marked=%d major=%d severe=%d mark=", damage, score, 9-open, major, severe)
		options := game.ResolveHit(t, nil, in+"0").Report.Options
		if len(options) != open+1 {
			t.Fatalf("%d columns", len(options))
		}
		before := 0
		for mark, o := range options {
			through, hp := max(damage-mark*score, 0), 0
			for _, limit := range []int{1, major, severe} {
				if through >= limit {
					hp++
				}
			}
			expected := fmt.Sprintf("damage=%d hp=%d", through, hp)
			gametest.AssertFigures(t, rules.Report{Figures: o.Figures}, expected)
			gametest.AssertFigures(t, game.ResolveHit(t, nil, in+o.Set["mark"]).Report, expected)
			if strings.Contains(o.Note, "saves") != (hp < before) || strings.Contains(o.Note, "breaks") != (mark == open) {
				t.Fatalf("%s says %q", o.Title, o.Note)
			}
			before = hp
		}
	})
}

func TestHitLine(t *testing.T) {
	for line, expected := range map[string]string{
		"kai 12 mark 2":      "damage=12 mark=2",
		"kai 12, 2 slots":    "damage=12 mark=2",
		"kai 12 2 slots":     "damage=12 mark=2",
		"kai mark 1 2d6 dmg": "damage=2d6 mark=1",
		"kai 2d6+1 phy":      "damage=2d6 + 1 type=physical",
		"kai 12 mag mark 1":  "damage=12 type=magic mark=1",
		"kai 6 direct":       "damage=6 direct=yes",
		"kai 12 no slots":    "damage=12 mark=0",
	} {
		game.AssertLine(t, line, expected)
	}
	for _, c := range []struct{ name, in, answers string }{
		{"Kai", "damage=12", "no slots, 1 slot, 2 slots, 3 slots"},
		{"Marrow", "damage=99", "no slots, 1 slot, 2 slots, 3 slots"},
		{"Kai", "damage=0", ""},
		{"Kai", "damage=12 mark=0", ""},
		{"Kai", "damage=12 direct=yes", ""},
		{"Ghoul", "damage=12", ""},
	} {
		if answers := game.ListChoiceWords(game.LoadSample(t, c.name), c.in); answers != c.answers {
			t.Errorf("%+v: offers %q", c, answers)
		}
	}
	manySlots := game.LoadSample(t, "Kai").With(gametest.ParseValues("slots=20"))
	if answers := game.ListChoiceWords(manySlots, "damage=99"); !strings.HasSuffix(answers, "9 slots, 18 slots, 19 slots") {
		t.Errorf("20 slots offer %q", answers)
	}
}

func TestPendingChoicesNoteSavedHitPoints(t *testing.T) {
	var labels []string
	kai := game.LoadSample(t, "Kai")
	for _, way := range game.Hit.PendingChoices(game.Env, kai, gametest.ParseValues("damage=20")) {
		_, saving, _ := strings.Cut(game.ResolveHit(t, &kai, "damage=20 mark="+way.Set["mark"]).Report.Detail, ", saves")
		labels = append(labels, way.Label+saving)
	}
	expected := []string{"No slots", "1 slot", "2 slots 1 HP", "3 slots 2 HP", "4 slots 3 HP"}
	if !slices.Equal(labels, expected) {
		t.Errorf("%q", labels)
	}
}

func TestUnusedFieldsAreRecorded(t *testing.T) {
	direct := game.ResolveHit(t, nil, "score=5 damage=9 mark=1 direct=yes type=mag major=7 severe=14").Report
	gametest.AssertFigures(t, direct, "damage=9 marked=0 hp=2")
	gametest.AssertIgnored(t, direct, "Armor", "Slots to mark", "Type")
}

func BenchmarkResolve(b *testing.B) {
	marrow, quiet, in := game.LoadSample(b, "Marrow"), game.Env.WithoutWorking(), gametest.ParseValues("damage=18 mark=1")
	for b.Loop() {
		if _, err := game.Hit.Resolve(quiet, &marrow, in); err != nil {
			b.Fatal(err)
		}
	}
}
