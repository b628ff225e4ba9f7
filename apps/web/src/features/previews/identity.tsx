import type { Site } from '@istaka/contracts';
import type { ReactNode } from 'react';
import { loadPublic, loadPublicFile } from '../../api/server.js';
import { Logo, logoUrl, site } from '../site/index.js';

export interface Identity extends Site {
  /** The logo, as a data URL. */
  readonly source: string | null;
}

let kept: Pick<Identity, 'logo' | 'source'> = { logo: null, source: null };

export async function loadIdentity(): Promise<Identity> {
  const own = await loadPublic(site);
  const { logo } = own;
  if (logo !== kept.logo) {
    const png = logo && (await loadPublicFile(logoUrl(logo)));
    kept = { logo, source: png && `data:image/png;base64,${png.toString('base64')}` };
  }
  return { ...own, ...kept };
}

/** The logo in a square. A club's is on white, since it may be dark and transparent. */
export function Emblem({ source, size }: Pick<Identity, 'source'> & { size: number }): ReactNode {
  if (!source) return <Logo size={size} />;
  const inner = Math.round(size * 0.9);
  return (
    <div
      style={{
        display: 'flex',
        flexShrink: 0,
        alignItems: 'center',
        justifyContent: 'center',
        width: size,
        height: size,
        borderRadius: size / 8,
        background: '#fff',
      }}
    >
      <img src={source} alt="" width={inner} height={inner} style={{ objectFit: 'contain' }} />
    </div>
  );
}
