/** What one turn costs before Redis has it, and how much of that is kept for the console. */
import { idlerpg } from '../../machines/idlerpg/index.ts';
import { playerAt, REALM } from '../../machines/idlerpg/protocol.ts';
import { Replica } from '../../src/runtime/replica.ts';
import { Turn } from '../../src/runtime/turn.ts';
import { crowdOf, importOf } from '../machines/idlerpg/realm.ts';
import { percentile, report } from './measure.ts';

const PLAYERS = 100;
const ROUNDS = 200;

function measure(name: string, work: (turn: Turn, id: number) => void, roundMs: number) {
  const replica = new Replica(idlerpg);
  const turnAt = (nowMs: number, seed: number) =>
    new Turn(replica, { cause: 'IRC', nowMs, wallMs: 1.8e12 + nowMs, seed });
  turnAt(0, 0).post(REALM, importOf(crowdOf(PLAYERS, () => ({ level: 30, wait: 1000 }))));
  const ids = [...replica.view.online()];
  const bytes = { record: 0, history: 0, turns: 0, all: 0 };

  const microseconds = Array.from({ length: ROUNDS }, (_, round) => {
    replica.confirm(replica.meta);
    const start = process.cpuUsage();
    const turns = ids.map((id) => {
      const turn = turnAt(roundMs, 1e9 + round * PLAYERS + id);
      work(turn, id);
      return turn;
    });
    const { user, system } = process.cpuUsage(start);
    for (const write of turns.flatMap(({ writes }) => writes)) {
      const text = (write as any).entry ?? (write as any).text ?? '';
      const part = write.type === 'append' ? write.list.split('/').at(-1)! : write.type;
      bytes.all += text.length;
      if (part in bytes) bytes[part] += text.length;
    }
    replica.rollBack(0);
    return (user + system) / PLAYERS;
  });

  const each = (total: number) => total / ROUNDS / PLAYERS;
  report(`${name}, CPU, median`, percentile(microseconds, 0.5), 'µs');
  report('  stored', each(bytes.all), 'B');
  report('  of which snapshots', each(bytes.record), 'B');
  report('  of which histories', each(bytes.history), 'B');
  report('  of which the turn’s trace', each(bytes.turns), 'B');
}

export async function turns() {
  measure(
    'A channel message',
    (turn, id) => turn.post(playerAt(id), { type: 'spoke', length: 40 } as any),
    1000,
  );
  measure('A level with its battle', (turn, id) => turn.wake(playerAt(id)), 1_000_000);
}
