package gametest

import (
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/app/catalog"
	"pavise/rules/app/hitline"
	"pavise/rules/games"
	"pavise/rules/internal/assert"
)

// Game is a game with its built-in tables. The methods that take a test end it on any error.
type Game struct {
	*rules.Game
	Env *rules.Env
}

// NewGame loads a game's built-in tables.
func NewGame(game *rules.Game) Game { return Game{game, catalog.NewBuiltInEnv(game)} }

// NewEnv returns an environment that the test may change.
func (g Game) NewEnv() *rules.Env { return catalog.NewBuiltInEnv(g.Game) }

func find[V any](t assert.T, values []V, name string, getName func(V) string) V {
	t.Helper()
	index := slices.IndexFunc(values, func(value V) bool { return getName(value) == name })
	if index < 0 {
		t.Fatalf("no %T is named %q", *new(V), name)
	}
	return values[index]
}

// LoadSample returns a sample character as a campaign would store them.
func (g Game) LoadSample(t assert.T, name string) rules.Character {
	t.Helper()
	c := find(t, g.Sample(), name, func(c rules.Character) string { return c.Name })
	for i, piece := range c.Pieces {
		record, err := g.Env.Normalize(piece.Record, g.Piece(piece.Kind).Fields)
		assert.NoError(t, err)
		c.Pieces[i].ID, c.Pieces[i].Record = rules.PieceID(lastPieceID.Add(1)), record
	}
	return c
}

// NewRow returns a table row of these cells.
func (g Game) NewRow(t assert.T, table rules.TableID, source rules.Source, cells rules.Values) rules.Row {
	t.Helper()
	row, err := g.Table(table).NewRow(source, cells)
	assert.NoError(t, err)
	return row
}

// RunCalc runs a calculation by its name on the command line.
func (g Game) RunCalc(env *rules.Env, action, pairs string) (rules.Report, error) {
	calcs := games.ListCalcs(g.Game)
	return calcs[slices.IndexFunc(calcs, func(calc rules.Calc) bool { return calc.Action == action })].Run(env, ParseValues(pairs))
}

// ResolveHit resolves a hit on a character or, if target is nil, on a custom target.
func (g Game) ResolveHit(t assert.T, target *rules.Character, pairs string) rules.Outcome {
	t.Helper()
	outcome, err := g.Hit.Resolve(g.Env, target, ParseValues(pairs))
	assert.NoError(t, err)
	return outcome
}

// ListChoiceWords returns the words of each choice that the hit line would offer, joined by commas.
func (g Game) ListChoiceWords(target rules.Character, pairs string) string {
	var words []string
	for _, choice := range g.Hit.PendingChoices(g.Env, target, ParseValues(pairs)) {
		words = append(words, choice.Words)
	}
	return strings.Join(words, ", ")
}

// BuildPiece builds a piece with no owner.
func (g Game) BuildPiece(t assert.T, kind rules.PieceKindID, pairs string) rules.Built {
	t.Helper()
	built, err := g.Piece(kind).Build(g.Env, rules.Record{Values: ParseValues(pairs)}, rules.CharacterRef{})
	assert.NoError(t, err)
	return built
}

// GetStatus returns the report of a character's status.
func (g Game) GetStatus(t assert.T, c rules.Character) rules.Report {
	t.Helper()
	status, err := g.Status(g.Env, c)
	assert.NoError(t, err)
	return status.Report
}

// GetStatFigures returns a character's stats as figures. The key of "Armor Score" is armor_score.
func (g Game) GetStatFigures(t assert.T, c rules.Character) (report rules.Report) {
	t.Helper()
	stats, err := g.Stats(g.Env, c)
	assert.NoError(t, err)
	for _, stat := range stats {
		key := strings.ReplaceAll(strings.ToLower(stat.Label), " ", "_")
		report.Figures = append(report.Figures, rules.Figure{Key: rules.Key(key), Value: stat.Value})
	}
	return report
}

// GetRow returns a character's row in the roster: the cells in order, and then the states.
func (g Game) GetRow(t assert.T, c rules.Character) (row []string) {
	t.Helper()
	status, err := g.Status(g.Env, c)
	assert.NoError(t, err)
	for _, column := range g.Columns {
		row = append(row, status.Cells[column.Key])
	}
	return append(row, status.States...)
}

// AssertRow checks GetRow against cells separated by |.
func (g Game) AssertRow(t assert.T, c rules.Character, expected string) {
	t.Helper()
	assert.Equal(t, g.GetRow(t, c), strings.Split(expected, "|"))
}

// FindAction returns one of a character's actions.
func (g Game) FindAction(t assert.T, c rules.Character, label string) rules.Action {
	t.Helper()
	return find(t, g.Actions(g.Env, c), label, func(action rules.Action) string { return action.Label })
}

// ApplyAction applies an enabled action, with pairs merged over its initial values.
func (g Game) ApplyAction(t assert.T, c rules.Character, label, pairs string) rules.Character {
	t.Helper()
	action := g.FindAction(t, c, label)
	assert.Equal(t, action.DisabledReason, "")
	after, err := action.Apply(action.InitialValues.Merge(ParseValues(pairs)))
	assert.NoError(t, err)
	return after
}

// AssertLine checks the values that a hit line on the sample characters gives explicitly.
func (g Game) AssertLine(t assert.T, line, pairs string) {
	t.Helper()
	parsed, err := hitline.NewParser(g.Game, g.Env, g.Sample()).Parse(hitline.Selection{}, line)
	assert.NoError(t, err)
	assert.Equal(t, parsed.Explicit, ParseValues(pairs))
}
