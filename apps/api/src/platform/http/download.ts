import { isRefusal } from '@istaka/event-store';
import { StreamableFile } from '@nestjs/common';
import type { Refusable } from '../refusal.js';

/** `name` goes into a header, so it must never hold text that a user chose. */
export function download(
  content: Refusable<string | Uint8Array>,
  type: string,
  name: string,
): Refusable<StreamableFile> {
  if (isRefusal(content)) return content;
  const disposition = `attachment; filename="${name}"`;
  return new StreamableFile(Buffer.from(content), { type, disposition });
}
