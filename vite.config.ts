import { fileURLToPath } from 'node:url';
import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig, type ViteUserConfig } from 'vitest/config';
import manifest from './package.json' with { type: 'json' };
import { PAGE_CHUNKS, WORKER_CHUNKS } from './scripts/chunks.ts';
import { findBarWords } from './scripts/find-bar-plugin.ts';
import { priceTableAsJson } from './scripts/price-table-plugin.ts';
import { staticSite } from './scripts/site-plugin.ts';
import { bundledLessons } from './scripts/lessons-plugin.ts';
import { LessonsFirst } from './scripts/test-order.ts';
import { licenses } from './scripts/licenses-plugin.ts';
import { pythonFiles } from './scripts/python-plugin.ts';
import { withoutUnusedSvelteModes } from './scripts/svelte-modes-plugin.ts';
import { exportedPlayer } from './scripts/player-plugin.ts';

const local = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const page: ViteUserConfig = {
  base: './',
  plugins: [
    svelte({
      configFile: false,
      compilerOptions: { runes: true, discloseVersion: false, cssHash: ({ hash, css }) => `s${hash(css)}` },
    }),
    withoutUnusedSvelteModes(),
    bundledLessons(local('scenarios')),
    exportedPlayer(),
    pythonFiles(),
    findBarWords(),
    licenses(),
    staticSite(local('src/ui/features/offline/service-worker.ts')),
  ],
  resolve: {
    // memfs and just-bash import Node's own modules, which a browser lacks.
    alias: [
      { find: /^node:buffer$/, replacement: 'buffer' },
      { find: /^node:events$/, replacement: 'events' },
      { find: /^node:path$/, replacement: 'path-browserify' },
      { find: /^node:(stream|url|zlib)$/, replacement: local('scripts/shims/$1.ts') },
      { find: /^@jsonjoy\.com\/fs-snapshot$/, replacement: local('scripts/shims/fs-snapshot.ts') },
    ],
  },
  // @pkgjs/parseargs reads Node's name for it.
  define: { global: 'globalThis' },
  worker: { format: 'es', plugins: () => [priceTableAsJson()], rolldownOptions: WORKER_CHUNKS },
  build: {
    outDir: 'dist/web',
    rolldownOptions: { ...PAGE_CHUNKS, optimization: { inlineConst: { mode: 'all', pass: 2 } } },
    target: 'es2023',
    modulePreload: {
      polyfill: false,
      // The lists of what to preload would be 3 kB of the first screen. Without its list, a part waits one trip longer.
      resolveDependencies: (file, needed, { hostId }) =>
        /\/start-/.test(hostId) && !/\/(?:engine|Replay)-/.test(file) ? [] : needed,
    },
    chunkSizeWarningLimit: 4000,
    reportCompressedSize: false,
  },
};

const cli: ViteUserConfig = {
  plugins: [licenses()],
  // All is bundled but `dependencies`, which read files of their own. So installing is quick, and compiles nothing.
  ssr: { noExternal: true, external: Object.keys(manifest.dependencies) },
  build: {
    outDir: 'dist/cli',
    target: 'node20',
    reportCompressedSize: false,
    rolldownOptions: {
      input: { main: 'src/cli/main.ts', 'tool-worker': 'src/cli/tool-worker.ts' },
      // One flat folder, so that every chunk finds the worker and the package root by the same relative path.
      output: {
        chunkFileNames: '[name]-[hash].js',
        banner: ({ name }) => (name === 'main' ? '#!/usr/bin/env node' : ''),
      },
    },
  },
};

const tests: ViteUserConfig = {
  test: {
    include: ['tests/{unit,browser}/**/*.test.ts'],
    testTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
    maxWorkers: 2,
    sequence: { sequencer: LessonsFirst },
    // A worker loads the shell, QuickJS and the lessons once for all its files, so no test may leave a mock behind.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    unstubGlobals: true,
  },
};

export default defineConfig(({ mode, isSsrBuild }) => {
  if (mode === 'test') return tests;
  return isSsrBuild ? cli : page;
});
