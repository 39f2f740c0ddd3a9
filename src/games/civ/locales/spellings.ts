/** Reads what people type, in a sheet's cell or a command's option, in English or Ukrainian. */
import { NATIONS, type NationId } from '../../../../machines/civ/rules/nations.ts';

/** Letter case, accents, spaces and punctuation make no difference. A word that is all symbols stays as it is. */
export function fold(text: string): string {
  const plain = text.normalize('NFKD').replaceAll(/\p{M}/gu, '').toLowerCase();
  return plain.replaceAll(/[^\p{L}\p{N}]|ʼ/gu, '') || plain;
}

export type Vocabulary<Meaning> = (text: string) => Meaning | undefined;

/** Each meaning is also a word for itself. Its other words are separated by commas. */
export function vocabulary<Meaning extends string>(
  words: Iterable<[Meaning, string]> | Record<Meaning, string>,
): Vocabulary<Meaning> {
  const entries = Symbol.iterator in words ? [...words] : (Object.entries(words) as [Meaning, string][]);
  const meanings = new Map(
    entries.flatMap(([meaning, others]) =>
      [meaning, ...others.split(', ')].filter(Boolean).map((word) => [fold(word), meaning]),
    ),
  );
  return (text) => meanings.get(fold(text));
}

const OTHER_NATION_NAMES: Partial<Record<NationId, string>> = {
  america: 'USA, США',
  aztecs: 'Aztec, The Aztecs',
  babylon: 'Вавілон',
  celts: 'The Celts',
  huns: 'The Huns, Гунни',
  inca: 'Incas, The Inca',
  iroquois: 'The Iroquois',
  maya: 'Mayans, The Maya, Майя',
  mongolia: 'Mongols, Монголи',
  netherlands: 'The Netherlands, Dutch, Голландія',
  ottomans: 'Ottoman, The Ottomans, Османська імперія',
  shoshone: 'The Shoshone',
  zulus: 'Zulu, The Zulus',
};

export const nationNamed = vocabulary(
  NATIONS.map(({ id, en, uk, key }): [NationId, string] => [
    id,
    `${en}, ${uk}, ${key}, ${OTHER_NATION_NAMES[id] ?? ''}`,
  ]),
);
