package editor_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/hitline/editor"
	"pavise/rules/app/internal/apptest"
)

const mira, brannoc, sefa = apptest.Mira, apptest.Brannoc, apptest.Sefa

func newLine(c *campaign.Campaign) *editor.Line { return editor.New(c, editor.SavedLines{}) }

// lineField drives a Line as its text field would: typing replaces text that Enter refused.
type lineField struct {
	*editor.Line
	campaign *campaign.Campaign
	selected rules.CharacterID
	rng      *rand.Rand
}

func newLineField(c *campaign.Campaign, selected rules.CharacterID) *lineField {
	return &lineField{newLine(c), c, selected, apptest.NewRand()}
}

// typeText types one key at a time. A newline is Enter.
func (f *lineField) typeText(text string) {
	for _, key := range text {
		switch {
		case key == '\n':
			f.Enter(f.rng)
		case f.IsRefused():
			f.SetText(string(key), f.selected)
		default:
			f.SetText(f.Text()+string(key), f.selected)
		}
	}
}

// enterText types a line, and returns its log entries, or "! " and why it was refused.
func (f *lineField) enterText(text string) string {
	entryCount := len(f.campaign.Log())
	f.Clear()
	f.typeText(text + "\n")
	if err := f.Problem(); err != nil {
		return "! " + err.Error()
	}
	return strings.Join(apptest.ListTexts(f.campaign.Log()[entryCount:]), " | ")
}

// assertLogged enters lines in order. In pairs, each is followed by the prefixes of its log entries, or of its error.
func (f *lineField) assertLogged(t *testing.T, pairs ...string) {
	t.Helper()
	for pair := range slices.Chunk(pairs, 2) {
		actual := f.enterText(pair[0])
		hasPrefixes := slices.EqualFunc(strings.Split(actual, " | "), strings.Split(pair[1], " | "), strings.HasPrefix)
		if !hasPrefixes || pair[1] == "" && actual != "" {
			t.Errorf("%s\n  actual: %s\nexpected: %s", pair[0], actual, pair[1])
		}
	}
}

// submitText sets the text of line, presses Enter once, and returns line.
func submitText(line *editor.Line, text string) *editor.Line {
	line.SetText(text, 0)
	line.Enter(apptest.NewRand())
	return line
}

// describeLine returns how text is understood, or its error.
func describeLine(c *campaign.Campaign, text string, selected rules.CharacterID) string {
	preview, err := newLine(c).Interpreter.Preview(text, selected)
	if err != nil {
		return err.Error()
	}
	return preview.Describe()
}

func joinHeadlines(c *campaign.Campaign, ids ...rules.CharacterID) string {
	var headlines []string
	for _, id := range ids {
		headlines = append(headlines, apptest.GetStatus(c, id).Headline)
	}
	return strings.Join(headlines, ", ")
}
