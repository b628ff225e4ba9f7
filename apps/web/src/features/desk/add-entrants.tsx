import type { EntrantsAdded, NewEntrant } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import { useRef, useState, type ReactNode } from 'react';
import { freshPreviewIn } from '../../api/failure.js';
import { useAction, type ActionApi } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Select, TextArea, TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Card, Columns, Row, Stack } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { FileProblems, UploadError } from '../files/index.js';
import { PlayerPicker } from '../players/index.js';
import { useDeskAction, useEntrantName, useTournament, type TournamentParams } from './context.js';
import {
  MaskEveryone,
  NameMatches,
  allSettled,
  asParam,
  stillOffered,
  type Choices,
} from './name-matches.js';

type Source = Blob | NewEntrant;

/** What the desk has seen and settled. */
interface Confirmed {
  readonly source: Source;
  readonly choices: Choices;
  readonly masked: boolean;
  /** For the rows of a list that name none. */
  readonly division: string;
  readonly expectedVersion: string;
}

/** With nothing but the source, it is a preview. */
function enter(
  api: ActionApi,
  path: TournamentParams,
  {
    source,
    choices = {},
    masked,
    division,
    expectedVersion,
  }: Partial<Confirmed> & Pick<Confirmed, 'source'>,
): Promise<EntrantsAdded> {
  const options = { preview: expectedVersion === undefined, masked, expectedVersion };
  if (source instanceof Blob) {
    const body = new Blob([source], { type: 'application/octet-stream' });
    return api.post('/tournaments/{id}/entrants/file', {
      path,
      body,
      query: { ...options, division, choose: asParam(choices) },
    });
  }
  const entrants = [{ ...source, player: choices[1] ?? source.player }];
  return api.post('/tournaments/{id}/entrants', { path, body: { entrants, ...options } });
}

export function AddEntrants(): ReactNode {
  const t = useTranslations('desk.add');
  const words = useTranslations('tournaments');
  const name = useEntrantName();
  const { id, divisions } = useTournament();
  const [chosen, setChoices] = useState<Choices>({});
  const [typed, setTyped] = useState({ name: '', club: '' });
  const [division, setDivision] = useState(divisions[0]?.name ?? '');
  const [masked, setMasked] = useState(false);
  const nameField = useRef<HTMLInputElement>(null);
  const store = useDeskAction((api, confirmed: Confirmed, path) => enter(api, path, confirmed));
  const [renewed, setRenewed] = useState<{ source: Source; found: EntrantsAdded }>();
  const confirm = (source: Source, { version }: EntrantsAdded, choices: Choices): void =>
    store.mutate(
      { source, choices, masked, division, expectedVersion: version },
      {
        onError: (error) => {
          const found = freshPreviewIn<EntrantsAdded>(error);
          if (found) setRenewed({ source, found });
        },
      },
    );
  // A single name that raises no question is entered without showing its preview.
  const preview = useAction(async (api, source: Source) => {
    const found = await enter(api, { id }, { source, division });
    const isPlain =
      allSettled(found.rows, {}) && found.rows.every(({ match }) => match !== 'entered');
    if (source instanceof Blob || !isPlain) return { source, found };
    confirm(source, found, {});
    return null;
  });
  const shown = renewed ?? preview.data;
  const choices = stillOffered(shown?.found.rows ?? [], chosen);
  const discard = (): void => {
    setRenewed(undefined);
    preview.reset();
    store.reset();
  };
  const look = (source: Source): void => {
    setChoices({});
    discard();
    preview.mutate(source);
  };
  const addTyped = (): void => {
    look({ name: typed.name, club: typed.club.trim() || undefined, division });
    setTyped({ ...typed, name: '', club: '' });
    nameField.current?.focus();
  };
  const [only, ...more] = store.data?.added ?? [];

  return (
    <Card title={t('title')}>
      {divisions.length > 1 && (
        <Select
          label={words('division')}
          value={division}
          options={divisions.map((each) => ({ value: each.name, label: each.name }))}
          onChange={(chosen) => {
            setDivision(chosen);
            discard();
          }}
        />
      )}
      <Columns>
        <Stack>
          <Form onSubmit={addTyped}>
            <Columns of="fields">
              <TextField
                ref={nameField}
                label={t('name')}
                required
                maxLength={80}
                value={typed.name}
                onChange={({ target }) => setTyped({ ...typed, name: target.value })}
              />
              <TextField
                label={words('club')}
                maxLength={80}
                value={typed.club}
                onChange={({ target }) => setTyped({ ...typed, club: target.value })}
              />
            </Columns>
            <Row>
              <Button type="submit">{t('add')}</Button>
            </Row>
          </Form>
          <PlayerPicker
            label={t('known')}
            onPick={(player) =>
              look({ name: player.displayName, player: player.playerId, division })
            }
          />
        </Stack>
        <Form onSubmit={(text) => look(new Blob([text('list')]))}>
          <TextArea label={t('paste')} hint={t('pasteHint')} name="list" rows={3} required />
          <Row>
            <Button type="submit" busy={preview.isPending}>
              {t('preview')}
            </Button>
          </Row>
          <TextField
            label={t('file')}
            type="file"
            onChange={({ target }) => {
              const file = target.files?.[0];
              if (file) look(file);
              // So that the same file can be chosen again once it is mended.
              target.value = '';
            }}
          />
        </Form>
      </Columns>
      <MaskEveryone checked={masked} onChange={({ target }) => setMasked(target.checked)} />
      <UploadError error={preview.error ?? store.error} />
      {store.isSuccess && (
        <Notice tone="success">
          {only && more.length === 0
            ? t('addedOne', { name: name(only) })
            : t('added', { count: store.data.added.length })}
        </Notice>
      )}
      {shown && !store.isSuccess && (
        <>
          <FileProblems items={shown.found.warnings} />
          <NameMatches rows={shown.found.rows} choices={choices} onChange={setChoices} />
          <Row>
            <Button
              variant="primary"
              disabled={!allSettled(shown.found.rows, choices)}
              busy={store.isPending}
              onClick={() => confirm(shown.source, shown.found, choices)}
            >
              {t('confirm')}
            </Button>
            <Button onClick={discard}>{t('discard')}</Button>
          </Row>
        </>
      )}
    </Card>
  );
}
