import type { TournamentEvent } from '@istaka/tournament';
import { loggedEvents } from '../public-log/index.js';
import { TOURNAMENT } from './tournament.aggregate.js';

/** Drafts and scores that nobody has confirmed stay at the desk. No standing depends on them. */
const IS_PUBLIC: Readonly<Record<TournamentEvent['type'], boolean>> = {
  TournamentCreated: true,
  RulesChanged: true,
  StaffNamed: true,
  EntrantsAdded: true,
  EntrantsChanged: true,
  EntrantRemoved: true,
  EntrantDisqualified: true,
  DisqualificationUndone: true,
  RoundPublished: true,
  RoundUnpublished: true,
  RoundReseated: true,
  ForfeitsSet: true,
  RoundCompleted: true,
  PlayoffReviewed: true,
  TournamentFinished: true,
  TournamentCancelled: true,
  TournamentReopened: true,
  RoundDrafted: false,
  DraftDiscarded: false,
  TableOpened: false,
  BroadcastSet: false,
  ResultSent: false,
  SlipAccepted: false,
  RivalSlipEntered: false,
  RivalSlipsCleared: false,
};

export const LOGGED_TOURNAMENTS = loggedEvents(
  'tournament',
  TOURNAMENT,
  ({ type }) => IS_PUBLIC[type],
);
