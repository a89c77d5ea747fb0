package shop_test

import (
	"context"
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"testing"

	"pgregory.net/rapid"

	"pavise/rules"
	"pavise/rules/dice"
	"pavise/rules/games/internal/gametest"
	"pavise/rules/games/lurasko"
	"pavise/rules/games/lurasko/shop"
	"pavise/rules/internal/assert"
)

// drawTables returns a few small random rows, close enough together to tie often.
func drawTables(t *rapid.T) *rules.Env {
	env := game.NewEnv()
	env.Rulings = rules.Values{"rounding": gametest.DrawOne(t, "down", "nearest", "up")}
	formula := func() string { return fmt.Sprintf("%d + WGT/%d", gametest.DrawInt(t, 12), 1+gametest.DrawInt(t, 3)) }
	fill := func(id rules.TableID, maximum int, cells func() string) {
		rows := make([]rules.Row, gametest.DrawInt(t, maximum))
		for i := range rows {
			rows[i] = game.NewRow(t, id, gametest.DrawOne(t, rules.Book, rules.Mine, rules.House),
				gametest.ParseValues(fmt.Sprintf("name=Row %d %s", i, cells())))
		}
		env.Tables[id] = rules.NewRows(rows, nil)
	}
	kind := func() string {
		return gametest.DrawOne(t, "kind=plain", "kind=metallic", "kind=quartz", "kind=adamant", "kind=adamant standux=yes")
	}
	cost := func() string { return " price=" + formula() + " weight=" + formula() + " slots=" + formula() }
	fill(lurasko.ArmorTable, 4, func() string {
		return fmt.Sprintf("range=%s noise=%s fit=%s %s%s", gametest.DrawRange(t), gametest.DrawOne(t, "Low", "Medium", "High"),
			gametest.DrawOne(t, "Loose", "Strict"), kind(), cost())
	})
	fill(lurasko.ShieldsTable, 3, func() string {
		return fmt.Sprintf("defense=%d mounted=%s bonus=%d spikes=%s%s", gametest.DrawInt(t, 6), gametest.DrawOne(t, "-", "1", "4"),
			gametest.DrawInt(t, 12),
			gametest.DrawOne(t, "yes", "no"), cost())
	})
	fill(lurasko.MaterialsTable, 3, func() string {
		return fmt.Sprintf("price=%s weight=%s bonus=%s %s", gametest.DrawOne(t, "1", "1.5", "3"),
			gametest.DrawOne(t, "0.5", "1", "1.5"),
			gametest.DrawOne(t, "1", "1.5", "2"), kind())
	})
	return env
}

func drawQuery(t *rapid.T) rules.Values {
	in := gametest.ParseValues(fmt.Sprintf("wgt=%d limb_share=%d threat=spread drives=%s drive=%d damage=%s",
		1+gametest.DrawInt(t, 24),
		gametest.DrawOne(t, 40, 0, 100, 7),
		gametest.DrawRange(t), gametest.DrawInt(t, 30), gametest.DrawOne(t, "17", "1", "1d4-2")))
	in = in.Merge(gametest.ParseValues("house=" + gametest.DrawOne(t, "yes", "yes", "no") + " attack=" + gametest.DrawOne(t,
		"ranged", "melee")))
	for _, extra := range []string{fmt.Sprint("budget=", gametest.DrawInt(t, 130)), fmt.Sprint("str=", gametest.DrawInt(t, 8)),
		fmt.Sprint("max_weight=", gametest.DrawInt(t, 50)),
		fmt.Sprint("max_slots=", gametest.DrawInt(t, 20)), fmt.Sprint("max_dex_loss=", gametest.DrawInt(t, 2)),
		"max_noise=" + gametest.DrawOne(t, "Low", "Medium"),
		"goal=" + gametest.DrawOne(t, "stop", "halve"), "natural=" + gametest.DrawRange(t).String(),
		"clothing=" + gametest.DrawOne(t, "none", "cold"),
		"bonuses=Ward 3",
		"weapon_defense=5", "mounted=yes", "competent=no", "no_metal=yes", "reanimator=bound", "buy_headband=yes",
		"suit=" + gametest.DrawOne(t, "none", "standux"), "shield=" + gametest.DrawOne(t, "none", "spiked", "standux")} {
		if gametest.DrawInt(t, 5) == 5 {
			in = in.Merge(gametest.ParseValues(extra))
		}
	}
	return in
}

// score is a kit's mean damage and its other criteria; lower is better in each.
type score struct {
	damage *big.Rat
	others [9]int // price, weight, noise and DEX loss; then, negated, melee +TN and the numbers of both ranges
}

func newScore(damage *big.Rat, others [5]int, body, limb lurasko.Protection, limbShare string) score {
	s := score{damage: damage}
	copy(s.others[:], others[:])
	for i, p := range []lurasko.Protection{body, limb} {
		switch {
		case limbShare == []string{"100", "0"}[i]: // no hit lands there
		case p.Unarmored:
			s.others[6+2*i] = 1
		default:
			s.others[5+2*i], s.others[6+2*i] = -p.Low, -p.High
		}
	}
	return s
}

