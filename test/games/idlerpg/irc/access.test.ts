import { setImmediate } from 'node:timers/promises';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { hashPassword, verifyPassword } from '../../../../src/games/idlerpg/access/passwords.ts';

afterEach(() => vi.useRealTimers());

describe('passwords', () => {
  test('are salted, and every character counts', async () => {
    const password = 'x'.repeat(100);
    const [hash, again] = await Promise.all([hashPassword(password), hashPassword(password)]);
    expect(hash).not.toBe(again);
    expect(await verifyPassword(password, hash)).toBe(true);
    expect(await verifyPassword(`${password.slice(1)}y`, hash)).toBe(false);
  });

  // Made by Perl's crypt and by `openssl passwd`.
  test.each([
    'abWjQH6DcCzWM',
    '$1$saltsalt$TLjTw1LWQQTfoDOYSIK5z0',
    '$5$saltsalt$1n0iQLl4ED71gD/aZ8SeljG4zCEkFHjZh0wdHN1IGf.',
    '$6$saltsalt$06By8vbDDx1ZuL7GyXD8ufgdBKQxsaasgz4X7ngHeQt.NZqlXqyaAIyZ0JQ/c3cekSsQg1oIdSaBRZ8XjM2FZ.',
  ])('from crypt(3) keep working: %s', async (hash) => {
    expect(await verifyPassword('пароль-secret', hash)).toBe(true);
    expect(await verifyPassword('король-secret', hash)).toBe(false);
  });

  test('from a client that sent Windows-1251 keep working', async () => {
    expect(await verifyPassword('пароль', 'abpQo9/ktfOwM', 'windows-1251')).toBe(true);
    expect(await verifyPassword('король', 'abpQo9/ktfOwM', 'windows-1251')).toBe(false);
    expect(await verifyPassword('пароль', 'abpQo9/ktfOwM', 'windows-1252')).toBe(false);
  });

  test('from crypt(3) are checked while the main thread goes on', async () => {
    const check = () => verifyPassword('secret', '$5$rounds=1000$saltsalt$x');
    await check();
    // With the libraries loaded, work on this thread would be done before the next turn of the event loop.
    const checked = check();
    expect(await Promise.race([checked, setImmediate('free')])).toBe('free');
    await checked;
  });

  test.each(['', '*', '!', '$scrypt$', '$6$rounds=999999999$salt$x'])('never match %j', async (hash) => {
    expect(await verifyPassword(hash, hash)).toBe(false);
  });
});
