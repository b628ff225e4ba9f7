import type { AuditReport, Problem } from '@istaka/audit';
import type { Checkpoint } from '@istaka/record';

const SHOWN_OF_A_KIND = 10;

interface Asked {
  readonly isSaved: boolean;
  readonly hasKey: boolean;
  readonly since?: Checkpoint | undefined;
}

const number = (count: number): string => count.toLocaleString('en');

function problemLines(problems: readonly Problem[]): string[] {
  return [...new Set(problems.map(({ code }) => code))].flatMap((code) => {
    const own = problems.filter((each) => each.code === code);
    const lines = own.slice(0, SHOWN_OF_A_KIND).map(({ message }) => `  ${code}: ${message}.`);
    const more = own.length - lines.length;
    return more > 0 ? [...lines, `  ${code}: ${number(more)} more, which --json lists.`] : lines;
  });
}

function factLines({ log, found, ratings }: AuditReport): string[] {
  if (!log || !found) return [];
  const { beforeDeal, afterDeal } = found.calledOff;
  const backFilled = `, of which ${number(log.backFilled)} were back-filled`;
  const facts = [
    ['Log', log.origin],
    ['Entries', number(log.size) + (log.backFilled > 0 ? backFilled : '')],
    ['Key', log.publicKey],
    ...log.earlier.map(({ origin, size, restoredAt }) => [
      'Restored',
      `${restoredAt}, from a backup that held ${number(size)} entries of ${origin}`,
    ]),
    [
      'Games',
      `${number(found.games)}; ${number(found.verifiedGames)} checked against their records`,
    ],
    [
      'Called off',
      `${number(beforeDeal)} online games before the deal, ${number(afterDeal)} after it`,
    ],
    ['Ratings', number(ratings.length)],
    ['Tournaments', number(found.tournaments)],
    ['Merges', number(found.merges)],
    ['Official lists', number(found.lists)],
  ];
  return ['', ...facts.map(([name = '', value = '']) => `${name.padEnd(16)}${value}`)];
}

function limitLines({ log, found }: AuditReport, { isSaved, hasKey, since }: Asked): string[] {
  const lines = [''];
  if (since)
    lines.push(`History was only added to since your checkpoint of ${number(since.size)} entries.`);
  else
    lines.push(
      'Not checked: that history was only added to. Give an earlier checkpoint as --since.',
    );
  if (since && since.origin !== log?.origin)
    lines.push(
      'A restore has since started a new log, which carries all that your checkpoint covers.',
    );
  if (!hasKey) lines.push('Not checked: whose key this is. Give one that you trust as --key.');
  if (found?.isReceiptVerified === false)
    lines.push(
      'Not checked: your receipt against a record. Its game has not ended, or was not saved.',
    );
  if (isSaved) lines.push('Not checked: what the site shows, since this is a saved copy.');
  return lines;
}

export function describeAudit(report: AuditReport, asked: Asked): string {
  const { valid, problems } = report;
  const passed = asked.isSaved
    ? 'PASSED: the saved log is whole and signed, and its lists follow from it.'
    : 'PASSED: the results, standings and ratings on the site follow from its signed log.';
  const failed = `FAILED: ${number(problems.length)} ${problems.length === 1 ? 'problem' : 'problems'}.`;
  return [
    valid ? passed : failed,
    ...problemLines(problems),
    ...factLines(report),
    ...(valid ? limitLines(report, asked) : []),
  ].join('\n');
}
