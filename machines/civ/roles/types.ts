export interface RolesContext {
  roleIds: string[];
}

export interface GivenRoles extends RolesContext {
  /** False while it is not known which of them Discord has taken. */
  areHeld: boolean;
}

/** From the courier, before and after it asks Discord for these. */
export interface RolesEvent {
  type: 'changing' | 'changed';
  roleIds: string[];
}
