package side

import (
	"strings"

	"fyne.io/fyne/v2/theme"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/views"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/share"
	"pavise/rules/textutil"
)

// characterPane is the selected character's states, gear and numbers.
type characterPane struct {
	*Panes
	facts   shell.Memo[shell.Question, characterFacts]
	updates shell.Memo[shell.Question, []campaign.RowUpdate]
}

type characterFacts struct {
	status  rules.Status
	problem error
	states  []rules.Action
	actions []rules.Action
	attacks string
}

const editKey = "edit character"

func (cp *characterPane) home() draw.Key { return editKey }

func (cp *characterPane) factsOf(who rules.Character) characterFacts {
	h := cp.host
	return cp.facts.Get(h.Question(&who, nil), func() characterFacts {
		facts := characterFacts{attacks: h.Session().Line.FormatAttacks(who.Attacks)}
		facts.status, facts.problem = h.Game().Status(h.Env(), who)
		for _, action := range h.Game().Actions(h.Env(), who) {
			switch {
			case action.Toggle && (action.DisabledReason == "" || action.On):
				facts.states = append(facts.states, action)
			case action.DisabledReason == "":
				facts.actions = append(facts.actions, action)
			}
		}
		return facts
	})
}

func (cp *characterPane) draw(p *draw.Painter, area draw.Box) {
	who, found := cp.host.Campaign().Character(cp.selected())
	p.Pane(area, draw.Pane{Key: "character pane", Subject: who.Name}, func(c *draw.Column) {
		cp.drawRowUpdates(c)
		if !found {
			c.Card(func(inside *draw.Column) {
				inside.Paragraph("The selected character's states, gear and numbers will be here.", draw.Small.In(draw.Muted))
			})
			return
		}
		facts := cp.factsOf(who)
		c.Card(func(inside *draw.Column) { cp.drawPresent(inside, who, facts) })
		c.Skip(draw.Gap)
		c.Card(func(inside *draw.Column) { cp.drawGear(inside, who) })
		cp.drawNumbers(c, facts.status)
	})
}

func (cp *characterPane) drawPresent(c *draw.Column, who rules.Character, facts characterFacts) {
	heading := c.Row(c.Take(draw.InputHeight))
	commands := func() []widgets.Item { return cp.commands(who) }
	widgets.ButtonsRight(heading,
		widgets.Button{Label: "Edit…", Key: editKey, Do: func() { cp.Edit(who.ID) }},
		widgets.Button{Key: "character menu", Icon: theme.IconNameMoreVertical, Menu: commands})
	c.Beside([]draw.Box{heading.Rest.Inset(0, 3)}, func(_ int, name *draw.Column) { name.Paragraph(who.Name, draw.Title) })
	if facts.problem != nil {
		c.Paragraph(textutil.Capitalize(facts.problem.Error()), draw.Small.In(draw.Bad))
	}
	c.Paragraph(facts.status.Summary(), draw.Body.Strong().In(views.ToneColor(facts.status.Tone)))
	c.Paragraph(who.Note, draw.Small)
	if facts.attacks != "" {
		c.Paragraph("Attacks: "+facts.attacks, draw.Small.In(draw.Muted))
	}
	c.Skip(draw.Tight)
	cp.drawStates(c, who, facts.states)
	cp.drawActions(c, who, facts.actions)
}

func (cp *characterPane) drawStates(c *draw.Column, who rules.Character, states []rules.Action) {
	var checks []widgets.Check
	for _, state := range states {
		checks = append(checks, widgets.Check{
			Label: state.Label, Key: draw.Key("state " + state.ID), On: state.On, Changed: func(bool) { cp.act(who, state) },
		})
	}
	checks = append(checks, widgets.Check{Label: "Down", On: who.Down, Changed: func(down bool) {
		cp.reportEntry(cp.host.Campaign().Execute(campaign.SetDownCommand{Target: who.ID, Down: down}))
	}})
	drawChecks(c, checks)
}

// drawActions adds buttons, each run of one group under the words that lead into it.
func (cp *characterPane) drawActions(c *draw.Column, who rules.Character, actions []rules.Action) {
	var buttons []widgets.Button
	for i, action := range actions {
		button := widgets.Button{Label: action.Label, Key: draw.Key("action " + action.ID), Do: func() { cp.act(who, action) }}
		if len(action.Fields) > 0 {
			button.Label += "…"
		}
		buttons = append(buttons, button)
		if i+1 < len(actions) && actions[i+1].Group == action.Group {
			continue
		}
		c.Skip(draw.Tight)
		c.Paragraph(action.Group, draw.Caption)
		c.Skip(2)
		widgets.Buttons(c, buttons...)
		buttons = nil
	}
}

