import { fillDemo, type Settings } from '@istaka/api';
import { runAsTask } from '@istaka/supervisor';

runAsTask((settings: Settings) => fillDemo(settings));
