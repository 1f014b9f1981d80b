// Vitest runs this before each test file. It makes every run draw the same random inputs.
import fc from 'fast-check';

fc.configureGlobal({ seed: 486494, numRuns: 150 });