func (s score) String() string { return fmt.Sprint(s.damage.RatString(), s.others) }

func (s score) noWorseThan(other score) bool {
	for i, n := range s.others {
		if n > other.others[i] {
			return false
		}
	}
	return s.damage.Cmp(other.damage) <= 0
}

func (s score) dominates(other score) bool { return s.noWorseThan(other) && !other.noWorseThan(s) }

var noiseLevels = []string{"None", "Low", "Medium", "High"}

// listAllItems tries every choice on every row, and keeps those that can be made.
func listAllItems(env *rules.Env, in rules.Values, wearer lurasko.Wearer) ([]*lurasko.Suit, []*lurasko.Shield) {
	suits, shields := []*lurasko.Suit{nil}, []*lurasko.Shield{nil}
	rulings := lurasko.Rulings{Rounding: lurasko.Rounding(env.Rulings["rounding"])}
	rows := func(id rules.TableID) []rules.Row {
		return slices.DeleteFunc(slices.Clone(env.Rows(id)), func(row rules.Row) bool {
			return row.Source == rules.House && in["house"] != "yes"
		})
	}
	for _, standux := range []bool{false, true} {
		for _, row := range rows(lurasko.ArmorTable) {
			for _, variant := range lurasko.Variants {
				if suitType := assert.Must(lurasko.ReadSuitType(row)); suitType.ValidateOptions(standux) == nil {
					suits = append(suits, new(suitType.Make(wearer.SuitSize(nil), variant, standux, rulings, nil)))
				}
			}
		}
		for _, row := range rows(lurasko.ShieldsTable) {
			for _, material := range rows(lurasko.MaterialsTable) {
				for _, spiked := range []bool{false, true} {
					shieldType, m := assert.Must(lurasko.ReadShieldType(row)), assert.Must(lurasko.ReadShieldMaterial(material))
					made := shieldType.Make(wearer.ShieldSize(nil), m, spiked, standux, rulings, nil)
					if shieldType.ValidateOptions(m, spiked, standux) == nil && made.EvaluateUse(wearer, nil).Usable() {
						shields = append(shields, &made)
					}
				}
			}
		}
	}
	return suits, shields
}

// computeMeanDamage adds up every attack, roll and injury, one at a time.
func computeMeanDamage(armor lurasko.Armor, shieldBonus int, in rules.Values) (mean *big.Rat, meetsGoal bool) {
	drives := assert.Must(rules.ParseRange(in["drives"]))
	if in["goal"] != "" {
		drives = rules.Range{Low: assert.Must(strconv.Atoi(in["drive"])), High: assert.Must(strconv.Atoi(in["drive"]))}
	}
	odds := assert.Must(assert.Must(dice.Parse(in["damage"])).Odds(context.Background()))
	limbShare, sum := assert.Must(strconv.Atoi(in["limb_share"])), 0
	meetsGoal = true
	for limb, share := range map[bool]int{false: 100 - limbShare, true: limbShare} {
		for drive := drives.Low; drive <= drives.High && share > 0; drive++ {
			band := armor.ComputeRange(limb, nil).AddBonus("", shieldBonus, nil).Band(drive)
			for rolled, outcomeCount := range odds.All() {
				sum += band.ReduceDamage(max(rolled, 0)) * share * int(outcomeCount.Int64())
			}
			if in["goal"] == "stop" && band != lurasko.None || in["goal"] == "halve" && band == lurasko.Full {
				meetsGoal = false
			}
		}
	}
	return big.NewRat(int64(sum), 100*odds.Total().Int64()*int64(drives.High-drives.Low+1)), meetsGoal
}

