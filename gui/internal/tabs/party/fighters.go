package party

import (
	"cmp"
	"maps"
	"reflect"
	"slices"
	"strings"

	"pavise/rules"
)

// fighter is a character at a glance, and the heading that they stand under.
type fighter struct {
	rules.Character
	status  rules.Status
	heading string
}

// lineup is everyone in the order that they are listed, and what their statuses were worked out from.
type lineup struct {
	fighters []*fighter
	env      *rules.Env
}

func (t *Tab) fighters() []*fighter {
	return t.roster.lineup.Get(t.host.Revision(), func() []*fighter {
		t.roster.last = t.lineUp(t.roster.last)
		return t.roster.last.fighters
	})
}

// lineUp lists the party, and then the foes by encounter. A hit on one of hundreds changes one status, so the rest are kept.
func (t *Tab) lineUp(last lineup) lineup {
	next := lineup{env: t.host.Env()}
	kept := map[rules.CharacterID]*fighter{}
	if last.env != nil && maps.Equal(last.env.Rulings, next.env.Rulings) && maps.Equal(last.env.Tables, next.env.Tables) {
		for _, who := range last.fighters {
			kept[who.ID] = who
		}
	}
	everyone := t.host.Campaign().Characters()
	headings, groups := []string{partyHeading}, map[string][]*fighter{}
	for i := range everyone {
		who := &everyone[i]
		listed := kept[who.ID]
		if listed == nil || !reflect.DeepEqual(&listed.Character, who) {
			listed = &fighter{Character: *who, status: t.statusOf(*who), heading: headingOf(*who)}
		}
		if !slices.Contains(headings, listed.heading) {
			headings = append(headings, listed.heading)
		}
		groups[listed.heading] = append(groups[listed.heading], listed)
	}
	for _, heading := range headings {
		next.fighters = append(next.fighters, groups[heading]...)
	}
	return next
}

const partyHeading = "PARTY"

func headingOf(who rules.Character) string {
	if who.Side == rules.Party {
		return partyHeading
	}
	if heading := strings.ToUpper(who.Encounter); heading != partyHeading {
		return cmp.Or(heading, "FOES")
	}
	return "FOES"
}

func (t *Tab) statusOf(who rules.Character) rules.Status {
	status, err := t.host.Game().Status(t.host.Env().WithoutWorking(), who)
	if err != nil {
		return rules.Status{States: []string{"cannot be worked out"}}
	}
	return status
}

func (t *Tab) rowOf(id rules.CharacterID) int {
	return slices.IndexFunc(t.fighters(), func(who *fighter) bool { return who.ID == id })
}

// selected is the first if the one selected has gone, and nil if there is nobody.
func (t *Tab) selected() *rules.Character {
	if len(t.fighters()) == 0 {
		return nil
	}
	return &t.fighters()[max(t.rowOf(t.roster.selected), 0)].Character
}

func (t *Tab) selectedID() rules.CharacterID {
	if who := t.selected(); who != nil {
		return who.ID
	}
	return 0
}
