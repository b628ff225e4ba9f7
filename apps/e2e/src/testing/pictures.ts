/** Of the PNG at an address, as `1200x630`. */
export async function sizeOfPicture(url: string): Promise<string> {
  const answer = await fetch(url);
  const png = Buffer.from(await answer.arrayBuffer());
  if (png.toString('latin1', 1, 4) !== 'PNG') return `No PNG, but status ${answer.status}`;
  return `${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`;
}
