import { run } from '../../src/cli/program.ts';
import { games } from '../../src/games/index.ts';
import { tea } from './index.tsx';

await run([...games, tea]);
