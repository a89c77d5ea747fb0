package lurasko

import (
	"cmp"
	"fmt"
	"strings"

	"pavise/rules"
	"pavise/rules/dice"
)

func readTraits(r *rules.Reader, f *rules.Field) Traits { return materialKind(r.Text(f)).traits() }

func readCostFormulas(r *rules.Reader) costFormulas {
	return costFormulas{r.Formula(priceColumn), r.Formula(weightColumn), r.Formula(slotsColumn)}
}

// ReadSuitType reads a row of the armor table.
func ReadSuitType(row rules.Row) (SuitType, error) {
	r := row.Read()
	t := SuitType{
		Name: row.Name(), Source: row.Source, Traits: readTraits(r, kindColumn), Standux: r.Bool(standuxColumn),
		Range: r.Range(rangeColumn), noise: Noise(r.Text(noiseColumn)), Fit: Fit(r.Text(fitColumn)),
		costFormulas: readCostFormulas(r),
	}
	return t, r.Err()
}

// ReadShieldType reads a row of the shield table.
func ReadShieldType(row rules.Row) (ShieldType, error) {
	r := row.Read()
	t := ShieldType{
		Name: row.Name(), Source: row.Source, defense: r.Int(defenseColumn), bonus: r.Int(bonusColumn),
		Spikable: r.Bool(spikesColumn), Pavise: r.Bool(paviseColumn), costFormulas: readCostFormulas(r),
	}
	if r.Has(mountedColumn) {
		t.mounted = r.OptionalInt(mountedColumn)
	}
	return t, r.Err()
}

// ReadShieldMaterial reads a row of the material table.
func ReadShieldMaterial(row rules.Row) (ShieldMaterial, error) {
	r := row.Read()
	m := ShieldMaterial{
		Name: row.Name(), Source: row.Source, Traits: readTraits(r, kindColumn), Standux: r.Bool(standuxColumn),
		price: r.Multiplier(priceFactorColumn), weight: r.Multiplier(weightFactorColumn), bonus: r.Multiplier(bonusFactorColumn),
	}
	return m, r.Err()
}

// readPickedRow reads the row that a field names, if it names one.
func readPickedRow[T any](r *rules.Reader, f *rules.Field, read func(rules.Row) (T, error)) (T, bool) {
	row, ok := r.Row(f)
	if !ok {
		var none T
		return none, false
	}
	value, err := read(row)
	r.Fail(f, err)
	return value, err == nil
}

// getCellOrBlank returns a cell's text, or "" for a dash.
func getCellOrBlank(row rules.Row, column *rules.Field) string {
	if text := row.Cells[column.Key]; text != rules.Dash {
		return text
	}
	return ""
}

func getNaturalArmor(creature rules.Row) string { return getCellOrBlank(creature, naturalColumn) }

// isNaturalNotStated distinguishes an unknown range from a dash, which means that there is none.
func isNaturalNotStated(creature rules.Row) bool { return creature.Cells[naturalColumn.Key] == "" }

// getCreatureSheet returns the sheet values that a creature's row supplies.
func getCreatureSheet(creature rules.Row) rules.Values {
	return rules.Values{
		speciesField.Key:     string(animal),
		animalField.Key:      strings.ToLower(creature.Name()),
		naturalField.Key:     getNaturalArmor(creature),
		resistancesField.Key: getCellOrBlank(creature, resistanceColumn),
		wgtField.Key:         creature.Cells[wgtColumn.Key],
		conField.Key:         creature.Cells[conField.Key],
		strField.Key:         creature.Cells[strColumn.Key],
	}
}

// HasAttack reports whether a creature's row gives both damage and drive.
func HasAttack(creature rules.Row) bool {
	return creature.Cells[damageColumn.Key] != "" && creature.Cells[driveColumn.Key] != ""
}

// CreatureAttack returns the damage and drive of a row that HasAttack.
func CreatureAttack(creature rules.Row) (damage dice.Expr, drive int) {
	r := creature.Read()
	return r.Dice(damageColumn), r.Int(driveColumn)
}

func getAttackName(creature rules.Row) string {
	return cmp.Or(creature.Cells[attackColumn.Key], "Attack")
}

const attackFormat = "%s damage, %s drive"

func describeAttack(creature rules.Row) string {
	if !HasAttack(creature) {
		return rules.NotStated
	}
	return fmt.Sprintf(attackFormat, creature.Cells[damageColumn.Key], creature.Cells[driveColumn.Key])
}
