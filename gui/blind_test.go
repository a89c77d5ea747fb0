package gui

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"testing"

	"pavise/rules"
	"pavise/rules/games"
)

// blindWords is, for each game, attacks that are whole, that ask or that are wrong, and words that answer.
var blindWords = map[rules.GameID]struct{ attacks, answers []string }{
	"lurasko":  {[]string{"%d 20", "%d 15", "%d 30 core", "%d 30 ranged", "%d 22 arm"}, []string{"limb", "b", "core", "clear"}},
	"stamina":  {[]string{"%d", "%d direct 3", "%d direct 2 protect ip"}, []string{"sp", "i", "split 1"}},
	"awry":     {[]string{"%d", "%d slash", "%d crush telling", "%d pierce fail"}, []string{"slash", "cr", "pass", "shield"}},
	"armourer": {[]string{"%d", "%d crushing", "%d cutting or crushing"}, []string{"cutting", "untyped", "second"}},
	"slots":    {[]string{"%d", "%d mark 1", "%d no slots"}, []string{"mark 1", "no slots"}},
}

// Whatever is typed without looking, each hit that lands is one typed line, on those it names. The
// line is the one just entered, or an earlier one that has had nothing added to it but answers.
func TestLinesTypedBlindLandOnlyAsTyped(t *testing.T) {
	for seed, game := range games.All {
		u := start(t)
		u.switchTo(game)
		u.sample()
		rng := rand.New(rand.NewPCG(uint64(seed), 11))
		words, unanswered, applied := blindWords[game.ID], "", 0
		selected := u.Campaign().Characters()[0].ID
		for range 70 {
			line, isAnswer := blindLine(rng, u.Campaign().Characters(), words.attacks, words.answers)
			if rng.IntN(6) == 0 {
				u.typeWholePartyLine(rng)
				unanswered = ""
				continue
			}
			meant := []string{line}
			if isAnswer {
				meant = nil
				for earlier := range strings.SplitSeq(unanswered, "\n") {
					meant = append(meant, earlier+" "+line)
				}
				unanswered += "\n" + strings.Join(meant, "\n")
			} else if strings.Trim(line, " 0123456789") != "" {
				unanswered = line
			} else {
				unanswered += "\n" + line
			}
			var allowed [][]string
			for _, text := range meant {
				allowed = append(allowed, u.wouldLog(text, selected))
			}
			logged := len(u.Campaign().Log())
			u.types(line + "\n")
			var got []string
			for _, entry := range u.Campaign().Log()[logged:] {
				got = append(got, entry.Text)
			}
			for _, who := range u.Campaign().Characters() {
				isNameAlone := strings.EqualFold(strings.Trim(line, " ,"), who.Name)
				if isNameAlone || len(got) == 1 && strings.HasPrefix(got[0], who.Name+": ") {
					selected = who.ID // a hit on one selects them
				}
			}
			if got == nil || u.Campaign().Log()[logged].Attack == "" { // "core" may instead give a type to the last hit's degrees
				continue
			}
			if !slices.ContainsFunc(allowed, func(want []string) bool { return reflect.DeepEqual(got, want) }) {
				t.Fatalf("%s: %q did %q, which is none of %q", game.Name, line, got, meant)
			}
			unanswered = ""
			applied++
		}
		if applied < 8 {
			t.Errorf("%s: only %d lines were applied", game.Name, applied)
		}
	}
}

