// What the site says of itself, its home page, and its search.
import { nameFault } from '@istaka/lexicon';
import { z } from 'zod';
import { daySchema, hashSchema, idSchema, listOf, newNameSchema, textSchema } from './fields.js';
import { listedGameSchema } from './games.js';
import { judgementSchema } from './lexicons.js';
import { playerSchema } from './players.js';
import { clubSchema } from './rankings.js';
import { listEntrySchema, listLabelSchema } from './rating-lists.js';
import { listedTournamentSchema } from './tournaments.js';

/** In characters, and for the logo in bytes and in pixels a side. */
export const SITE_LIMITS = {
  name: 40,
  shortName: 12,
  text: 240,
  logoBytes: 1_048_576,
  logoSide: 1024,
} as const;

/** `PUT /site`, by an admin. Null goes back to Istaka's own. */
export const describeSiteSchema = z.object({
  name: newNameSchema('label').max(SITE_LIMITS.name).nullable(),
  /** For a phone: in the header, and under the icon on the home screen. */
  shortName: newNameSchema('label').max(SITE_LIMITS.shortName).nullable().default(null),
  /** One paragraph, for the home page and link previews. */
  text: textSchema(SITE_LIMITS.text)
    .overwrite((text) => text.replace(/\s+/g, ' '))
    .superRefine((text, context) => {
      const message = nameFault(text, 'label');
      if (message) context.addIssue({ code: 'custom', message });
    })
    .nullable(),
});
export type DescribeSite = z.infer<typeof describeSiteSchema>;

/** `GET /site`, by anyone. */
export const siteSchema = z.object({
  name: z.string().nullable(),
  shortName: z.string().nullable(),
  text: z.string().nullable(),
  /** The SHA-256 of the PNG at `GET /site/logo/:hash`. */
  logo: hashSchema.nullable(),
});
export type Site = z.infer<typeof siteSchema>;

const personSchema = playerSchema.pick({
  playerId: true,
  number: true,
  displayName: true,
  club: true,
});

export const championshipSchema = z.object({
  id: idSchema,
  name: z.string(),
  startsOn: daySchema,
  /** Of its first divisions. `division` is null where the tournament has only one. */
  champions: listOf(personSchema.extend({ division: z.string().nullable() })),
});
export type Championship = z.infer<typeof championshipSchema>;

/** `GET /home`, by anyone. Officials too get the names that the public sees. */
export const homeSchema = z.object({
  running: listOf(listedTournamentSchema),
  /** From today on, the soonest first. */
  upcoming: listOf(listedTournamentSchema),
  finished: listOf(championshipSchema),
  /** The newest official list. While it is null, `top` is from the leaderboard. */
  list: listLabelSchema.nullable(),
  top: listOf(personSchema.extend(listEntrySchema.pick({ rank: true, rating: true }).shape)),
  /** Games with moves: some in play, and then the latest to be finished. */
  games: listOf(listedGameSchema),
});
export type Home = z.infer<typeof homeSchema>;

export const siteSearchSchema = z.object({ q: textSchema(80) });
export type SiteSearch = z.infer<typeof siteSearchSchema>;

function firstOf<Item extends z.ZodType>(
  item: Item,
): z.ZodObject<{ items: z.ZodReadonly<z.ZodArray<Item>>; more: z.ZodBoolean }> {
  return z.object({ items: listOf(item), more: z.boolean() });
}

/** `GET /search`, by anyone. Officials too find only what the public finds. */
export const searchResultsSchema = z.object({
  players: firstOf(playerSchema),
  clubs: firstOf(clubSchema),
  tournaments: firstOf(listedTournamentSchema),
  /** The current lexicon's verdict, if the text could lie on a board as one word. */
  word: judgementSchema.nullable(),
});
export type SearchResults = z.infer<typeof searchResultsSchema>;
