#!/usr/bin/env node
// Playwright starts this in Firefox's place. It passes WebDriver BiDi on, and fills two gaps.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { WebSocket, WebSocketServer } from 'ws';

const LISTENING = 'WebDriver BiDi listening on ';
/** Playwright sends it for every context. Firefox lacks it, up to version 157 at least. */
const LACKING = 'emulation.setMediaFeaturesOverride';

/** Playwright has no touch and no Turkish key here, so `firefox.ts` sends them as a header. */
function withInput(command) {
  const { id, method, params } = command;
  const isInput = ({ name }) => name === 'bidi-input';
  const header = method === 'network.setExtraHeaders' && params.headers.find(isInput);
  if (!header) return command;
  const actions = [JSON.parse(decodeURIComponent(header.value.value))];
  return { id, method: 'input.performActions', params: { context: params.contexts[0], actions } };
}

function relayTo(address) {
  const server = new WebSocketServer({ host: '127.0.0.1', port: 0 }, () =>
    console.error(`${LISTENING}ws://127.0.0.1:${server.address().port}`),
  );
  server.on('connection', (driver, { url }) => {
    const browser = new WebSocket(address + url, { maxPayload: 0 });
    const opened = once(browser, 'open');
    browser.on('message', (message) => driver.send(String(message)));
    browser.on('close', () => driver.close());
    driver.on('message', async (message) => {
      await opened;
      const command = JSON.parse(String(message));
      const { id, method } = command;
      if (method === LACKING) driver.send(JSON.stringify({ type: 'success', id, result: {} }));
      else browser.send(JSON.stringify(withInput(command)));
    });
  });
}

const firefox = spawn(process.env.TEST_FIREFOX, process.argv.slice(2), {
  stdio: ['ignore', 'inherit', 'pipe'],
});
firefox.on('exit', (status) => process.exit(status ?? 1));
createInterface(firefox.stderr).on('line', (line) => {
  if (line.startsWith(LISTENING)) relayTo(line.slice(LISTENING.length));
  else console.error(line);
});
