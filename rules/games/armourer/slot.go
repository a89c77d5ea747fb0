package armourer

import (
	"fmt"
	"strings"

	"pavise/rules"
	"pavise/rules/games/internal/common"
)

const (
	typeTableID rules.TableID = "types"

	maxRating = 100 // Might, and any one of a piece's numbers
)

// The columns. A piece typed from a sheet has fields with the same keys, so one reader serves both.
var (
	resistanceColumn = &rules.Field{Key: "resistance", Label: "Resistance", Max: maxRating, Signed: true, Example: "2",
		Headings: []string{"res", "resistance bonus"}}
	meleeColumn       = newOptionalColumn("melee_defense", "Melee Def.", "melee defense", "melee defence", "melee")
	rangedColumn      = newOptionalColumn("ranged_defense", "Ranged Def.", "ranged defense", "ranged defence", "ranged")
	encumbranceColumn = newOptionalColumn("encumbrance", "Enc.", "encumbrance", "encum")
	qualitiesColumn   = &rules.Field{Key: "qualities", Label: "Qualities", Kind: rules.TextField, Optional: true, AllowsNone: true,
		Headings: []string{"quality", "special"}}

	shotColumn     = &rules.Field{Key: "shot", Label: "Usually shot", Kind: rules.ToggleField, Headings: []string{"shot", "ranged"}}
	examplesColumn = &rules.Field{Key: "such_as", Label: "Such as", Kind: rules.TextField, Optional: true,
		Headings: []string{"examples", "notes"}}
)

func newOptionalColumn(key rules.Key, label string, headings ...string) *rules.Field {
	return &rules.Field{Key: key, Label: label, Max: maxRating, Optional: true, Placeholder: rules.NotStated, Headings: headings}
}

// slot describes the pieces worn at one location. All three share a table layout, a form and a reader.
type slot struct {
	common.PieceType[*gear]
	location  location
	columns   []*rules.Field // the columns after the name
	allowed   []qualityName
	example   string // a line of qualities
	offToggle common.Toggle
	card      string // explains what the piece adds to a hit
}

var slots = [locationCount]slot{
	newSlot(slot{
		location: body, ID: common.ArmorKind, Picker: common.NewPicker("armor", "Armour", "armor", "Mail Hauberk"),
		columns: []*rules.Field{resistanceColumn, meleeColumn, rangedColumn, encumbranceColumn, qualitiesColumn},
		allowed: []qualityName{deflecting, vulnerable}, example: "Deflecting 1 (Cutting)", card: cardResistance,
		offToggle: common.Toggle{Field: rules.Toggle("armour_off", "Armour off"), SkipReason: "taken off", Words: common.ArmourWords},
	}),
	newSlot(slot{
		location: arm, ID: common.ShieldKind, Picker: common.NewPicker("shield", "Shield", "shields", "Board Shield (house)"),
		columns: []*rules.Field{meleeColumn, encumbranceColumn, qualitiesColumn},
		allowed: []qualityName{deflection, deflecting}, example: "Deflection 1", card: cardDefense,
		offToggle: common.Toggle{Field: rules.Toggle("shield_stowed", "Shield stowed"), SkipReason: "stowed",
			Words: common.ShieldWords},
	}),
	newSlot(slot{
		location: head, ID: "helm", Picker: common.NewPicker("helmet", "Helm", "helms", "Iron Cap (house)"),
		columns: []*rules.Field{encumbranceColumn, qualitiesColumn},
		allowed: []qualityName{helm}, example: "Helm 1", card: cardHelm,
		offToggle: common.Toggle{Field: rules.Toggle("helm_off", "Helm off"), SkipReason: "taken off", Words: common.HelmWords},
	}),
}

// newSlot returns s with its form, its reader and its toggle's texts filled in.
func newSlot(s slot) slot {
	s.offToggle.Kind, s.offToggle.Noun = s.ID, strings.ToLower(s.Picker.Label)
	s.offToggle.StartText, s.offToggle.EndText = strings.ToLower(s.offToggle.Field.Label), s.offToggle.Noun+" on"
	s.ReadFigures = s.readFigures
	s.Fields = common.NewPieceFields(s.Picker, rules.CloneFields(s.columns, func(f *rules.Field) {
		if f.Key == qualitiesColumn.Key {
			f.Example = s.example
			f.Placeholder = "such as " + s.example
		}
	})...)
	return s
}

// validateSheetTypes rejects typed qualities that name an unknown damage type.
func validateSheetTypes(env *rules.Env, r *rules.Reader, g *gear) {
	if r.Bool(rules.SheetField) {
		r.Fail(qualitiesColumn, g.validateTypes(env))
	}
}

// readFigures reads a row's cells, or a form's.
func (s slot) readFigures(r *rules.Reader, name string, source rules.Source) *gear {
	g := &gear{name: name, source: source, encumbrance: r.OptionalInt(encumbranceColumn),
		qualities: s.readQualities(r, qualitiesColumn)}
	if s.location != head {
		g.melee = r.OptionalInt(meleeColumn)
	}
	if s.location == body {
		g.resistance, g.ranged = r.Int(resistanceColumn), r.OptionalInt(rangedColumn)
	}
	return g
}

func (s slot) readQualities(r *rules.Reader, f *rules.Field) qualities {
	q, err := parseQualities(r.Text(f), s.allowed)
	r.Fail(f, err)
	return q
}

// validateTypes returns an error if a quality names a damage type that no attack could have.
func (q qualities) validateTypes(env *rules.Env) error {
	for _, entry := range q.rated {
		if entry.damageType == "" {
			continue
		}
		if _, known := env.Lookup(typeTableID, string(entry.damageType)); !known {
			return fmt.Errorf("%q is not in the Damage types table", entry.damageType)
		}
	}
	return nil
}
