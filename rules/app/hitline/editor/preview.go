package editor

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/hitline"
	"pavise/rules/textutil"
)

// Preview is what a line would do: an attack, or else commands such as "heal 5". Nothing changes until Line.Enter.
type Preview struct {
	Targets []rules.Character
	Rolls   []rules.Step // each die, once Enter has rolled them

	*Interpreter
	text           string
	parsed         hitline.ParsedLine
	attacks        []rules.Values            // by target: the explicit and assumed values, with rolls and choices
	pendingChoices map[int][]rules.HitChoice // by target, once computed
	hasUnrolled    bool
	resolvedCount  int  // this many targets, from the first, are known to need no choice
	isEntered      bool // Enter has been pressed on it
}

// Result is what a line would do to one target. Exactly one of Report, Choices, ToRoll and Problem is set.
type Result struct {
	Report  *rules.Report
	Choices []ChoiceResult // the line omits something that matters; one of these must be chosen
	ToRoll  string         // "Enter rolls 2d6 + 3"
	Problem string         // why the line is invalid for this target

	After   rules.Character // with a Report
	Skipped bool            // with a Report, which says why nothing would change
}

// ChoiceResult is the outcome of one choice. Report is nil if a roll or another question follows it,
// or the question is for another target.
type ChoiceResult struct {
	rules.HitChoice
	Report *rules.Report
	After  rules.Character
}

func (in *Interpreter) newPreview(line parseResult) (*Preview, error) {
	if ambiguous, isAmbiguous := errors.AsType[*hitline.AmbiguousWordError](line.err); isAmbiguous {
		if answer := in.findAnswerAmongMeanings(line.selection, ambiguous); answer != "" {
			return in.newPreview(in.parse(line.selection, ambiguous.Before+answer+ambiguous.After))
		}
	}
	if line.err != nil {
		return nil, line.err
	}
	p := &Preview{
		Targets: line.parsed.Targets, Interpreter: in, text: textutil.Normalize(line.text), parsed: line.parsed,
		pendingChoices: map[int][]rules.HitChoice{},
	}
	prepare := p.validateCommands
	if p.IsAttack() {
		prepare = p.prepareAttack
	}
	if err := prepare(); err != nil {
		return nil, err
	}
	return p, nil
}

// IsAttack distinguishes a hit from commands.
func (p *Preview) IsAttack() bool { return p.parsed.Commands == nil }

func (p *Preview) prepareAttack() error {
	attack := p.parsed.Assumed.Merge(p.parsed.Explicit)
	p.attacks = slices.Repeat([]rules.Values{attack}, len(p.Targets))
	if p.parsed.Source.Candidates != nil {
		return nil
	}
	if err := p.validateFieldsEnabled(p.parsed.Explicit, attack); err != nil {
		return err
	}
	if err := p.validateWords(); err != nil {
		return err
	}
	p.hasUnrolled = p.campaign.Game().Hit.FindUnrolled(p.campaign.Env(), attack) != nil
	if len(p.parsed.Explicit) == 0 {
		return fmt.Errorf("type the hit after the name%s", p.parsed.Hint)
	}

	// A missing value must be reported before any dice are rolled.
	trial := p.getTrialAttack(0)
	if _, err := p.evaluate(0, trial); err != nil && p.campaign.FindPendingChoices(p.Targets[0], trial) == nil {
		return fmt.Errorf("%w%s", err, p.parsed.Hint)
	}
	return nil
}

func (p *Preview) evaluate(targetIndex int, attack rules.Values) (campaign.Effect, error) {
	return campaign.HitCommand{Attack: attack}.Evaluate(p.campaign.Snapshot, p.Targets[targetIndex])
}

