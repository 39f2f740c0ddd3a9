import type { ActorState } from '../../kit/definition.ts';
import { tagReader } from '../../kit/tags.ts';
import { memberMachine } from '../member/machine.ts';
import type { Member, MemberContext, Suspension } from '../member/types.ts';
import type { Person } from '../rules/authority.ts';

const MIN_TAG_LENGTH = 4;

const tagsOf = tagReader(memberMachine);

/** Names that look alike are one name. */
function keyOf(name: string): string {
  return name
    .normalize('NFKC')
    .replaceAll(/[\s\p{Default_Ignorable_Code_Point}]/gu, '')
    .toLowerCase();
}

/** The members, by id and by name. */
export class MemberIndex {
  readonly #byId = new Map<string, Member>();
  readonly #idsByName = new Map<string, Set<string>>();
  readonly #suspensions = new Map<string, Suspension>();

  update(id: string, state: ActorState<MemberContext> | undefined): void {
    const old = this.#byId.get(id);
    if (old) this.#unlist(old);
    // One with no name has been erased, and is kept only for their suspension.
    if (state?.context.name) this.#list({ ...state.context, hasLeft: tagsOf(state.value).has('hasLeft') });
    if (state?.context.suspension) this.#suspensions.set(id, state.context.suspension);
    else this.#suspensions.delete(id);
  }

  get(id: string): Member | undefined {
    return this.#byId.get(id);
  }

  all(): Member[] {
    return [...this.#byId.values()];
  }

  suspension(id: string): Suspension | undefined {
    return this.#suspensions.get(id);
  }

  distinctName({ id, name }: Person): string {
    const namesakes = [...(this.#idsByName.get(keyOf(name)) ?? [])].filter((other) => other !== id);
    if (namesakes.length === 0) return name;
    let length = MIN_TAG_LENGTH;
    const endsAlike = (other: string): boolean => other.endsWith(id.slice(-length));
    while (length < id.length && namesakes.some(endsAlike)) length++;
    return `${name} #${id.slice(-length)}`;
  }

  #list(member: Member): void {
    const key = keyOf(member.name);
    this.#byId.set(member.id, member);
    this.#idsByName.set(key, (this.#idsByName.get(key) ?? new Set()).add(member.id));
  }

  #unlist({ id, name }: Member): void {
    const key = keyOf(name);
    this.#byId.delete(id);
    this.#idsByName.get(key)?.delete(id);
    if (this.#idsByName.get(key)?.size === 0) this.#idsByName.delete(key);
  }
}
