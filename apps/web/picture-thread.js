// Draws link previews and icons in a thread of their own: one takes long enough to hold up every
// page. Node loads this file as it is, and src/features/previews/drawing.ts sends it the work.
import { ImageResponse } from 'next/dist/compiled/@vercel/og/index.node.js';

// For a letter that its fonts lack, the renderer would send the text to a font service.
globalThis.fetch = () => Promise.reject(new Error('A picture may fetch nothing.'));

export default async function draw({ element, ...options }) {
  const fonts = options.fonts.map(({ name, data }) => ({ name, data: Buffer.from(data) }));
  return new ImageResponse(element, { ...options, fonts }).arrayBuffer();
}
