import { normalForm } from '@istaka/lexicon';
import { z } from 'zod';
import { idSchema, listOf, namesSchema, newNameSchema, textSchema, timeSchema } from './fields.js';

export const ROLES = ['player', 'referee', 'director', 'admin'] as const;
export type Role = (typeof ROLES)[number];

/** A request that is authenticated by cookie must carry this header to change anything. */
export const SITE_HEADER = 'x-istaka-site';

export const passwordSchema = z.string().overwrite(normalForm).min(8).max(200);

export const signUpSchema = z.object({
  username: textSchema(64).regex(/^[\p{L}\p{N}._@+-]+$/u, 'Expected letters, digits and . _ @ + -'),
  password: passwordSchema,
  displayName: newNameSchema('person'),
});
export type SignUp = z.infer<typeof signUpSchema>;

export const setUpSchema = signUpSchema.extend({ token: z.string().max(200) });
export type SetUp = z.infer<typeof setUpSchema>;

export const logInSchema = z.object({
  username: textSchema(200),
  password: z.string().overwrite(normalForm).max(200),
});
export type LogIn = z.infer<typeof logInSchema>;

export const newAccountSchema = z.object({ playerId: idSchema });
export type NewAccount = z.infer<typeof newAccountSchema>;

export const sessionSchema = z.object({ token: z.string(), playerId: idSchema });
export type Session = z.infer<typeof sessionSchema>;

/** One of the caller's logins. */
export const ownSessionSchema = z.object({
  id: idSchema,
  /** The one that made this request. */
  current: z.boolean(),
  openedAt: timeSchema,
  expiresAt: timeSchema,
});
export type OwnSession = z.infer<typeof ownSessionSchema>;

export const accountSchema = z.object({
  playerId: idSchema,
  username: z.string(),
  displayName: z.string(),
  roles: listOf(z.enum(ROLES)),
  suspended: z.boolean(),
  /** Only for a guest, who has no roles and cannot log in. */
  guest: z.literal(true).optional(),
});
export type Account = z.infer<typeof accountSchema>;

export const currentSessionSchema = z.object({
  account: accountSchema.nullable(),
  /** `referee` holds for a tournament's named referees too, and `officiate` for all its staff. */
  may: z.object({ referee: z.boolean(), officiate: z.boolean(), createRatedGames: z.boolean() }),
  /** Whether a stranger may become a guest here, and a guest start a game. */
  guestsAllowed: z.boolean().optional(),
});
export type CurrentSession = z.infer<typeof currentSessionSchema>;

export const setRolesSchema = z.object({ roles: z.array(z.enum(ROLES)).max(ROLES.length) });
export type SetRoles = z.infer<typeof setRolesSchema>;

export const OFFICIAL_ACTIONS = [
  'saw-live-racks',
  'set-roles',
  'ruled',
  'ruled-on-appeal',
  'stopped-clock',
  'resumed-clock',
  'cancelled-game',
  'recorded-game',
  'amended-result',
  'uploaded-game',
  'uploaded-lexicon',
  'chose-lexicon',
  'rotated-key',
  'suspended-account',
  'restored-account',
  'restored-admin',
  'reset-password',
  'refused-claim',
  'added-player',
  'renamed-player',
  'changed-player',
  'kept-players-apart',
  'erased-player',
  'erased-dispute',
  'imported-results',
  'withdrew-import',
  'moved-game',
  'moved-imported-games',
  'moved-tournament-games',
  'set-game-apart',
  'disqualified-entrant',
  'undid-disqualification',
  'set-rating-policy',
  'gave-initial-rating',
  'took-back-initial-rating',
  'gave-entrants-initial-ratings',
  'chose-tournament-pool',
  'chose-import-pool',
  'set-titles',
  'changed-site',
  'retried-jobs',
  'started-rebuild',
  'published-list',
  'merged-players',
  'undid-merge',
  'downloaded-backup',
  'chose-backup-folder',
  'allowed-guests',
  'stopped-guests',
] as const;
export type OfficialAction = (typeof OFFICIAL_ACTIONS)[number];

export const LOGGED_FIELDS = [
  'decision',
  'score',
  'place',
  'void',
  'player',
  'copyOf',
  'roles',
  'suspended',
  'displayName',
  'club',
  'city',
  'birthYear',
  'wantsMask',
  'initialRating',
  'pool',
  'policyFrom',
  'initial',
  'provisionalK',
  'establishedK',
  'provisionalGames',
  'titleRatings',
  'titleGames',
  'titlePools',
  'siteName',
  'shortName',
  'siteText',
  'logo',
  'lexicon',
  'key',
  'folder',
  'disqualified',
  'gamesForfeited',
  'gamesRated',
] as const;

const loggedItemSchema = z.union([z.string(), z.number(), z.boolean()]);
const loggedValueSchema = z.union([loggedItemSchema, listOf(loggedItemSchema)]).nullable();

const loggedChangeSchema = z.object({
  field: z.enum(LOGGED_FIELDS),
  /** Whose figure it is, where an entry may tell of several people. */
  playerId: idSchema.nullable(),
  before: loggedValueSchema,
  after: loggedValueSchema,
});
export type LoggedChange = z.infer<typeof loggedChangeSchema>;

export const officialsLogEntrySchema = z.object({
  time: timeSchema,
  officialId: idSchema,
  officialName: z.string(),
  action: z.enum(OFFICIAL_ACTIONS),
  /** The id of the game, dispute, account, lexicon or key that was acted on. */
  subject: z.string(),
  /** Null if the action says it all, the entry is older than this field, or they were erased. */
  changes: listOf(loggedChangeSchema).nullable(),
  /** Of the players in `changes`. */
  names: namesSchema,
});
export type OfficialsLogEntry = z.infer<typeof officialsLogEntrySchema>;
