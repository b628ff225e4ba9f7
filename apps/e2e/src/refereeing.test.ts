import { describeAnalysis } from './testing/refereeing/analysis.js';
import { describeDeals } from './testing/refereeing/deals.js';
import { describeDisputes } from './testing/refereeing/disputes.js';
import { Hall, shown } from './testing/refereeing/hall.js';
import { describeOnce } from './testing/refereeing/once.js';
import { describePreviews } from './testing/refereeing/previews.js';
import { describeProof } from './testing/refereeing/proof.js';
import { describePublicLog } from './testing/refereeing/public-log.js';
import { describeScorekeeping } from './testing/refereeing/scorekeeping.js';
import { describeUploads } from './testing/refereeing/uploads.js';
import { complaintsOf, describeInChromium, open, START_TIMEOUT_MS } from './testing/index.js';

jest.setTimeout(START_TIMEOUT_MS);

// One file, so that they share one server.
describeInChromium('refereeing', () => {
  const hall = new Hall();
  beforeAll(() => hall.open());
  afterAll(() => hall.close());

  describeDisputes(hall);
  describeScorekeeping(hall);
  describeProof(hall);
  describeDeals(hall);
  describeUploads(hall);

  describe('in English', () => {
    test('every page is worded', async () => {
      const page = await hall.visit(hall.admin);
      await page.context().addCookies([{ name: 'istaka-locale', value: 'en', url: hall.url }]);
      const [dispute] = (await hall.admin.get('/disputes?kind=score')).items;
      const texts = {
        '/disputes': 'Awaiting a ruling',
        [`/disputes/${dispute.id}`]: 'Rule on appeal',
        [`/games/${dispute.gameId}/audit`]: 'The score is written as 32, but is 12.',
        [`/games/${dispute.gameId}/sheet`]: 'the sheet is closed',
        '/sheets': 'No sheet is open.',
        '/sheets/upload': 'nothing is stored until you say so',
        '/judge': 'They get one verdict.',
        '/verify': 'are not sent to the server',
        '/lexicons': 'Used for new games',
      };
      for (const [path, text] of Object.entries(texts)) {
        await open(page, path);
        await shown(page, text);
      }
      expect(complaintsOf(page)).toEqual([]);
    });
  });

  describeOnce(hall);
  describePreviews(hall);
  describeAnalysis(hall);
  describePublicLog(hall);
});
