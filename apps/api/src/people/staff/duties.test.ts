import { isStaff, type Duty } from './duties.js';

const staff = { director: 'its director', assistants: ['assistant'], referees: ['its referee'] };
const callers = Object.entries({
  player: 'player',
  'its director': 'player',
  assistant: 'player',
  'its referee': 'player',
  director: 'director',
  referee: 'referee',
  admin: 'admin',
} as const).map(([playerId, role]) => ({ playerId, roles: [role] }));

const named = ['its director', 'assistant', 'its referee'];

test.each<[Duty, string[], string[]]>([
  ['administer', [], ['admin']],
  ['direct', ['its director'], ['admin']],
  ['keep-desk', ['its director', 'assistant'], ['admin']],
  ['work-at-tournament', named, ['admin']],
  ['referee', ['its referee'], ['referee', 'admin']],
  ['officiate', named, ['director', 'referee', 'admin']],
  ['officiate-tournament-or-import', named, ['referee', 'admin']],
])('to %s takes a post at the tournament (%j), or a role (%j)', (duty, byPost, byRole) => {
  const who = (at?: typeof staff) =>
    callers.filter((caller) => isStaff(caller, duty, at)).map(({ playerId }) => playerId);
  expect(who(staff)).toEqual([...byPost, ...byRole]);
  expect(who()).toEqual(byRole);
  expect(isStaff(null, duty, staff)).toBe(false);
});
