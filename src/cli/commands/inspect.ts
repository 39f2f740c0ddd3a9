import type { CommandLine, Game } from '../../platform/game.ts';

export function inspectCommand({ program, withApp }: CommandLine, games: Game[]): void {
  program
    .command('inspect')
    .description("show an actor's state, timers, context, history and logs")
    .argument('<address>', 'an address such as main/player/7, or a name or number that its game knows it by')
    .option('--json', 'print it as JSON')
    .action(async (query: string, { json }: { json?: boolean }) => {
      const [{ inspect, inspectAsJson }, { reportText }] = await Promise.all([
        import('../../ops/inspect/inspect.ts'),
        import('../../ops/inspect/terminal.ts'),
      ]);
      const text = await withApp(
        async ({ runtime }) =>
          json
            ? `${JSON.stringify(await inspectAsJson(runtime, games, query), null, 2)}\n`
            : reportText(await inspect(runtime, games, query)),
        { prefersTrial: true },
      );
      process.stdout.write(text);
    });
}
