package gui

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"github.com/spf13/afero"

	"pavise/rules"
	"pavise/rules/games/armourer"
	"pavise/rules/games/awry"
	"pavise/rules/games/slots"
)

func sampleTable(t *testing.T, name string) string {
	data, err := os.ReadFile("../testdata/imports/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func (u *user) drop(t *testing.T, name string) {
	u.must(afero.WriteFile(u.DataDir.Fs, "/in/"+name, []byte(sampleTable(t, name)), 0o600))
	u.dropped("/in/" + name)
	u.settle()
}

// ownRows is the rows that the user has stored, each as its first cells between bars.
func (u *user) ownRows() string {
	var rows []string
	for _, table := range u.Game().Tables {
		for _, row := range u.Env().Rows(table.ID) {
			var cells []string
			for _, column := range table.Columns {
				if !column.Advanced {
					cells = append(cells, row.Cells[column.Key])
				}
			}
			if row.Source == rules.Mine {
				rows = append(rows, strings.Join(cells, "|"))
			}
		}
	}
	return strings.Join(rows, "\n")
}

const (
	useLikeliest = "Use the likeliest reading"

	boneScaleRow   = "Bone scale|Bone|14-24|Medium|Moderate|6 + 2xWGT|2 + WGT/3|9 + 1.5xWGT\n"
	bronzePlateRow = "Bronze plate|Bronze|20-34|High|Strict|15 + 4xWGT|5 + WGT/2|60 + 8xWGT"
	feltCoatRow    = "\nFelt coat|Cloth|8-20|Low|Loose|3|2|4"
	wholePageRows  = "Quartz scale|Dira quartz|21-41|Medium|Moderate|9 + 3xWGT|3 + WGT/3|200 + 20xWGT\n" +
		"Heater shield|3|2|5|1 + WGT|2|3 + WGT/2\nTower shield|5|-|13|5 + 2xWGT|5|8 + WGT\nSteel|x4|x2|x1.5"
)

// sampleImports is what each sample shows, the choices that it needs, and what is then stored.
var sampleImports = map[string]struct {
	shows   string
	choices []string
	stored  string
}{
	"browser-armor.txt":  {"116 at WGT 7", nil, boneScaleRow + bronzePlateRow},
	"spaces-armor.txt":   {"19 at WGT 7", []string{useLikeliest}, boneScaleRow + bronzePlateRow},
	"excel-de-armor.csv": {"Read as windows-1252", nil, boneScaleRow + bronzePlateRow},
	"pdf-wrapped-formula.txt": {`Joined to "Bone scale"`, []string{useLikeliest, `Join above: Price "60 + 8×WGT"`},
		boneScaleRow + bronzePlateRow + feltCoatRow},
	"pdf-wrapped-name.txt": {"Reinforced bronze plate", []string{useLikeliest, "Leave it out"},
		boneScaleRow + "Reinforced b" + bronzePlateRow[1:] + feltCoatRow},
	"faulty-armor.csv": {"4 questions", []string{"Use 10-28", "Use 10-28", "Skip this row", "Keep line 6"},
		"Reed coat|Reed|10-28|Low|Loose|3|2|4\nShell coat|Shell|10-28|Low|Loose|3|2|4\nWool coat|Cloth|9-21|Low|Loose|3|2|4"},
	"one-cell-per-line.txt": {"2 new", nil,
		"Bone scale|Bone|14-24|Medium|Moderate|6 + 2xWGT|2|9\nBronze plate|Bronze|20-34|High|Strict|15|5|60"},
	"units.txt": {"1 new", nil, "Bone scale|Bone|14-24|Medium|Moderate|12|2|30"},
	"footnotes.txt": {"only in the north", nil,
		"Gambeson|Cloth|11-29|Low|Loose|12|2|30\nBone scale|Bone|14-24|Medium|Moderate|12|2|30"},
	"partial-columns.csv": {"Range 20-50, was 10-28", nil, "Gambeson|Cloth|20-50|Low|Loose|2 + WGT/2|2 + WGT/3|4 + WGT/2"},
	"markdown-shields.md": {"2 new", nil, "Targe|3|2|5|2 + WGT/2|2|3 + WGT/2\nDoor|5|-|12|10 + 2xWGT|4 + WGT/2|1200"},
	"shields-own-headings.tsv": {"4 replace house rows", nil, "Heater Shield|3|3|6|WGT|3|2 + WGT\n" +
		"Round Shield|4|2|8|1.25xWGT|4|3 + WGT\nKite Shield|4|4|10|1.5xWGT|5|4 + WGT\nTower Shield|6|-|14|2.5xWGT|8|6 + WGT"},
	"shields-plus-mounted.txt": {"cannot be used mounted", nil, "Targe|3|2|8|2 + WGT/2|2|3\nDoor|5|-|12|10|4|20"},
	"whole-page.txt":           {"3 tables read: 4 replace house rows, 2 identical", nil, wholePageRows},
	"whole-page.html":          {"3 tables read: 4 replace house rows, 2 identical", nil, wholePageRows},
	"awry-two-row-heading.txt": {"1 new", nil, "Bone|light|0|1|0|0||1||-1|15|12|"},
	"slots-italics.md": {"4 new", nil, "Bark Vest|4|Bulky: -1 to Evasion|-1|0\nHorn Vest|4|Bulky: -1 to Evasion|-1|0\n" +
		"Reed Vest|4|Bulky: -2 to Evasion; -1 to Agility|-2|-1\nControl Vest|4|Bulky: -1 to Evasion|-1|0"},
	"slots-feat-columns.csv":   {"Feat Text", []string{"Read as Feature"}, "Bark Vest|4|-1 to Evasion|-1|0"},
	"slots-shield-feature.csv": {"1 new", nil, "Oak Targe|2|Guarding: +2 to Armor Score; -1 to Evasion|-1|0"},
	"slots-released-game.csv":  {"scores mean something else", []string{"Use its figures anyway"}, "Leather Armor|2|-|0|0"},

	"awry-shields-lost-tabs.txt":   {"1 question", []string{useLikeliest}, "Small shield|1|10|3\nMedium shield +1|1|300|"},
	"armourer-helms-lost-tabs.txt": {"1 question", []string{useLikeliest}, "Sallet||Helm 2"},
	"lost-tabs-blank-material.txt": {"1 question", []string{useLikeliest}, "Bone plate||14-30|Medium|Moderate|10|3|20"},
	"slots-rich-text.xlsx":         {"2 new", nil, "Footnote coat|4||0|0\nStruck coat|5||0|0"},
	"slots-uncached-formula.xlsx":  {"formula has no stored value", []string{"Skip this row"}, ""},
	"slots-hidden-text.html": {`Left out, as hidden: line 4, "Old coat 9"`, nil,
		"Sortkey coat|4||0|0\nHidden two|4||0|0\nSvg coat|4||0|0\nTmpl coat|4||0|0"},
	"slots-upper-case.html":  {"1 new", nil, "Up coat|4||0|0"},
	"slots-other-game.md":    {"not this game's headings: Cost, Weight, AC", []string{"Skip this table"}, ""},
	"armourer-other-game.md": {"Read as Armour", []string{"Skip this table"}, ""},
}

func TestEverySampleImports(t *testing.T) {
	paths, _ := filepath.Glob("../testdata/imports/[a-z]*") // the pattern is sound
	for _, path := range paths {
		name := filepath.Base(path)
		t.Run(name, func(t *testing.T) {
			u, want := start(t), sampleImports[name]
			for _, game := range []*rules.Game{armourer.Game, awry.Game, slots.Game} {
				if strings.HasPrefix(name, string(game.ID)) {
					u.switchTo(game)
				}
			}
			u.drop(t, name)
			u.sees("Import: nothing is stored yet", want.shows)
			for _, choice := range want.choices {
				u.disabled("Import")
				u.tap(choice)
			}
			u.press(fyne.KeyReturn)
			if want.stored != "" {
				u.sees("Imported")
			}
			if got := u.ownRows(); got != want.stored {
				t.Errorf("stored:\n%s\nwant:\n%s", got, want.stored)
			}
		})
	}
}

func TestAWholePageIsOnePasteAndOneUndo(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.Key2)
	u.tap("Shield", "Example")
	u.sees("Heater (house)", "Open the game's page")
	u.tap("Paste in the real ones")
	u.atEverySize("the import dialog")
	u.paste(sampleTable(t, "whole-page.txt"))
	u.sees("Quartz scale", "Steel", "Tower shield")
	u.atEverySize("a whole page's preview")
	u.press(fyne.KeyReturn)
	u.ctrl(fyne.Key2)
	u.tap("Example")
	u.sees("Heater shield")
	u.lacks("Heater (house)")

	u.ctrl(fyne.Key1)
	u.ctrl(fyne.KeyZ)
	if left := u.ownRows(); left != "" {
		t.Errorf("Undo left %s", left)
	}
	u.ctrl(fyne.KeyY)
	u.tap("Shields", "Hide house rows")
	u.sees("Tower shield")
	u.lacks("(house)")
}

