const NOTES_HZ = [659, 880];
const NOTE_GAP_S = 0.13;
const NOTE_S = 0.4;
const VOLUME = 0.2;
const CLAIMS = 'chimes';

let audio: AudioContext | undefined;

function wake(): AudioContext {
  audio ??= new AudioContext();
  if (audio.state !== 'running') void audio.resume();
  return audio;
}

/** A browser lets a page sound only once the visitor has pressed something on it. */
export function wakeAudioOnPress(): () => void {
  const listening = new AbortController();
  for (const type of ['click', 'keydown']) addEventListener(type, wake, listening);
  if ('userActivation' in navigator && navigator.userActivation.hasBeenActive) wake();
  return () => {
    listening.abort();
    void audio?.suspend();
  };
}

/** Two rising notes. */
export function chime(): void {
  const context = wake();
  for (const [at, frequency] of NOTES_HZ.entries()) {
    const start = context.currentTime + at * NOTE_GAP_S;
    const note = new OscillatorNode(context, { frequency });
    const level = new GainNode(context, { gain: 0 });
    level.gain.setTargetAtTime(VOLUME, start, 0.005);
    level.gain.setTargetAtTime(0, start + 0.03, NOTE_S / 5);
    note.connect(level).connect(context.destination);
    note.start(start);
    note.stop(start + NOTE_S);
  }
}

/** Plain HTTP has no Web Locks and local storage has no lock, but a transaction has one winner. */
function claim(occasion: string, onWon: () => void): void {
  const opening = indexedDB.open(`istaka.${CLAIMS}`);
  opening.onupgradeneeded = () => opening.result.createObjectStore(CLAIMS);
  // Where storage is forbidden, two chimes are better than none.
  opening.onerror = onWon;
  opening.onsuccess = () => {
    const store = opening.result.transaction(CLAIMS, 'readwrite').objectStore(CLAIMS);
    const last = store.get('last');
    last.onsuccess = () => last.result !== occasion && onWon();
    store.put(occasion, 'last');
    opening.result.close();
  };
}

/** Of the tabs that may sound, the first to learn of an occasion chimes. */
export function chimeOnce(occasion: string): void {
  // Notes given to a sleeping context would sound at the next press, long after their time.
  if (audio?.state === 'running') claim(occasion, chime);
}
