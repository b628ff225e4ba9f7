import { afterRoundOne, event, field, inRoundOne, refusal, ROUND_1 } from '../testing/given.js';
import { tournamentStatus } from './state.js';

const staff = { assistants: ['a'], referees: ['r'] };
const finished = afterRoundOne().after({ type: 'finish', openDisputes: 0 });
const cancelled = field(4).and(event('TournamentCancelled'));

const CHANGES = [
  'configure',
  'add-entrants',
  'change-entrants',
  'remove-entrant',
  'leave',
  'keep-draft',
  'edit-draft',
  'discard-draft',
  'publish',
  'unpublish',
  'reseat',
  'seat-against-bye',
  'set-forfeits',
  'enter-slip',
  'note-no-shows',
  'note-completed-rounds',
];

test('naming the staff replaces whoever was named before', () => {
  const past = field(0).and(event('StaffNamed', { assistants: ['b'], referees: [] }));
  expect(past.when({ type: 'name-staff', staff })).toEqual([event('StaffNamed', staff)]);
  expect(past.after({ type: 'name-staff', staff }).state.staff).toEqual(staff);
});

test.each([...CHANGES, 'cancel'])('a finished tournament refuses %s', (type) => {
  expect(finished.when({ type })).toEqual(refusal('tournament-finished'));
});

test('a referee can be named after the finish, for an appeal', () => {
  expect(finished.when({ type: 'name-staff', staff })).toEqual([event('StaffNamed', staff)]);
});

test('rival slips can be cleared after the finish', () => {
  const at = { ...ROUND_1, table: 1 };
  const past = finished.and(event('RivalSlipEntered', { ...at, gameId: 'r1t1', scores: [1, 2] }));
  expect(past.when({ type: 'clear-rival-slips', ...at })).toMatchObject([
    { type: 'RivalSlipsCleared' },
  ]);
});

test.each([...CHANGES, 'name-staff', 'clear-rival-slips', 'finish'])(
  'a cancelled tournament refuses %s',
  (type) => {
    expect(cancelled.when({ type })).toEqual(refusal('tournament-cancelled'));
  },
);

test.each([
  ['finished', 'running', finished],
  ['cancelled', 'planned', cancelled],
])('a %s tournament is %s again once it is reopened', (before, after, past) => {
  expect(tournamentStatus(past.state)).toBe(before);
  expect(past.when({ type: 'reopen' })).toEqual([event('TournamentReopened')]);
  expect(tournamentStatus(past.after({ type: 'reopen' }).state)).toBe(after);
});

test('reopening an open tournament does nothing', () => {
  expect(inRoundOne().when({ type: 'reopen' })).toEqual([]);
});
