package side

import (
	"cmp"
	"context"
	"fmt"
	"maps"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/views"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/workspace"
	"pavise/rules/textutil"
)

// correctionDialog changes a logged hit, or strikes out a hit or an action, and shows what would follow.
type correctionDialog struct {
	*Panes
	dialog     widgets.Dialog
	logged     campaign.LoggedCommand
	hit        campaign.HitCommand
	isHit      bool
	candidates []rules.Character // everyone who was present

	inputs     *workspace.Inputs
	opened     rules.Values // what the form said at first
	target     rules.CharacterID
	strikeOut  bool
	allTargets bool
	planning   shell.Job[string, planned]
}

type planned struct {
	plan *campaign.Correction
	err  error
}

func (s *Panes) correct(entry int, strikeOut bool) {
	logged, err := s.host.Campaign().FindLoggedCommand(entry)
	if err != nil {
		s.host.SetStatus(textutil.Capitalize(err.Error()) + ".")
		return
	}
	d := &correctionDialog{Panes: s, logged: logged, candidates: logged.FindStateBefore().Characters, allTargets: true}
	d.hit, d.isHit = logged.Command.(campaign.HitCommand)
	d.target = d.hit.Target
	d.strikeOut = strikeOut || !d.isHit
	d.inputs = workspace.InputsFrom(rules.Record{Values: d.hit.Attack})
	d.opened = d.form().Usable.Values
	d.dialog = widgets.Dialog{Title: "Correct the log", Width: 720, Body: inset(d.draw), Buttons: d.buttons}
	d.dialog.OnClose = d.planning.Stop
	d.dialog.Home = func() draw.Key { return d.form().First() }
	d.dialog.Open(s.host.Window)
}

func (d *correctionDialog) form() views.Form {
	fields := rules.GroupedFields("", d.host.Game().Hit.Attack...)
	return views.Form{Reading: workspace.Form{Env: d.host.Env(), Fields: fields, Inputs: d.inputs}.Read(), MostColumns: 4}
}

// amendment is what the dialog says, and whether that differs from the log.
func (d *correctionDialog) amendment() (amendment campaign.Amendment, differs bool) {
	values, attack := d.form().Usable.Values, d.hit.Attack
	for key := range d.opened.Merge(values) {
		attack = attack.With(key, values[key])
	}
	amendment = campaign.Amendment{StrikeOut: d.strikeOut, Target: d.target, Attack: attack, AllTargets: d.allTargets}
	return amendment, d.strikeOut || d.target != d.hit.Target || !maps.Equal(values, d.opened)
}

// outcome has no plan while there is a problem, while nothing differs, and until the plan is worked out.
func (d *correctionDialog) outcome() (*campaign.Correction, workspace.Problems) {
	amendment, differs := d.amendment()
	if !differs {
		return nil, workspace.Problems{}
	}
	result, _ := d.planning.Get(d.host, fmt.Sprintf("%#v", amendment), func(ctx context.Context) planned {
		plan, err := d.logged.Plan(ctx, amendment)
		return planned{plan, err}
	})
	form := d.form()
	if d.strikeOut {
		form.Fields = nil
	}
	if problems := form.Check(result.err); problems.Any() {
		return nil, problems
	}
	return result.plan, workspace.Problems{}
}

func (d *correctionDialog) draw(c *draw.Column) {
	const leastOutcome = 110 // so that the dialog does not jump about as one types
	plan, problems := d.outcome()
	if !d.strikeOut {
		d.drawTarget(c)
		form := d.form()
		form.Problems = problems
		form.Draw(c)
	}
	var checks []widgets.Check
	if d.isHit {
		strikeOut := widgets.Check{Label: "It never happened", On: d.strikeOut, Changed: func(on bool) { d.strikeOut = on }}
		checks = append(checks, strikeOut)
	}
	if d.logged.TargetCount > 1 {
		label := fmt.Sprintf("The same for all %d targets", d.logged.TargetCount)
		checks = append(checks, widgets.Check{Label: label, On: d.allTargets, Changed: func(on bool) { d.allTargets = on }})
	}
	drawChecks(c, checks)
	c.Skip(draw.Tight)
	bottom := c.Y + leastOutcome
	d.drawOutcome(c, plan, problems)
	c.Y = max(c.Y, bottom)
}

func (d *correctionDialog) drawTarget(c *draw.Column) {
	picker := widgets.Picker{Key: "target"}
	var items []widgets.Item
	for _, who := range d.candidates {
		items = append(items, widgets.Item{Label: who.Name, Chosen: who.ID == d.target, Do: func() { d.target = who.ID }})
		if who.ID == d.target {
			picker.Shown = who.Name
		}
	}
	picker.Items = func() []widgets.Item { return items }
	row := c.Row(c.Take(draw.InputHeight))
	row.Add("Who was hit", draw.Body.Strong())
	picker.Draw(c.Painter, row.Take(260))
	c.Skip(draw.Tight)
}

func (d *correctionDialog) drawOutcome(c *draw.Column, plan *campaign.Correction, problems workspace.Problems) {
	if plan == nil {
		c.Paragraph("As logged: "+d.logged.Text, draw.Small.In(draw.Muted))
		c.Skip(draw.Tight)
		for _, sentence := range problems.Sentences {
			c.Paragraph(sentence, draw.Body.In(draw.Bad))
		}
		return
	}
	entries := []campaign.Difference{plan.Entries[0]}
	entries[0].After = cmp.Or(entries[0].After, "Struck out")
	if otherCount := len(plan.Entries) - 1; otherCount > 0 {
		others := campaign.Difference{Label: "Other targets", Before: textutil.FormatCount(otherCount, "more line"), After: "Corrected too"}
		if d.strikeOut {
			others.After = "Struck out too"
		}
		entries = append(entries, others)
	}
	drawDifferences(c, "As it stands", "Corrected", append(entries, plan.Differences...))
	c.Skip(draw.Tight)
	for _, name := range plan.Overwritten {
		c.Paragraph(name+" was later updated from a pasted copy, and stays as that copy left them. Edit their wounds yourself.",
			draw.Small.Strong())
	}
	if len(plan.Differences) == 0 {
		c.Paragraph("Everyone ends up as they are now.", draw.Caption)
	}
	for _, skipped := range plan.Skipped {
		c.Paragraph("Skipped, as it no longer changes anything: "+skipped, draw.Small.Strong())
	}
	if plan.LaterStepCount > 0 {
		steps := textutil.FormatCount(plan.LaterStepCount, "later step")
		c.Paragraph("With "+steps+" played again, on the same targets, rolls and choices.", draw.Caption)
	}
}

func (d *correctionDialog) buttons() []widgets.Button {
	_, differs := d.amendment()
	_, problems := d.outcome()
	confirm := widgets.Button{Label: "Correct it", Key: "confirm", Primary: true, Do: d.confirm}
	confirm.Disabled = !differs || problems.Any()
	if d.strikeOut {
		confirm.Label = "Strike out"
	}
	return []widgets.Button{d.dialog.Cancel(), confirm}
}

// confirm does nothing until the differences have been shown.
func (d *correctionDialog) confirm() {
	if plan, _ := d.outcome(); plan != nil {
		d.dialog.Close()
		d.reportEntry(d.host.Campaign().Correct(plan))
	}
}
