import { complaintsOf, describeInChromium, open, START_TIMEOUT_MS } from './testing/index.js';
import { describeAccess } from './testing/members/access.js';
import { describeIdentity } from './testing/members/identity.js';
import { describeInviting } from './testing/members/inviting.js';
import { describeLobby } from './testing/members/lobby.js';
import { describeRegister } from './testing/members/register.js';
import { describeSystem } from './testing/members/system.js';
import { Hall, shown } from './testing/refereeing/hall.js';

jest.setTimeout(START_TIMEOUT_MS);

// One file, so that they share one server.
describeInChromium('members and their admin', () => {
  const hall = new Hall();
  beforeAll(() => hall.open());
  afterAll(() => hall.close());

  describeInviting(hall);
  describeLobby(hall);
  describeAccess(hall);
  describeRegister(hall);
  describeIdentity(hall);
  describeSystem(hall);

  test('every page is worded in English', async () => {
    const page = await hall.visit(hall.admin);
    await page.context().addCookies([{ name: 'istaka-locale', value: 'en', url: hall.url }]);
    const { id } = await hall.referee.post('/invitations', { seats: 4 });
    const texts = {
      '/inbox': 'A dispute was opened on which you may rule',
      '/account': 'You have no claim waiting.',
      '/reset': 'the one-time link that an admin gives you',
      [`/invitations/${id}`]: 'Gül Hakem has opened a table for 4.',
      '/admin/claims': 'No claim is waiting.',
      '/admin/system': 'No job has failed.',
      '/admin/log': 'erased the name and texts of a person',
    };
    for (const [path, text] of Object.entries(texts)) {
      await open(page, path);
      await shown(page, text);
    }
    expect(complaintsOf(page)).toEqual([]);
  });
});
