import type { Photo } from '../../games/index.js';
import { refuse, type Refusable } from '../../platform/index.js';

const SIGNATURES = {
  'image/jpeg': /^ffd8ff/,
  'image/png': /^89504e470d0a1a0a/,
  'image/webp': /^52494646.{8}57454250/,
};

/** The type is read from the bytes, so that nothing else can be served back as a picture. */
export function readPhoto(bytes: Buffer): Refusable<Photo> {
  const start = bytes.toString('hex', 0, 12);
  const [mediaType] =
    Object.entries(SIGNATURES).find(([, signature]) => signature.test(start)) ?? [];
  if (mediaType) return { bytes, mediaType };
  return refuse('unsupported-media-type', { detail: 'A photo must be a JPEG, PNG or WebP file' });
}
