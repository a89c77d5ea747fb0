package awry_test

import (
	"maps"
	"testing"

	"pavise/rules"
	"pavise/rules/games/internal/gametest"
)

func TestBuild(t *testing.T) {
	for in, expected := range map[string]string{
		"armor=Plate":                         "slash=3 crush=2 pierce=3 energy=0 cost=1100 weight=55 psionic_save=2",
		"armor=Stone":                         "don=10 minutes doff=5 minutes",
		"armor=Leather":                       "cost=not stated don=2 minutes doff=1 minute psionic_save=0",
		"armor=Mail medium_proficiency=no":    "to_hit=2 move=-2 attack=-1 don=5 minutes",
		"armor=Mail heavy_proficiency=no":     "to_hit=1 move=-1 attack=0",
		"armor=Mail helm=no condition=broken": "psionic_save=0 slash=0 quality=4 Standard",
		"armor=Hide helm=yes":                 "psionic_save=2",
		"armor=Hide condition=masterwork":     "quality=2 Masterwork slash=1",
	} {
		gametest.AssertFigures(t, game.BuildPiece(t, "armor", in).Report, expected)
	}
	gametest.AssertFigures(t, game.BuildPiece(t, "shield", "shield=medium shield").Report, "awry=2 don=5 feet of movement doff=free")
}

func TestAPieceKeepsOnlyItsOwnChoices(t *testing.T) {
	piece := game.BuildPiece(t, "armor", "armor=plate slash=9 heavy_proficiency=no").Piece
	if !maps.Equal(piece.Values, gametest.ParseValues("armor=Plate")) || piece.Rows["armor"].Name() != "Plate" {
		t.Errorf("kept %+v", piece.Record)
	}
}

func TestHitTargetMatchesTheWornPiece(t *testing.T) {
	for in, kind := range map[string]rules.PieceKindID{
		"armor=Plate condition=broken": "armor",
		"sheet=yes armor=Plate category=light slash=5 crush=0 pierce=0 awry=1 move=-3 to_hit=1": "armor",
		"shield=Large shield (house) condition=dinged":                                          "shield",
		"sheet=yes awry=4": "shield",
	} {
		built := game.BuildPiece(t, kind, in)
		built.Piece.Equipped = true
		attack := rules.ExampleValues(game.Hit.Inputs())
		worn, wornErr := game.Hit.Resolve(env, &rules.Character{Pieces: []rules.Piece{built.Piece}}, attack)
		custom, err := game.Hit.Resolve(env, nil, attack.Merge(built.HitTarget))
		if err != nil || wornErr != nil || custom.Report.String() != worn.Report.String() {
			t.Errorf("%s: custom %v\n%s\nworn %v\n%s", in, err, custom.Report, wornErr, worn.Report)
		}
	}
}

func TestEveryRowBuildsAsItIsDescribed(t *testing.T) {
	book := 0
	for _, table := range game.Tables {
		for _, row := range env.Rows(table.ID) {
			kind, in := table.Build(row)
			built, err := game.Piece(kind).Build(env, rules.Record{Values: in}, rules.CharacterRef{})
			described := table.Describe(env, row, 0)
			hasHouseNote := described.HouseNote() != ""
			if err != nil || built.Report.Summary() != described.Summary() || hasHouseNote != (row.Source == rules.House) {
				t.Errorf("%s: %v\n%s\n%s", row.Name(), err, built.Report, described)
			}
			if kind == "armor" && row.Source == rules.Book {
				book++
			}
		}
	}
	if book != 12 {
		t.Errorf("%d book suits, expected 12", book)
	}
}

func TestRepairCommand(t *testing.T) {
	for in, expected := range map[string]string{
		"condition=broken":                         "condition=4 Standard",
		"condition=broken rank=2":                  "condition=2 Masterwork",
		"condition=dinged quality=peerless rank=1": "condition=1 Peerless",
	} {
		report, err := game.Calcs[0].Run(env, gametest.ParseValues(in))
		if err != nil {
			t.Fatal(err)
		}
		gametest.AssertFigures(t, report, expected)
	}
}
