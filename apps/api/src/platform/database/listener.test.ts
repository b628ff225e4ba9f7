import { createTestDatabase, describeOnPostgres } from '@istaka/embedded-db/testing';
import { readSettings } from '../../index.js';
import { Listener } from './listener.js';

describeOnPostgres('a listener', () => {
  test('that is closed while it connects holds up nobody, and does not listen', async () => {
    const database = await createTestDatabase();
    const listener = new Listener({ ...readSettings({}), database }, 'some_channel', () => {});
    const listening = listener.listen();
    listener.close();
    await listening.finally(() => database.drop());
    expect(listener.isListening).toBe(false);
  });
});
