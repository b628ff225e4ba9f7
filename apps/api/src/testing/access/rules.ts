// Who may call each route. It is written from the manual, and must never be derived from the routes.
import { LOGO } from '../png.js';
import { MEMBERS, PHOTO, RESULTS, type Person, type World } from './world.js';

interface Details {
  /** What the path's parameters name. */
  on?: keyof World['things'];
  query?: (world: World) => string;
  /** It must be well formed. The rules of the game may still refuse it. */
  body?: object | string | ((world: World) => object);
  logsOut?: boolean;
}
export type Rule = [route: string, may: Person[], details?: Details];

const ANYONE: Person[] = ['stranger', ...MEMBERS];
/** Where the body says who is calling, a dead token does not count against them. */
const EVEN_SUSPENDED: Person[] = [...ANYONE, 'suspended'];
const ADMINS: Person[] = ['admin', 'playingAdmin'];
const DIRECTORS: Person[] = [...ADMINS, 'director', 'otherDirector'];
const OFFICIALS: Person[] = [...DIRECTORS, 'referee'];

// Over a game. None of these has `playingAdmin`, who sits in it.
const REFEREES: Person[] = ['referee', 'admin'];
const SCOREKEEPERS: Person[] = [...REFEREES, 'director', 'otherDirector'];
const SLIP_REFEREES: Person[] = [...REFEREES, 'namedReferee'];
const SLIP_KEEPERS: Person[] = [...SLIP_REFEREES, 'director', 'assistant'];
const PLAYERS: Person[] = ['player', 'playingAdmin'];

// Over the tournament.
const ITS_DIRECTOR: Person[] = [...ADMINS, 'director'];
const DESK: Person[] = [...ITS_DIRECTOR, 'assistant'];
const STAFF: Person[] = [...DESK, 'namedReferee'];

const TOURNAMENT = '/tournaments/{id}';
const ROUND = `${TOURNAMENT}/divisions/{division}/rounds/{round}`;
const GCG = '#player1 a player\n#player2 b playingAdmin\n>a: ADET 8H ADET +12 12\n';
const form = { username: 'yeni', password: 'a long password', displayName: 'Yeni', token: 'none' };
const ruling = { decision: 'rejected', reason: 'Doğru' };
const note = { text: 'Not' };
const filing = { kind: 'score', reason: 'Sayım' };
const amendment = { scores: [400, 300], reason: 'Yazım' };
const stale = { expectedVersion: 0 };
const lines = { ...stale, entries: [{ kind: 'pass', seat: 0 }] };
const settings = {
  name: 'Kupa',
  startsOn: '2026-03-04',
  rounds: [{ system: 'swiss' }, { system: 'swiss' }],
};
const newcomers = [{ name: 'Bir' }, { name: 'İki' }];
const slip = {
  scores: [
    { entrant: 1, score: 400 },
    { entrant: 2, score: 300 },
  ],
};
const preview = () => 'preview=true';
const intoNewcomer = ({ things }: World) => ({ into: things.spareAccount.id });
const staleMerge = (world: World) => ({ ...intoNewcomer(world), expectedVersion: 'stale' });
const unmasked = { wantsMask: false };
const move = ({ things }: World) => ({
  from: things.spareAccount.id,
  to: { newName: 'Doğru' },
  reason: 'Adaş',
});
const season = { name: 'Sezon' };
const policy = {
  from: '2030-01-01',
  initial: 1500,
  provisionalK: 40,
  establishedK: 20,
  provisionalGames: 30,
};
const initialRating = { rating: 1600, reason: 'Eski liste' };
const school = { pool: 'school' };
const futureList = { name: 'Liste', asOf: '2999-01-01' };
const asCsv = () => 'format=csv';

/**
 * All that a guest may call beyond what a stranger may. Any other route that wants a login refuses
 * them as `members-only`, so a new route is closed to guests until it is named here.
 */
