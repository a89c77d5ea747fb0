package editor

import (
	"cmp"
	"errors"
	"math/rand/v2"
	"strings"

	"pavise/rules"
	"pavise/rules/app/campaign"
	"pavise/rules/app/hitline"
	"pavise/rules/textutil"
)

// rollCommands converts parsed commands to the campaign's. As for a hit, equal dice are rolled once for all targets.
func (p *Preview) rollCommands(parsed []hitline.Command, rng *rand.Rand) (commands []campaign.TargetedCommand) {
	rolledByInputs := map[string]campaign.ActionCommand{}
	for _, command := range parsed {
		if command.Action == "" {
			commands = append(commands, campaign.SetDownCommand{Target: command.Target, Down: command.On})
			continue
		}
		key := string(command.Action) + " " + command.Inputs.Fingerprint()
		action, isRolled := rolledByInputs[key]
		if !isRolled {
			action.Inputs, action.Rolls = p.campaign.Env().RollDice(command.Fields, command.Inputs, rng)
			rolledByInputs[key] = action
		}
		action.Target, action.Action, action.On = command.Target, command.Action, command.On
		action.All, action.SkipIfDisabled = command.All, command.SkipIfDisabled
		commands = append(commands, action)
	}
	return commands
}

// validateCommands returns the line's error for its first target, before any dice are rolled.
func (p *Preview) validateCommands() error {
	if problem := p.computeCommandResult(p.Targets[0]).Problem; problem != "" {
		return errors.New(problem)
	}
	return nil
}

// computeCommandResult evaluates a target's commands in order.
func (p *Preview) computeCommandResult(target rules.Character) Result {
	var ownCommands []hitline.Command
	var toRoll string
	for _, command := range p.parsed.Commands {
		if command.Target == target.ID {
			ownCommands = append(ownCommands, command)
			toRoll = cmp.Or(toRoll, p.describeDice(command.Fields, command.Inputs))
		}
	}
	var applied, skipped []string
	for _, command := range p.rollCommands(ownCommands, newTrialRand()) {
		effect, err := command.Evaluate(p.campaign.Snapshot, target)
		switch {
		case err != nil:
			return Result{Problem: err.Error()}
		case effect.Skipped:
			skipped = append(skipped, effect.Text)
		default:
			applied = append(applied, effect.Text)
		}
		target = effect.After
	}
	switch {
	case applied == nil:
		return Result{Report: &rules.Report{Headline: "No change", Detail: strings.Join(skipped, "; ")}, After: target, Skipped: true}
	case toRoll != "":
		return Result{ToRoll: toRoll}
	}
	return Result{Report: &rules.Report{Headline: textutil.Capitalize(strings.Join(applied, "; "))}, After: target}
}

// executeCommands accepts a line that changes nothing, such as "turn" with nothing to end, and makes no step of it.
func (p *Preview) executeCommands(rng *rand.Rand) error {
	var commands []campaign.Command
	for _, command := range p.rollCommands(p.parsed.Commands, rng) {
		commands = append(commands, command)
	}
	stepName := ""
	if len(commands) > 1 {
		stepName = p.text
	}
	err := p.campaign.ExecuteNamed(stepName, commands...)
	if _, isNoChange := errors.AsType[campaign.NoChangeError](err); isNoChange {
		return nil
	}
	return err
}
