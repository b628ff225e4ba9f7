import { once } from 'node:events';
import {
  createServer,
  request as forward,
  type IncomingMessage,
  type ServerResponse,
} from 'node:http';
import type { AddressInfo } from 'node:net';
import { announcedUrl } from './server.js';
import { ISTAKA, launch, type Launched } from './command.js';

/** Longer than its clients keep a connection, or one may be closed as they reuse it. */
const KEEP_ALIVE_MS = 600_000;

interface ApiCall {
  /** Below `/api/v1`, without the query. */
  path: string;
  by: 'browser' | 'site';
}

export type Verdict = 'pass' | 'refuse';

/** Decides each call's fate, and delays the call for as long as it takes to decide. */
export type Trouble = (call: ApiCall) => Verdict | Promise<Verdict>;

export const apiPathOf = (url: string): string | undefined => /^\/api\/v1([^?]*)/.exec(url)?.[1];

/** `istaka web` behind a reverse proxy, through which the site and the browser reach the API. */
export class Gateway {
  port = 0;
  site!: Launched;
  private siteUrl = '';
  private readonly troubles: Trouble[] = [];
  private readonly server = createServer(
    { keepAliveTimeout: KEEP_ALIVE_MS },
    (request, response) => void this.carry(request, response),
  );

  private constructor(private readonly apiUrl: string) {}

  static async before(apiUrl: string): Promise<Gateway> {
    const gateway = new Gateway(apiUrl);
    await once(gateway.server.listen(0, '127.0.0.1'), 'listening');
    gateway.port = (gateway.server.address() as AddressInfo).port;
    gateway.site = launch(process.execPath, [ISTAKA, 'web', '--port', '0'], {
      ISTAKA_API_URL: gateway.url,
      npm_lifecycle_event: 'start',
    });
    gateway.siteUrl = await announcedUrl(gateway.site);
    return gateway;
  }

  get url(): string {
    return `http://127.0.0.1:${this.port}`;
  }

  /** Whoever sends this cookie has the trouble. The site passes cookies on, so its reads do too. */
  cookieFor(trouble: Trouble): { name: string; value: string } {
    return { name: 'trouble', value: String(this.troubles.push(trouble) - 1) };
  }

  async close(): Promise<void> {
    this.server.close().closeAllConnections();
    this.site.child.kill();
    await this.site.ended;
  }

  private async carry(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const { method, url = '', headers } = request;
    const path = apiPathOf(url);
    const trouble = this.troubles[Number(/trouble=(\d+)/.exec(headers.cookie ?? '')?.[1])];
    const by = headers['user-agent']?.includes('Chrome') ? 'browser' : 'site';
    if (path && (await trouble?.({ path, by })) === 'refuse') {
      response.writeHead(503, { 'content-type': 'application/problem+json' });
      return void response.end(JSON.stringify({ status: 503, code: 'unavailable' }));
    }
    const onward = forward(
      (path ? this.apiUrl : this.siteUrl) + url,
      { method, headers },
      (answer) => answer.pipe(response.writeHead(answer.statusCode!, answer.headers)),
    );
    request.pipe(onward.on('error', () => response.destroy()));
    response.on('close', () => response.writableFinished || onward.destroy());
  }
}
