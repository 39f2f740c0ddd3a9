/** A custom id is one of these, a colon, and a subcommand's or a character's name. */
export const CONTROLS = { form: 'idle-form', erase: 'idle-erase' };
