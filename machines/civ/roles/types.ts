export interface RolesContext {
  roleIds: string[];
}

export interface GivenRoles extends RolesContext {
  /** False while it is not known which of them Discord has taken. */
  areHeld: boolean;
}

export type RolesEvent =
  /** From the courier, before and after it asks Discord for these. */
  | { type: 'changing' | 'changed'; roleIds: string[] }
  /** From Discord: the member was seen without one of them. */
  | { type: 'lost' };