// act does an action, first asking for whatever it needs.
func (cp *characterPane) act(who rules.Character, action rules.Action) {
	h := cp.host
	command := campaign.ActionCommand{Target: who.ID, Action: action.ID, On: !action.On}
	if len(action.Fields) == 0 || action.On {
		cp.reportEntry(h.Campaign().Execute(command))
		return
	}
	h.Ask(shell.FormDialog{
		Title: who.Name + ": " + action.Label, Verb: "OK", Fields: action.Fields, Start: rules.Record{Values: action.InitialValues},
		Below: func(c *draw.Column, in rules.Record) {
			command.Inputs = in.Values
			cp.drawEffect(c, who, action, command)
		},
		Save: func(in rules.Record) error {
			command.Inputs, command.Rolls = h.Env().RollDice(action.Fields, in.Values, h.Dice)
			err := h.Campaign().Execute(command)
			if err == nil {
				cp.reportEntry(nil)
			}
			return err
		},
	})
}

// drawEffect says what an action would do, and at what price, before it is done.
func (cp *characterPane) drawEffect(c *draw.Column, target rules.Character, action rules.Action, command campaign.ActionCommand) {
	c.Skip(draw.Tight)
	if dice := cp.host.Env().FindUnrolled(action.Fields, command.Inputs); len(dice) > 0 {
		c.Paragraph("Enter rolls "+command.Inputs[dice[0].Key]+".", draw.Body.Strong())
		return
	}
	effect, err := command.Evaluate(cp.host.Campaign().Snapshot, target)
	if err != nil {
		c.Paragraph(err.Error(), draw.Small.In(draw.Muted))
		return
	}
	c.Heading("IF YOU GO AHEAD")
	c.Paragraph(textutil.Capitalize(effect.Text), draw.Body.Strong())
}

func (cp *characterPane) drawNumbers(c *draw.Column, status rules.Status) {
	numbers := status.Report
	numbers.Subject, numbers.Headline, numbers.Detail = "", "", ""
	figures := views.SpokenFigures(numbers.Figures)
	if len(numbers.Rulers)+len(numbers.Meters)+len(numbers.Notes)+len(figures) > 0 {
		c.Skip(draw.Gap)
		c.Card(func(inside *draw.Column) {
			views.Answer(inside, numbers)
			inside.Skip(draw.Tight)
			views.Figures(inside, figures)
		})
	}
	if steps := status.Working.Steps(); len(steps) > 0 {
		c.Skip(draw.Gap)
		c.Card(func(inside *draw.Column) { views.Working(inside, steps, cp.host.Go.ShowCard) })
	}
}

func (cp *characterPane) commands(who rules.Character) []widgets.Item {
	h := cp.host
	return []widgets.Item{
		{Label: "Duplicate", Detail: "unhurt", Do: func() {
			h.SetError(cp.addCharacters(campaign.DuplicateCharacterCommand{Character: who.ID}))
		}},
		{Label: "Copy character", Do: func() {
			h.Copy(share.Format(h.Campaign(), who), "the character, for a chat or another Pavise")
		}},
		{Label: "Remove", Do: func() { cp.remove(who) }},
	}
}

// drawRowUpdates offers to bring the campaign's copies of rows into line with this computer's tables.
func (cp *characterPane) drawRowUpdates(c *draw.Column) {
	h := cp.host
	updates := cp.updates.Get(h.Question(nil, nil), h.Campaign().ListRowUpdates)
	if len(updates) == 0 || h.Tables.LoadError(h.Game()) != nil {
		return
	}
	text := "Your tables differ from " + textutil.FormatCount(len(updates), "row") + " used here. Review…"
	widgets.Link(c.Painter, c.Take(24).Inset(draw.Tight, 2), text, draw.Caption, func() {
		lines := []string{"This campaign keeps the figures its pieces were made with. Your tables now say otherwise:"}
		for _, update := range updates {
			lines = append(lines, update.String())
		}
		widgets.Ask(h.Window, "Rows that differ", strings.Join(lines, "\n"),
			widgets.Button{Label: "Keep the campaign's"},
			widgets.Button{Label: "Use my tables", Primary: true, Do: func() {
				h.SetError(h.Campaign().Execute(campaign.ReplaceRowsCommand{Updates: updates}))
			}})
	})
}
