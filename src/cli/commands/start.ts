import type { CommandLine, Game } from '../../platform/game.ts';
import { tuneHeap } from '../heap.ts';
import type { GlobalOptions } from '../options.ts';
import { parseRoles, roleNames } from '../roles.ts';
import { stopRequested } from '../signals.ts';

/** Once all has stopped, a library's leftover socket or timer may keep the process this long and no longer. */
const LINGER_MS = 1000;

export function startCommand({ program }: CommandLine, games: Game[]): void {
  program
    .command('start')
    .description('run the configured games, or a trial of both when there are none')
    .option('--roles <list>', 'which parts to run in this process', roleNames(games).join(','))
    .action(({ roles }: { roles: string }) =>
      serve(games, parseRoles(roles, games), program.opts<GlobalOptions>()).finally(() =>
        setTimeout(() => process.exit(), LINGER_MS).unref(),
      ),
    );
}

async function serve(games: Game[], roles: string[], options: GlobalOptions): Promise<void> {
  const stopping = new AbortController();
  const stopped = stopRequested().then(() => stopping.abort());
  const { config: file, trial: wantsTrial = false } = options;

  const { startServer } = await import('../server.ts');
  const server = await startServer({ games, sources: { file }, roles, wantsTrial, signal: stopping.signal });
  // A Node that was built without its inspector merely keeps more memory.
  tuneHeap(server).catch(() => {});
  if (!stopping.signal.aborted) process.stdout.write(server.banner);
  await Promise.race([stopped, server.failed]).finally(() => server.stop());
}
