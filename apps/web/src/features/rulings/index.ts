// Making and showing a referee's ruling.
export { ClockControl } from './clock-control.js';
export { Consequences, RatingMoves, StandingMoves } from './consequences.js';
export { DisputeText } from './dispute-text.js';
export { RulingCard } from './ruling-card.js';
export { RulingForm } from './ruling-form.js';
export { WordField } from './word-field.js';
