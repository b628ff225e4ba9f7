import { createTranslator } from 'next-intl';
import type { CSSProperties, ReactNode } from 'react';
import { compiled } from '../../i18n/compiled.js';
import previews from '../../messages/previews.tr.js';
import { nameOfSite } from '../site/index.js';
import { draw } from './drawing.js';
import { Emblem, type Identity } from './identity.js';

const SIZE = { width: 1200, height: 630 };
const KEPT_SECONDS = 60;

// The renderer knows no CSS variables: these are the light theme's tokens.
export const COLOURS = {
  ground: '#12494d',
  text: '#f6f3ec',
  muted: '#b9dad6',
  line: '#37696c',
  bright: '#fcc64f',
};

/** Whoever fetches a preview sends no cookie, so it is in the site's first language. */
export const t = createTranslator({ locale: 'tr', messages: compiled(previews) });

/** One line, cut short where it does not fit. */
export function Line({ children, ...style }: CSSProperties & { children: string }): ReactNode {
  return (
    <div style={{ overflow: 'hidden', whiteSpace: 'nowrap', textOverflow: 'ellipsis', ...style }}>
      {children}
    </div>
  );
}

export function Box({ children, ...style }: CSSProperties & { children?: ReactNode }): ReactNode {
  return <div style={{ display: 'flex', ...style }}>{children}</div>;
}

export function Signature({ identity }: { identity: Identity }): ReactNode {
  return (
    <Box alignItems="center" gap={16}>
      <Emblem source={identity.source} size={56} />
      <div style={{ display: 'block', flex: 1, lineClamp: 2, fontSize: 30, color: COLOURS.bright }}>
        {nameOfSite(identity)}
      </div>
    </Box>
  );
}

/** A link's preview: `content` on the board's green. */
export function drawCard(content: ReactNode, layout: CSSProperties = {}): Promise<Response> {
  const card = (
    <Box
      {...SIZE}
      flexDirection="column"
      padding="44px 60px"
      background={COLOURS.ground}
      color={COLOURS.text}
      fontFamily="bitter, bitterExtended"
      {...layout}
    >
      {content}
    </Box>
  );
  return draw(card, SIZE, KEPT_SECONDS);
}
