import '@fontsource-variable/inter/wght.css';
import '@fontsource-variable/jetbrains-mono/wght.css';
import { mount } from 'svelte';
import App from './App.svelte';
import { keepOfflineLater } from './offline/register.ts';
import './theme.css';

document.getElementById('not-started')?.remove();
mount(App, { target: document.body });
if (import.meta.env.PROD) keepOfflineLater();
