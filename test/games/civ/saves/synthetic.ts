/** Writes made-up saves in the game's format. */
import { constants, deflateSync } from 'node:zlib';
import { Dice } from '../../../../machines/kit/dice.ts';

const STATUS = { ai: 1, dead: 2, human: 3, unused: 4 };
const MODE = { single: 0, network: 1, hotseat: 2 };

export const PASSWORD = 'hunter2-in-the-clear';

const int = (...values) => Buffer.from(Int32Array.from(values).buffer);
const text = (...values) =>
  Buffer.concat(values.flatMap((value) => [int(Buffer.byteLength(value)), Buffer.from(value)]));
const list = (items) => Buffer.concat([int(items.length), ...items]);
const guid = Buffer.alloc(16, 0x40);

export function seat(nation, nickname = '', status = 'human', team) {
  return { civ: `CIVILIZATION_${nation.toUpperCase()}`, nickname, status, team };
}

export function syntheticHeader({
  turn = 120,
  mode = 'network',
  format = 8,
  mods = [],
  seats = [seat('rome')],
} = {}) {
  const slots = Array.from({ length: 64 }, (_, index) => seats[index] ?? seat('zulu', '', 'unused'));
  return Buffer.concat([
    Buffer.from('CIV5'),
    int(format),
    text('1.0.3.279', '403694'),
    int(turn),
    Buffer.from([MODE[mode]]),
    text(
      slots[0].civ,
      'HANDICAP_PRINCE',
      'ERA_ANCIENT',
      'ERA_MODERN',
      'GAMESPEED_QUICK',
      'WORLDSIZE_SMALL',
      'map.lua',
    ),
    list([Buffer.concat([guid, int(1), text('An expansion')])]),
    list(mods.map((name) => Buffer.concat([text('mod-id'), int(3), text(name)]))),
    text('', '', 'PLAYERCOLOR_ROME'),
    guid,
    text('1.0.0'),
    guid,
    int(0, 3, 3, 1),
    text('map.lua'),
    list(slots.map((_, index) => int(index))),
    list(slots.map((slot) => text(slot.nickname))),
    list(slots.map((slot) => int(STATUS[slot.status]))),
    list(slots.map(() => int(2))),
    list(slots.map((slot, index) => int(slot.team ?? index))),
    list(slots.map(() => int(3))),
    list(slots.map((slot) => text(slot.civ))),
    list(slots.map(() => text('LEADER_SOMEONE'))),
  ]);
}

function syntheticBody({ turn = 120, bodyVersion = 1, modBytes = 0, ending = [-1, -1, 0], filler }) {
  const dice = new Dice(turn);
  const state = Buffer.concat([
    int(bodyVersion, 0, turn, ...Array(27).fill(0)),
    Buffer.alloc(modBytes + 10, 1),
    list([text('A ruin')]),
    int(0, 0, -1, 83, ...ending),
    // Noise does not compress, so the body spans two chunks.
    filler ?? int(...Array.from({ length: 18_000 }, () => dice.bits())),
  ]);
  const stream = deflateSync(state, { finishFlush: constants.Z_SYNC_FLUSH });
  const chunks = [];
  for (let at = 0; at < stream.length; at += 65_536) chunks.push(stream.subarray(at, at + 65_536));
  return Buffer.concat([int(2), ...chunks.flatMap((chunk) => [int(chunk.length), chunk])]);
}

export function syntheticSave(options = {}) {
  return Buffer.concat([syntheticHeader(options), text(PASSWORD), syntheticBody(options)]);
}
