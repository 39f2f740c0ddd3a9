import { defineCatalogue, type Translation } from '../../wording/catalogue.ts';

const en = {
  title: 'Now playing',
  lead: 'Games that live in chat, and carry on while you are away. Here is how everyone is doing.',
  trial: 'Play the trial',
  nothing: 'The stage is empty',
  nothingYet: 'No game has anything to show here yet.',
} as const;

const uk: Translation<typeof en> = {
  title: 'Зараз на сцені',
  lead: 'Ігри, що живуть у чаті й тривають, поки тебе немає. Тут видно, як у кого справи.',
  trial: 'Спробувати',
  nothing: 'Сцена порожня',
  nothingYet: 'Жодна гра ще не має що тут показати.',
};

export const homeText = defineCatalogue({ en, uk });
