import { timingSafeEqual } from 'node:crypto';
import type { Socket } from 'node:net';
import type { SharedSession } from './shared-session.js';
import { StatementNames } from './statement-names.js';
import { bodyOf, encode, ENCRYPTION_REQUESTS, MessageReader, PROTOCOL_3, typeOf } from './wire.js';

const LOGIN_LIMIT = 10_000;
const ASK_FOR_PASSWORD = encode('R', Buffer.from([0, 0, 0, 3]));
const WRONG_PASSWORD = encode('E', 'SFATAL\0C28P01\0Mpassword authentication failed\0\0');
const ROLLBACK = encode('Q', 'ROLLBACK\0');
const SYNC = encode('S');

/** Resolves to the client's start-up message, if it knows the password. PGlite asks for none. */
async function logIn(
  socket: Socket,
  reader: MessageReader,
  password: string,
): Promise<Buffer | undefined> {
  const opening = await reader.opening(LOGIN_LIMIT);
  if (!opening || opening.length < 8) return undefined;
  const request = opening.readInt32BE(4);
  if (ENCRYPTION_REQUESTS.includes(request)) {
    socket.write('N');
    return logIn(socket, reader, password);
  }
  if (request !== PROTOCOL_3) return undefined;

  socket.write(ASK_FOR_PASSWORD);
  const answer = await reader.next(LOGIN_LIMIT);
  if (!answer) return undefined;
  const [given, expected] = [bodyOf(answer), Buffer.from(`${password}\0`)];
  if (given.length === expected.length && timingSafeEqual(given, expected)) return opening;
  socket.write(WRONG_PASSWORD);
  return undefined;
}

async function relay(socket: Socket, reader: MessageReader, session: SharedSession): Promise<void> {
  const names = new StatementNames();
  let batch: Buffer[] = [];
  for (let message = await reader.next(); message; message = await reader.next()) {
    const type = typeOf(message);
    if (type === 'X') break;
    batch.push(names.rename(message));
    // A query or a sync ends a statement. A flush asks for its answers so far.
    const endsStatement = type === 'Q' || type === 'S';
    if (!endsStatement && type !== 'H') continue;
    socket.write(await session.exchange(socket, batch));
    batch = [];
    if (endsStatement) session.releaseUnlessInTransaction();
  }

  // After an error, everything before the next sync is ignored: hence the second rollback.
  const unfinished = session.isHeldBy(socket) ? [ROLLBACK, SYNC, ROLLBACK] : [];
  await session.exchange(socket, [...unfinished, ...names.closeAll(), SYNC]);
  session.releaseUnlessInTransaction();
}

/** Rejects only if PGlite itself fails, which ends the keeper so that it is started afresh. */
export async function serveConnection(
  socket: Socket,
  session: SharedSession,
  password: string,
): Promise<void> {
  // A broken connection also ends the reader, which is where it is dealt with.
  socket.on('error', () => undefined);
  const reader = new MessageReader(socket);
  const startup = await logIn(socket, reader, password);
  if (startup) {
    socket.write(await session.exchange(socket, [startup]));
    session.releaseUnlessInTransaction();
    await relay(socket, reader, session);
  }
  socket.destroySoon();
}
