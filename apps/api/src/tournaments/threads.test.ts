import { readEntrants, readTournamentFile } from '@istaka/formats';
import { pairRound } from '@istaka/tournament';
import { divisionOf } from '@istaka/tournament/testing';
import { inThread } from '../platform/index.js';
import { readEntrantsUpload, readTournamentUpload } from './files/readers.js';
import { pairInThread } from './threads.js';

const READERS = 'tournaments/files/readers.js';

test('a thread gives what the same work gives in place', async () => {
  const entrants = Buffer.from('Ad;Kulüp\nAyşe Işık;Çankaya\n');
  const results = Buffer.from('round,player1,score1,player2,score2\n1,Ayşe,400,Işık,300\n');
  const task = { division: divisionOf(9), request: { system: 'swiss' } } as const;
  const inPlace = [
    readEntrants(entrants),
    readTournamentFile(results, 'a.csv'),
    pairRound(task.division, task.request),
  ];
  expect(inPlace.map(({ ok }) => ok)).toEqual([true, true, true]);
  expect([
    await inThread(READERS, readEntrantsUpload)({ bytes: entrants }),
    await inThread(READERS, readTournamentUpload)({ bytes: results, name: 'a.csv' }),
    await pairInThread(task),
  ]).toEqual(inPlace);
});

test('tasks of one kind end in the order of asking, and one that fails holds up no other', async () => {
  const ended = [];
  const request = { system: 'swiss' } as const;
  await Promise.all(
    [divisionOf(400), null, divisionOf(2)].map((division, at) =>
      pairInThread({ division, request }).then(
        ({ ok }) => ended.push([at, ok]),
        () => ended.push([at, 'threw']),
      ),
    ),
  );
  expect(ended).toEqual([
    [0, true],
    [1, 'threw'],
    [2, true],
  ]);
});
