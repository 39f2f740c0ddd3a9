/** One fork fills in its texts by a character's gender and by chance. Troupe knows no gender, and says "they". */

const PRONOUNS = new Map(
  Object.entries({
    they: ['they', 'he', 'she'],
    them: ['them', 'him'],
    their: ['their', 'his', 'her'],
    theirs: ['theirs', 'hers'],
  }).flatMap(([pronoun, names]) => names.map((name) => [name, pronoun])),
);

const PLACEHOLDER = /%([a-z]+)%/gi;
/** `%{a|b}%` is one of several words, and `%{2#9}%` a number in a range. */
export const CHOICE = /%\{([^|#}]*)[^}]*\}%/g;

/** A choice becomes its first option. A placeholder with no known meaning stays. */
export function fillIn(text: string): string {
  return text
    .replaceAll(CHOICE, '$1')
    .replace(/^%player%\s*/, '')
    .replaceAll(/%player%['’]s\b/g, 'their')
    .replaceAll(PLACEHOLDER, (whole, name: string) => PRONOUNS.get(name.toLowerCase()) ?? whole);
}

export function hasPlaceholder(text: string): boolean {
  return text.search(PLACEHOLDER) >= 0;
}
