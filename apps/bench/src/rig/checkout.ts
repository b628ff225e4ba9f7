import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, rmSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { freePort, waitUntil } from '@istaka/supervisor';
import { progress } from './report.js';

/** Version 0.1.0, which the first start and imports are measured against. */
export const FIRST_RELEASE = '2484853';

const WORKSPACE = fileURLToPath(new URL('../../../..', import.meta.url));
const PATIENCE_MS = 30 * 60_000;

/** A fresh clone of this repository, at one commit. */
export class Checkout {
  readonly istaka: URL;

  private constructor(readonly folder: string) {
    this.istaka = pathToFileURL(join(folder, 'bin/istaka.js'));
  }

  static clone(parent: string, commit: string): Checkout {
    const folder = join(parent, `checkout-${commit}`);
    rmSync(folder, { recursive: true, force: true });
    execFileSync('git', ['clone', '--quiet', '--no-checkout', WORKSPACE, folder]);
    execFileSync('git', ['checkout', '--quiet', '--detach', commit], { cwd: folder });
    return new Checkout(folder);
  }

  /** One that an earlier benchmark has started is used again. */
  static async built(parent: string, commit: string): Promise<Checkout> {
    const kept = new Checkout(join(parent, `checkout-${commit}`));
    if (existsSync(join(kept.folder, '.istaka'))) return kept;
    const checkout = Checkout.clone(parent, commit);
    await checkout.firstStart();
    return checkout;
  }

  /** Runs `npm start`, and gives the seconds until the home page has arrived. */
  async firstStart(): Promise<number> {
    progress(`Starting ${this.folder} for the first time`);
    const port = String(await freePort());
    // npm needs its settings, but the caller's own database must never be reached.
    const inherited = Object.entries(process.env).filter(([name]) =>
      /^(path|npm_config_.*|https?_proxy|no_proxy|node_extra_ca_certs|istaka_postgres_bin)$/i.test(
        name,
      ),
    );
    const env = {
      ...Object.fromEntries(inherited),
      npm_config_local_prefix: this.folder,
      HOME: homedir(),
      // Nx keeps its cache outside the clone.
      NX_SKIP_NX_CACHE: 'true',
    };
    const start = performance.now();
    const npm = spawn('npm', ['start', '--', '--port', port], {
      cwd: this.folder,
      env,
      stdio: ['ignore', 'ignore', 'inherit'],
    });
    const ended = once(npm, 'exit');
    const isServing = (): Promise<boolean> =>
      fetch(`http://127.0.0.1:${port}/`).then(
        async (page) => page.ok && (await page.text()).includes('</html>'),
        () => false,
      );
    await waitUntil(async () => npm.exitCode !== null || (await isServing()), PATIENCE_MS);
    const seconds = (performance.now() - start) / 1000;
    const served = await isServing();
    npm.kill();
    await ended;
    if (!served) throw new Error(`npm start served no page in ${this.folder}`);
    return seconds;
  }
}
