import { InMemoryFs } from 'just-bash/browser';

/** /dev. just-bash's /dev/null is an ordinary file, which would give back what was written to it. */
export class Devices extends InMemoryFs {
  override async writeFile(...[path, ...rest]: Parameters<InMemoryFs['writeFile']>): Promise<void> {
    if (path !== '/null') await super.writeFile(path, ...rest);
  }

  override async appendFile(...[path, ...rest]: Parameters<InMemoryFs['appendFile']>): Promise<void> {
    if (path !== '/null') await super.appendFile(path, ...rest);
  }
}
