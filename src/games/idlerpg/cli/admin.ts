import type { CommandLine } from '../../../platform/game.ts';

export function adminCommand({ program, withApp }: CommandLine): void {
  const admin = program.command('admin').description('choose who may give IdleRPG admin commands');
  const changes = [
    ['add', 'mkadmin', 'make a registered character an admin'],
    ['remove', 'deladmin', 'take a character’s admin rights away'],
  ] as const;
  for (const [verb, type, description] of changes) {
    admin
      .command(`${verb} <name>`)
      .description(description)
      .option('--realm <id>', 'the realm, if there is more than one')
      .action(async (name: string, { realm }: { realm?: string }) => {
        const { appoint } = await import('./appoint.ts');
        const outcome = await withApp((app) => appoint(app, { type, name }, realm), { prefersTrial: true });
        process.stdout.write(`${outcome}\n`);
      });
  }
}
