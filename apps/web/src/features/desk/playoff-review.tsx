import type { PlayoffQuestion, ReviewPlayoff, TournamentChange } from '@istaka/contracts';
import type { UseMutationResult } from '@tanstack/react-query';
import { useTranslations } from 'next-intl';
import { useState, type ReactNode } from 'react';
import { Button } from '../../ui/button.js';
import { ConfirmDialog, Dialog } from '../../ui/dialog.js';
import { TextField } from '../../ui/field.js';
import { Form } from '../../ui/form.js';
import { Row, Stack } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { useDivisionTitle } from '../tournaments/index.js';
import { useDeskAction, useEntrantName, useTournament, type Division } from './context.js';
import { DeskError } from './desk-error.js';
import { numbersIn } from './typed-numbers.js';

/** Up to eight entrant numbers. The browser refuses anything else, before it is read as none. */
export const SEEDS_PATTERN = String.raw`\s*([1-9]\d{0,3}([\s,;]+|$)){0,8}`;

function useReview(
  { number: division, playoff }: Division,
  onDone: () => void,
): UseMutationResult<TournamentChange, Error, ReviewPlayoff> {
  return useDeskAction(
    (api, request: ReviewPlayoff, { id }) =>
      api.post('/tournaments/{id}/divisions/{division}/playoff/review', {
        path: { id, division },
        body: { ...request, questions: playoff?.questions },
      }),
    onDone,
  );
}

/** On every tab of the desk, until the director has decided. */
export function PlayoffQuestions(): ReactNode {
  return useTournament()
    .divisions.filter(({ playoff }) => playoff?.questions.length)
    .map((division) => <Questions key={division.number} division={division} />);
}

function Questions({ division }: { division: Division }): ReactNode {
  const t = useTranslations('playoff');
  const divisionTitle = useDivisionTitle();
  const name = useEntrantName();
  const { divisions, may, status } = useTournament();
  const [isAsking, setAsking] = useState(false);
  const review = useReview(division, () => setAsking(false));
  const linesOf = ({ about, paired, due }: PlayoffQuestion): string[] => {
    const names = (entrants: readonly (number | undefined)[]): string =>
      entrants.map((entrant) => (entrant ? name(entrant) : t('review.open'))).join(', ');
    if (about !== 'seeds') {
      const sides = { paired: names(paired), due: names([due[0], due[1]]) };
      return [t('review.question', { about: t(`matches.${about}`), ...sides })];
    }
    return paired.flatMap((entrant, at) => {
      if (entrant === due[at]) return [];
      const sides = { paired: name(entrant), due: names([due[at]]) };
      return t('review.question', { about: t('seed', { seed: at + 1 }), ...sides });
    });
  };
  const questions = division.playoff?.questions
    .flatMap(linesOf)
    .map((line) => <p key={line}>{line}</p>);
  return (
    <Notice tone="warning">
      <Stack gap="small">
        <strong>
          {divisions.length > 1 && `${divisionTitle(division.name)} · `}
          {t('review.changed')}
        </strong>
        {questions}
        <p>{t('review.waits')}</p>
        {!isAsking && <DeskError error={review.error} />}
        {may.direct && (
          <Row>
            <Button
              size="small"
              busy={review.isPending}
              onClick={() => review.mutate({ decision: 'keep' })}
            >
              {t('review.keep')}
            </Button>
            {status !== 'finished' && (
              <Button size="small" onClick={() => setAsking(true)}>
                {t('review.redraw')}
              </Button>
            )}
          </Row>
        )}
      </Stack>
      {isAsking && (
        <ConfirmDialog
          danger
          title={t('review.redraw')}
          confirmLabel={t('review.redraw')}
          busy={review.isPending}
          onConfirm={() => review.mutate({ decision: 'redraw' })}
          onClose={() => setAsking(false)}
        >
          {questions}
          <p>{t('review.redrawing')}</p>
          <DeskError error={review.error} />
        </ConfirmDialog>
      )}
    </Notice>
  );
}

export function ChangeSeeds({ division }: { division: Division }): ReactNode {
  const t = useTranslations('playoff');
  const [isOpen, setOpen] = useState(false);
  const review = useReview(division, () => setOpen(false));
  const submit = (text: (name: string) => string): void =>
    review.mutate({ decision: 'redraw', seeds: numbersIn(text('seeds')) ?? [] });
  return (
    <>
      <Button size="small" variant="quiet" onClick={() => setOpen(true)}>
        {t('review.replace')}
      </Button>
      {isOpen && (
        <Dialog title={t('review.replace')} onClose={() => setOpen(false)}>
          <Form onSubmit={submit}>
            <TextField
              label={t('review.newSeeds')}
              hint={t('review.newSeedsHint')}
              title={t('pairing.notNumbers')}
              name="seeds"
              required
              pattern={SEEDS_PATTERN}
              defaultValue={division.playoff?.seeds.join(' ')}
            />
            <p>{t('review.redrawing')}</p>
            <DeskError error={review.error} />
            <Row justify="end">
              <Button type="submit" variant="danger" busy={review.isPending}>
                {t('review.redraw')}
              </Button>
            </Row>
          </Form>
        </Dialog>
      )}
    </>
  );
}
