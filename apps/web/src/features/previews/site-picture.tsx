import shell from '../../messages/shell.tr.js';
import { nameOfSite } from '../site/index.js';
import { Box, COLOURS, drawCard } from './card.js';
import { Emblem, loadIdentity } from './identity.js';

/** For every page without a picture of its own. */
export async function sitePicture(): Promise<Response> {
  const identity = await loadIdentity();
  const wraps = { display: 'block', wordBreak: 'break-word' } as const;
  return drawCard(
    <>
      <Emblem source={identity.source} size={300} />
      <Box flexDirection="column" gap={24} width={720}>
        <div style={{ ...wraps, lineClamp: 3, fontSize: 68 }}>{nameOfSite(identity)}</div>
        <div style={{ ...wraps, lineClamp: 6, fontSize: 30, color: COLOURS.muted }}>
          {identity.text ?? shell.description}
        </div>
      </Box>
    </>,
    { flexDirection: 'row', alignItems: 'center', justifyContent: 'space-between' },
  );
}
