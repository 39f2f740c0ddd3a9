import { expect, onTestFinished, vi } from 'vitest';
import { idlerpg } from '../../machines/idlerpg/index.ts';
import { playerAt } from '../../machines/idlerpg/protocol.ts';
import { openTestApp } from '../support/app.ts';
import { startDiscord } from '../support/discord.ts';
import { startNgircd } from '../support/ngircd.ts';
import { Duellists } from './duellists.ts';
import { Talker } from './talker.ts';

export const PATIENCE = { timeout: 90_000, interval: 25 };

/** ngircd, the stand-in, and players on both who keep playing whatever happens to the bot. */
export async function prepareCrowd(data: { REDIS_URL?: string; TROUPE_DATA?: string }, { shards = 1 } = {}) {
  const [ngircd, discord] = await Promise.all([startNgircd(), startDiscord({ shards })]);
  const observer = await openTestApp(data);
  const realm = observer.runtime.world(idlerpg, 'main');
  const irc = { IRC_URL: ngircd.url(), IRC_LINES_PER_SECOND: 0, IDLERPG_SPEED: 300, IDLERPG_NPCS: 30 };
  const talkers: Talker[] = [];
  const duellists: Duellists[] = [];
  const playing: Promise<void>[] = [];
  let isOver = false;

  onTestFinished(async () => {
    isOver = true;
    await Promise.all([observer.close(), ngircd.stop(), discord.stop()]);
  });

  const npcLevels = () =>
    realm.read(({ view }) => view.npcs('online').reduce((sum, id) => sum + view.character(id)!.level, 0));

  async function progressOf(players: { progress: number }[]) {
    const before = players.map(({ progress }) => progress);
    await vi.waitUntil(() => players.every(({ progress }, index) => progress > before[index]!), PATIENCE);
  }

  /** Both games move, and so do the timers and the cards that need BullMQ. */
  async function isPlaying() {
    await Promise.all([progressOf(talkers), progressOf(duellists)]);
    const levels = await npcLevels();
    await expect.poll(npcLevels, PATIENCE).toBeGreaterThan(levels);
  }

  return {
    isPlaying,
    guildIds: () => duellists.map(({ guildId }) => guildId),
    env: { ...data, ...irc, ...discord.env },
    observer,
    /** The talkers alone, who are quick to get an answer. */
    isHeard: () => progressOf(talkers),
    leaguesMove: () => progressOf(duellists),
    auditTalkers: () => Promise.all(talkers.map((talker) => talker.audit())),

    async arrive() {
      await discord.ready();
      await vi.waitUntil(() => realm.read(({ rate }) => rate > 0), PATIENCE);
      talkers.push(
        ...(await Promise.all(
          ['ann', 'bob', 'cal'].map((nick) => Talker.register(nick, ngircd.port, realm)),
        )),
      );
      const shardsInUse = () =>
        new Set(duellists.map(({ guildId }) => (BigInt(guildId) >> 22n) % BigInt(shards)));
      while (duellists.length < 2 || shardsInUse().size < shards)
        duellists.push(await Duellists.open(discord, observer));
      for (const player of [...talkers, ...duellists]) {
        playing.push(
          (async () => {
            while (!isOver) await player.act();
          })(),
        );
      }
    },

    /** Waits until the games move again, then stops the play and checks everyone's books. */
    async settleUp() {
      await isPlaying();
      isOver = true;
      await Promise.all(playing);
      for (const player of [...talkers, ...duellists])
        await vi.waitFor(() => player.audit(), { timeout: 60_000, interval: 500 });

      for (const id of await realm.read(({ view }) => [...view.npcs('online')])) {
        const reached = (await realm.log(playerAt(id), 'progress')).map(({ level }) => level);
        expect(reached).toEqual(reached.map((_, index) => reached[0]! - index));
      }
      expect(await realm.failures()).toEqual([]);
      const total = (players: { progress: number }[]) =>
        players.reduce((sum, { progress }) => sum + progress, 0);
      return { penalties: total(talkers), games: total(duellists) };
    },
  };
}
