import { config } from 'zod';

// As each schema is made, zod would try `eval`, which the page's policy reports as a breach.
config({ jitless: true });