export const GUEST_ROUTES = [
  'POST /guests/current/account',
  'DELETE /sessions/current',
  'GET /inbox',
  'POST /inbox/read',
  'GET /invitations',
  'POST /invitations/{id}/acceptance',
  'DELETE /invitations/{id}/acceptance',
  'POST /offers',
  'PUT /offers/{id}/presence',
  'DELETE /offers/{id}',
  'POST /offers/{id}/acceptance',
  'GET /games/{id}/rematch',
  'POST /games/{id}/rematch',
  'DELETE /games/{id}/rematch',
  'POST /games',
  'POST /games/{id}/opening',
  'POST /games/{id}/join',
  'POST /games/{id}/moves',
  'POST /games/{id}/cancellation',
];

/** Of the routes that are open to anyone, only these tell a guest from a stranger. */
export const ROUTES_THAT_KNOW_GUESTS = [
  'GET /sessions/current',
  'GET /offers',
  'GET /games/{id}',
  'GET /games/{id}/events',
  'GET /games/{id}/replay',
  'GET /games/{id}/stream',
  'GET /games/stream',
];

export const RULES: Rule[] = [
  // It reads no token, so that it can answer while the database is away.
  ['GET /health', EVEN_SUSPENDED],
  ['GET /hall', MEMBERS],
  ['GET /log', ANYONE],
  ['GET /log/checkpoint', ANYONE],
  ['GET /log/tile/{path}', ANYONE, { on: 'tile' }],
  ['GET /log/entries', ANYONE, { query: ({ things }) => `subject=${things.liveGame.id}` }],
  ['GET /keys', ANYONE],

  ['POST /accounts', EVEN_SUSPENDED, { body: form }],
  ['POST /setup', EVEN_SUSPENDED, { body: form }],
  ['POST /password-resets', EVEN_SUSPENDED, { body: form }],
  ['POST /sessions', EVEN_SUSPENDED, { body: form }],
  ['POST /guests', EVEN_SUSPENDED, { body: { nonce: 'a'.repeat(32) } }],
  ['POST /guests/current/account', [], { body: form }],
  ['PUT /guests/admission', ADMINS, { body: { allowed: true } }],
  ['GET /sessions/current', ANYONE],
  ['GET /sessions', MEMBERS],
  ['DELETE /sessions', MEMBERS, { logsOut: true }],
  ['DELETE /sessions/current', MEMBERS, { logsOut: true }],
  ['DELETE /sessions/{id}', MEMBERS, { on: 'ownSession', logsOut: true }],
  ['PUT /password', MEMBERS, { body: { ...form, current: 'not this one' } }],
  ['GET /inbox', MEMBERS],
  ['POST /inbox/read', MEMBERS, { body: { until: '2026-01-01T00:00:00Z' } }],

  ['GET /accounts', ADMINS],
  ['PUT /accounts/{id}/roles', ADMINS, { on: 'spareAccount', body: { roles: [] } }],
  ['PUT /accounts/{id}/suspension', ADMINS, { on: 'spareAccount', body: { suspended: true } }],
  ['POST /accounts/{id}/reset-link', ADMINS, { on: 'spareAccount' }],
  ['GET /backups', ADMINS],
  ['POST /backups', ADMINS],
  ['PUT /backups/folder', ADMINS, { body: { secondFolder: null } }],
  ['GET /backups/download', ADMINS],
  ['POST /keys/rotation', ADMINS],
  ['GET /officials-log', ADMINS],
  ['GET /system', ADMINS],
  ['POST /system/retry', ADMINS],
  ['POST /system/rebuild', ADMINS],

  ['GET /players', ANYONE],
  ['GET /players/{id}', ANYONE, { on: 'record' }],
  ['GET /players/{id}/statistics', ANYONE, { on: 'record' }],
  ['GET /players/{id}/rating-changes', ANYONE, { on: 'record' }],
  ['GET /players/{id}/head-to-head', ANYONE, { on: 'record' }],
  ['GET /players/{id}/tournaments', ANYONE, { on: 'record' }],
  ['GET /leaderboard', ANYONE],
  ['GET /leaderboard/export', ANYONE],
  ['GET /players/{id}/ratings', ANYONE, { on: 'record' }],
  ['PUT /players/{id}/initial-rating', OFFICIALS, { on: 'record', body: initialRating }],
  ['GET /rating-policies', ANYONE],
  ['POST /rating-policies/preview', ADMINS, { body: policy }],
  ['POST /rating-policies', ADMINS, { body: policy }],
  ['GET /titles', ANYONE],
  ['PUT /titles', ADMINS, { body: { titles: [] } }],
  ['GET /clubs', ANYONE],
  ['GET /records', ANYONE],
  ['POST /players', OFFICIALS, { body: { displayName: 'Kayıtlı' } }],
  ['PUT /players/{id}/name', OFFICIALS, { on: 'record', body: { displayName: 'Eski Kayıt' } }],
  ['GET /players/{id}/details', OFFICIALS, { on: 'record' }],
  ['GET /players/{id}/details', [...OFFICIALS, 'player'], { on: 'account' }],
  ['PUT /players/{id}/details', OFFICIALS, { on: 'account', body: { city: 'Van' } }],
  ['PUT /players/{id}/mask', OFFICIALS, { on: 'record', body: unmasked }],
  ['PUT /players/{id}/mask', [...OFFICIALS, 'player'], { on: 'account', body: unmasked }],
  ['GET /likely-doubles', DIRECTORS],
  ['PUT /players/{id}/distinct-from/{other}', DIRECTORS, { on: 'twoPlayers' }],
  ['GET /claims', MEMBERS],
  ['POST /players/{id}/claims', MEMBERS, { on: 'record', body: {} }],
  ['POST /claims/{id}/decision', ADMINS, { on: 'claim', body: { approved: false } }],
  ['GET /merges', DIRECTORS],
  ['POST /players/{id}/merge-preview', ITS_DIRECTOR, { on: 'entrant', body: intoNewcomer }],
  ['POST /players/{id}/merge', ITS_DIRECTOR, { on: 'entrant', body: staleMerge }],
  ['POST /players/{id}/merge', ADMINS, { on: 'record', body: staleMerge }],
  ['DELETE /players/{id}/merge', DIRECTORS, { on: 'record' }],
  ['POST /players/{id}/erasure', ADMINS, { on: 'spareRecord' }],

  ['GET /lexicons', ANYONE],
  ['GET /lexicons/{hash}/words', ANYONE, { on: 'lexicon' }],
  ['POST /judgements', ANYONE, { body: { words: ['EV'] } }],
  ['POST /lexicons', DIRECTORS, { query: () => 'name=Kısa', body: 'EV\nAT\n' }],
  ['PUT /lexicons/current', ADMINS, { body: ({ things }) => ({ hash: things.lexicon.hash }) }],

  ['GET /invitations', MEMBERS],
  ['POST /invitations', MEMBERS, { body: { seats: 2 } }],
  ['GET /invitations/{id}', ANYONE, { on: 'invitation' }],
  ['POST /invitations/{id}/acceptance', MEMBERS, { on: 'invitation' }],
  ['DELETE /invitations/{id}/acceptance', MEMBERS, { on: 'invitation' }],
  ['GET /offers', ANYONE],
  ['POST /offers', MEMBERS, { body: { clock: { minutes: 10 } } }],
  // It reaches only the caller's own offer, and answers `offer-gone` for any other.
  ['PUT /offers/{id}/presence', MEMBERS, { on: 'offer' }],
  ['DELETE /offers/{id}', ['player'], { on: 'offer' }],
  ['POST /offers/{id}/acceptance', MEMBERS, { on: 'offer' }],
  ['GET /games/{id}/rematch', PLAYERS, { on: 'endedGame' }],
  ['DELETE /games/{id}/rematch', PLAYERS, { on: 'endedGame' }],
  ['POST /games/{id}/rematch', PLAYERS, { on: 'endedGame' }],

  ['GET /games', ANYONE],
  ['POST /games', [...OFFICIALS, 'player'], { body: ({ ids }) => ({ players: ids }) }],
  ['GET /games/{id}', ANYONE, { on: 'liveGame' }],
  ['GET /games/{id}/authority', ANYONE, { on: 'liveGame' }],
  ['GET /games/{id}/events', ANYONE, { on: 'liveGame' }],
  ['GET /games/{id}/replay', ANYONE, { on: 'liveGame' }],
  ['GET /games/{id}/stream', ANYONE, { on: 'liveGame' }],
  ['GET /games/stream', ANYONE, { query: ({ things }) => `ids=${things.liveGame.id}` }],
  ['GET /games/{id}/ratings', ANYONE, { on: 'endedGame' }],
  ['GET /games/{id}/record', ANYONE, { on: 'endedGame' }],
  ['GET /games/{id}/gcg', ANYONE, { on: 'endedGame' }],
  ['GET /games/{id}/audit', ANYONE, { on: 'endedGame' }],
  ['GET /games/{id}/audit', REFEREES, { on: 'liveGame' }],
  ['GET /games/{id}/audit', SCOREKEEPERS, { on: 'sheet' }],
  ['GET /games/{id}/review', ANYONE, { on: 'endedGame' }],
  ['PUT /games/{id}/review', MEMBERS, { on: 'endedGame' }],
  ['GET /games/{id}/review/turns/{turn}', ANYONE, { on: 'endedGame' }],
  ['PUT /games/{id}/review/turns/{turn}', MEMBERS, { on: 'endedGame' }],
  ...['GET', 'PUT'].flatMap((method): Rule[] => {
    const route = `${method} /players/{id}/fair-play`;
    const on = 'account';
    return [
      [route, [...REFEREES, 'playingAdmin'], { on }],
      [route, REFEREES, { on, query: ({ things }) => `game=${things.endedGame.id}` }],
      [route, SLIP_REFEREES, { on, query: ({ things }) => `game=${things.slip.id}` }],
      [
        route,
        [...SLIP_REFEREES, 'playingAdmin'],
        { on, query: ({ things }) => `tournament=${things.tournament.id}` },
      ],
    ];
  }),
  ['POST /games/{id}/join', PLAYERS, { on: 'liveGame', body: { entropy: 'a'.repeat(64) } }],
  ['POST /games/{id}/opening', PLAYERS, { on: 'liveGame' }],
  ['POST /games/{id}/moves', PLAYERS, { on: 'liveGame', body: { ...stale, type: 'pass' } }],
  ['POST /games/{id}/clock', REFEREES, { on: 'liveGame', body: { running: true } }],
  ['POST /games/{id}/cancellation', [...PLAYERS, ...SCOREKEEPERS], { on: 'waitingGame' }],
  ['POST /games/{id}/cancellation', [], { on: 'slip' }],

  ['POST /recorded-games', OFFICIALS, { body: { players: newcomers } }],
  ['POST /games/{id}/entries', SCOREKEEPERS, { on: 'sheet', body: lines }],
  ['POST /games/{id}/entries', SLIP_KEEPERS, { on: 'slip', body: lines }],
  ['POST /games/{id}/entries/strike', SCOREKEEPERS, { on: 'sheet', body: stale }],
  ['POST /games/{id}/result', SCOREKEEPERS, { on: 'sheet', body: stale }],
  ['POST /game-files', OFFICIALS, { query: preview, body: GCG }],
  [
    'POST /game-files',
    SLIP_KEEPERS,
    { query: ({ things }) => `preview=true&game=${things.slip.id}`, body: GCG },
  ],
  ['POST /results', OFFICIALS, { body: { players: newcomers, scores: [400, 300] } }],
  ['POST /games/{id}/amendment', SCOREKEEPERS, { on: 'clubResult', body: amendment }],
  ['POST /games/{id}/amendment', SLIP_KEEPERS, { on: 'slip', body: amendment }],
  ['POST /games/{id}/amendment/preview', SCOREKEEPERS, { on: 'clubResult', body: amendment }],
  ['POST /games/{id}/amendment/preview', SLIP_KEEPERS, { on: 'slip', body: amendment }],
  ['POST /games/{id}/reassignment', SCOREKEEPERS, { on: 'clubResult', body: move }],
  ['POST /games/{id}/separation', SCOREKEEPERS, { on: 'clubResult' }],
  ['POST /games/{id}/separation', SLIP_KEEPERS, { on: 'slip' }],
  ['POST /results/imports/{id}/reassignment', ADMINS, { on: 'import', body: move }],
  [`POST ${TOURNAMENT}/reassignment`, ITS_DIRECTOR, { on: 'tournament', body: move }],

  ['GET /results/imports', ADMINS],
  ['POST /results/imports', ADMINS, { query: preview, body: RESULTS }],
  ['GET /results/imports/{id}', ADMINS, { on: 'import' }],
  ['POST /results/imports/{id}/start', ADMINS, { on: 'import', body: {} }],
  ['PUT /results/imports/{id}/pool', ADMINS, { on: 'import', body: school }],
  ['POST /results/imports/{id}/withdrawal', ADMINS, { on: 'import' }],

  ['GET /disputes', ANYONE],
  ['GET /disputes/{id}', ANYONE, { on: 'dispute' }],
  ['POST /games/{id}/disputes', [...PLAYERS, ...SCOREKEEPERS], { on: 'liveGame', body: filing }],
  ['POST /games/{id}/disputes', [...PLAYERS, ...SLIP_KEEPERS], { on: 'slip', body: filing }],
  ['POST /disputes/{id}/answers', [...PLAYERS, ...REFEREES], { on: 'dispute', body: note }],
  ['POST /disputes/{id}/photos', [...PLAYERS, ...REFEREES], { on: 'dispute', body: PHOTO }],
  ['GET /disputes/{id}/photos/{hash}', [...PLAYERS, ...REFEREES], { on: 'dispute' }],
  ['GET /disputes/{id}/photos/{hash}', [...PLAYERS, ...SLIP_REFEREES], { on: 'slipDispute' }],
  ['POST /disputes/{id}/ruling-preview', REFEREES, { on: 'dispute', body: ruling }],
  ['POST /disputes/{id}/ruling', REFEREES, { on: 'dispute', body: ruling }],
  ['POST /disputes/{id}/ruling', SLIP_REFEREES, { on: 'slipDispute', body: ruling }],
  ['PUT /disputes/{id}/best-play', REFEREES, { on: 'dispute', body: ruling }],
  ['PUT /disputes/{id}/best-play', SLIP_REFEREES, { on: 'slipDispute', body: ruling }],
  ['GET /disputes/{id}/best-play/{hash}', REFEREES, { on: 'dispute' }],
  ['POST /disputes/{id}/appeal-request', PLAYERS, { on: 'dispute', body: note }],
  ['POST /disputes/{id}/appeal', ['admin'], { on: 'dispute', body: ruling }],
  ['POST /disputes/{id}/erasure', ['admin'], { on: 'spareDispute' }],

  ['GET /tournaments', ANYONE],
  ['POST /tournaments', DIRECTORS, { body: settings }],
  ['POST /tournaments/imports', DIRECTORS, { query: preview, body: RESULTS }],
  [`GET ${TOURNAMENT}`, ANYONE, { on: 'tournament' }],
  [`GET ${TOURNAMENT}/history`, ANYONE, { on: 'tournament' }],
  [`GET ${TOURNAMENT}/divisions/{division}/standings`, ANYONE, { on: 'tournament' }],
  [`GET ${TOURNAMENT}/export`, ANYONE, { on: 'tournament', query: asCsv }],
  [`GET ${TOURNAMENT}/export/check`, ANYONE, { on: 'tournament', query: asCsv }],
  [`PUT ${TOURNAMENT}/settings`, ITS_DIRECTOR, { on: 'tournament', body: settings }],
  [`PUT ${TOURNAMENT}/staff`, ITS_DIRECTOR, { on: 'tournament', body: ({ staff }) => staff }],
  [`GET ${TOURNAMENT}/disqualifications`, STAFF, { on: 'tournament' }],
  ...['disqualification', 'reinstatement'].flatMap((act): Rule[] => [
    [
      `POST ${TOURNAMENT}/entrants/{number}/${act}/preview`,
      ITS_DIRECTOR,
      { on: 'tournament', body: {} },
    ],
    [
      `POST ${TOURNAMENT}/entrants/{number}/${act}`,
      ITS_DIRECTOR,
      { on: 'tournament', body: { reason: 'Kopya' } },
    ],
  ]),
  [`POST ${TOURNAMENT}/finish`, ITS_DIRECTOR, { on: 'tournament' }],
  [
    `POST ${TOURNAMENT}/divisions/{division}/playoff/review`,
    ITS_DIRECTOR,
    { on: 'tournament', body: () => ({ decision: 'keep' }) },
  ],
  [`POST ${TOURNAMENT}/cancellation`, ITS_DIRECTOR, { on: 'tournament' }],
  [`POST ${TOURNAMENT}/reopen`, ITS_DIRECTOR, { on: 'tournament' }],
  [
    `POST ${TOURNAMENT}/entrants`,
    DESK,
    { on: 'tournament', body: { entrants: newcomers, preview: true } },
  ],
  [
    `POST ${TOURNAMENT}/entrants/file`,
    DESK,
    { on: 'tournament', query: preview, body: 'Yeni Oyuncu' },
  ],
  [`POST ${TOURNAMENT}/entrants/changes`, DESK, { on: 'tournament', body: { entrants: [1] } }],
  [`DELETE ${TOURNAMENT}/entrants/{number}`, DESK, { on: 'tournament' }],
  [`POST ${TOURNAMENT}/slips`, DESK, { on: 'tournament', body: slip }],
  [`GET ${TOURNAMENT}/pool`, ANYONE, { on: 'tournament' }],
  [`PUT ${TOURNAMENT}/pool`, ITS_DIRECTOR, { on: 'tournament', body: school }],
  [`POST ${TOURNAMENT}/initial-ratings/preview`, ITS_DIRECTOR, { on: 'tournament', body: {} }],
  [
    `POST ${TOURNAMENT}/initial-ratings`,
    ITS_DIRECTOR,
    { on: 'tournament', body: { reason: 'Liste' } },
  ],
  [`GET ${TOURNAMENT}/prizes`, ANYONE, { on: 'tournament' }],
  [`GET ${TOURNAMENT}/prize-plan`, ANYONE, { on: 'tournament' }],
  [`PUT ${TOURNAMENT}/prize-plan`, ITS_DIRECTOR, { on: 'tournament', body: {} }],
  [`GET ${TOURNAMENT}/seeding`, ANYONE, { on: 'tournament' }],
  [`GET ${TOURNAMENT}/rating-report`, ANYONE, { on: 'tournament' }],
  [`GET ${TOURNAMENT}/rating-report/export`, ANYONE, { on: 'tournament' }],
  ['GET /results/imports/{id}/rating-report/export', ADMINS, { on: 'import' }],
  ['GET /rating-lists', ANYONE],
  ['POST /rating-lists', ADMINS, { body: futureList }],
  ['POST /rating-lists/preview', ADMINS, { body: futureList }],
  ['GET /rating-lists/{id}', ANYONE, { on: 'ratingList' }],
  ['GET /rating-lists/{id}/entries', ANYONE, { on: 'ratingList' }],
  ['GET /rating-lists/{id}/printout', ANYONE, { on: 'ratingList' }],
  ['GET /rating-lists/{id}/export', ANYONE, { on: 'ratingList' }],

  ['GET /site', EVEN_SUSPENDED],
  ['PUT /site', ADMINS, { body: { name: null, text: null } }],
  ['GET /site/logo/{hash}', EVEN_SUSPENDED, { on: 'logo' }],
  ['PUT /site/logo', ADMINS, { body: LOGO }],
  ['DELETE /site/logo', ADMINS],
  ['GET /home', ANYONE],
  ['GET /search', ANYONE, { query: () => 'q=ev' }],
  ['GET /lexicons/two-letter-words', ANYONE],

  ['GET /seasons', ANYONE],
  ['POST /seasons', DIRECTORS, { body: season }],
  ['GET /seasons/{id}', ANYONE, { on: 'season' }],
  ['PUT /seasons/{id}', ITS_DIRECTOR, { on: 'season', body: season }],
  ['DELETE /seasons/{id}', ITS_DIRECTOR, { on: 'season' }],
  [`GET ${TOURNAMENT}/look-ups`, STAFF, { on: 'tournament' }],
  [
    `POST ${TOURNAMENT}/look-ups`,
    [...STAFF, 'player'],
    { on: 'tournament', body: { words: ['EV'] } },
  ],
  [`GET ${ROUND}`, ANYONE, { on: 'tournament' }],
  [`POST ${ROUND}/draft`, DESK, { on: 'draft', body: {} }],
  [`GET ${ROUND}/draft`, DESK, { on: 'draft' }],
  [`PUT ${ROUND}/draft`, DESK, { on: 'draft', body: { tables: [[1, 2]] } }],
  [`DELETE ${ROUND}/draft`, DESK, { on: 'draft' }],
  [`POST ${ROUND}/publication`, DESK, { on: 'tournament', body: {} }],
  [`DELETE ${ROUND}/publication`, DESK, { on: 'tournament' }],
  [`POST ${ROUND}/reseating`, DESK, { on: 'tournament', body: { tables: [] } }],
  [`POST ${ROUND}/late-seat`, DESK, { on: 'tournament', body: { entrant: 1 } }],
  [`PUT ${ROUND}/tables/{table}/forfeits`, DESK, { on: 'tournament', body: { entrants: [] } }],
  [`DELETE ${ROUND}/tables/{table}/rival-slips`, DESK, { on: 'tournament' }],
  [`POST ${ROUND}/tables/{table}/game`, [...PLAYERS, ...SLIP_KEEPERS], { on: 'liveTable' }],
  [`GET ${ROUND}/tables/{table}/broadcast`, ANYONE, { on: 'liveTable' }],
  [`PUT ${ROUND}/tables/{table}/broadcast`, SLIP_KEEPERS, { on: 'liveTable', body: {} }],
  [`DELETE ${ROUND}/tables/{table}/broadcast`, SLIP_KEEPERS, { on: 'liveTable' }],
  [`GET ${ROUND}/slip-codes`, DESK, { on: 'liveTable' }],
  [`GET ${TOURNAMENT}/phone-slips/{code}`, ANYONE, { on: 'liveTable' }],
  [
    `POST ${TOURNAMENT}/phone-slips/{code}`,
    ANYONE,
    { on: 'liveTable', body: { scores: [400, 300] } },
  ],
  [`POST ${TOURNAMENT}/registration`, MEMBERS, { on: 'tournament', body: {} }],
  [`DELETE ${TOURNAMENT}/registration`, MEMBERS, { on: 'tournament' }],
];
