/** @jsxImportSource preact */
import type { VNode } from 'preact';
import { paths } from '../../../../platform/web/paths.ts';

/** Members' ids run in order, so their last digits give each a colour of their own. */
export function tintOfUser(id: string): string {
  return `tint-${Number(id.slice(-2)) % 6}`;
}

export function Avatar({ id, name, bot }: { id: string; name: string; bot?: boolean }): VNode {
  return (
    <span class={`avatar ${bot ? 'bot' : tintOfUser(id)}`} aria-hidden="true">
      {bot ? <img src={paths.asset('icon.svg')} alt="" /> : name.charAt(0)}
    </span>
  );
}
