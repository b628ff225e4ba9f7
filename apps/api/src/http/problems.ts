import type { Problem, ProblemCode } from '@istaka/contracts';
import type { FastifyReply } from 'fastify';
import type { Refusal } from '../refusal.js';

const TITLES: Readonly<Record<ProblemCode, string>> = {
  malformed: 'The request is malformed',
  unauthenticated: 'Log in first',
  'wrong-credentials': 'The username or password is wrong',
  forbidden: 'You may not do this',
  'not-found': 'There is no such thing here',
  'version-conflict': 'The version is not the current one',
  'too-large': 'The request is too large',
  'unsupported-media-type': 'The body is not of a type that this route takes',
  'rate-limited': 'Too many requests; wait a little',
  unavailable: 'The database cannot be reached; try again',
  internal: 'Something went wrong on the server',
  'idempotency-key-reused': 'This idempotency key was used with another request',
  'username-taken': 'This username is taken',
  'setup-closed': 'This set-up link is no longer valid',
  'last-admin': 'The last admin must stay an admin',
  'unknown-player': 'There is no such player',
  'duplicate-player': 'A player cannot take two seats',
  'ambiguous-name': 'This name fits more than one player',
  'unknown-lexicon': 'There is no such lexicon',
  'unreadable-file': 'The file cannot be read',
  'file-does-not-fit': 'The file is not of this game',
  'future-date': 'This day has not come yet',
  'no-moves': 'Only the result of this game is known',
  'square-occupied': 'A square already has a tile',
  'not-in-line': 'The tiles are not in one row or column',
  'gap-in-word': 'There is a gap between the tiles',
  'centre-not-covered': 'The first word must cover the centre',
  'too-few-tiles': 'The move needs more tiles',
  'not-connected': 'The play does not touch a tile on the board',
  'not-your-turn': 'It is not your turn',
  'game-not-in-play': 'The game is not in play',
  'tile-not-in-rack': 'A tile is not on your rack',
  'word-not-in-lexicon': "A word is not in this game's list",
  'bag-too-small': 'The bag holds too few tiles for this exchange',
  'nothing-to-challenge': 'There is no play to challenge',
  'word-not-in-play': 'The last play did not form this word',
  'challenge-or-pass': 'The last play ends the game: challenge it or pass',
  'out-of-time': 'Your time has run out',
  'game-held': 'The game is held for a referee',
  'game-not-waiting': 'The game is no longer waiting for players',
  'already-joined': 'You have already joined',
  'game-not-started': 'The game has not started',
  'game-not-ended': 'The game has not ended',
  'already-void': 'The game is void',
  'dispute-too-late': 'The deadline for disputes has passed',
  'no-such-turn': 'The game has no such turn',
  'no-such-seat': 'The game has no such seat',
  'no-such-dispute': 'The game has no such dispute',
  'too-many-disputes': 'You have too many open disputes in this game',
  'too-many-notes': 'The dispute has too many answers and photos',
  'dispute-closed': 'The dispute has been ruled on',
  'already-ruled': 'The dispute already has a ruling',
  'not-ruled-yet': 'There is no ruling to appeal against',
  'already-appealed': 'The ruling has already been appealed against',
  'remedy-not-applicable': 'A remedy does not fit this game or dispute',
  'clock-unchanged': 'The clock is already in that state',
  'sheet-closed': 'The score sheet takes no more changes',
  'sheet-empty': 'The score sheet is empty',
};

const AGAINST_THE_RULES = 422;
const STATUSES: Readonly<Partial<Record<ProblemCode, number>>> = {
  malformed: 400,
  'unreadable-file': 400,
  unauthenticated: 401,
  'wrong-credentials': 401,
  forbidden: 403,
  'setup-closed': 403,
  'not-found': 404,
  'version-conflict': 409,
  'too-large': 413,
  'unsupported-media-type': 415,
  'rate-limited': 429,
  internal: 500,
  unavailable: 503,
};

/** The one place where a refusal becomes HTTP. Sets the reply's status, and gives its body. */
export function asProblem(reply: FastifyReply, { ok, code, ...particulars }: Refusal): Problem {
  const status = STATUSES[code] ?? AGAINST_THE_RULES;
  reply.status(status).type('application/problem+json');
  if (status === 401) reply.header('www-authenticate', 'Bearer');
  return { type: `urn:istaka:problem:${code}`, title: TITLES[code], status, code, ...particulars };
}
