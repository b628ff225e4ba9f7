import { notFound } from 'next/navigation';
import type { Icon } from '../site/index.js';
import { draw } from './drawing.js';
import { Emblem, loadIdentity } from './identity.js';

const YEAR_SECONDS = 365 * 24 * 60 * 60;
const HOUR_SECONDS = 60 * 60;

/** A phone cuts a shape of its own out of those with a `share`, so they have a margin to lose. */
const ICONS: Record<Icon, { side: number; share?: number }> = {
  96: { side: 96 },
  192: { side: 192 },
  512: { side: 512 },
  maskable: { side: 512, share: 0.62 },
  apple: { side: 180, share: 0.9 },
};

/** `version` is the logo that the address names. */
export async function iconPicture(name: string, version: string | null): Promise<Response> {
  const [, icon] = Object.entries(ICONS).find(([each]) => each === name) ?? notFound();
  const { side, share } = icon;
  const { source, logo } = await loadIdentity();
  const ground = source ? '#fff' : '#0f6b6b';
  const picture = (
    <div
      style={{
        display: 'flex',
        alignItems: 'center',
        justifyContent: 'center',
        width: side,
        height: side,
        background: share ? ground : 'transparent',
      }}
    >
      <Emblem source={source} size={Math.round(side * (share ?? 1))} />
    </div>
  );
  const keptSeconds = logo && version === logo ? YEAR_SECONDS : HOUR_SECONDS;
  return draw(picture, { width: side, height: side }, keptSeconds);
}
