import { launch } from './host.ts';

export default {
  EOL: '\n',
  homedir: (): string => launch.home,
  tmpdir: (): string => '/tmp',
  platform: (): string => 'linux',
};
