import { Argument, InvalidArgumentError } from 'commander';
import type { CommandLine } from '../../../platform/game.ts';
import { parentCommand } from '../../../platform/terminal/parents.ts';
import { guildOption } from '../sheets/options.ts';

const YES = 'do it; without this, it only says what would go';

function idArgument(description: string, form: RegExp): Argument {
  return new Argument('<id>', description).argParser((id) => {
    if (form.test(id)) return id;
    throw new InvalidArgumentError(`It must be ${description}.`);
  });
}

export function eraseCommand({ program, withApp }: CommandLine): void {
  const erase = parentCommand(program, 'erase');
  erase
    .command('member')
    .description("remove a member's id, names, Steam id and saves from a league")
    .addArgument(
      idArgument('a Discord user id, or a player_id from an export', /^(\d{15,20}|name-[\da-f]{16})$/),
    )
    .addOption(guildOption())
    .option('--yes', YES)
    .action((id: string, { guild, yes = false }: { guild: string; yes?: boolean }) =>
      withApp(async (app) => (await import('./erasing.ts')).eraseMember(app, guild, id, yes)),
    );
  erase
    .command('server')
    .description("remove a server's whole league")
    .addArgument(idArgument("the Discord server's id", /^\d{1,20}$/))
    .option('--yes', YES)
    .action((id: string, { yes = false }: { yes?: boolean }) =>
      withApp(async (app) => (await import('./erasing.ts')).eraseServer(app, id, yes)),
    );
}
