package shop_test

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"pavise/rules"
	"pavise/rules/games/internal/gametest"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/lurasko/shop"
	"pavise/rules/internal/assert"
)

// newTenfoldEnv has ten times the suits, shields and materials. More expensive rows are better, so that few can be pruned.
func newTenfoldEnv(tb testing.TB) *rules.Env {
	rng := rand.New(rand.NewPCG(1, 2))
	env := game.NewEnv()
	grow := func(id rules.TableID, vary func(quantum int) rules.Values) {
		var rows []rules.Row
		for _, row := range env.Rows(id) {
			rows = append(rows, row)
			for i := range 9 {
				rows = append(rows, game.NewRow(tb, id, rules.Mine,
					row.Cells.Merge(vary(rng.IntN(30))).With("name", fmt.Sprintf("Own %d %d", len(rows), i))))
			}
		}
		env.Tables[id] = rules.NewRows(rows, nil)
	}
	grow(lurasko.ArmorTable, func(quantum int) rules.Values {
		low := 5 + quantum + rng.IntN(4)
		return rules.Values{"range": fmt.Sprintf("%d-%d", low, low+5+rng.IntN(20)),
			"price":  fmt.Sprintf("%d + %dxWGT", quantum*quantum, 1+rng.IntN(9)),
			"weight": fmt.Sprintf("%d + 2xWGT", quantum+rng.IntN(15))}
	})
	grow(lurasko.ShieldsTable, func(quantum int) rules.Values {
		return rules.Values{"defense": fmt.Sprint(1 + rng.IntN(7)), "bonus": fmt.Sprint(1 + quantum/2),
			"price": fmt.Sprintf("%d + WGT", quantum+rng.IntN(6)), "weight": fmt.Sprintf("%d + WGT/2", quantum/2+rng.IntN(5))}
	})
	grow(lurasko.MaterialsTable, func(quantum int) rules.Values {
		return rules.Values{
			"price": fmt.Sprintf("%d%%", 100+quantum*40+rng.IntN(200)), "weight": fmt.Sprintf("%d%%", 60+rng.IntN(100)),
			"bonus": fmt.Sprintf("%d%%", 100+quantum*5),
		}
	})
	return env
}

func BenchmarkShop(b *testing.B) {
	for _, tables := range []struct {
		name string
		env  *rules.Env
	}{{"shipped", game.NewEnv()}, {"tenfold", newTenfoldEnv(b)}} {
		for _, form := range [][2]string{
			{"opening", "budget=300"},
			{"widest", "house=yes attack=ranged threat=spread drives=1-100 damage=3d6+4"},
			{"beaten", "house=yes attack=ranged beaten=yes"},
			{"slots", "house=yes attack=ranged threat=spread drives=1-100 max_slots=12"},
		} {
			b.Run(tables.name+"/"+form[0], func(b *testing.B) {
				in := gametest.ParseValues("wgt=7 str=9 " + form[1])
				var advice shop.Advice
				for b.Loop() {
					advice = assert.Must(shop.Search(b.Context(), tables.env, nil, in))
				}
				b.ReportMetric(float64(len(advice.Kits)), "kits")
			})
		}
	}
}
