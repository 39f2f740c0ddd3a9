/** @jsxImportSource preact */
import type { VNode } from 'preact';
import type { CharacterScreen } from '../../../screen.ts';
import { say } from '../words.ts';

function clock(seconds: number): string {
  const pair = (count: number): string => String(Math.floor(count) % 60).padStart(2, '0');
  return `${Math.floor(seconds / 3600)}:${pair(seconds / 60)}:${pair(seconds)}`;
}

export function Character({ character }: { character: CharacterScreen }): VNode {
  const figures = [
    [say('level'), character.level],
    [say('items'), character.itemSum],
    [say('nextLevel'), clock(character.secondsToLevel)],
  ];
  return (
    <div class="character">
      <p>
        <strong>{character.name}</strong>
        <span class="muted">{character.class}</span>
      </p>
      <dl>
        {figures.map(([label, value]) => (
          <div>
            <dt>{label}</dt>
            <dd class="numeric">{value}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}
