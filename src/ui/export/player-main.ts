/** The entry of an exported player. src/cli/player-plugin.ts builds it. */
import { mount } from 'svelte';
import { DATA_ID, type PlayerData } from '../../transcripts/player-file.ts';
import { queriesOf } from '../../transcripts/replay/queries.ts';
import { Replay } from '../../transcripts/replay/replay.ts';
import { Viewing } from '../replay/viewing.svelte.ts';
import '../theme.css';
import ExportedPlayer from './ExportedPlayer.svelte';

const { transcript, notes }: PlayerData = JSON.parse(document.getElementById(DATA_ID)?.textContent ?? '');
const queries = queriesOf(new Replay(transcript));
const viewing = new Viewing(queries, queries.outline(), queries.frame(0));

mount(ExportedPlayer, { target: document.body, props: { viewing, notes } });