func TestTablesTakeTurnsInASmallWindow(t *testing.T) {
	u := start(t)
	u.resize(fyne.NewSize(640, 470))
	u.ctrl(fyne.Key1)
	u.paste(sampleTable(t, "whole-page.txt"))
	u.tap("Materials (2)", "Change", "Skip this table", "Shields (2)", "Change", "Skip Heater shield")
	u.sees("Materials (skipped)", "2 tables read: 2 replace house rows, 1 identical, 1 skipped")
	u.tap("Import", "Shields")
	u.reads("Heater (house)", "Tower shield")
}

func TestAnImportIsPutRightByKeyboard(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.Key1)
	u.paste(sampleTable(t, "faulty-armor.csv"))
	u.sees(`Line 2, Armor range: "28-10" is reversed`)
	u.atEverySize("a question")
	for range 2 {
		u.tabTo("Use 10-28")
		u.press(fyne.KeyReturn)
	}
	u.sees("Line 4, Weight", "2 questions")
	u.press(fyne.KeyReturn)
	u.types("3 +\n")
	u.sees("is not a number or a formula")
	u.types(" WGT\n")
	u.tabTo("Keep line 5")
	u.press(fyne.KeyReturn)
	u.sees("4 new, 1 skipped", "10 at WGT 7")

	u.Window.Update(func() { u.Window.Focus("rows 0") })
	u.press(fyne.KeyHome, fyne.KeyRight, fyne.KeyRight, fyne.KeyReturn)
	u.types("Steel\n")
	u.tabTo("Import")
	u.press(fyne.KeyReturn)
	if got := u.ownRows(); !strings.HasPrefix(got, "Reed coat|Steel|10-28") {
		t.Error(got)
	}
}