// Whatever follows a name, nobody else changes; and nobody at all if it is the name of someone who is not in the fight.
// What is not applied stays listed.
func TestLinesTypedBlindChangeOnlyWhoIsNamed(t *testing.T) {
	absent := []string{"w4", "wolf4", "wolf 1,4", "vip", "viper", "hea", "dow", "zed", "do2", "w1 w4"}
	for seed, game := range games.All {
		u := start(t)
		u.switchTo(game)
		u.sample().addFoes("Wolf", 3)
		rng := rand.New(rand.NewPCG(uint64(seed), 14))
		rests := slices.Concat(blindWords[game.ID].attacks,
			[]string{"1d6+%d", "2d4 %d", "heal %d", "heals 1d%d", "takes %d", "down, %d", "cover %d"})
		refused := 0
		for range 40 {
			before := u.Campaign().Characters()
			named := before[rng.IntN(len(before))]
			name := strings.ToLower(named.Name) + ","
			if rng.IntN(2) == 0 {
				named, name = rules.Character{}, absent[rng.IntN(len(absent))]
				refused++
			}
			line := name + " " + fmt.Sprintf(rests[rng.IntN(len(rests))], 5+rng.IntN(12))
			u.types(line + "\n")
			for i, who := range u.Campaign().Characters() {
				if who.ID != named.ID && !reflect.DeepEqual(who, before[i]) {
					t.Fatalf("%s: %q changed %s", game.Name, line, who.Name)
				}
			}
		}
		u.types("x")
		if listed := len(u.Session().Line.Unapplied()); listed < refused {
			t.Errorf("%s: %d lines are listed as not applied, of at least %d", game.Name, listed, refused)
		}
	}
}

// typeWholePartyLine enters one of the game's rounds, which must be applied at once and open no dialog.
func (u *user) typeWholePartyLine(rng *rand.Rand) {
	round := u.Game().Rounds[rng.IntN(len(u.Game().Rounds))]
	u.types(strings.ToLower(round.Label) + "\n")
	if u.Window.Covered() || u.Campaign().UndoName() != round.Label {
		u.Fatalf("%s: after %q the last step is %q, in:\n%s", u.Game().Name, round.Label, u.Campaign().UndoName(), u.screen())
	}
}

func TestAHitTypedBlindAfterAWholePartyLineLands(t *testing.T) {
	for _, game := range games.All {
		lines := []string{"clear foes", "clear the foes leave"}
		for _, round := range game.Rounds {
			lines = append(lines, strings.ToLower(round.Label))
		}
		hit := map[rules.GameID]string{"lurasko": "10 50 core", "stamina": "10", "awry": "10 slash",
			"armourer": "10 crushing", "slots": "10 no slots"}[game.ID]
		for _, line := range lines {
			u := start(t)
			u.switchTo(game)
			target := u.sample().Campaign().Characters()[1].Name
			u.types(line + "\n" + target + " " + hit + "\n")
			if log := u.Campaign().Log(); len(log) != 2 || log[1].Attack == "" || !strings.HasPrefix(log[1].Text, target+": ") {
				t.Errorf("%s: after %q the log is %v", game.Name, line, log)
			}
		}
	}
}

func TestPastingSeveralLinesOnTheHitLineIsRefusedThere(t *testing.T) {
	u := start(t).sample()
	u.paste("mira 17 20 arm\r\nsefa 9 20\r\n")
	u.sees("The hit line takes one line at a time")
	u.paste("mira 17 20 arm\n")
	u.types("\n")
	u.sees("Undo: Hit Mira")
}

func blindLine(rng *rand.Rand, cast []rules.Character, attacks, answers []string) (line string, isAnswer bool) {
	one := func(texts ...string) string { return texts[rng.IntN(len(texts))] }
	name := func() string { return strings.ToLower(cast[rng.IntN(len(cast))].Name) + "," }
	attack := fmt.Sprintf(one(attacks...), 5+rng.IntN(12))
	if rng.IntN(6) == 0 {
		return one("", " ") + one(answers...), true
	}
	whole := name() + " " + attack
	faulty := one(name(), whole+" wibble", "1", "nobody "+attack)
	return one("", "", " ") + one(whole, whole, whole, name()+whole, "party "+attack, faulty, faulty, faulty), false
}

// wouldLog is what a line would log if it were typed alone, or nil if it would not be applied.
func (u *user) wouldLog(line string, selected rules.CharacterID) (texts []string) {
	hit, err := u.Session().Line.Interpreter.Preview(line, selected)
	if err != nil {
		return nil
	}
	for i, target := range hit.Targets {
		report := hit.ComputeResult(i).Report
		if report == nil {
			return nil
		}
		texts = append(texts, target.Name+": "+report.Summary())
	}
	return texts
}
