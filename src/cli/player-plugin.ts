import type { Plugin } from 'vite';

export function exportedPlayer(): Plugin {
  return { name: 'exported-player' };
}
