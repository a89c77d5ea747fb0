package cli_test

import (
	"testing"

	"pavise/rules/app/cli"
	"pavise/rules/internal/assert"
)

func TestAnUnusableTablesFileStopsEveryCommandUntilItIsRecovered(t *testing.T) {
	const path = "/data/tables/lurasko.json"
	for cause, damage := range map[string]func(fixture){
		"is damaged": func(h fixture) { h.write(path, "{oops") },
		"duplicate key": func(h fixture) {
			h.write(path, `{"format":"pavise tables","version":1,"tables":{"armor":{},"armor":{}}}`)
		},
		"has been moved or deleted": func(h fixture) {
			assert.NoError(t, h.dataDir.Fs.Remove(path))
		},
	} {
		h := newFixture(t)
		h.assertRun(cli.OK, "import|lurasko|armor|browser-armor.txt")
		h.assertRun(cli.Failed, "tables|lurasko|discard", "nothing to discard")
		damage(h)
		for _, command := range []string{boneScale, "find|lurasko|gambeson", "export|lurasko|armor"} {
			h.assertRun(cli.Failed, command, cause, "pavise tables lurasko restore", "pavise tables lurasko discard")
		}
		h.assertRun(cli.OK, "calc|awry|armor|armor=Plate")
		h.assertRun(cli.OK, "tables|lurasko|restore", "Restored")
		h.assertRun(cli.OK, boneScale, `"price":19`)

		damage(h)
		h.assertRun(cli.OK, "tables|lurasko|discard", "Discarded")
		h.assertRun(cli.Failed, boneScale, "no row is named")
		if included := assert.Must(h.dataDir.List("deleted")); len(included) == 0 {
			t.Errorf("%s: the discarded rows were not kept", cause)
		}
	}
}

func TestOddsNameTheirHouseRows(t *testing.T) {
	h := newFixture(t)
	query := "calc|lurasko|hit|damage=2d6|drive=20|attack=ranged|shield=Heater (house)"
	h.assertRun(cli.OK, query, "on average", "Built on house figures, not the book's: Heater (house)")
	h.assertRun(cli.OK, query+"|--json", `"damage_mean"`, `"house":["Heater (house)"]`)
}