func TestColumnsCanBeMatchedByHand(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.Key1)
	u.paste("Material\tPrice\tWeight\tBonus\nHorn\t2\t3\t4\n")
	u.tap("Change", "Match the columns…")
	u.atEverySize("matching columns")
	u.fill("Bonus", "price", "Price", "armor")
	u.tap("Use these", "Import")
	if got := u.ownRows(); got != "Horn|x4|x3|x2" {
		t.Error(got)
	}
}

func TestLongAnswersAreShownWhole(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.Key1)
	u.paste("Suit Material Range Noise Fit Weight Slots Price\nReinforced coat mk 2 Bone 14-24 Low Loose 6 + 2xWGT 2 9\n")
	u.atEverySize("the question about a whole table")
	u.tap("Choose for each row")
	u.sees("Reinforced coat mk 2 | Bone | 14-24 | Low | Loose | 6 + 2xWGT | 2 | 9")
	u.atEverySize("a long answer")
	u.tap("Reinforced coat mk 2 | Bone | 14-24 | Low | Loose | 6 + 2xWGT | 2 | 9")
	u.sees("1 new")
}

const wrappedShields = "Shield Defense Mounted Bonus Weight Slots Price\nWall 5 3 12 6 3 8\nshield + 2xWGT\nDoor 4 1 10 20 6 1/2\n"

func TestEnterTakesNoGuessAndAnswersCanBeTakenBack(t *testing.T) {
	const join = `Join above: Shield "Wall shield", Weight "6 + 2xWGT"`
	u := start(t)
	u.ctrl(fyne.Key1)
	u.paste(wrappedShields)
	u.disabled("Back")
	u.press(fyne.KeyReturn, fyne.KeyReturn)
	u.sees("2 questions", "likeliest reading")
	u.tap(useLikeliest)
	u.atEverySize("a wrapped line's question")
	u.press(fyne.KeyReturn, fyne.KeyReturn)
	u.sees("1 question", "rounds to 0")
	u.tap(join)
	u.sees("1 table read: 2 new.", "joined to its row")
	u.ctrl(fyne.KeyZ)
	u.tap("Leave it out", "Back", join)

	u.press(fyne.KeyEscape)
	u.sees("Discard this import?")
	u.press(fyne.KeyReturn)
	u.tap("Import")
	if got := u.ownRows(); !strings.HasPrefix(got, "Wall shield|5|3|12|6 + 2xWGT|3|8\n") {
		t.Error(got)
	}

	u.paste(wrappedShields)
	u.tap(useLikeliest, "Cancel", "Discard")
	u.lacks("nothing is stored yet")
}

func TestAnImportEndsOnItsFirstRow(t *testing.T) {
	u := start(t)
	u.resize(fyne.NewSize(683, 600))
	u.ctrl(fyne.Key1)
	u.paste("Suit,Range,Noise,Fit,Weight,Slots,Price\nZinc coat,2-9,Low,Loose,1 + 2xWGT,2 + WGT/3,1O\n")
	u.sees("Price", "the letter O", "No Material column")
	u.tap("Use 10", "Import")
	u.sees("Zinc coat", "Source: your own row.", "can be hidden")
	u.lacks("Paste in the real ones")
	u.tap("Hide them")
	u.lacks("(house)")
}

func TestAnotherTableIsCalledWhatItIs(t *testing.T) {
	u := start(t)
	u.ctrl(fyne.Key1)
	u.paste("Material,Price,Weight,Bonus\nHorn,2,3,4\n\n" +
		"Weapon,Damage,Drive,Range,Weight,Slots,Price\nDagger,1d6,12,5-10,1,1,2\n")
	u.sees("Weapon", "Dagger", "1d6")
	u.lacks("not stated")
}

func TestAnotherGamesPageIsNamed(t *testing.T) {
	u := start(t)
	u.switchTo(awry.Game)
	u.ctrl(fyne.Key1)
	u.paste(sampleTable(t, "whole-page.txt"))
	u.sees("This looks like Lur-Asko's")
	u.atEverySize("another game's page")
	u.tap("Read it here anyway")
	u.sees("Import: nothing is stored yet")
}

func TestWhatIsNoTableIsRefused(t *testing.T) {
	u := start(t)
	u.dropped("/nowhere.csv")
	u.settle()
	u.sees("That cannot be read as a table", "Nothing was stored")
	u.press(fyne.KeyEscape)
	u.paste("{\n\"name\": \"Bone scale\"\n}")
	u.sees("It is JSON, not a table")
}
