import { createServer } from 'node:http';
import { config } from './config.js';
import { listNotes } from './notes.js';

createServer((request, response) => {
  response.end(JSON.stringify(listNotes()));
}).listen(config.port, config.host);
