import type { JSX } from 'hono/jsx/jsx-runtime';
import type { NationId } from '../../../../../machines/civ/rules/nations.ts';
import { Card } from '../../../../platform/web/components.tsx';
import { useText } from '../../../../platform/web/visit.ts';
import { proposalWords } from '../../locales/proposals.ts';
import { NationName } from '../labels.tsx';
import type { ShownProposal } from './detail.ts';
import { ActionForm, type PageData } from './page-data.tsx';

export function ProposalsCard(page: PageData): JSX.Element {
  const { inside } = page.data;
  const text = useText(proposalWords);
  if (!inside?.proposals.length) return <></>;
  return (
    <Card title={text('proposals')}>
      <ol class="entries">
        {inside.proposals.map((proposal) => (
          <li>
            <Summary {...proposal} />
            {inside.isModerator && (
              <div class="row">
                {(['accept', 'decline'] as const).map((action) => (
                  <ActionForm page={page} action={action} hidden={{ proposal: proposal.id }} isInline>
                    <button>{text(action)}</button>
                  </ActionForm>
                ))}
              </div>
            )}
          </li>
        ))}
      </ol>
    </Card>
  );
}

function Summary({ text, changes }: ShownProposal): JSX.Element {
  const label = (id: NationId | null): JSX.Element | string => (id ? <NationName id={id} /> : '—');
  return (
    <div>
      {text}
      {changes.map(({ name, from, to }) => (
        <span class="detail">
          <bdi>{name}</bdi>: {label(from)} → {label(to)}
        </span>
      ))}
      {changes.length === 0 && <span class="detail">{useText(proposalWords)('noChange')}</span>}
    </div>
  );
}
