import type { ResultsImport, SimilarName, StartImport } from '@istaka/contracts';
import { useTranslations } from 'next-intl';
import type { ReactNode } from 'react';
import { useResource } from '../../api/hooks.js';
import { Button } from '../../ui/button.js';
import { Choice } from '../../ui/choice.js';
import { Row } from '../../ui/layout.js';
import { Notice } from '../../ui/notice.js';
import { playerById } from '../players/index.js';

const SOMEONE_NEW = 'new';
const OTHER_NAME = 'other';

interface Question extends SimilarName {
  /** Several players bear the very name. */
  readonly isAmbiguous: boolean;
}

/** The answer to each name: a player's id, or one of the two above. */
type Answers = ReadonlyMap<string, string>;

export function questionsOf(review: ResultsImport['review']): Question[] {
  const { ambiguous = [], similar = [] } = review ?? {};
  return [
    ...ambiguous.map((name) => ({ ...name, playerId: null, otherName: null, isAmbiguous: true })),
    ...similar.map((name) => ({ ...name, isAmbiguous: false })),
  ];
}

/** A fresh preview may no longer offer what was chosen. */
function answerTo(
  { name, candidates, otherName, playerId }: Question,
  answers: Answers,
): string | undefined {
  const offered = [...candidates, SOMEONE_NEW, ...(otherName ? [OTHER_NAME] : [])];
  return [answers.get(name), playerId].find((id): id is string => offered.includes(id ?? ''));
}

export function choicesOf(
  questions: readonly Question[],
  answers: Answers,
): StartImport['choices'] {
  return questions.flatMap((question) => {
    const answer = answerTo(question, answers);
    if (!answer) return [];
    const playerId = question.candidates.includes(answer) ? answer : null;
    return { name: question.name, playerId, isOtherName: answer === OTHER_NAME };
  });
}

function CandidateName({ id }: { id: string }): ReactNode {
  const player = useResource(playerById(id)).data;
  return player ? `${player.displayName} #${String(player.number)}` : '…';
}

/** What tells a player from a namesake. */
function CandidateFacts({ id }: { id: string }): ReactNode {
  const t = useTranslations('imports.review');
  const player = useResource(playerById(id)).data;
  const facts = player && [
    player.club,
    t('standing', { rating: player.rating.toFixed(0), games: player.games }),
    player.hasAccount && t('hasAccount'),
  ];
  return (
    <>
      {facts?.filter(Boolean).join(' · ')}{' '}
      <a href={`/players/${id}`} target="_blank" rel="noreferrer">
        {t('profile')}
      </a>
    </>
  );
}

interface NameQuestionsProps {
  questions: readonly Question[];
  chosen: Answers;
  onChange: (answers: Answers) => void;
}

export function NameQuestions({ questions, chosen, onChange }: NameQuestionsProps): ReactNode {
  const t = useTranslations('imports.review');
  const open = questions.filter((each) => !each.isAmbiguous && !answerTo(each, chosen));
  const restAreNew = (): void =>
    onChange(new Map([...chosen, ...open.map(({ name }) => [name, SOMEONE_NEW] as const)]));
  return (
    <>
      {questions.some(({ isAmbiguous }) => isAmbiguous) && (
        <Notice tone="warning">{t('ambiguous')}</Notice>
      )}
      {questions.map((question) => {
        const { name, candidates, otherName } = question;
        return (
          <Choice
            key={name}
            label={t('whoIs', { name })}
            value={answerTo(question, chosen) ?? ''}
            options={[
              ...candidates.map((id) => ({
                value: id,
                label: <CandidateName id={id} />,
                hint: <CandidateFacts id={id} />,
              })),
              ...(otherName
                ? [{ value: OTHER_NAME, label: otherName, hint: t('inThisFile') }]
                : []),
              { value: SOMEONE_NEW, label: t('another'), hint: t('aboutAnother') },
            ]}
            onChange={(answer) => onChange(new Map(chosen).set(name, answer))}
          />
        );
      })}
      {open.length > 1 && (
        <Row>
          <Button onClick={restAreNew}>{t('restAreNew', { count: open.length })}</Button>
        </Row>
      )}
    </>
  );
}
