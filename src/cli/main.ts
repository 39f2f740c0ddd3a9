#!/usr/bin/env node
import { games } from '../games/index.ts';
import { run } from './program.ts';

await run(games);
