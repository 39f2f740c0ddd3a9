/** What Discord's client makes of the text in its message box. */
import type { FieldScreen, FormScreen, LeagueScreen } from '../../../screen.ts';

/** Commands that begin with what was typed come before those that only contain it. */
export function search(commands: FormScreen[], draft: string): FormScreen[] {
  const typed = draft.slice(1).trim().toLowerCase();
  const names = ({ name, title }: FormScreen): string[] =>
    [name, title.replace('/', '')].map((text) => text.toLowerCase());
  const leading = commands.filter((form) =>
    names(form).some((name) => name.startsWith(typed) || typed.startsWith(`${name} `)),
  );
  return [
    ...new Set([...leading, ...commands.filter((form) => names(form).some((name) => name.includes(typed)))]),
  ];
}

/** Turns `@Name` into a mention. */
export function withMentions(draft: string, { members }: LeagueScreen): string {
  return draft.replaceAll(/@(\w+)/g, (typed, name: string) => {
    const member = members.find((member) => member.name.toLowerCase() === name.toLowerCase());
    return member ? `<@${member.id}>` : typed;
  });
}

function withValue(field: FieldScreen, typed: string): FieldScreen {
  const bare = (text: string): string => text.replace(/^[^\p{L}\p{N}]+/u, '').toLowerCase();
  const choices = field.choices?.map((choice) => ({
    ...choice,
    isDefault: [choice.label, choice.value].some((text) => bare(text) === bare(typed)),
  }));
  return { ...field, value: typed, choices };
}

/** Carries options typed as `winner:@Orion turns:212` over into the command's form. Any other colon is text. */
export function filledIn(form: FormScreen, draft: string): FormScreen {
  const typed = new Map<FieldScreen, string>();
  let open: FieldScreen | undefined;
  for (const piece of draft.split(/(?=\s[^\s:]+:)/)) {
    const [, name = '', value = ''] = /^\s([^\s:]+):(.*)$/s.exec(piece) ?? [];
    const named = form.fields.find((field) => !typed.has(field) && [field.name, field.label].includes(name));
    open = named ?? open;
    if (open) typed.set(open, named ? value : typed.get(open) + piece);
  }
  const fields = form.fields.map((field) => {
    const value = typed.get(field)?.trim();
    return value ? withValue(field, value) : field;
  });
  return { ...form, fields };
}
