export { eventually } from '@istaka/embedded-db/testing';

export interface Answer {
  status: number;
  body: any;
  headers: Headers;
}

/** One person's, or a stranger's, calls to the API. */
export class Client {
  constructor(
    private readonly origin: () => string,
    readonly id = '',
    readonly token = '',
  ) {}

  async call(method: string, path: string, body?: unknown, headers = {}): Promise<Answer> {
    const isFile = typeof body === 'string' || body instanceof Uint8Array;
    const response = await fetch(`${this.origin()}/api/v1${path}`, {
      method,
      headers: {
        ...(this.token && { authorization: `Bearer ${this.token}` }),
        ...(body !== undefined && { 'content-type': isFile ? 'text/plain' : 'application/json' }),
        ...headers,
      },
      body: isFile ? body : JSON.stringify(body),
    });
    const text = await response.text();
    const isJson = text && response.headers.get('content-type')?.includes('json');
    return {
      status: response.status,
      headers: response.headers,
      body: isJson ? JSON.parse(text) : text,
    };
  }

  /** The body of a call that must succeed. */
  async must(method: string, path: string, body?: unknown, headers = {}): Promise<any> {
    const answer = await this.call(method, path, body, headers);
    if (answer.status >= 300) throw new Error(`${method} ${path}: ${JSON.stringify(answer.body)}`);
    return answer.body;
  }

  get = (path: string) => this.must('GET', path);
  post = (path: string, body?: unknown, headers = {}) => this.must('POST', path, body, headers);

  /** The status and code of a call, as `422 not-your-turn`. */
  async refusal(method: string, path: string, body?: unknown, headers = {}): Promise<string> {
    const answer = await this.call(method, path, body, headers);
    return `${answer.status} ${answer.body.code}`;
  }
}