// validateWords refuses words that are valid for none of the targets. In a group, they may be meant for just one.
func (p *Preview) validateWords() error {
	validate, env := p.campaign.Game().Hit.ValidateWords, p.campaign.Env().WithoutWorking()
	isValidFor := func(target rules.Character) bool { return validate(env, target, p.parsed.Explicit) == nil }
	if validate == nil || slices.ContainsFunc(p.Targets, isValidFor) {
		return nil
	}
	return validate(env, p.Targets[0], p.parsed.Explicit)
}

// newTrialRand is for rolls that only validate a line, and are never shown.
func newTrialRand() *rand.Rand { return rand.New(rand.NewPCG(0, 0)) }

func (p *Preview) getTrialAttack(targetIndex int) rules.Values {
	if !p.hasUnrolled {
		return p.attacks[targetIndex]
	}
	attack, _ := p.campaign.Game().Hit.Roll(p.campaign.Env(), p.attacks[targetIndex], newTrialRand())
	return attack
}

// findAnswerAmongMeanings returns the only meaning of an ambiguous word that answers the line's question, or "".
// So "l" is "limb" while the question is body or limb, though it could be "leg".
func (in *Interpreter) findAnswerAmongMeanings(selection hitline.Selection, ambiguous *hitline.AmbiguousWordError) string {
	p, err := in.newPreview(in.parse(selection, ambiguous.Before))
	if err != nil || !p.IsAttack() {
		return ""
	}
	var answers []string
	for i := 0; i < len(p.Targets) && answers == nil; i++ {
		for _, choice := range in.campaign.FindPendingChoices(p.Targets[i], p.getTrialAttack(i)) {
			answers = append(answers, strings.Fields(choice.Words)...)
		}
	}
	matches := slices.DeleteFunc(slices.Clone(ambiguous.Candidates), func(word string) bool { return !slices.Contains(answers, word) })
	if len(matches) != 1 {
		return ""
	}
	return matches[0]
}

// Describe returns how the line was understood: "Mira: Damage 17, Drive 20".
func (p *Preview) Describe() string {
	if !p.IsAttack() {
		return p.describeTargets()
	}
	command := p.newHitCommand(0)
	if len(p.Targets) > 1 {
		command.Attack = p.parsed.Explicit
	}
	return p.describeTargets() + ": " + command.Describe(p.campaign.Game())
}

// ListDown returns the names of those who are down among the attacker and the targets of an attack.
func (p *Preview) ListDown() (names []string) {
	if p.parsed.Source.Down {
		names = append(names, p.parsed.Source.Attacker)
	}
	for i := range p.Targets {
		if p.Targets[i].Down && p.IsAttack() {
			names = append(names, p.Targets[i].Name)
		}
	}
	return names
}

func (p *Preview) newHitCommand(targetIndex int) campaign.HitCommand {
	command := campaign.HitCommand{Target: p.Targets[targetIndex].ID, Attack: p.attacks[targetIndex], Rolls: p.Rolls, RequireChoices: true}
	switch from := p.parsed.Source; {
	case from.Attack.Name != "":
		command.Source = from.Attacker + "'s " + from.Attack.Name
	case from.Attacker != "":
		command.Source = "from " + from.Attacker
	}
	for key, value := range p.parsed.Assumed {
		if p.parsed.Explicit[key] == "" && command.Attack[key] == value {
			command.Assumed = append(command.Assumed, key)
		}
	}
	slices.Sort(command.Assumed)
	return command
}

