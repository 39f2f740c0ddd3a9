import type { News } from '../../../../machines/idlerpg/facts.ts';
import type { IdleRpg } from '../../../../machines/idlerpg/protocol.ts';
import type { Captions } from '../../../platform/console/answers.ts';
import { describeFact } from '../locales/index.ts';

export const captions: Captions<IdleRpg> = {
  // Only news is ever announced.
  announcement: (fact) => describeFact('en', fact as News),
};
