import { InvalidArgumentError } from 'commander';
import type { CommandLine } from '../../../platform/game.ts';
import { startProgress } from '../../../platform/terminal/progress.ts';
import type { Scenario } from '../simulate/play.ts';

const MAX_PLAYERS = 100_000;
const MAX_DAYS = 3650;
const MAX_SEED = 2 ** 32 - 1;

function wholeNumber(min: number, max: number): (text: string) => number {
  return (text) => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${min} to ${max}.`);
  };
}

export function simulateCommand({ program }: CommandLine): void {
  program
    .command('simulate')
    .description('play an IdleRPG realm on a virtual clock, and compare it with the rule book')
    .option('--players <count>', 'how many idle', wholeNumber(1, MAX_PLAYERS), 50)
    .option('--days <count>', 'for how long', wholeNumber(1, MAX_DAYS), 30)
    .option('--seed <number>', 'the same seed plays the same game', wholeNumber(0, MAX_SEED), 1)
    .action(async (scenario: Scenario) => {
      const { play } = await import('../simulate/play.ts');
      const { describeRun } = await import('../simulate/report.ts');
      const progress = startProgress('Hours played', scenario.days * 24);
      const run = await play(scenario, (hours) => progress.update(hours)).finally(() => progress.finish());
      process.stdout.write(describeRun(run));
    });
}
