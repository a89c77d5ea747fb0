package armourer_test

import (
	"errors"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"pavise/rules"
	"pavise/rules/games/internal/gametest"
)

func build(kind rules.PieceKindID, in rules.Values) (rules.Built, error) {
	return game.Piece(kind).Build(env, rules.Record{Values: in}, rules.CharacterRef{})
}

func buildWithQualities(line string) (rules.Built, error) {
	return build("armor", gametest.ParseValues("sheet=yes resistance=2").With("qualities", line))
}

func TestReportAndHitTargetMatchTheWornPiece(t *testing.T) {
	for _, c := range []struct {
		kind     rules.PieceKindID
		in, want string
	}{
		{"armor", aldous, "resistance=4 bonus=+2 melee_defense=not stated encumbrance=not stated vulnerable=Crushing 1"},
		{"armor", "sheet=yes armor=Nothing resistance=4 melee_defense=1 encumbrance=3", "bonus=+3 encumbrance=3 deflecting=none"},
		{"shield", "shield=Board Shield (house)", "melee_defense=1 ranged_defense=1 deflecting=Cutting 1"},
		{"shield", "sheet=yes qualities=Deflection 2, Deflecting 1 Crushing", "ranged_defense=2"},
		{"helm", "helmet=Visored Helm (house)", "helm=2 critical_modifier=-20"},
		{"helm", "sheet=yes qualities=helm 3", "critical_modifier=-30"},
	} {
		built, err := build(c.kind, gametest.ParseValues(c.in))
		if err != nil {
			t.Fatal(c.in, err)
		}
		gametest.AssertFigures(t, built.Report, c.want)

		wearer := game.Equip(rules.Character{Pieces: []rules.Piece{built.Piece}}, 0).With(gametest.ParseValues("might=3"))
		in := rules.ExampleValues(game.Hit.Inputs()).Merge(gametest.ParseValues("attack=engaged critical=50"))
		worn, _ := game.Hit.Resolve(env, &wearer, in)
		custom, err := game.Hit.Resolve(env, nil, in.Merge(built.HitTarget))
		if err != nil || custom.Report.String() != worn.Report.String() {
			t.Errorf("%s: %v\n%s\nworn:\n%s", c.in, err, custom.Report, worn.Report)
		}
	}
}

func TestQualityFormats(t *testing.T) {
	for _, line := range []string{
		"Deflecting 2 (Cutting, Thrusting); Vulnerable 1 (Crushing)",
		"Deflecting 2 Cutting and Thrusting, Vulnerable 1 Crushing.",
		"deflecting (Cutting/Thrusting) 2,vulnerable: Crushing 1, Noisy",
		"**Deflecting 2** (Cutting); Deflecting 2(Thrusting);  Vulnerable 1 (Crushing)",
	} {
		built, err := buildWithQualities(line)
		if err != nil {
			t.Fatal(line, err)
		}
		gametest.AssertFigures(t, built.Report, "deflecting=Cutting 2, Thrusting 2 vulnerable=Crushing 1")
		if noted := strings.Contains(built.Report.String(), "Noisy"); noted != strings.Contains(line, "Noisy") {
			t.Errorf("%s:\n%s", line, built.Report)
		}
	}
}

func TestQualitiesAreNeverMisread(t *testing.T) {
	for _, line := range []string{
		"Deflecting 2", "Deflecting Cutting", "Deflectng 2 Fire", "Deflecting 2 Cutting, Thrusting", "Cutting 2", "2",
		"Deflecting 2 Cutting Vulnerable 1 Crushing", "Deflecting -1 Cutting", "Deflecting 1.5 Cutting", "Deflecting 1 Fire",
		"Deflecting 1 Cutting; Deflecting 2 cutting", "Deflection 1", "Helm 1", "Deflecting 1 (,)",
	} {
		if _, err := buildWithQualities(line); err == nil || !strings.HasPrefix(err.Error(), "qualities: ") {
			t.Errorf("%s: %v", line, err)
		}
	}
	parts := rapid.SampledFrom([]string{"Deflecting", "Vulnerable", "Cutting", "2", " ", " ", "(", ")", ",", ";", "é", "-"})
	rapid.Check(t, func(t *rapid.T) {
		built, err := buildWithQualities(strings.Join(rapid.SliceOf(parts).Draw(t, "line"), ""))
		if _, named := errors.AsType[rules.FieldErrors](err); !named && built.Report.Headline != "Resistance +2" {
			t.Fatal(err, built.Report)
		}
	})
}

func TestAUsersOwnDamageType(t *testing.T) {
	fire, _ := game.Table("types").NewRow(rules.Mine, gametest.ParseValues("name=Fire"))
	coat, err := game.Table("armor").NewRow(rules.Mine, gametest.ParseValues("name=Coat resistance=1 qualities=Deflecting 1 (fire)"))
	if err != nil {
		t.Fatal(err)
	}
	if text := game.Table("armor").Describe(env, coat, 0).String(); !strings.Contains(text, "not in the Damage types table") {
		t.Errorf("no warning in\n%s", text)
	}
	mine := &rules.Env{Tables: map[rules.TableID]*rules.Rows{
		"types": rules.NewRows([]rules.Row{fire}, nil), "armor": rules.NewRows([]rules.Row{coat}, nil)}}
	outcome, err := game.Hit.Resolve(mine, nil, gametest.ParseValues("armor=coat might=2 type=fire"))
	if err != nil {
		t.Fatal(err)
	}
	gametest.AssertFigures(t, outcome.Report, "bane=1 resistance=2")
	if aside := game.Table("types").Describe(mine, fire, 0).Detail; aside != "Named by 1 armour" {
		t.Error(aside)
	}
}

func TestHouseRowsAreNamed(t *testing.T) {
	for _, table := range game.Tables[:3] {
		for _, row := range env.Rows(table.ID) {
			built, err := build(table.Build(row))
			if err != nil || (built.Report.HouseNote() == "") != (row.Name() == "Mail Hauberk") {
				t.Errorf("%s: %v\n%s", row.Name(), err, built.Report)
			}
		}
	}
}
