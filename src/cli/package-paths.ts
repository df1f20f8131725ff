import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

/** src/cli and dist/cli both lie two folders below the package. */
const PACKAGE = join(fileURLToPath(import.meta.url), '../../..');

export const MANIFEST = join(PACKAGE, 'package.json');
export const BUNDLED_LESSONS = join(PACKAGE, 'scenarios');
export const BUILT_SITE = join(PACKAGE, 'dist/web');
