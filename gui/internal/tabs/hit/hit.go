// Package hit is the tab that resolves one hit, on a character or on a target described on the spot.
package hit

import (
	"context"
	"slices"

	"fyne.io/fyne/v2"

	"pavise/gui/internal/draw"
	"pavise/gui/internal/shell"
	"pavise/gui/internal/views"
	"pavise/gui/internal/widgets"
	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/workspace"
)

// Tab is the Hit tab.
type Tab struct {
	shell.IgnoresTyping
	host   *shell.Host
	inputs workspace.Inputs
	target workspace.CharacterPick
	rolls  workspace.Rolls
	odds   shell.Job[shell.Question, odds]
}

// New opens on an empty form.
func New(host *shell.Host) *Tab { return &Tab{host: host} }

// Describe replaces the whole target with one that has only these values.
func (t *Tab) Describe(target rules.Values) {
	t.target.SetNobody()
	t.form().Replace(t.host.Game().Hit.Target, target)
}

// Home is the first field.
func (t *Tab) Home() draw.Key { return views.Form{Reading: t.form()}.First() }

func (t *Tab) who() *rules.Character { return t.target.Character(t.host.Campaign()) }

func (t *Tab) form() workspace.Reading {
	hit := t.host.Game().Hit
	fields := hit.Inputs()
	if t.who() != nil {
		fields = hit.Attack
	}
	return workspace.Form{Env: t.host.Env(), Fields: fields, Inputs: &t.inputs}.Read()
}

// attack is the form as it is seen, with any rolls that still stand in place of their dice.
type attack struct {
	values   rules.Values
	rolls    []rules.Step
	unrolled bool
}

func (t *Tab) attack(form workspace.Reading) attack {
	values, rolls := t.rolls.Apply(form)
	return attack{values: values, rolls: rolls, unrolled: form.Env.FindUnrolled(form.Fields, values) != nil}
}

// Draw works the hit out from the form.
func (t *Tab) Draw(p *draw.Painter, area draw.Box) {
	form := t.form()
	attack := t.attack(form)
	answer, pending := t.answer(form, attack)
	answer.Reference = t.host.Game().Cards()
	inputs := func(c *draw.Column) {
		views.CharacterPicker(c, "Who is hit", t.host.Campaign(), &t.target)
		view := views.Form{Reading: form, Problems: answer.Problems}
		if pending != nil {
			view.Problems = form.Check(pending)
		}
		view.Draw(c)
		c.Skip(draw.Tight)
		t.host.OfferRealRows(c, view.ShownTables()...)
	}
	views.Workbench{Inputs: inputs, Answer: answer, Buttons: t.buttons(attack, answer, pending != nil)}.Draw(p, area)
}

// answer also returns the outcome's Pending inputs.
func (t *Tab) answer(form workspace.Reading, attack attack) (answer views.Report, pending error) {
	trial := attack.values
	if attack.unrolled { // one possible roll finds any mistakes in the form, and shows what counts
		trial = t.host.Game().Hit.MaximizeDice(form.Env, trial)
	}
	outcome, err := t.host.Game().Hit.Resolve(form.Env, t.who(), trial)
	problems := form.Check(err)
	if attack.unrolled && !problems.Any() {
		answer = t.oddsAnswer(form, attack)
		totals := campaign.DescribeValues(form.Env.FindUnrolled(form.Fields, attack.values), trial)
		answer.Working, answer.ShowCard = outcome.Report.Working, t.host.Go.ShowCard
		answer.Working.Prepend([]rules.Step{{Label: "If the dice roll highest", Math: totals}})
		return answer, outcome.Pending
	}
	t.odds.Stop()
	report := outcome.Report
	report.Working.Prepend(attack.rolls)
	for _, roll := range attack.rolls {
		report.Notes = append(slices.Clip(report.Notes), roll.String())
	}
	pick := func(option rules.Option) { form.Set(option.Set) }
	return views.Report{Report: report, Problems: problems, PickOption: pick, ShowCard: t.host.Go.ShowCard}, outcome.Pending
}

type odds struct {
	report rules.Report
	charts []views.Histogram
	err    error
}

func (t *Tab) oddsAnswer(form workspace.Reading, attack attack) views.Report {
	const subject = "Exact odds, before the roll"
	hit, who := t.host.Game().Hit, t.who()
	found, ready := t.odds.Get(t.host, t.host.Question(who, attack.values), func(ctx context.Context) odds {
		report, chances, err := hit.OddsReport(ctx, form.Env, who, attack.values)
		found := odds{report: report, err: err}
		for _, measure := range chances {
			found.charts = append(found.charts, views.NewHistogram(measure))
		}
		return found
	})
	if !ready {
		found.report.Headline = "Working them out…"
	}
	found.report.Subject = subject
	charts := func(c *draw.Column) { views.Histograms(c, found.charts) }
	return views.Report{Report: found.report, Problems: form.Check(found.err), Extra: charts}
}

// buttons stay the same while dice are rolled and applied, so that a second click never lands on another.
func (t *Tab) buttons(attack attack, answer views.Report, pending bool) (buttons []widgets.Button) {
	blocked := answer.Problems.Any()
	if attack.unrolled || attack.rolls != nil {
		buttons = append(buttons,
			widgets.Button{Label: "Roll", Primary: attack.unrolled, Disabled: blocked, Do: t.roll},
			widgets.Button{Label: "Odds", Disabled: attack.unrolled, Do: t.rolls.Clear})
	}
	if who := t.who(); who != nil {
		apply := widgets.Button{Label: "Apply to " + who.Name, Primary: true, Do: t.apply}
		apply.Disabled = blocked || attack.unrolled || pending
		buttons = append(buttons, apply)
	}
	return append(buttons, t.host.CopyButton(answer, "the hit"), widgets.Button{Label: "Example", Do: t.EnterExample})
}

// EnterExample implements shell.ExampleTab.
func (t *Tab) EnterExample() { t.form().EnterExample() }

func (t *Tab) roll() { t.rolls.Roll(t.form(), t.host.Dice) }

func (t *Tab) apply() {
	attack, who := t.attack(t.form()), t.who()
	strike := campaign.HitCommand{Target: who.ID, Attack: attack.values, Rolls: attack.rolls}
	if err := t.host.Campaign().ExecuteNamed("Hit "+who.Name, strike); err != nil {
		t.host.SetError(err)
		return
	}
	t.rolls.Clear()
	t.host.SetStatus("Applied. " + t.host.Campaign().LastStep().Entries[0].Text)
}

// TypedKey has Enter roll what is unrolled, and then apply the hit.
func (t *Tab) TypedKey(event *fyne.KeyEvent) {
	if !draw.IsEnter(event) {
		return
	}
	form := t.form()
	attack := t.attack(form)
	switch answer, _ := t.answer(form, attack); {
	case answer.Problems.Any():
	case t.who() != nil && !attack.unrolled:
		t.apply()
	default:
		t.roll()
	}
}
