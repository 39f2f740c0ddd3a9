import type { JSX } from 'hono/jsx/jsx-runtime';
import { ALIGNMENTS } from '../../../../machines/idlerpg/character.ts';
import { QUARTERS } from '../../../../machines/idlerpg/rules/geography.ts';
import { SLOTS } from '../../../../machines/idlerpg/rules/items.ts';
import { Card, Heading } from '../../../platform/web/components.tsx';
import { Table } from '../../../platform/web/table.tsx';
import { useFormats, useLocale, useText } from '../../../platform/web/visit.ts';
import { slotName } from '../locales/index.ts';
import { realmText } from '../locales/site/realm.ts';
import type { Atlas } from './atlas.ts';
import { RealmPage } from './layout.tsx';
import type { MapSetup } from './map-setup.ts';
import { paths } from './paths.ts';
import type { Realm } from './realm.ts';

export function MapPage({ realm, atlas, find }: { realm: Realm; atlas: Atlas; find: string }): JSX.Element {
  const [text, locale, { number }] = [useText(realmText), useLocale(), useFormats()];
  const setup: MapSetup = {
    atlasUrl: paths.api(paths.map(realm.id)),
    characterUrl: paths.characterByQuery(realm.id),
    words: Object.fromEntries([
      ['level', text('level').toLowerCase()],
      ['notOnMap', text('notOnMap', { name: '%' })],
      ...SLOTS.map((slot) => [slot, slotName(locale, slot)]),
      ...QUARTERS.map((quarter) => [quarter, text(quarter)]),
    ]),
  };
  return (
    <RealmPage
      realm={realm}
      tab="map"
      title={text('map')}
      json={setup.atlasUrl}
      assets={['map.js']}
      refreshSeconds={5}
    >
      <Heading
        eyebrow="IdleRPG"
        title={text('mapTitle')}
        lead={
          <span data-live="population">
            {text('mapLead', { online: atlas.online, items: atlas.itemsOnGround })}
            {atlas.online > atlas.players.length && ` ${text('mapCapped', { shown: atlas.players.length })}`}
          </span>
        }
      />
      <div class="with-sidebar">
        <div class="atlas">
          <div class="atlas-bar">
            <a id="map-caption" hidden />
            <p id="map-missing" role="status" />
            <button type="button" data-zoom="2" aria-label={text('zoomIn')}>
              +
            </button>
            <button type="button" data-zoom="0.5" aria-label={text('zoomOut')}>
              −
            </button>
          </div>
          <canvas
            id="map"
            tabindex={0}
            role="img"
            aria-label={text('mapHint')}
            data-setup={JSON.stringify(setup)}
          />
        </div>
        <div class="stack">
          <Card title={text('legend')}>
            <label class="field">
              {text('follow')}
              <input id="map-find" type="search" value={find} maxlength={16} autocomplete="off" />
            </label>
            <ul class="legend">
              {ALIGNMENTS.map((alignment) => (
                <li class={`mark-${alignment}`}>{text(alignment)}</li>
              ))}
              <li class="mark-npc">NPC</li>
              <li class="mark-item">{text('groundItem')}</li>
              <li class="mark-waypoint">{text('waypoint')}</li>
            </ul>
            <p class="muted small">{text('mapHint')}</p>
          </Card>
          <Card title={text('quarters')} live="quarters">
            <Table
              label={text('quarters')}
              rows={QUARTERS}
              columns={[
                { heading: text('quarter'), cell: (quarter) => text(quarter) },
                {
                  heading: text('players'),
                  numeric: true,
                  cell: (quarter) => number(atlas.quarters[quarter].players),
                },
                {
                  heading: text('strength'),
                  numeric: true,
                  cell: (quarter) => number(atlas.quarters[quarter].itemSum),
                },
              ]}
            />
            <p class="muted small">{text('quartersNote')}</p>
          </Card>
        </div>
      </div>
    </RealmPage>
  );
}
