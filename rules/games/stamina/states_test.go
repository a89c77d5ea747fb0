package stamina_test

import (
	"slices"
	"testing"

	"pavise/rules"
	"pavise/rules/games/internal/gametest"
	"pavise/rules/internal/assert"
)

func TestRows(t *testing.T) {
	game.AssertRow(t, game.LoadSample(t, "Jonbril"), "10|14|2 SP or 4 IP|19/25 on Brigandine Armor (house)")
	game.AssertRow(t, newWearer(brigandine, lastCap), "20|10|2 SP or 3 IP|1/6 on Arming Cap (house)")
	game.AssertRow(t, rules.Character{}, "0 lost|0 lost|nothing|")
	game.AssertRow(t, game.ApplyAction(t, game.LoadSample(t, "Jonbril"), "Armor off", ""), "10|14|nothing||armor off")
}

func TestADeniedDEXBonusEndsWithTheFight(t *testing.T) {
	lark := game.ApplyAction(t, game.LoadSample(t, "Lark"), "No DEX bonus", "")
	game.AssertRow(t, lark, "18|10|2 SP or 2 IP||no DEX")
	game.AssertRow(t, game.AfterFight(game.Env, lark), "18|10|5 SP or 5 IP|")
	camped, _ := game.Rounds[0].Apply(game.Env, lark)
	game.AssertRow(t, camped, "18|10|3 SP or 3 IP||armor off")
}

func TestAStateEndsWhenItsPiecesHaveGone(t *testing.T) {
	camped, _ := game.Rounds[0].Apply(game.Env, game.LoadSample(t, "Hesper"))
	bareheaded := game.ApplyAction(t, game.LoadSample(t, "Hesper"), "Helmet off", "")
	own, bandits := camped.Pieces, game.LoadSample(t, "Bandit").Pieces
	armingCap := newWearer(lastCap).Pieces[0]
	for name, c := range map[string]struct {
		before rules.Character
		pieces []rules.Piece
		want   []string
	}{
		"reordered":      {camped, []rules.Piece{own[3], own[2], own[1], own[0]}, []string{"armor off", "shield stowed"}},
		"another shield": {camped, []rules.Piece{own[0], bandits[1]}, []string{"armor off"}},
		"other armor":    {camped, []rules.Piece{armingCap, own[3]}, []string{"shield stowed"}},
		"another helmet": {bareheaded, []rules.Piece{own[0], own[1], armingCap}, nil},
	} {
		after := c.before
		after.Pieces = c.pieces
		if actual := game.GetRow(t, game.Edited(game.Env, c.before, after))[len(game.Columns):]; !slices.Equal(actual, c.want) {
			t.Errorf("%s: %q", name, actual)
		}
	}
}

func TestAStateNeverPassesToALaterPiece(t *testing.T) {
	edit := func(before rules.Character, pieces ...rules.Piece) rules.Character {
		after := before
		after.Pieces = pieces
		return game.Edited(game.Env, before, after)
	}
	camped, _ := game.Rounds[0].Apply(game.Env, newWearer(mailShirt))
	mail := camped.Pieces[0]
	withTwin := edit(camped, mail, gametest.NewPiece("armor", mailShirt))
	soleWearer := game.GetRow(t, newWearer(mailShirt))
	if actual := game.GetRow(t, withTwin); !slices.Equal(actual, append(soleWearer, "other armor off")) {
		t.Errorf("a second shirt: %q", actual)
	}
	again, _ := game.Rounds[0].Apply(game.Env, withTwin)
	game.AssertRow(t, again, "20|10|nothing||armor off")

	stowed := game.ApplyAction(t, game.LoadSample(t, "Bandit"), "Shield stowed", "")
	jack, spare, buckler := stowed.Pieces[0], stowed.Pieces[1], game.LoadSample(t, "Bandit").Pieces[1]
	spare.Equipped, spare.Off = false, false
	if actual := game.GetRow(t, edit(stowed, jack, spare, buckler)); !slices.Equal(actual,
		game.GetRow(t, game.LoadSample(t, "Bandit"))) {
		t.Errorf("a twin shield: %q", actual)
	}
}

func TestUnhurtRestoresADestroyedPiece(t *testing.T) {
	chief := game.LoadSample(t, "Chief")
	battered := game.ApplyAction(t, game.ResolveHit(t, &chief, "damage=30 protect=ip").After, "Cut free", "piece=helmet")
	battered.Pieces[0].Values = battered.Pieces[0].Values.With("left", "0")
	assert.Equal(t, game.Unhurt(game.Env, game.ApplyAction(t, battered, "No DEX bonus", "")), chief)
}

func TestStatsCountGearThatIsOnlyTakenOff(t *testing.T) {
	camped, _ := game.Rounds[0].Apply(game.Env, game.LoadSample(t, "Hesper"))
	gametest.AssertFigures(t, game.GetStatFigures(t, camped),
		"most_sp_stopped=2 most_ip_stopped=11 total_durability=79 to_armor_up=6 rounds")
}
