import { hashPassword, isPassword } from './password-hashes.js';

const PASSWORD = 'ışık İĞÜ şifresi 🎲';
const MADE_BY_0_1_0 =
  '$argon2id$v=19$m=19456,t=2,p=1$oMCpet5DLmkEy4gHxou1tQ$0eX8dRE79pS6cQwu+Lc3SNQID97uQ3Px88kqg/zh/Qo';

test("a hash of 0.1.0's native module takes its password and no other", async () => {
  const attempts = [PASSWORD, PASSWORD.replace('ı', 'i'), ''];
  const verdicts = await Promise.all(attempts.map((each) => isPassword(each, MADE_BY_0_1_0)));
  expect(verdicts).toEqual([true, false, false]);
});

test('a new hash costs as much, and has its own salt', async () => {
  const hash = await hashPassword(PASSWORD);
  expect(hash).toMatch(/^\$argon2id\$v=19\$m=19456,t=2,p=1\$[^$]{22}\$[^$]{43}$/);
  expect(await isPassword(PASSWORD, hash)).toBe(true);
  expect(await hashPassword(PASSWORD)).not.toBe(hash);
});

test('without an account no password is right', async () => {
  expect(await isPassword(PASSWORD, undefined)).toBe(false);
});