// scoreKit is false for a kit that breaks a limit.
func scoreKit(c lurasko.Character, s *lurasko.Suit, sh *lurasko.Shield, in rules.Values) (score, bool) {
	var price, weight, slots, noise, dexLoss int
	var traits lurasko.Traits
	var held lurasko.ShieldEffect
	suitFilters, shieldFilters := []string{"", "none"}, []string{"", "none"}
	if s != nil {
		price, weight, slots = s.Price.N, s.Weight.N, s.Slots.N
		noise, dexLoss, traits = slices.Index(noiseLevels, string(s.Noise)), -s.DEX, s.Type.Traits
		suitFilters = []string{"", map[bool]string{true: "standux"}[s.Standux]}
	}
	if sh != nil {
		price, weight, slots = price+sh.Price.N, weight+sh.Weight.N, slots+sh.Slots.N
		traits |= sh.Material.Traits
		held = sh.EvaluateUse(c.Wearer, nil)
		shieldFilters = []string{"", map[bool]string{true: "standux"}[sh.Standux], map[bool]string{true: "spiked"}[sh.Spiked]}
	}
	if in["buy_headband"] != "" {
		price += 80
	}
	for key, n := range map[rules.Key]int{"budget": price, "max_weight": weight, "max_slots": slots, "max_dex_loss": dexLoss} {
		if in[key] != "" && n > assert.Must(strconv.Atoi(in[key])) {
			return score{}, false
		}
	}
	if in["max_noise"] != "" && noise > slices.Index(noiseLevels, in["max_noise"]) ||
		in["no_metal"] != "" && traits.Has(lurasko.Metallic) ||
		!slices.Contains(suitFilters, in["suit"]) || !slices.Contains(shieldFilters, in["shield"]) {
		return score{}, false
	}
	c.Body.Suit = s
	if in["attack"] != "ranged" {
		held.Bonus = 0
	}
	damage, ok := computeMeanDamage(c.Body, held.Bonus, in)
	body, limb := c.Body.ComputeRange(false, nil).AddBonus("", held.Bonus, nil), c.Body.ComputeRange(true, nil).AddBonus("",
		held.Bonus, nil)
	return newScore(damage, [5]int{price, weight, noise, dexLoss, -c.MeleeTN(held.Defense, nil)}, body, limb, in["limb_share"]),
		ok
}

func searchExhaustively(env *rules.Env, in rules.Values) (best []string) {
	sheet := in.Only(lurasko.Game.Sheet).With("mounted", in["mounted"])
	c := assert.Must(lurasko.ReadCharacter(env, rules.Character{Values: sheet}))
	suits, shields := listAllItems(env, in, c.Wearer)
	var all []score
	for _, s := range suits {
		for _, sh := range shields {
			if scored, ok := scoreKit(c, s, sh, in); ok {
				all = append(all, scored)
			}
		}
	}
	for _, s := range all {
		if !slices.ContainsFunc(all, func(other score) bool { return other.dominates(s) }) {
			best = append(best, s.String())
		}
	}
	slices.Sort(best)
	return slices.Compact(best)
}

func readScore(kit shop.Kit, in rules.Values) score {
	report := kit.Report()
	n := func(key rules.Key) int { return assert.Must(strconv.Atoi(report.Figure(key).String())) }
	damage, _ := new(big.Rat).SetString(report.Figure("damage").String())
	noise := slices.Index(noiseLevels, report.Figure("noise").String())
	drawn := func(i int) lurasko.Protection {
		return lurasko.Protection{Range: report.Rulers[i].Range, Unarmored: report.Rulers[i].Bare}
	}
	return newScore(damage, [5]int{n("price"), n("weight"), noise, -n("dex"), -n("melee_tn")}, drawn(0), drawn(1),
		in["limb_share"])
}

func TestShopFindsWhatAnExhaustiveSearchFinds(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		for range 4 {
			env, in := game.NewEnv(), drawQuery(t)
			if gametest.DrawInt(t, 15) < 15 {
				env = drawTables(t)
			}
			var actual []string
			var last score
			for i, kit := range assert.Must(shop.Search(context.Background(), env, nil, in)).Kits {
				s := readScore(kit, in)
				if i > 0 && (in["goal"] == "" && s.damage.Cmp(last.damage) < 0 ||
					in["goal"] != "" && s.others[0] < last.others[0]) {
					t.Fatalf("%v: %s is ranked after %s", in, s, last)
				}
				actual = append(actual, s.String())
				last = s
			}
			slices.Sort(actual)
			if expected := searchExhaustively(env, in); !slices.Equal(actual, expected) {
				t.Fatalf("%v:\n got %v\nwant %v", in, actual, expected)
			}
		}
	})
}

func TestEquippedKitsMatchTheirListedFigures(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		env, in := drawTables(t), drawQuery(t)
		buyer := gametest.NewCharacter("")
		buyer.Values = in.Only(lurasko.Game.Sheet)
		for _, kit := range assert.Must(shop.Search(context.Background(), env, &buyer, in)).Kits {
			if kit.Worn() {
				continue
			}
			after := assert.Must(kit.Equip(env, buyer))
			promised, worn := readScore(kit, in), readScore(assert.Must(shop.Search(context.Background(), env, &after, in)).Current, in)
			promised.others[0] = 0 // it is paid for
			assert.Equal(t, worn.String(), promised.String())
		}
	})
}

func TestDominatorIsNoWorseInAnyCriterion(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		env, in := drawTables(t), drawQuery(t)
		undominated := 0
		for _, kit := range assert.Must(shop.Search(context.Background(), env, nil, in.With("beaten", "yes"))).Kits {
			dominator, dominated := kit.BeatenBy()
			if !dominated {
				undominated++
			} else if !readScore(dominator, in).noWorseThan(readScore(kit, in)) {
				t.Fatalf("%v: %s does not beat %s", in, dominator.Name(), kit.Name())
			}
		}
		assert.Equal(t, undominated, len(searchExhaustively(env, in)))
	})
}
