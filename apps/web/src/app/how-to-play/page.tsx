import type { Metadata } from 'next';
import { getTranslations } from 'next-intl/server';
import type { ReactNode } from 'react';
import { preload } from '../../api/server.js';
import {
  Lessons,
  TileValues,
  TwoLetterWords,
  twoLetterWords,
} from '../../features/how-to-play/index.js';
import { PlayBot } from '../../features/lobby/index.js';
import { Provide } from '../../page/provide.js';
import { Card, Columns, Page, Stack } from '../../ui/layout.js';

export async function generateMetadata(): Promise<Metadata> {
  const t = await getTranslations('howToPlay');
  return { title: t('title'), description: t('lead') };
}

export default async function HowToPlayPage(): Promise<ReactNode> {
  const t = await getTranslations('howToPlay');
  await preload(twoLetterWords);
  const strong = (text: ReactNode): ReactNode => <strong>{text}</strong>;
  return (
    <Provide messages={['howToPlay', 'lobby']}>
      <Page title={t('title')} lead={t('lead')} actions={<PlayBot level="beginner" />}>
        <Lessons />
        <Columns>
          <TileValues />
          <Stack>
            <Card title={t('moves.title')}>
              {(['exchange', 'pass', 'challenge'] as const).map((move) => (
                <p key={move}>{t.rich(`moves.${move}`, { strong })}</p>
              ))}
            </Card>
            <Card title={t('end.title')}>
              {(['when', 'racks', 'tournament'] as const).map((part) => (
                <p key={part}>{t(`end.${part}`)}</p>
              ))}
            </Card>
          </Stack>
        </Columns>
        <TwoLetterWords />
      </Page>
    </Provide>
  );
}
