import { readFile } from 'node:fs/promises';
import { isNativeError } from 'node:util/types';

const EXIT_NEGATIVE_FINDING = 1;
export const EXIT_UNREADABLE = 2;

/** Input that a command cannot read. Left uncaught, it is reported and ends the command. */
export class UnreadableInput extends Error {
  constructor(
    readonly file: string,
    readonly reason: string,
    readonly line?: number,
  ) {
    super(`${line === undefined ? file : `${file}:${line}`}: ${reason}`);
  }
}

const REASONS: Record<string, string> = {
  ENOENT: 'no such file',
  ENOTDIR: 'no such file',
  EISDIR: 'is a folder, not a file',
  EACCES: 'no permission to read it',
  EPERM: 'no permission to read it',
  ERR_FS_FILE_TOO_LARGE: 'too large to read',
};

/** Bytes, not text: only the reader of a format can tell its character set. */
export async function readInput(file: string): Promise<Uint8Array> {
  try {
    return await readFile(file);
  } catch (error) {
    if (!isNativeError(error) || !('code' in error)) throw error;
    throw new UnreadableInput(file, REASONS[String(error.code)] ?? error.message);
  }
}

/** Names the file and the cause, where a command cannot write what it was asked to keep. */
export async function writing(file: string, write: () => Promise<unknown>): Promise<void> {
  try {
    await write();
  } catch (error) {
    if (!isNativeError(error) || !('code' in error)) throw error;
    throw new UnreadableInput(file, `cannot be written: ${error.message}`);
  }
}

/** For a command that goes on to its next file. */
export function reportUnreadable(input: UnreadableInput): void {
  console.error(input.message);
  process.exitCode = EXIT_UNREADABLE;
}

/** Unreadable input outranks a negative finding, whichever came first. */
export function reportNegativeFinding(): void {
  process.exitCode ||= EXIT_NEGATIVE_FINDING;
}
