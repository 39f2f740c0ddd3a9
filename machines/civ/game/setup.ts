/** The guards, actions and delays that machine.ts names. */
import { setup } from 'xstate';
import type { Received } from '../events.ts';
import { GATHERING_LIFE_MS, VOTE_LIFE_MS } from '../rules/limits.ts';
import { commonActions, commonGuards } from './common.ts';
import { gatheringActions, gatheringGuards } from './gathering.ts';
import { hostActions, hostGuards } from './hosts.ts';
import { importActions, importGuards } from './imports.ts';
import { playActions, playGuards } from './play.ts';
import { proposalActions, proposalGuards } from './proposals.ts';
import { readinessActions } from './readiness.ts';
import { redraftActions, redraftGuards } from './redraft.ts';
import { resultActions, resultGuards } from './results.ts';
import { rewritingActions, rewritingGuards } from './rewriting.ts';
import { saveActions, saveGuards } from './saves.ts';
import { substituteActions, substituteGuards } from './substitutes.ts';
import type { GameContext, GameEvent, GameInput, GameTag } from './types.ts';
import { voteActions, voteGuards } from './votes.ts';

export const gameSetup = setup({
  types: {} as { context: GameContext; events: Received<GameEvent>; input: GameInput; tags: GameTag },
  guards: {
    ...commonGuards,
    ...gatheringGuards,
    ...playGuards,
    ...saveGuards,
    ...proposalGuards,
    ...resultGuards,
    ...importGuards,
    ...hostGuards,
    ...voteGuards,
    ...substituteGuards,
    ...redraftGuards,
    ...rewritingGuards,
  },
  actions: {
    ...commonActions,
    ...gatheringActions,
    ...playActions,
    ...saveActions,
    ...proposalActions,
    ...resultActions,
    ...importActions,
    ...hostActions,
    ...readinessActions,
    ...voteActions,
    ...substituteActions,
    ...redraftActions,
    ...rewritingActions,
  },
  delays: { abandoned: GATHERING_LIFE_MS, aDay: VOTE_LIFE_MS },
});
