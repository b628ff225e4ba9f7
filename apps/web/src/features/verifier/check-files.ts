// Import this only on demand, as `check-record.ts`.
import './zod-without-eval.js';
import { decodeText } from '@istaka/lexicon';
import { readReceipt, recordSchema } from '@istaka/record';
import { checkRecord, type RecordCheck } from './check-record.js';

/** Over ten times the longest record that a server makes. */
const MOST_MEGABYTES = 50;

export interface ChosenFiles {
  readonly record: File;
  readonly receipt?: File;
  readonly key?: string;
}

export interface FileFault {
  readonly fault: 'too-large' | 'unreadable' | 'not-json' | 'not-a-record' | 'not-a-receipt';
  readonly file: string;
  /** The limit, or the fields at fault. */
  readonly detail: string;
}

const faultIn = ({ name }: File, fault: FileFault['fault'], detail = ''): FileFault => ({
  fault,
  file: name,
  detail,
});

async function readJson(file: File): Promise<{ json: unknown } | FileFault> {
  if (file.size > MOST_MEGABYTES * 1e6) return faultIn(file, 'too-large', String(MOST_MEGABYTES));
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return faultIn(file, 'unreadable');
  try {
    return { json: JSON.parse(decodeText(new Uint8Array(bytes))) };
  } catch {
    return faultIn(file, 'not-json');
  }
}

/** The files stay in the browser. */
export async function checkFiles(files: ChosenFiles): Promise<RecordCheck | FileFault> {
  const { key } = files;
  const record = await readJson(files.record);
  if ('fault' in record) return record;
  if (!recordSchema.safeParse(record.json).success) return faultIn(files.record, 'not-a-record');
  if (!files.receipt) return checkRecord(record.json, { receipt: null, key });

  const saved = await readJson(files.receipt);
  if ('fault' in saved) return saved;
  const { receipt, badFields } = readReceipt(saved.json);
  if (!receipt) return faultIn(files.receipt, 'not-a-receipt', badFields.join(', '));
  return checkRecord(record.json, { receipt, key });
}
