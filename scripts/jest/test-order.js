import Sequencer from '@jest/test-sequencer';
import { join } from 'node:path';

const SLOWEST_FIRST = [join('apps', 'e2e'), join('apps', 'api'), ''];
const rankOf = ({ path }) => SLOWEST_FIRST.findIndex((folder) => path.includes(folder));

/** With no timings from an earlier run, Jest goes by file size, and starts some long tests last. */
export default class SlowestFirst extends Sequencer {
  sort(tests) {
    return super.sort(tests).sort((a, b) => rankOf(a) - rankOf(b));
  }
}
