import { config } from './config.js';

const notes = [];

export function addNote(text) {
  if (notes.length < config.maxNotes) notes.push(text);
}

export function listNotes() {
  return notes;
}
