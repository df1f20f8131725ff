import { renameSync } from 'node:fs';

for (const name of process.argv.slice(2)) {
  renameSync(name, name.toLowerCase());
}