// ComputeResult returns what would happen to Targets[targetIndex]. Call it only for targets in view.
func (p *Preview) ComputeResult(targetIndex int) (result Result) {
	if !p.IsAttack() {
		return p.computeCommandResult(p.Targets[targetIndex])
	}
	attack := p.attacks[targetIndex]
	if p.hasUnrolled {
		return Result{ToRoll: p.describeDice(p.campaign.Game().Hit.Inputs(), attack)}
	}
	askedIndex, isPending := p.FindQuestion()
	for _, choice := range p.getChoices(targetIndex) {
		choiceResult, chosen := ChoiceResult{HitChoice: choice}, attack.Merge(choice.Set)
		if !isPending || targetIndex == askedIndex {
			effect, err := p.evaluate(targetIndex, chosen)
			if err == nil && p.campaign.FindPendingChoices(p.Targets[targetIndex], chosen) == nil {
				choiceResult.Report, choiceResult.After = effect.Report, effect.After
			}
		}
		result.Choices = append(result.Choices, choiceResult)
	}
	if result.Choices != nil {
		return result
	}
	effect, err := p.evaluate(targetIndex, attack)
	if err != nil {
		return Result{Problem: err.Error()}
	}
	return Result{Report: effect.Report, After: effect.After}
}

// describeDice names the unrolled dice among values, or returns "".
func (p *Preview) describeDice(fields []*rules.Field, values rules.Values) string {
	var dice []string
	env := p.campaign.Env()
	for _, field := range env.FindUnrolled(fields, values) {
		dice = append(dice, env.Read(rules.Record{Values: values}, fields...).Dice(field).String())
	}
	if dice == nil {
		return ""
	}
	return "Enter rolls " + strings.Join(dice, " and ")
}

// FindQuestion returns the index of the first target that needs a choice.
func (p *Preview) FindQuestion() (targetIndex int, isPending bool) {
	const maxTargetsWhileTyping = 30 // bounds a keystroke's work; the rest are checked on Enter
	if p.hasUnrolled || !p.IsAttack() {
		return 0, false
	}
	for p.resolvedCount < len(p.Targets) && (p.isEntered || p.resolvedCount < maxTargetsWhileTyping) {
		if p.getChoices(p.resolvedCount) != nil {
			return p.resolvedCount, true
		}
		p.resolvedCount++
	}
	return 0, false
}

// getOpenChoices returns the choices of FindQuestion's target. p may be nil.
func (p *Preview) getOpenChoices() []rules.HitChoice {
	if p == nil {
		return nil
	}
	if targetIndex, isPending := p.FindQuestion(); isPending {
		return p.getChoices(targetIndex)
	}
	return nil
}

func (p *Preview) getChoices(targetIndex int) (choices []rules.HitChoice) {
	if p.parsed.Source.Candidates == nil {
		if _, isComputed := p.pendingChoices[targetIndex]; !isComputed {
			p.pendingChoices[targetIndex] = p.campaign.FindPendingChoices(p.Targets[targetIndex], p.attacks[targetIndex])
		}
		return p.pendingChoices[targetIndex]
	}
	for _, attack := range p.parsed.Source.Candidates {
		label := textutil.Capitalize(attack.Name) + " (" + p.getParser().FormatAttack(attack.Values) + ")"
		choices = append(choices, rules.HitChoice{Label: label, Words: textutil.Fold(attack.Name), Set: attack.Values.Merge(p.parsed.Explicit)})
	}
	return choices
}

// mergeAttack adds rolled totals, or the values of a choice, to a target's attack.
func (p *Preview) mergeAttack(targetIndex int, values rules.Values) {
	p.attacks[targetIndex] = p.attacks[targetIndex].Merge(values)
	delete(p.pendingChoices, targetIndex)
}

// execute makes the line one step of the campaign.
func (p *Preview) execute(rng *rand.Rand) error {
	if !p.IsAttack() {
		return p.executeCommands(rng)
	}
	commands := make([]campaign.Command, len(p.Targets))
	for i := range commands {
		commands[i] = p.newHitCommand(i)
	}
	return p.campaign.ExecuteNamed("Hit "+p.describeTargets(), commands...)
}

func (p *Preview) describeTargets() string {
	const maxNames = 3
	if len(p.Targets) > maxNames {
		return textutil.FormatCount(len(p.Targets), "target")
	}
	var names []string
	for _, target := range p.Targets {
		names = append(names, target.Name)
	}
	return strings.Join(names, ", ")
}
