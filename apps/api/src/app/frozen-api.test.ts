import { breakingChanges } from '../testing/frozen/breaking-changes.js';
import { filesOf, frozenVersions, readJson } from '../testing/frozen/files.js';
import { useService } from '../testing/service.js';

const service = useService({ worker: false });

const snapshotOf = (version: string) => readJson(filesOf(version).openApi);

test.each(frozenVersions())(
  'programs that were written against %s keep working',
  async (version) => {
    const served = await service.stranger.get('/openapi.json');
    expect(breakingChanges(snapshotOf(version), served)).toEqual([]);
  },
);

/** What is reported once `change` has had its way with some real routes. */
function reportOf(change: (parts: any) => unknown): string[] {
  const [before, after] = [snapshotOf('0.1.0'), snapshotOf('0.1.0')];
  const route = (path: string) => after.paths[`/api/v1${path}`];
  const schemaOf = ({ content }: any) => Object.values<any>(content)[0].schema;
  const [signUp, move] = [route('/accounts').post, route('/games/{id}/moves').post];
  change({
    route,
    signUp,
    form: schemaOf(signUp.requestBody),
    moves: schemaOf(move.requestBody).oneOf,
    filing: schemaOf(route('/games/{id}/disputes').post.requestBody),
    game: schemaOf(move.responses['200']),
    list: route('/leaderboard').get,
    limit: route('/leaderboard').get.parameters.find(({ name }: any) => name === 'limit'),
    problem: after.components.schemas.Problem,
  });
  return [...new Set(breakingChanges(before, after).map((line) => line.split(': ')[1]!))];
}

test.each<[string, (parts: any) => unknown]>([
  ['is gone', ({ route }) => delete route('/accounts').post],
  ['lost the parameter limit', ({ limit }) => (limit.name = 'size')],
  ['now requires the parameter limit', ({ limit }) => (limit.required = true)],
  ['limit has a tighter maximum', ({ limit }) => (limit.schema.maximum = 100)],
  ['limit has another default', ({ limit }) => (limit.schema.default = 10)],
  ['now requires a body', ({ list }) => (list.requestBody = { required: true })],
  ['body is no longer application/json', ({ signUp }) => delete signUp.requestBody],
  ['body now requires email', ({ form }) => form.required.push('email')],
  ['body lost turn', ({ filing }) => delete filing.properties.turn],
  ['body.kind lost the value word', ({ filing }) => filing.properties.kind.enum.shift()],
  [
    'body.password has a tighter minLength',
    ({ form }) => (form.properties.password.minLength = 12),
  ],
  ['body.password has a tighter pattern', ({ form }) => (form.properties.password.pattern = '\\d')],
  ['body.password has a tighter enum', ({ form }) => (form.properties.password.enum = ['x'])],
  ['body has a tighter additionalProperties', ({ form }) => (form.additionalProperties = false)],
  ['body.username is no longer string', ({ form }) => (form.properties.username.type = 'integer')],
  ['body is no longer resign', ({ moves }) => moves.pop()],
  [
    'body.tiles[] now requires blank',
    ({ moves }) => moves[0].properties.tiles.items.required.push('blank'),
  ],
  ['no longer answers 201', ({ signUp }) => delete signUp.responses['201']],
  ['answer lost bagCount', ({ game }) => delete game.properties.bagCount],
  ['answer.seats[] lost rack', ({ game }) => delete game.properties.seats.items.properties.rack],
  ['answer may now lack id', ({ game }) => game.required.shift()],
  ['answer.bagCount may now be null', ({ game }) => (game.properties.bagCount.nullable = true)],
  [
    'answer.bagCount is no longer integer',
    ({ game }) => (game.properties.bagCount.type = 'number'),
  ],
  ['answer.id is no longer a uuid', ({ game }) => delete game.properties.id.format],
  [
    'refusal.code lost the value square-occupied',
    ({ problem }) => problem.properties.code.enum.shift(),
  ],
  ['lets fewer people in', ({ list }) => (list['x-access'] = 'account')],
  ['lets fewer people in', ({ route }) => (route('/games').post['x-access'] = ['admin'])],
  ['lets fewer people in', ({ route }) => route('/tournaments').post['x-access'].shift()],
  ['takes smaller files', ({ route }) => route('/lexicons').post['x-max-bytes']--],
])('the comparison reports "%s"', (report, change) => {
  expect(reportOf(change)).toEqual([report]);
});

test('it lets the API grow', () => {
  const grow = ({ route, form, moves, filing, game, list, limit, problem }: any) => {
    route('/accounts').patch = list;
    route('/tournaments').post['x-access'] = 'account';
    list.parameters.push({
      name: 'city',
      in: 'query',
      required: false,
      schema: { type: 'string' },
    });
    limit.schema.maximum = 500;
    form.properties.email = { type: 'string' };
    form.required.pop();
    moves.unshift({
      type: 'object',
      properties: { type: { type: 'string', enum: ['offer-draw'] } },
    });
    filing.properties.kind.enum.push('clock');
    filing.properties.turn.type = 'number';
    game.properties.viewers = { type: 'integer' };
    delete game.properties.toMove.nullable;
    problem.properties.code.enum.push('new-code');
  };
  expect(reportOf(grow)).toEqual([]);
});

test('it refuses a schema that it cannot judge', () => {
  expect(() => reportOf(({ form }) => (form.not = {}))).toThrow('keyword not');
});
