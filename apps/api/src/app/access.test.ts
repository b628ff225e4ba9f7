import {
  GUEST_ROUTES,
  ROUTES_THAT_KNOW_GUESTS,
  RULES,
  type Rule,
} from '../testing/access/rules.js';
import { createWorld, type Person, type World } from '../testing/access/world.js';
import { useService } from '../testing/service.js';

const FORM_TYPES = ['text/plain', 'application/x-www-form-urlencoded', 'multipart/form-data'];

const service = useService();
let world: World;
beforeAll(async () => {
  world = await createWorld(service);
});

const titled = (rules: Rule[]) =>
  rules.map((rule) => [`${rule[0]}${rule[2]?.on ? ` on ${rule[2].on}` : ''}`, rule] as const);

/** Makes a rule's request. `owner` is who the path's thing is made for, where that matters. */
async function send([route, , details = {}]: Rule, owner: Person, headers: object) {
  const [method, template] = route.split(' ') as [string, string];
  const thing = details.on && world.things[details.on];
  const values = typeof thing === 'function' ? await thing(world.people[owner]) : thing;
  const path = template.replace(/\{(\w+)\}/g, (_, name) => values[name]);
  const body = typeof details.body === 'function' ? details.body(world) : details.body;
  const isFile = typeof body === 'string' || body instanceof Uint8Array;
  const response = await fetch(`${service.url}/api/v1${path}?${details.query?.(world) ?? ''}`, {
    method,
    headers: { ...(body && !isFile && { 'content-type': 'application/json' }), ...headers },
    body: isFile ? body : JSON.stringify(body),
  });
  // A stream has no end to wait for.
  const problem: any = await (response.ok ? response.body?.cancel() : response.json());
  return { status: response.status, headers: response.headers, ...problem };
}

/** A request that is malformed, or names nothing, shows neither that one is let in nor kept out. */
function outcomeOf({ status, code, detail }: any): string {
  const isStopped = ['unauthenticated', 'forbidden'].includes(code);
  const isUntried = status === 400 || status === 404 || status >= 500;
  if (isStopped) return code;
  return isUntried ? `${status} ${code} ${detail}` : 'let in';
}

test('every route has a rule, and every rule a route', async () => {
  const { paths } = await service.stranger.get('/openapi.json');
  const routes = Object.entries<object>(paths).flatMap(([path, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${path.replace('/api/v1', '')}`),
  );
  const ruled = RULES.map(([route]) => route);
  expect({
    'to add to testing/access/rules.ts': routes.filter((route) => !ruled.includes(route)),
    'to remove from it': ruled.filter((route) => !routes.includes(route)),
  }).toEqual({ 'to add to testing/access/rules.ts': [], 'to remove from it': [] });
});

test('a guest is a stranger, or is refused, on every route that is not named for guests', async () => {
  const { paths } = await service.stranger.get('/openapi.json');
  const operationOf = (route: string) => {
    const [method, path] = route.split(' ') as [string, string];
    return paths[`/api/v1${path}`][method.toLowerCase()];
  };
  const routes = [...new Set(RULES.map(([route]) => route))];
  expect(routes.filter((route) => operationOf(route)['x-guests']).sort()).toEqual(
    [...GUEST_ROUTES, ...ROUTES_THAT_KNOW_GUESTS].sort(),
  );

  const headers = { authorization: `Bearer ${(await service.guest()).token}` };
  const closed = routes.filter(
    (route) => operationOf(route)['x-access'] !== 'anyone' && !GUEST_ROUTES.includes(route),
  );
  expect(closed).toEqual(expect.arrayContaining(['POST /games/{id}/disputes', 'GET /claims']));
  for (const route of closed) {
    // The gate answers before the path or the body is read.
    const [method, path] = route.replace(/\{\w+\}/g, '1').split(' ') as [string, string];
    const refusal = await service.stranger.refusal(method, path, undefined, headers);
    expect([route, refusal]).toEqual([route, '403 members-only']);
  }
});

describe("a page of another site, which can send the cookie but not the site's header,", () => {
  const writes = RULES.filter(([route]) => !route.startsWith('GET'));
  const cookieOf = (person: Person) => `istaka_session=${world.people[person].token}`;

  test.each(titled(writes.filter(([, may]) => may.length > 0 && !may.includes('stranger'))))(
    'cannot %s',
    async (_, rule) => {
      const [person] = rule[1] as [Person];
      expect(await send(rule, person, { cookie: cookieOf(person) })).toMatchObject({
        code: 'forbidden',
        detail: expect.stringContaining('x-istaka-site'),
      });
    },
  );

  test.each(titled(writes.filter(([, may]) => may.includes('stranger'))))(
    'cannot %s from a form, nor get leave to send JSON',
    async (_, rule) => {
      for (const type of [...FORM_TYPES, 'text/plain; application/json']) {
        const answer = await send(rule, 'player', {
          cookie: cookieOf('player'),
          'content-type': type,
        });
        expect([answer.detail, answer.headers.get('set-cookie')]).toEqual([
          'Send JSON, as application/json',
          null,
        ]);
      }
      const [method, path] = rule[0].split(' ') as [string, string];
      const asking = { origin: 'https://example.org', 'access-control-request-method': method };
      const { headers } = await service.stranger.call('OPTIONS', path, undefined, asking);
      expect(headers.get('access-control-allow-origin')).toBeNull();
    },
  );
});

test.each(titled(RULES))('%s lets in only whom its rule names', async (_, rule) => {
  const [, may, details] = rule;
  const everyone = Object.keys(world.people) as Person[];
  const [found, expected]: Record<string, string>[] = [{}, {}];
  // Those who must be kept out go first, while there is still something to do.
  for (const person of [...everyone.filter((each) => !may.includes(each)), ...may]) {
    const { token } = world.people[person];
    const isNobody = person === 'stranger' || person === 'suspended';
    const headers = token ? { authorization: `Bearer ${token}` } : {};
    found![person] = outcomeOf(await send(rule, isNobody ? 'player' : person, headers));
    const refusal = isNobody ? 'unauthenticated' : 'forbidden';
    expected![person] = may.includes(person) ? 'let in' : refusal;
  }
  if (details?.logsOut) await world.logInAgain();
  expect(found).toEqual(expected);
});
