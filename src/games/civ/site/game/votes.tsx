/** A game's vote with its tally, and the forms that ask for a substitute or a redraft. */
import type { JSX } from 'hono/jsx/jsx-runtime';
import { MAX_NAME_LENGTH } from '../../../../../machines/civ/rules/limits.ts';
import { Badge, Card, Time } from '../../../../platform/web/components.tsx';
import { useText } from '../../../../platform/web/visit.ts';
import { voteWords } from '../../locales/votes.ts';
import { Input, Select } from '../fields.tsx';
import { ActionForm, playerChoices, typed, type PageData } from './page-data.tsx';
import type { ShownVote } from './shown-vote.ts';

export function VoteCard(page: PageData): JSX.Element {
  const { vote, seats } = page.data;
  const text = useText(voteWords);
  if (!vote) return <></>;
  const { motion, needed, agreedIds, ballots } = vote;
  const isInvitation = motion.type === 'invitation';
  const labels = {
    agree: isInvitation ? 'accept' : 'agree',
    object: isInvitation ? 'decline' : 'object',
  } as const;
  return (
    <Card
      id="vote"
      title={text(isInvitation ? 'offer' : 'vote')}
      aside={!isInvitation && text('tally', { agreed: agreedIds.length, players: seats.length })}
    >
      <p>{vote.text}</p>
      <p class="muted small">
        {text(`${motion.type}Rule`, { needed })} {text('ends')}: <Time unixMs={vote.untilMs} />
      </p>
      {!isInvitation && (
        <ul class="entries">
          {seats.map(({ id, name }) => (
            <li>
              <bdi>{name}</bdi>
              <Ballot vote={vote} playerId={id} />
            </li>
          ))}
        </ul>
      )}
      <div class="row">
        {ballots.map((action) => (
          <ActionForm page={page} action={action} hidden={{ vote: vote.number }} isInline>
            <button class={action === 'agree' ? 'primary' : undefined}>
              {text(action === 'object' && vote.isOwn ? 'withdraw' : labels[action])}
            </button>
          </ActionForm>
        ))}
      </div>
    </Card>
  );
}

function Ballot({ vote, playerId }: { vote: ShownVote; playerId: string }): JSX.Element {
  const text = useText(voteWords);
  if (vote.agreedIds.includes(playerId)) return <Badge tone="good">{text('agreed')}</Badge>;
  return vote.objectedIds.includes(playerId) ? (
    <Badge tone="bad">{text('objected')}</Badge>
  ) : (
    <Badge>{text('silent')}</Badge>
  );
}

export function RedraftCard(page: PageData): JSX.Element {
  const text = useText(voteWords);
  if (!page.data.inside?.mayRedraft) return <></>;
  return (
    <Card title={text('redraft')}>
      <ActionForm page={page} action="redraft">
        <p class="muted small">{text('redraftHelp')}</p>
        <button>{text('askForRedraft')}</button>
      </ActionForm>
    </Card>
  );
}

export function ReplaceCard(page: PageData): JSX.Element {
  const text = useText(voteWords);
  if (!page.data.inside?.mayReplace) return <></>;
  return (
    <Card title={text('replace')}>
      <ActionForm page={page} action="replace">
        <p class="muted small">{text('invitationRule')}</p>
        <Select
          label={text('leaver')}
          name="player"
          choices={playerChoices(page)}
          value={typed(page, 'replace', 'player')}
          blank="—"
          required
        />
        <Input
          label={text('substitute')}
          name="substitute"
          value={typed(page, 'replace', 'substitute')}
          maxlength={MAX_NAME_LENGTH}
          required
        />
        <button>{text('proposeSubstitute')}</button>
      </ActionForm>
    </Card>
  );
}
