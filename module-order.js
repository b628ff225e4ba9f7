// The modules of each folder in layers, lowest first. A module imports only modules of lower
// layers, and only their index.ts. The last layer wires the others together. A module that is not
// listed is in the layer just below it. `npm run lint:modules` checks all this.
export default {
  'apps/api/src': [
    ['platform'],
    ['public-log'],
    ['people'],
    ['lexicons'],
    ['games'],
    ['ratings'],
    ['rating-lists'],
    ['tournaments'],
    ['corrections', 'imports', 'invitations', 'prizes', 'seasons'],
    ['analysis', 'inbox', 'site'],
    ['operations'],
    ['app'],
  ],
  'apps/web/src/features': [
    ['accounts', 'files', 'judge', 'players', 'public-log', 'site', 'system', 'tournaments'],
    ['admin', 'claims', 'erasure', 'games', 'lexicons', 'rules'],
    ['game', 'hall', 'home', 'inbox', 'rankings'],
    ['invitations', 'prizes', 'profile', 'rating-lists', 'replay', 'seasons', 'verifier'],
    ['new-game', 'review', 'sheets'],
    ['audit', 'fair-play', 'game-files', 'rulings'],
    ['amendments', 'disputes', 'rating-rules', 'reassignments'],
    ['desk', 'imports', 'play'],
    ['game-page'],
  ],
};
