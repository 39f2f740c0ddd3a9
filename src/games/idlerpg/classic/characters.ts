/** Reads characters, from rows with the columns of an `irpg.db`. */
import { ALIGNMENTS, type Alignment } from '../../../../machines/idlerpg/character.ts';
import type { ImportedCharacter } from '../../../../machines/idlerpg/events.ts';
import { MAX_CLOCK_SECONDS, stoppedClock } from '../../../../machines/idlerpg/rules/clock.ts';
import type { Identity } from '../../../../machines/idlerpg/rules/identity.ts';
import { equip, NO_GEAR } from '../../../../machines/idlerpg/rules/items.ts';
import { isValidClass, isValidName } from '../../../../machines/idlerpg/rules/names.ts';
import type { Penalties } from '../../../../machines/idlerpg/rules/penalties.ts';
import { MAX_CHARACTERS } from '../../../../machines/idlerpg/settings.ts';
import { Problem } from '../../../runtime/problem.ts';
import { isCryptHash } from '../access/crypt.ts';
import { ITEM_COLUMNS, PENALTY_COLUMNS, type Column } from './columns.ts';
import { Fault, quote, type Findings } from './findings.ts';
import type { Entry, Row } from './table.ts';
import { MAX_COORDINATE, MAX_UNIX_TIME, readItem, readNumber, readSwitch, readWhole } from './values.ts';

/** Far more than the fastest realm reaches in a lifetime. */
const MAX_LEVEL = 1_000_000;
/** A total has no cap in the game, but has to stay exact in milliseconds. */
const MAX_TOTAL_SECONDS = Math.floor(Number.MAX_SAFE_INTEGER / 1000);
const MAX_TEXT_LENGTH = 255;

export interface Veteran extends ImportedCharacter {
  secret: string | undefined;
}

function readText(row: Row, column: Column): string {
  const text = row(column);
  if (text.length > MAX_TEXT_LENGTH) throw new Fault(`${column} is over ${MAX_TEXT_LENGTH} characters long`);
  return text;
}

function readAlignment(text: string): Alignment {
  const alignment =
    text === '' ? 'neutral' : ALIGNMENTS.find((known) => known.startsWith(text.toLowerCase()));
  if (!alignment) throw new Fault(`alignment is ${quote(text)}, and must be g, n or e`);
  return alignment;
}

function readIdentity(row: Row): Identity | undefined {
  const [, masked, user = '', host = ''] =
    /^(?:([^!]+)!)?([^@]*)@(.+)$/.exec(readText(row, 'userhost')) ?? [];
  // After a nick change, the classic bot may leave part of the old nick in the userhost.
  const nick = readText(row, 'nick') || masked;
  return nick ? { nick, user, host } : undefined;
}

/** Patched bots let their counts of seconds go fractional, negative or wild. */
function readSeconds(row: Row, column: Column, findings: Findings): number {
  const written = readNumber(column, row(column) || '0');
  const seconds = Math.min(
    Math.max(0, Math.floor(written)),
    column === 'next ttl' ? MAX_CLOCK_SECONDS : MAX_TOTAL_SECONDS,
  );
  if (seconds !== written) {
    const example = `${column} of ${quote(row('username'))} from ${written} to ${seconds}`;
    findings.remark('Times are made whole seconds, and a wait is from 0 to 100 years', example);
  }
  return seconds;
}

function readPenalties(row: Row, findings: Findings): Partial<Penalties> {
  const penalties: Partial<Penalties> = {};
  for (const [column, penalty] of PENALTY_COLUMNS) {
    const seconds = readSeconds(row, column, findings);
    if (seconds > 0) penalties[penalty] = seconds;
  }
  return penalties;
}

function readVeteran(row: Row, place: string, findings: Findings): Veteran {
  const whole = (column: Column, max: number): number => readWhole(column, row(column), max);
  const name = readText(row, 'username');
  if (name === '') throw new Fault('it has no username');
  const who = quote(name);
  const identity = readIdentity(row);
  const hash = readText(row, 'pass');

  if (!isValidName(name)) findings.remark('Names that REGISTER would refuse are kept', who);
  if (!isValidClass(row('class'))) findings.remark('Classes that REGISTER would refuse are kept', who);
  if (!isCryptHash(hash))
    findings.remark('No password that Troupe can check, so an admin must CHPASS them', who);

  return {
    secret: hash === '' || hash === '*' ? undefined : hash,
    online: readSwitch('online', row('online')),
    position: { x: whole('x pos', MAX_COORDINATE), y: whole('y pos', MAX_COORDINATE) },
    character: {
      name,
      class: readText(row, 'class'),
      level: whole('level', MAX_LEVEL),
      clock: stoppedClock(readSeconds(row, 'next ttl', findings), readSeconds(row, 'idled', findings)),
      gear: ITEM_COLUMNS.map((slot) => readItem(slot, row(slot), place, findings)).reduce(equip, NO_GEAR),
      alignment: readAlignment(row('alignment')),
      penalties: readPenalties(row, findings),
      ...(readSwitch('is admin', row('is admin')) && { admin: true }),
      ...(identity && { identity }),
      createdWallMs: whole('created', MAX_UNIX_TIME) * 1000,
      seenWallMs: whole('last login', MAX_UNIX_TIME) * 1000,
    },
  };
}

/** One nick plays one character: the one that logged in last. */
function settleSessions(veterans: Veteran[], findings: Findings): void {
  const playing = new Set<string>();
  const online = veterans.filter((veteran) => veteran.online);
  for (const veteran of online.sort((one, other) => other.character.seenWallMs - one.character.seenWallMs)) {
    const { identity, name } = veteran.character;
    if (identity?.host && !playing.has(identity.nick)) {
      playing.add(identity.nick);
    } else {
      veteran.online = false;
      findings.remark(
        "Marked online with no userhost or with another's nick, so they must LOGIN",
        quote(name),
      );
    }
  }
}

export function readCharacters(path: string, entries: Entry[], findings: Findings): Veteran[] {
  if (entries.length > MAX_CHARACTERS) {
    throw new Problem(
      `${path} has more than the ${MAX_CHARACTERS.toLocaleString('en')} characters that a realm holds.`,
    );
  }

  const placeOfName = new Map<string, string>();
  const veterans = entries.flatMap(
    ({ place, row }) =>
      findings.attempt(place, () => {
        const veteran = readVeteran(row(), place, findings);
        const { name } = veteran.character;
        const earlier = placeOfName.get(name)?.split(', ').at(-1);
        if (earlier) throw new Fault(`${quote(name)} is also on ${earlier}`);
        placeOfName.set(name, place);
        return veteran;
      }) ?? [],
  );
  settleSessions(veterans, findings);
  return veterans;
}
