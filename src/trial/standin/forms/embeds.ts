import * as z from 'zod';
import { lengthOf, link, mistake, sum, text } from './form.ts';

const MAX_TOTAL_LENGTH = 6000;

const page = link(2048, 'http', 'https').nullish();
const picture = link(2048, 'http', 'https', 'attachment');

const embed = z.object({
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  url: page,
  color: z.int().min(0).max(0xff_ff_ff).nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  author: z.object({ name: text(1, 256), url: page, icon_url: picture.nullish() }).nullish(),
  footer: z.object({ text: text(1, 2048), icon_url: picture.nullish() }).nullish(),
  image: z.object({ url: picture }).nullish(),
  thumbnail: z.object({ url: picture }).nullish(),
  fields: z
    .array(z.object({ name: text(0, 256), value: text(0, 1024), inline: z.boolean().nullish() }))
    .max(25)
    .nullish(),
});

export type Embed = z.output<typeof embed>;

/** An embed's words, in reading order. */
export function textsOf({ author, title, description, fields, footer }: Embed): string[] {
  const ofFields = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [author?.name, title, description, ...ofFields, footer?.text].flatMap((text) => text || []);
}

export const embeds = z
  .array(
    embed.refine(
      (embed) => textsOf(embed).length > 0 || embed.image || embed.thumbnail,
      mistake('BASE_TYPE_REQUIRED', 'An embed cannot be empty'),
    ),
  )
  .max(10)
  .refine(
    (embeds) => sum(embeds.flatMap(textsOf).map(lengthOf)) <= MAX_TOTAL_LENGTH,
    mistake('MAX_EMBED_SIZE_EXCEEDED', `Embed size exceeds maximum size of ${MAX_TOTAL_LENGTH}`),
  );
