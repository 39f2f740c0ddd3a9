/** A game's vote as one visitor sees it. Its tally is public. */
import { seatOf } from '../../../../../machines/civ/game/queries.ts';
import { isInvited, votesNeeded, type Vote } from '../../../../../machines/civ/game/tally.ts';
import type { Game } from '../../../../../machines/civ/game/types.ts';
import type { Locale } from '../../../../platform/wording/index.ts';
import { motionText } from '../../locales/votes.ts';

type Ballot = 'agree' | 'object';

interface Voter {
  id: string;
  isModerator: boolean;
}

export interface ShownVote extends Vote {
  text: string;
  needed: number;
  /** What this visitor can answer. */
  ballots: Ballot[];
  /** They proposed it, so their objection withdraws it. */
  isOwn: boolean;
}

export function showVote(locale: Locale, game: Game, voter: Voter | undefined): ShownVote | null {
  const { vote } = game;
  if (!vote) return null;
  return {
    ...vote,
    text: motionText(locale, game, vote, ({ name }) => name),
    needed: vote.motion.type === 'invitation' ? 1 : votesNeeded(game, vote.motion),
    ballots: voter ? ballotsOf(game, vote, voter) : [],
    isOwn: voter?.id === vote.by.id,
  };
}

function ballotsOf(
  game: Game,
  { motion, by, agreedIds, objectedIds }: Vote,
  { id, isModerator }: Voter,
): Ballot[] {
  if (isInvited(game, id)) return ['agree', 'object'];
  if (motion.type === 'invitation') return isModerator || id === by.id ? ['object'] : [];
  if (isModerator) return ['agree', 'object'];
  if (!seatOf(game, id)) return [];
  if (agreedIds.includes(id)) return ['object'];
  return objectedIds.includes(id) ? ['agree'] : ['agree', 'object'];
}
