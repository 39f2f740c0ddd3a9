/** What every page gets. Each of them also works without it. */
import { startClocks } from './shell/clocks.ts';
import { enableCopyButtons } from './shell/copy.ts';
import { keepLive } from './shell/live.ts';

startClocks();
enableCopyButtons();
keepLive();
